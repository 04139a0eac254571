"""What a game can add to the general reasons."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Generic

from game.ai.budget import Meter
from game.engines.base import Game, S
from game.match import Match
from game.words.why import Reason


class Weight(IntEnum):
    """How much there is to take in. Of the facts that would do, the lightest is told."""

    DECISIVE = 1
    TACTICAL = 2
    POSITIONAL = 3
    SUBTLE = 4


@dataclass(frozen=True)
class Fact:
    """Something true of one move. Whether it is why the move is good or bad is for `causes` to find."""

    reason: Reason
    weight: Weight
    degree: int | None = None
    """For what a move can do more of: another shares the fact if it goes at least as far."""
    parries: bool = False
    """Whether it would be the means, if the move also stops a threat."""

    def is_shared_by(self, other: "Fact") -> bool:
        """A sentence names no square, so the squares do not count."""
        mine, theirs = self.reason, other.reason
        if (mine.kind, mine.rival, mine.pieces) != (theirs.kind, theirs.rival, theirs.pieces):
            return False
        if self.degree is None or other.degree is None:
            return mine.counts == theirs.counts
        return other.degree >= self.degree


@dataclass(frozen=True)
class WhatIf(Generic[S]):
    """The position after a move, with one thing about it changed. If that changes the result, the thing is a cause."""

    reason: Reason
    state: S


class Reasoner(Generic[S]):
    """Each reason's kind needs a sentence in the game's `GameWords.coaching`, and a finish one in `results` too."""

    turns_of_a_plan = 3
    """How far to look for what a seat would do with a free move. 0 where having to move is no advantage."""

    def __init__(self, game: Game[S]) -> None:
        self.game = game

    def finish(self, before: S, move: int, loser: int) -> Reason | None:
        """How a move ends that seat's game."""
        return None

    def decisive_turn(self, match: Match[S], loser: int) -> int:
        """How many turns had been played before the move that ended that seat's game."""
        return match.turns - 1

    def blunder(self, before: S, move: int, win: int) -> Reason | None:
        """What a move did to allow the reply `win`, which ends the mover's game."""
        return None

    def merits(self, before: S, move: int) -> Iterator[Fact]:
        return iter(())

    def faults(self, before: S, move: int) -> Iterator[Fact]:
        return iter(())

    def searched_merits(self, before: S, meter: Meter, move: int) -> Iterator[Fact]:
        """Those that take a search to find. It raises BudgetSpentError once the meter has run out."""
        return iter(())

    def is_borne_out(self, merit: Reason, won: Match[S]) -> bool:
        """Whether the win that a move led to made any use of that merit of it."""
        return True

    def is_punished(self, fault: Reason, line: Match[S], turn: int) -> bool:
        """Whether the play that follows the move made on that turn makes any use of that fault of it."""
        return True

    def without_its_part(self, won: Match[S], turn: int) -> Iterator[WhatIf[S]]:
        """After the move made on that turn, without what the rest of the win took from it."""
        return iter(())

    def without_merits(self, before: S, good: int, bad: int) -> Iterator[WhatIf[S]]:
        """After the good move, each time made more like the bad one. For two seats."""
        return iter(())

    def without_faults(self, before: S, bad: int, good: int) -> Iterator[WhatIf[S]]:
        """After the bad move, each time made more like the good one. For two seats."""
        return iter(())
