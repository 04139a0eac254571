"""What the guides to Swipe and Kairai share: points for where each piece stands."""

from typing import Final

from mypy_extensions import i64

from game.ai.guides.base import Guide
from game.ai.scores import WIN
from game.ai.tactics.sliding import RINGS, SlidingTactics
from game.engines.bits import count_word
from game.engines.sliding import SlidingState, is_won
from game.engines.vectors import Vector, vector


class Weights:
    """Points for standing on each of the `RINGS`, for each of a leader's exits, and for a piece in its gate's way."""

    def __init__(self, leader: list[int], follower: list[int], leader_exit: i64, blocked: i64) -> None:
        self.leader: Final = vector([leader[ring] for ring in RINGS])
        self.follower: Final = vector([follower[ring] for ring in RINGS])
        self.leader_exit: Final = leader_exit
        self.blocked: Final = blocked


class SlidingGuide(Guide[SlidingState]):
    def __init__(self, tactics: SlidingTactics, weights: Weights) -> None:
        super().__init__(tactics)
        self.proof_share = 0.4
        self.forcing_turns = 4
        self._sliding: Final = tactics
        self._weights: Final = weights

    def forcing(self, state: SlidingState) -> Vector:
        return self._sliding.threats(state)

    def is_threatened(self, state: SlidingState) -> bool:
        return self._sliding.is_threatened(state)

    def lead(self, state: SlidingState, seat: i64) -> i64:
        return self._worth(state, seat) - self._worth(state, 1 - seat)

    def _worth(self, state: SlidingState, seat: i64) -> i64:
        own, weights, tactics = state.places >> 25 * seat, self._weights, self._sliding
        leader, squares = own & 31, weights.follower
        worth = squares[own >> 5 & 31] + squares[own >> 10 & 31] + squares[own >> 15 & 31] + squares[own >> 20 & 31]
        if state.occupied & tactics.gates[leader] & ~tactics.stops[leader]:
            worth += weights.blocked
        exits = count_word(tactics.leader_exits[leader] & ~state.occupied)
        return worth + weights.leader[leader] + weights.leader_exit * exits

    def evaluate(self, state: SlidingState) -> i64:
        if is_won(state):
            return -WIN
        if self._sliding.can_win(state, state.seat):
            return WIN - 1
        return self.lead(state, state.seat)
