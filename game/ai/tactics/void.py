"""Void's tactics. No move can be left out; those that keep most room, and leave the next seat least, come first."""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.placing import VARIETY, PlacingTactics
from game.engines.base import MOVE_BITS
from game.engines.bits import count_bits
from game.engines.tiles import KINDS_HELD, TileState, kinds_held
from game.engines.vectors import Vector, vector
from game.engines.void import Void

ROOM: Final = vector([-400, -130, -60, -20] + [int(55 * (count - 3) ** 0.6) - 40 for count in range(4, 82)])
"""The worth of having so many squares to point at."""


class VoidTactics(PlacingTactics):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self.void: Final = game
        self._reach: Final = game.reach

    def reach_from(self, squares: int, kinds: i64) -> int:
        """Where a tile placed on one of a reservation's squares could point."""
        if not squares:
            return 0
        reach = self._reach[squares.bit_length() - 1 << 3 | kinds]
        if squares & squares - 1:
            reach |= self._reach[(squares & -squares).bit_length() - 1 << 3 | kinds]
        return reach

    def room(self, state: TileState, seat: i64) -> i64:
        """How many squares the seat's next tile could point at."""
        if not state.owned[seat]:
            return 12
        reach = self.reach_from(state.marks[seat], kinds_held(state.hands, seat))
        return count_bits(reach & self.void.free_for(state, seat))

    def rated(self, state: TileState, moves: Vector) -> Vector:
        """Rates them where they are."""
        seat, aims = state.seat, self.void.aims
        rival = (seat + 1) % self.void.seats
        free, hand = self.void.free_for(state, seat), state.hands >> 12 * seat & 0xFFF
        wanted = self.reach_from(state.marks[rival], kinds_held(state.hands, rival)) & (free | state.marks[rival])
        count: i64 = len(moves)
        for index in range(count):
            move = moves[index]
            square: int = move >> 5
            left, aim, kept = free ^ 1 << square, aims[move] & free, hand - (1 << (move >> 1 & 12))
            own = count_bits(self.reach_from(aim, KINDS_HELD[kept]) & left)
            others = count_bits(wanted & ~(aim | 1 << square))
            moves[index] = ROOM[own] - 2 * ROOM[others] + VARIETY[kept] << MOVE_BITS | move
        return moves

    def moves(self, state: TileState) -> Vector:
        moves = self.void.move_vector(state)
        return moves if len(moves) < 2 else self.rated(state, moves)
