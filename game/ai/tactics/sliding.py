"""What the tactics of Swipe and Kairai share.

A leader's *gate* is the square beyond the centre, which must be filled, and the one before it, which must be empty.
Threats and parries are the moves that change a gate, so most are found without being played.
"""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.base import NOBODY, Tactics
from game.ai.tactics.rated import only
from game.engines.base import MOVE_BITS
from game.engines.bits import count_word
from game.engines.grid import ALL_WAYS, STRAIGHT_WAYS, bits_of
from game.engines.sliding import ALL_SLIDES, CENTRE, RAYS, Slides, SlidingGame, SlidingState, is_won
from game.engines.vectors import Vector, empty_vector, vector, zeros

CHANGED: Final = vector([1 << (move >> 5) | 1 << (move & 31) for move in range(1 << 10)])
"""The two squares of each slide."""
LEADING: Final = 1 << MOVE_BITS
"""The rating of a threat that the leader makes by moving."""
RINGS: Final = [0, 1, 2, 1, 0, 1, 3, 4, 3, 1, 2, 4, 5, 4, 2, 1, 3, 4, 3, 1, 0, 1, 2, 1, 0]
"""Squares that are alike: corner, next to it, mid-edge, diagonal to the centre, beside it, the centre."""


def exits(ways: list[int]) -> Vector:
    """For each square, the neighbours towards which a slide cannot end on the centre."""
    rays = [[RAYS[square * 8 + way] for way in ways] for square in range(25)]
    return vector([bits_of([ray[0] for ray in own if ray and CENTRE not in ray]) for own in rays])


ALL_EXITS: Final = exits(ALL_WAYS)
STRAIGHT_EXITS: Final = exits(STRAIGHT_WAYS)
EDGE: Final = bits_of([square for square in range(25) if RINGS[square] < 3])
EDGE_EXITS: Final = vector([STRAIGHT_EXITS[square] & EDGE if EDGE >> square & 1 else 0 for square in range(25)])
"""A slide along the edge never changes a gate."""


class SlidingTactics(Tactics[SlidingState]):
    def __init__(self, game: SlidingGame, leader_slides: Slides) -> None:
        super().__init__(game)
        self.alternates = True
        self.leader_slides: Final = leader_slides
        self.gates: Final = leader_slides.gates
        self.stops: Final = leader_slides.stops
        self.leader_exits: Final = ALL_EXITS if leader_slides is ALL_SLIDES else STRAIGHT_EXITS
        self._refutations: Final = zeros(5 << 11)

    def parries(self, state: SlidingState) -> Vector:
        """The moves after which the rival's gate is no longer open."""
        raise NotImplementedError

    def threats(self, state: SlidingState) -> Vector:
        """Every move that opens the mover's gate."""
        raise NotImplementedError

    def rival_keeps_a_move(self, state: SlidingState) -> bool:
        """True only if no move can leave the rival without one."""
        raise NotImplementedError

    def wins_in_three(self, state: SlidingState) -> Vector:
        """Holds every move that wins within three turns, given that neither gate is open."""
        raise NotImplementedError

    def spare_squares(self, state: SlidingState, seat: i64) -> i64:
        """The empty squares towards which that seat's pieces, leader aside, can slide along the edge."""
        own = state.places >> 25 * seat
        squares = EDGE_EXITS[own >> 5 & 31] | EDGE_EXITS[own >> 10 & 31] | EDGE_EXITS[own >> 15 & 31]
        return (squares | EDGE_EXITS[own >> 20 & 31]) & ~state.occupied

    def can_win(self, state: SlidingState, seat: i64) -> bool:
        leader = state.places >> 25 * seat & 31
        return state.occupied & self.gates[leader] == self.stops[leader]

    def is_threatened(self, state: SlidingState) -> bool:
        leader = state.places >> 25 - 25 * state.seat & 31
        return state.occupied & self.gates[leader] == self.stops[leader]

    def winner(self, state: SlidingState) -> i64:
        if is_won(state):
            return 1 - state.seat
        own = state.places >> 25 * state.seat
        if (EDGE_EXITS[own >> 5 & 31] | EDGE_EXITS[own >> 10 & 31] | EDGE_EXITS[own >> 15 & 31]) & ~state.occupied:
            return NOBODY
        return NOBODY if len(self.game.move_vector(state)) > 0 else 1 - state.seat

    def winning_seats(self, state: SlidingState) -> i64:
        return 2 >> state.seat

    def moves(self, state: SlidingState) -> Vector:
        if is_won(state):
            return empty_vector()
        seat = state.seat
        if self.can_win(state, seat):
            return only((state.places >> 25 * seat & 31) << 5 | CENTRE)
        if self.is_threatened(state):
            moves = self.parries(state)
            if len(moves) == 0:
                return self.game.move_vector(state)[:1]
        else:
            moves = self.game.move_vector(state)
        refutations = self._refutations
        count: i64 = len(moves)
        for index in range(count):
            move = moves[index]
            moves[index] = refutations[move << 1 | seat] << MOVE_BITS | move
        return moves

    def attacks(self, state: SlidingState, turns: i64) -> Vector:
        if turns > 4 or is_won(state) or self.can_win(state, state.seat):
            return self.moves(state)
        if turns < 3:
            return empty_vector() if self.rival_keeps_a_move(state) else self.game.move_vector(state)
        return self.parries(state) if self.is_threatened(state) else self.wins_in_three(state)

    def with_turn(self, state: SlidingState, seat: i64) -> SlidingState | None:
        # A held spy is held for one turn only, so the top bit of `specials` goes.
        return SlidingState(seat, state.places, state.occupied, state.specials & 1023)

    def may_win_by_repetition(self, seat: int) -> bool:
        return False

    def may_lead_to(self, state: SlidingState, other: SlidingState) -> bool:
        # A move shifts at most two pieces.
        return state.seat != other.seat and count_word(state.occupied ^ other.occupied) <= 4

    def learn(self, state: SlidingState, move: i64, depth: i64) -> None:
        self._refutations[move << 1 | state.seat] += depth * depth
