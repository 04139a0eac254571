"""Choosing a game, its seats and its options."""
