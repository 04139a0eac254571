"""What play may guess about a game. The defaults need only the rules, so any game can be played."""

import math
from random import Random
from typing import Final, Generic

from game.ai.scores import POINTS_PER_LOGIT, WIN
from game.ai.tactics.base import FOREVER, NO_MOVE, Tactics
from game.engines.base import S


class Guide(Generic[S]):
    """Serves one search. Any of its answers may be wrong, so the prover is given only its `tactics`."""

    def __init__(self, tactics: Tactics[S]) -> None:
        self.tactics: Final = tactics
        self.game: Final = tactics.game
        self.proof_share = 0.1
        """The part of a move's budget that goes to looking for a quick forced win."""
        self.forcing_turns = 0
        """How far past its depth a search follows forcing moves."""
        self.playout_turns = FOREVER
        self.node_cost = 1
        """Levels divide their nodes by this, so that they answer about as quickly in every game."""

    def candidates(self, state: S) -> list[int]:
        """The moves worth searching, likeliest first."""
        return self.tactics.moves(state)

    def root_candidates(self, state: S) -> list[int]:
        return self.candidates(state)

    def forcing(self, state: S) -> list[int]:
        """The captures or threats that may upset `evaluate`."""
        return []

    def is_threatened(self, state: S) -> bool:
        """Whether the seat to move loses next turn unless it does something."""
        return False

    def lead(self, state: S, seat: int) -> int:
        """How far a seat leads at a glance, threats unseen."""
        return 0

    def evaluate(self, state: S) -> int:
        """The score for the seat to move, of two."""
        return self.final_score(state) if self.tactics.is_over(state) else self.lead(state, state.seat)

    def final_score(self, state: S) -> int:
        winners = self.game.verdict(state).winners
        return 0 if not winners else WIN if winners[0] == state.seat else -WIN

    def chances(self, state: S) -> list[float]:
        """Each seat's chance, where a playout is cut short."""
        odds = [math.exp(self.lead(state, seat) / POINTS_PER_LOGIT / 2) for seat in range(self.game.seats)]
        total = sum(odds)
        return [share / total for share in odds]

    def playout_move(self, state: S, dice: Random) -> int:
        """A quick, plausible move; NO_MOVE when the game is over."""
        moves = self.game.moves(state)
        return moves[int(dice.random() * len(moves))] if moves else NO_MOVE


class SelectiveGuide(Guide[S]):
    """Rates moves without playing them, so that a search can pass most over. Its `forcing` moves need no order."""

    def unordered_candidates(self, state: S) -> list[int]:
        raise NotImplementedError

    def gain(self, state: S, move: int) -> int:
        """Roughly what a move wins at once, less what it risks; within 4,000 either way."""
        raise NotImplementedError
