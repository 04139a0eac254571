"""What the tactics of Swipe and Kairai share.

A leader's *gate* is the square beyond the centre, which must be filled, and the one before it, which must be empty.
Threats and parries are the moves that change a gate, so most are found without being played.
"""

from typing import Final

from game.ai.bits import count_bits
from game.ai.tactics.base import NOBODY, Tactics, best_first
from game.engines.base import MOVE_BITS
from game.engines.grid import ALL_WAYS, STRAIGHT_WAYS, bits_of
from game.engines.sliding import ALL_SLIDES, CENTRE, RAYS, Slides, SlidingGame, SlidingState, is_won

CHANGED: Final = [1 << (move >> 5) | 1 << (move & 31) for move in range(1 << 10)]
"""The two squares of each slide."""
RINGS: Final = [0, 1, 2, 1, 0, 1, 3, 4, 3, 1, 2, 4, 5, 4, 2, 1, 3, 4, 3, 1, 0, 1, 2, 1, 0]
"""Squares that are alike: corner, next to it, mid-edge, diagonal to the centre, beside it, the centre."""


def exits(ways: list[int]) -> list[int]:
    """For each square, the neighbours towards which a slide cannot end on the centre."""
    rays = [[RAYS[square * 8 + way] for way in ways] for square in range(25)]
    return [bits_of([ray[0] for ray in own if ray and CENTRE not in ray]) for own in rays]


ALL_EXITS: Final = exits(ALL_WAYS)
STRAIGHT_EXITS: Final = exits(STRAIGHT_WAYS)
EDGE: Final = bits_of([square for square in range(25) if RINGS[square] < 3])
EDGE_EXITS: Final = [STRAIGHT_EXITS[square] & EDGE if EDGE >> square & 1 else 0 for square in range(25)]
"""A slide along the edge never changes a gate."""


class SlidingTactics(Tactics[SlidingState]):
    def __init__(self, game: SlidingGame, leader_slides: Slides) -> None:
        super().__init__(game)
        self.alternates = True
        self.leader_slides: Final = leader_slides
        self.gates: Final = leader_slides.gates
        self.stops: Final = leader_slides.stops
        self.leader_exits: Final = ALL_EXITS if leader_slides is ALL_SLIDES else STRAIGHT_EXITS
        self._refutations: Final = [0] * (5 << 11)

    def parries(self, state: SlidingState) -> list[int]:
        """The moves after which the rival's gate is no longer open."""
        raise NotImplementedError

    def threats(self, state: SlidingState) -> list[int]:
        """Every move that opens the mover's gate."""
        raise NotImplementedError

    def rival_keeps_a_move(self, state: SlidingState) -> bool:
        """True only if no move can leave the rival without one."""
        raise NotImplementedError

    def wins_in_three(self, state: SlidingState) -> list[int]:
        """Holds every move that wins within three turns, given that neither gate is open."""
        raise NotImplementedError

    def spare_squares(self, state: SlidingState, seat: int) -> int:
        """The empty squares towards which that seat's pieces, leader aside, can slide along the edge."""
        own = state.places >> 25 * seat
        squares = EDGE_EXITS[own >> 5 & 31] | EDGE_EXITS[own >> 10 & 31] | EDGE_EXITS[own >> 15 & 31]
        return (squares | EDGE_EXITS[own >> 20 & 31]) & ~state.occupied

    def can_win(self, state: SlidingState, seat: int) -> bool:
        leader = state.places >> 25 * seat & 31
        return state.occupied & self.gates[leader] == self.stops[leader]

    def is_threatened(self, state: SlidingState) -> bool:
        leader = state.places >> 25 - 25 * state.seat & 31
        return state.occupied & self.gates[leader] == self.stops[leader]

    def winner(self, state: SlidingState) -> int:
        if is_won(state):
            return 1 - state.seat
        own = state.places >> 25 * state.seat
        if (EDGE_EXITS[own >> 5 & 31] | EDGE_EXITS[own >> 10 & 31] | EDGE_EXITS[own >> 15 & 31]) & ~state.occupied:
            return NOBODY
        return NOBODY if self.game.moves(state) else 1 - state.seat

    def moves(self, state: SlidingState) -> list[int]:
        if is_won(state):
            return []
        seat = state.seat
        if self.can_win(state, seat):
            return [(state.places >> 25 * seat & 31) << 5 | CENTRE]
        if self.is_threatened(state):
            moves = self.parries(state) or self.game.moves(state)[:1]
        else:
            moves = self.game.moves(state)
        if len(moves) < 2:
            return moves
        refutations = self._refutations
        return best_first([refutations[move << 1 | seat] << MOVE_BITS | move for move in moves])

    def attacks(self, state: SlidingState, turns: int) -> list[int]:
        if turns > 4 or is_won(state) or self.can_win(state, state.seat):
            return self.moves(state)
        if turns < 3:
            return [] if self.rival_keeps_a_move(state) else self.game.moves(state)
        return self.parries(state) if self.is_threatened(state) else self.wins_in_three(state)

    def with_turn(self, state: SlidingState, seat: int) -> SlidingState | None:
        # A held spy is held for one turn only, so the top bit of `specials` goes.
        return SlidingState(seat, state.places, state.occupied, state.specials & 1023)

    def may_win_by_repetition(self, seat: int) -> bool:
        return False

    def may_lead_to(self, state: SlidingState, other: SlidingState) -> bool:
        # A move shifts at most two pieces.
        return state.seat != other.seat and count_bits(state.occupied ^ other.occupied) <= 4

    def learn(self, state: SlidingState, move: int, depth: int) -> None:
        self._refutations[move << 1 | state.seat] += depth * depth
