"""Compiling the search, and building the executable."""
