"""The search for fair starts, which `find_presets` runs."""
