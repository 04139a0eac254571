"""Choosing a game's seats, options and start."""
