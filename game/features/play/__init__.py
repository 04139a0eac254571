"""Ordinary games: the ways into one, and what follows it."""
