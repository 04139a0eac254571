"""What a game can add to the general reasons."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic

from game.engines.base import Game, S
from game.match import Match
from game.words.why import Reason


@dataclass(frozen=True)
class Choice(Generic[S]):
    """A move that the search thinks worse than another."""

    before: S
    played: int
    better: int
    reply: int | None
    """A rival's best answer to the played move."""


class Reasoner(Generic[S]):
    """Each reason's kind needs a sentence in the game's `GameWords.coaching`, and a finish one in `results` too."""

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

    def faults(self, choice: Choice[S]) -> Iterator[Reason]:
        """What the played move does wrong and the better one does not, gravest first."""
        return iter(())

    def merits(self, before: S, move: int) -> Iterator[Reason]:
        """What a move achieves, best first."""
        return iter(())
