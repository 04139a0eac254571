"""What a lesson, a hint or the coach wants shown on a board."""

from dataclasses import dataclass

from game.engines.events import Event
from game.words.why import Reason


@dataclass(frozen=True)
class Annotations:
    suggested: int | None = None
    """A legal move to show as advice."""
    highlights: tuple[int, ...] = ()
    """Squares to look at."""
    warnings: tuple[int, ...] = ()
    """Squares where an opponent threatens to win."""
    threats: tuple[tuple[Event, ...], ...] = ()
    """The events of each move by which an opponent would win."""
    evidence: tuple[int, ...] = ()
    """Squares that show why the game ended."""
    reason: Reason | None = None
    """What to say of the suggested move, or else of the first threat."""
