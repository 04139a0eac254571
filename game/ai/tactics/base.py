"""What an exact search may ask about a game. The defaults need only the rules, so any game can be solved."""

from typing import Final, Generic

from mypy_extensions import i64

from game.engines.base import Game, S
from game.engines.bits import top_square
from game.engines.grid import bits_of
from game.engines.vectors import Vector

NOBODY: Final = -1
FOREVER: Final = 511
"""As a number of turns: no limit."""


class Tactics(Generic[S]):
    """Serves one search. Which moves a vector holds is certain; only their `rated` order is a guess.

    Every vector of moves is new, and is empty when the game is over. It may leave out a move that ends the game by
    stalling, which the searches add themselves.
    """

    def __init__(self, game: Game[S]) -> None:
        self.game: Final = game
        self.alternates = False
        """Two seats strictly take turns and, stalling aside, the one that moved last wins."""

    def is_over(self, state: S) -> bool:
        return len(self.game.move_vector(state)) == 0

    def winner(self, state: S) -> i64:
        """The seat that has won alone, or NOBODY."""
        if not self.is_over(state):
            return NOBODY
        seats = self.winning_seats(state)
        if seats & seats - 1 or not seats:
            return NOBODY
        return top_square(seats)

    def winning_seats(self, state: S) -> i64:
        """A bit for each winner of a game that is over."""
        return bits_of(list(self.game.verdict(state).winners))

    def moves(self, state: S) -> Vector:
        """A move may be left out if another is sure to be as good."""
        return self.game.move_vector(state)

    def attacks(self, state: S, turns: i64) -> Vector:
        """Holds a move that wins within so many turns, if the seat to move has one."""
        return self.moves(state)

    def defences(self, state: S, turns: i64) -> Vector:
        """Holds a move that keeps any rival from winning within so many turns, if there is one; else any move."""
        return self.moves(state)

    def with_turn(self, state: S, seat: i64) -> S | None:
        """The same position with that seat to move; None if it cannot be."""
        return None

    def is_fatal(self, after: S, rival: int, seat: int) -> bool:
        """Whether a rival's move has ended that seat's game."""
        return self.winner(after) == rival

    def fatal_square(self, state: S, move: int) -> int:
        """Where a move that ends a seat's game strikes."""
        return self.game.events(state, move)[0].target

    def may_win_by_repetition(self, seat: int) -> bool:
        return self.game.can_stall

    def wins_by_repetition(self, state: S, seat: i64) -> bool:
        """Whether that seat would win alone, were this the position's third occurrence."""
        winners = self.game.stall_verdict(state, True).winners
        return len(winners) == 1 and winners[0] == seat

    def may_lead_to(self, state: S, other: S) -> bool:
        """False only if no move leads from the one position to the other."""
        return not self.alternates or state.seat != other.seat

    def can_be_undone(self, move: i64) -> bool:
        """False only if no position from before the move can stand again."""
        return True

    def learn(self, state: S, move: i64, depth: i64) -> None:
        """Notes a move that refuted another."""
