"""A person's name, portrait and aids."""
