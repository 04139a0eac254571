"""Lessons, puzzles, the ladder, the rule book and the gallery."""
