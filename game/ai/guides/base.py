"""What a search may ask about a game beyond its rules. The defaults need only the rules, so any game can be played."""

import math
from random import Random
from typing import Final, Generic

from game.engines.base import Game, S

WIN: Final = 30_000
"""The score of a game that is won now. Each turn still to go takes one off."""
DECIDED: Final = WIN - 1000
POINTS_PER_LOGIT: Final = 250
NOBODY: Final = -1
NO_MOVE: Final = -1
FOREVER: Final = 511
"""As a number of turns: no limit."""
MOVE_BITS: Final = 22
MOVE_MASK: Final = (1 << MOVE_BITS) - 1


def best_first(scored: list[int]) -> list[int]:
    """The moves out of `score << MOVE_BITS | move`, which sorts far faster than pairs do."""
    scored.sort()
    scored.reverse()
    return [entry & MOVE_MASK for entry in scored]


def lead_of(values: list[int], seat: int) -> int:
    """A seat's value less that of its best rival."""
    if len(values) == 2:
        return values[seat] - values[1 - seat]
    return values[seat] - max(values[:seat] + values[seat + 1 :])


class Guide(Generic[S]):
    """Serves one search, and may learn from it. Every list of moves is empty when the game is over."""

    def __init__(self, game: Game[S]) -> None:
        self.game: Final = game
        self.history: Final[dict[int, int]] = {}
        self.alternates = False
        """Two seats strictly take turns and, stalling aside, the one that moved last wins."""
        self.proof_share = 0.1
        """The part of a move's budget that goes to looking for a quick forced win."""
        self.forcing_turns = 0
        """How far past its depth a search follows forcing moves."""
        self.margin = 0
        """If not 0: passing is never better than moving, and a quiet move seldom gains more than this."""
        self.playout_turns = FOREVER
        self.node_cost = 1
        """Levels divide their nodes by this, so that they answer about as quickly in every game."""

    # Exact: proofs rest on these.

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

    # Guesses: play rests on these.

    def candidates(self, state: S) -> list[int]:
        """The moves worth searching, likeliest first."""
        return self.moves(state)

    def root_candidates(self, state: S) -> list[int]:
        return self.candidates(state)

    def forcing(self, state: S) -> list[int]:
        """The captures or threats that may upset `evaluate`."""
        return []

    def is_threatened(self, state: S) -> bool:
        """Whether the seat to move loses next turn unless it does something."""
        return False

    def standing(self, state: S, seat: int) -> int:
        """How far a seat leads at a glance, threats unseen."""
        return 0

    def evaluate(self, state: S) -> int:
        """The score for the seat to move, of two."""
        return self.final_score(state) if self.is_over(state) else self.standing(state, state.seat)

    def final_score(self, state: S) -> int:
        winners = self.game.verdict(state).winners
        return 0 if not winners else WIN if winners[0] == state.seat else -WIN

    def prospects(self, state: S) -> list[float]:
        """Each seat's chance, where a playout is cut short."""
        odds = [math.exp(self.standing(state, seat) / POINTS_PER_LOGIT / 2) for seat in range(self.game.seats)]
        total = sum(odds)
        return [share / total for share in odds]

    def playout_move(self, state: S, dice: Random) -> int:
        """A quick, plausible move; NO_MOVE when the game is over."""
        moves = self.game.moves(state)
        return moves[int(dice.random() * len(moves))] if moves else NO_MOVE

    def learn(self, state: S, move: int, depth: int) -> None:
        """Notes a move that refuted another."""
        known = move << 2 | state.seat
        self.history[known] = self.history.get(known, 0) + depth * depth
