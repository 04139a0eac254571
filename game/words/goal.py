"""What a puzzle asks for."""

import re
from dataclasses import dataclass

from game.words import language


@dataclass(frozen=True, order=True)
class Goal:
    """To win within so many of one's own moves, or to stop the rival from winning within so many of its."""

    defends: bool
    moves: int

    def __str__(self) -> str:
        return f"survive {self.moves}" if self.defends else f"win in {self.moves}"

    @property
    def turns(self) -> int:
        """Of two seats that take turns, up to the move that would win."""
        return 2 * self.moves if self.defends else 2 * self.moves - 1


def win_in(moves: int) -> Goal:
    return Goal(False, moves)


def survive(moves: int) -> Goal:
    return Goal(True, moves)


def read_goal(text: str) -> Goal | None:
    """
    >>> str(read_goal("survive  2")), read_goal("win in 0")
    ('survive 2', None)
    """
    found = re.fullmatch("(win in|survive) ([1-9][0-9]?)", " ".join(text.split()))
    return Goal(found[1] == "survive", int(found[2])) if found else None


def told_length(moves: int, seats: int, turns_before: int = 0) -> int:
    """Of a win in so many of the winner's moves. Japanese counts everybody's, as tsume-shogi does.

    `turns_before` are those that others take before the winner's first.
    """
    return turns_before + (moves - 1) * seats + 1 if language() == "ja" else moves
