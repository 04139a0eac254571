"""Moved to `game.placings`."""

from game.placings import placings, ranked

__all__ = ["placings", "ranked"]
