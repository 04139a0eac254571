"""What a lesson, a hint or the coach wants shown on a board."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Annotations:
    suggested: int | None = None
    """A legal move to show as advice."""
    highlights: tuple[int, ...] = ()
    """Squares to look at."""
    warnings: tuple[int, ...] = ()
    """Squares where an opponent threatens to win."""
