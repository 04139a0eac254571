"""Tic Tac Void's tactics. A reserved square is as good as a tile, for a seat with room to place one there.

So a four is settled a turn before it is made, when its last square is reserved, and that is what must be prevented.
"""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.lines import Lines, LineTally
from game.ai.tactics.rated import MOVE_MASK
from game.ai.tactics.void import VoidTactics
from game.engines.base import MOVE_BITS
from game.engines.bits import count_bits
from game.engines.tiles import TileState, kinds_held, with_turn, without_one
from game.engines.vectors import Vector, appended, empty_vector
from game.engines.void import Void

THREE: Final = 110
FOUR_RESERVED: Final = 2000
RESERVED_BY_A_TILE: Final = 2
TURNS_TO_LOSE: Final = 4
"""After ignoring a four in reach: that move, the rival's reservation, one more move, and the four."""


def kinds_after(state: TileState, move: i64) -> i64:
    return kinds_held(without_one(state.hands, state.seat, move >> 3 & 3), state.seat)


class TicTacVoidTactics(VoidTactics):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self.lines: Final = Lines(game, THREE)

    def has_four_reserved(self, state: TileState, seat: i64, spare: i64) -> bool:
        """Whether the seat's next tile can make a four, even once rivals have taken so many of the free squares."""
        squares = state.marks[seat] & self.lines.tally(state.owned[seat]).completing
        if not squares:
            return False
        free, kinds = self.void.free_for(state, seat), kinds_held(state.hands, seat)
        first = squares & -squares
        return (
            count_bits(self.reach_from(first, kinds) & free) > spare
            or count_bits(self.reach_from(squares ^ first, kinds) & free) > spare
        )

    def fours_in_reach(self, state: TileState, seat: i64) -> int:
        """The squares that the seat's next tile could reserve, so as to make a four with the one after."""
        marks, owned, squares = state.marks[seat], state.owned[seat], 0
        while marks:
            mark = marks & -marks
            marks ^= mark
            if completing := self.lines.tally(owned | mark).completing:
                squares |= completing & self.reach_from(mark, kinds_held(state.hands, seat))
        return squares and squares & self.void.free_for(state, seat)

    def _reserved_fours(self, state: TileState, move: int, free: int) -> int:
        """The squares that a move reserves, on which the next tile would make a four."""
        return self.lines.tally(state.owned[state.seat] | 1 << (move >> 5)).completing & self.void.aims[move] & free

    def _sure_fours(self, state: TileState, rival: i64) -> int:
        """The squares that the rival of two need only reserve, to be sure of a four."""
        if not state.owned[state.seat] or not self.fours_in_reach(state, rival):
            return 0
        theirs, free, sure = with_turn(state, rival), self.void.free_for(state, rival), 0
        for move in self.void.move_vector(theirs):
            squares = self._reserved_fours(theirs, move, free)
            while squares:
                square = squares & -squares
                squares ^= square
                room = self.reach_from(square, kinds_after(theirs, move)) & free & ~state.marks[rival]
                # Meanwhile the seat to move fills one free square, and reserves more.
                if count_bits(room) > 1 + RESERVED_BY_A_TILE:
                    sure |= square
        return sure

    def _urgent(self, state: TileState, moves: Vector) -> Vector:
        """The moves that do not lose to a four that is in reach, or one move if they all do."""
        needed = self._sure_fours(state, 1 - state.seat) if self.void.seats == 2 else 0
        if not needed:
            return moves
        free, completing = self.void.free_for(state, state.seat), self.lines.tally(state.owned[state.seat]).completing
        urgent = empty_vector()
        for move in moves:
            square: int = move >> 5
            if (
                self.void.aims[move] & needed == needed
                or completing >> square & 1
                or self._reserved_fours(state, move, free)
            ):
                urgent = appended(urgent, move)
        return urgent if len(urgent) > 0 else moves[:1]

    def attacks(self, state: TileState, turns: i64) -> Vector:
        return self.tenable_moves(state)

    def defences(self, state: TileState, turns: i64) -> Vector:
        return self.tenable_moves(state) if turns >= TURNS_TO_LOSE else self.moves(state)

    def tenable_moves(self, state: TileState) -> Vector:
        moves = self._urgent(state, self.void.move_vector(state))
        return moves if len(moves) < 2 else self.rated(state, moves)

    def rated(self, state: TileState, moves: Vector) -> Vector:
        lines, seat, free = self.lines, state.seat, self.void.free_for(state, state.seat)
        owned, others = state.owned[seat], lines.tally(self.void.all_squares ^ free ^ state.owned[seat])
        own = lines.tally(owned)
        winning, danger = own.completing, self.fours_in_reach(state, (seat + 1) % self.void.seats)
        moves = super().rated(state, moves)
        count: i64 = len(moves)
        worth: i64 = 0
        for index in range(count):
            move = moves[index] & MOVE_MASK
            square: int = move >> 5
            placed, aim = owned | 1 << square, self.void.aims[move] & free
            if placed != own.squares:
                own = lines.tally(placed)
                worth = lines.worth(own, others)
            gain = worth + self.reservation_gain(aim, own, others)
            if winning & placed:
                gain += 2 * FOUR_RESERVED
            elif own.completing & aim:
                gain += FOUR_RESERVED
            elif danger & aim:
                gain += FOUR_RESERVED // 2
            moves[index] = (moves[index] >> MOVE_BITS) // 3 + gain << MOVE_BITS | move
        return moves

    def reservation_gain(self, squares: int, own: LineTally, others: LineTally) -> i64:
        """What a tile on the better of one or two squares would add to its seat's lines."""
        gain = self.lines.gain(squares.bit_length() - 1, own, others)
        if squares & squares - 1:
            return max(gain, self.lines.gain((squares & -squares).bit_length() - 1, own, others))
        return gain
