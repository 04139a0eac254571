"""What an exact search may ask about a game. The defaults need only the rules, so any game can be solved."""

from typing import Final, Generic

from game.engines.base import MOVE_BITS, Game, S

NOBODY: Final = -1
NO_MOVE: Final = -1
FOREVER: Final = 511
"""As a number of turns: no limit."""
MOVE_MASK: Final = (1 << MOVE_BITS) - 1


def best_first(scored: list[int]) -> list[int]:
    """The moves out of `score << MOVE_BITS | move`, which sorts far faster than pairs do."""
    scored.sort()
    scored.reverse()
    return [entry & MOVE_MASK for entry in scored]


class Tactics(Generic[S]):
    """Serves one search. Which moves a list holds is certain; only their order is a guess, and may be learnt.

    Every list of moves is empty when the game is over. A list may leave out a move that ends the game by stalling,
    which the searches add themselves.
    """

    def __init__(self, game: Game[S]) -> None:
        self.game: Final = game
        self.history: Final[dict[int, int]] = {}
        self.alternates = False
        """Two seats strictly take turns and, stalling aside, the one that moved last wins."""

    def is_over(self, state: S) -> bool:
        return not self.game.moves(state)

    def winner(self, state: S) -> int:
        """The seat that has won alone, or NOBODY."""
        if not self.is_over(state):
            return NOBODY
        winners = self.game.verdict(state).winners
        return winners[0] if len(winners) == 1 else NOBODY

    def moves(self, state: S) -> list[int]:
        """Likeliest first. A move may be left out if another is sure to be as good."""
        return self.game.moves(state)

    def attacks(self, state: S, turns: int) -> list[int]:
        """Holds a move that wins within so many turns, if the seat to move has one."""
        return self.moves(state)

    def defences(self, state: S, turns: int) -> list[int]:
        """Holds a move that keeps any rival from winning within so many turns, if there is one; else any move."""
        return self.moves(state)

    def with_turn(self, state: S, seat: int) -> S | None:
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

    def may_lead_to(self, state: S, other: S) -> bool:
        """False only if no move leads from the one position to the other."""
        return not self.alternates or state.seat != other.seat

    def can_be_undone(self, move: int) -> bool:
        """False only if no position from before the move can stand again."""
        return True

    def learn(self, state: S, move: int, depth: int) -> None:
        """Notes a move that refuted another."""
        known = move << 2 | state.seat
        self.history[known] = self.history.get(known, 0) + depth * depth
