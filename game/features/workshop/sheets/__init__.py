"""A set to print, cut out and play."""
