"""Puzzles: by rating, by number, today's, and a person's own mistakes."""
