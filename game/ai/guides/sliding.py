"""What the guides to Swipe and Kairai share: points for where each piece stands."""

from typing import Final

from game.ai.bits import count_bits
from game.ai.guides.base import Guide
from game.ai.scores import WIN
from game.ai.tactics.sliding import RINGS, SlidingTactics
from game.engines.sliding import SlidingState, is_won


class Weights:
    """Points for standing on each of the `RINGS`, for each of a leader's exits, and for a piece in its gate's way."""

    def __init__(self, leader: list[int], follower: list[int], leader_exit: int, blocked: int) -> None:
        self.leader: Final = [leader[ring] for ring in RINGS]
        self.follower: Final = [follower[ring] for ring in RINGS]
        self.leader_exit: Final = leader_exit
        self.blocked: Final = blocked


class SlidingGuide(Guide[SlidingState]):
    def __init__(self, tactics: SlidingTactics, weights: Weights) -> None:
        super().__init__(tactics)
        self.proof_share = 0.4
        self.forcing_turns = 4
        self._sliding: Final = tactics
        self._weights: Final = weights

    def forcing(self, state: SlidingState) -> list[int]:
        return self._sliding.threats(state)

    def is_threatened(self, state: SlidingState) -> bool:
        return self._sliding.is_threatened(state)

    def lead(self, state: SlidingState, seat: int) -> int:
        return self._worth(state, seat) - self._worth(state, 1 - seat)

    def _worth(self, state: SlidingState, seat: int) -> int:
        own, weights, tactics = state.places >> 25 * seat, self._weights, self._sliding
        leader, squares = own & 31, weights.follower
        worth = squares[own >> 5 & 31] + squares[own >> 10 & 31] + squares[own >> 15 & 31] + squares[own >> 20 & 31]
        if state.occupied & tactics.gates[leader] & ~tactics.stops[leader]:
            worth += weights.blocked
        exits = count_bits(tactics.leader_exits[leader] & ~state.occupied)
        return worth + weights.leader[leader] + weights.leader_exit * exits

    def evaluate(self, state: SlidingState) -> int:
        if is_won(state):
            return -WIN
        return WIN - 1 if self._sliding.can_win(state, state.seat) else self.lead(state, state.seat)
