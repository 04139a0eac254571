"""Records, levels, settings and progress: reading, checking and atomic writing."""
