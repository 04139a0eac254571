"""What play may guess about a game. The defaults need only the rules, so any game can be played."""

import math
from typing import Final, Generic

from librt.random import Random
from mypy_extensions import i64

from game.ai.guides.margins import Margins
from game.ai.scores import POINTS_PER_LOGIT, WIN
from game.ai.tactics.base import FOREVER, Tactics
from game.ai.tactics.rated import NO_MOVE, best_first
from game.engines.base import S
from game.engines.vectors import Vector, empty_vector


class Guide(Generic[S]):
    """Serves one search. Any of its answers may be wrong, so the prover is given only its `tactics`."""

    def __init__(self, tactics: Tactics[S]) -> None:
        self.tactics: Final = tactics
        self.game: Final = tactics.game
        self.proof_share = 0.1
        """The part of a move's budget that goes to looking for a quick forced win."""
        self.forcing_turns: i64 = 0
        """How far past its depth a search follows forcing moves."""
        self.playout_turns: i64 = FOREVER
        self.node_cost = 1
        """Levels divide their nodes by this, so that they answer about as quickly in every game."""
        self.trust = 0.98
        """The part of an estimate's lean that is shown. Only a proof is sure."""
        self.glanced_moves = 30
        """How many moves catch the eye of a level that is not looking ahead."""

    def candidates(self, state: S) -> Vector:
        """The moves worth searching, `rated`."""
        return self.tactics.moves(state)

    def root_candidates(self, state: S) -> list[int]:
        """Bare moves, likeliest first."""
        return best_first(self.candidates(state))

    def forcing(self, state: S) -> Vector:
        """The captures or threats that may upset `evaluate`."""
        return empty_vector()

    def is_threatened(self, state: S) -> bool:
        """Whether the seat to move loses next turn unless it does something."""
        return False

    def lead(self, state: S, seat: i64) -> i64:
        """How far a seat leads at a glance, threats unseen."""
        return 0

    def evaluate(self, state: S) -> i64:
        """The score for the seat to move, of two."""
        return self.final_score(state) if self.tactics.is_over(state) else self.lead(state, state.seat)

    def final_score(self, state: S) -> i64:
        winners = self.tactics.winning_seats(state)
        return 0 if not winners else WIN if winners >> state.seat & 1 else -WIN

    def leads(self, state: S) -> list[int]:
        return [self.lead(state, seat) for seat in range(self.game.seats)]

    def chances(self, state: S) -> list[float]:
        """Each seat's chance, where a playout is cut short."""
        odds = [math.exp(lead / POINTS_PER_LOGIT / 2) for lead in self.leads(state)]
        total = sum(odds)
        return [share / total for share in odds]

    def playout_move(self, state: S, dice: Random) -> i64:
        """A quick, plausible move; NO_MOVE when the game is over."""
        moves = self.game.move_vector(state)
        return moves[dice.randrange(len(moves))] if moves else NO_MOVE


class SelectiveGuide(Guide[S]):
    """Rates moves without playing them, so that a search can pass most over. Its `forcing` moves are bare."""

    def __init__(self, tactics: Tactics[S], margins: Margins) -> None:
        super().__init__(tactics)
        self.margins: Final = margins

    def unordered_candidates(self, state: S) -> Vector:
        raise NotImplementedError

    def gains(self, state: S, moves: Vector) -> Vector:
        """Roughly what each move wins at once, less what it risks; within 4,000 either way."""
        raise NotImplementedError

    def placements(self, state: S, moves: Vector) -> Vector:
        """For each move, how much more the piece that moves is worth where it arrives."""
        raise NotImplementedError
