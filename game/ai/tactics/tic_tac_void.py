"""Tic Tac Void's tactics. A reserved square is as good as a tile, for a seat with room to place one there.

So a four is settled a turn before it is made, when its last square is reserved, and that is what must be prevented.
"""

from typing import Final

from game.ai.bits import count_bits
from game.ai.tactics.base import MOVE_MASK, best_first
from game.ai.tactics.lines import Lines
from game.ai.tactics.void import VoidTactics
from game.engines.base import MOVE_BITS
from game.engines.tiles import TileState, kinds_held, with_turn, without_one
from game.engines.void import Void

THREE: Final = 110
FOUR_RESERVED: Final = 2000
RESERVED_BY_A_TILE: Final = 2
TURNS_TO_LOSE: Final = 4
"""After ignoring a four in reach: that move, the rival's reservation, one more move, and the four."""


def kinds_after(state: TileState, move: int) -> int:
    return kinds_held(without_one(state.hands, state.seat, move >> 3 & 3), state.seat)


class TicTacVoidTactics(VoidTactics):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self.lines: Final = Lines(game, THREE)

    def has_four_reserved(self, state: TileState, seat: int, spare: int) -> bool:
        """Whether the seat's next tile can make a four, even once rivals have taken so many of the free squares."""
        squares = state.marks[seat] & self.lines.tally(state.owned[seat]).completing
        if not squares:
            return False
        free, kinds = self.void.free_for(state, seat), kinds_held(state.hands, seat)
        rooms = [self.reach_from(1 << square, kinds) & free for square in self.void.grid.squares_in(squares)]
        return max([count_bits(room) for room in rooms]) > spare

    def fours_in_reach(self, state: TileState, seat: int) -> int:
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

    def _sure_fours(self, state: TileState, rival: int) -> int:
        """The squares that the rival of two need only reserve, to be sure of a four."""
        if not state.owned[state.seat] or not self.fours_in_reach(state, rival):
            return 0
        theirs, free, sure = with_turn(state, rival), self.void.free_for(state, rival), 0
        for move in self.void.moves(theirs):
            for square in self.void.grid.squares_in(self._reserved_fours(theirs, move, free)):
                room = self.reach_from(1 << square, kinds_after(theirs, move)) & free & ~state.marks[rival]
                # Meanwhile the seat to move fills one free square, and reserves more.
                if count_bits(room) > 1 + RESERVED_BY_A_TILE:
                    sure |= 1 << square
        return sure

    def _urgent(self, state: TileState, moves: list[int]) -> list[int]:
        """The moves that do not lose to a four that is in reach, or one move if they all do."""
        needed = self._sure_fours(state, 1 - state.seat) if self.void.seats == 2 else 0
        if not needed:
            return moves
        free, completing = self.void.free_for(state, state.seat), self.lines.tally(state.owned[state.seat]).completing
        return [
            move
            for move in moves
            if self.void.aims[move] & needed == needed
            or completing >> (move >> 5) & 1
            or self._reserved_fours(state, move, free)
        ] or moves[:1]

    def attacks(self, state: TileState, turns: int) -> list[int]:
        return self.tenable_moves(state)

    def defences(self, state: TileState, turns: int) -> list[int]:
        return self.tenable_moves(state) if turns >= TURNS_TO_LOSE else self.moves(state)

    def tenable_moves(self, state: TileState) -> list[int]:
        moves = self._urgent(state, self.void.moves(state))
        return moves if len(moves) < 2 else best_first(self.scored(state, moves))

    def scored(self, state: TileState, moves: list[int]) -> list[int]:
        lines, seat, free = self.lines, state.seat, self.void.free_for(state, state.seat)
        owned, others = state.owned[seat], lines.tally(self.void.all_squares ^ free ^ state.owned[seat])
        winning, danger = lines.tally(owned).completing, self.fours_in_reach(state, (seat + 1) % self.void.seats)
        scored = []
        for entry in super().scored(state, moves):
            move = entry & MOVE_MASK
            placed, aim = owned | 1 << (move >> 5), self.void.aims[move] & free
            gain = lines.worth(lines.tally(placed | aim & -aim), others)
            if aim & aim - 1:
                gain = max(gain, lines.worth(lines.tally(placed | aim & aim - 1), others))
            if winning & placed:
                gain += 2 * FOUR_RESERVED
            elif lines.tally(placed).completing & aim:
                gain += FOUR_RESERVED
            elif danger & aim:
                gain += FOUR_RESERVED // 2
            scored.append((entry >> MOVE_BITS) // 3 + gain << MOVE_BITS | move)
        return scored
