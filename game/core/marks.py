"""The one kind of mark on a board, whoever puts it there: a lesson, a hint, the coach, an editor or the player."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.engines.events import NOWHERE, Event


class Sign(Enum):
    """What a mark means. The board decides how it looks."""

    LOOK = auto()
    """A square to look at."""
    EVIDENCE = auto()
    """A square that shows why a game ended, or why a move is bad."""
    DANGER = auto()
    """A square where an opponent threatens to win."""
    THREAT = auto()
    """The events of a move by which an opponent would win."""
    ADVICE = auto()
    """A legal move to play."""
    BAD_MOVE = auto()
    """The events of a mistake, or of the reply that punishes one."""
    BEST_MOVE = auto()
    """One of the coach's moves, with its rank."""
    VERDICT = auto()
    """The coach's badge on the piece that has just moved."""
    EVEN = auto()
    """A square that would make the start a draw."""
    SKETCH = auto()
    """The player's own arrow from an origin, or a ring if it ends where it began."""
    CURSOR = auto()
    """For choosing a square where no move is being entered."""


@dataclass(frozen=True)
class BoardMark:
    sign: Sign
    square: int = NOWHERE
    origin: int = NOWHERE
    move: int | None = None
    events: tuple[Event, ...] = ()
    rank: int = 0
    badge: tuple[str, str] = ("", "")
    """An icon and its colour."""


Marks = tuple[BoardMark, ...]


def marked(sign: Sign, squares: Iterable[int]) -> Marks:
    return tuple(BoardMark(sign, square) for square in squares)


def sketched(arrows: Iterable[tuple[int, int]]) -> Marks:
    return tuple(BoardMark(Sign.SKETCH, target, origin) for origin, target in sorted(arrows))


def advised(move: int | None) -> Marks:
    return () if move is None else (BoardMark(Sign.ADVICE, move=move),)


def squares_of(marks: Marks, sign: Sign) -> tuple[int, ...]:
    return tuple(mark.square for mark in marks if mark.sign is sign)


def advice_in(marks: Marks) -> int | None:
    return next((mark.move for mark in marks if mark.sign is Sign.ADVICE), None)
