"""A head start, which gives the weaker of two people a chance. It is only rule options and a start position."""

from collections import Counter
from dataclasses import dataclass

from game.core.result import Finish

LEAST_LEAD = 3
WEAKER_SEAT = 0


@dataclass(frozen=True)
class HeadStart:
    """The weaker player has the first seat, moves first, and is warned of threats."""

    game: str
    options: dict[str, str]
    position: str
    moves: int = 0
    """How many the weaker has made already."""
    setbacks: int = 0
    """How many moves have been made at random for the stronger."""
    specials: int = 0
    """How many uses of them the stronger goes without."""
    wolves: int = 0
    """How many of the stronger's went to the weaker's hand, before any moves."""


def is_one_sided(record: Counter[Finish]) -> bool:
    """Whether somebody with this record against another has won three games more, and at least two in three.

    >>> [is_one_sided(Counter({Finish.WON: won, Finish.LOST: lost})) for won, lost in ((2, 0), (3, 0), (6, 3), (7, 4))]
    [False, True, True, False]
    """
    won = record[Finish.WON]
    lost = record[Finish.LOST]
    return won - lost >= LEAST_LEAD and won >= 2 * lost
