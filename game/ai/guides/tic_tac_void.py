"""The guide to Tic Tac Void. A reserved square is as good as a tile, for a seat with room to place one there.

So a four is settled a turn before it is made, when its last square is reserved, and that is what must be prevented.
"""

from typing import Final

from game.ai.guides.base import MOVE_BITS, MOVE_MASK, WIN, best_first
from game.ai.guides.lines import Lines
from game.ai.guides.placing import VARIETY
from game.ai.guides.void import ROOM, VoidGuide
from game.engines.tiles import TileState, kinds_held, with_turn, without_one
from game.engines.void import Void

THREE: Final = 110
OUT: Final = -300
FOUR_RESERVED: Final = 2000
RESERVED_BY_A_TILE: Final = 2
TURNS_TO_LOSE: Final = 4
"""After ignoring a four in reach: that move, the rival's reservation, one more move, and the four."""


def _kinds_after(state: TileState, move: int) -> int:
    return kinds_held(without_one(state.hands, state.seat, move >> 3 & 3), state.seat)


class TicTacVoidGuide(VoidGuide):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self.proof_share = 0.05
        self.forcing_turns = 6
        self._lines: Final = Lines(game, THREE)

    def _has_four_reserved(self, state: TileState, seat: int, spare: int) -> bool:
        """Whether the seat's next tile can make a four, even once rivals have taken so many of the free squares."""
        squares = state.marks[seat] & self._lines.tally(state.owned[seat]).completing
        if not squares:
            return False
        free, kinds = self.void.free_for(state, seat), kinds_held(state.hands, seat)
        rooms = [self._reach_from(1 << square, kinds) & free for square in self.void.grid.squares_in(squares)]
        return max([room.bit_count() for room in rooms]) > spare

    def _fours_in_reach(self, state: TileState, seat: int) -> int:
        """The squares that the seat's next tile could reserve, so as to make a four with the one after."""
        marks, owned, squares = state.marks[seat], state.owned[seat], 0
        while marks:
            mark = marks & -marks
            marks ^= mark
            if completing := self._lines.tally(owned | mark).completing:
                squares |= completing & self._reach_from(mark, kinds_held(state.hands, seat))
        return squares and squares & self.void.free_for(state, seat)

    def _reserved_fours(self, state: TileState, move: int, free: int) -> int:
        """The squares that a move reserves, on which the next tile would make a four."""
        return self._lines.tally(state.owned[state.seat] | 1 << (move >> 5)).completing & self.void.aims[move] & free

    def _sure_fours(self, state: TileState, rival: int) -> int:
        """The squares that the rival of two need only reserve, to be sure of a four."""
        if not state.owned[state.seat] or not self._fours_in_reach(state, rival):
            return 0
        theirs, free, sure = with_turn(state, rival), self.void.free_for(state, rival), 0
        for move in self.void.moves(theirs):
            for square in self.void.grid.squares_in(self._reserved_fours(theirs, move, free)):
                room = self._reach_from(1 << square, _kinds_after(theirs, move)) & free & ~state.marks[rival]
                # Meanwhile the seat to move fills one free square, and reserves more.
                if room.bit_count() > 1 + RESERVED_BY_A_TILE:
                    sure |= 1 << square
        return sure

    def _urgent(self, state: TileState, moves: list[int]) -> list[int]:
        """The moves that do not lose to a four that is in reach, or one move if they all do."""
        needed = self._sure_fours(state, 1 - state.seat) if self.void.seats == 2 else 0
        if not needed:
            return moves
        free, completing = self.void.free_for(state, state.seat), self._lines.tally(state.owned[state.seat]).completing
        return [
            move
            for move in moves
            if self.void.aims[move] & needed == needed
            or completing >> (move >> 5) & 1
            or self._reserved_fours(state, move, free)
        ] or moves[:1]

    def attacks(self, state: TileState, turns: int) -> list[int]:
        return self.candidates(state)

    def defences(self, state: TileState, turns: int) -> list[int]:
        return self.candidates(state) if turns >= TURNS_TO_LOSE else self.moves(state)

    def candidates(self, state: TileState) -> list[int]:
        moves = self._urgent(state, self.void.moves(state))
        return moves if len(moves) < 2 else best_first(self.scored(state, moves))

    def root_candidates(self, state: TileState) -> list[int]:
        return self.moves(state)

    def scored(self, state: TileState, moves: list[int]) -> list[int]:
        lines, seat, free = self._lines, state.seat, self.void.free_for(state, state.seat)
        owned, others = state.owned[seat], lines.tally(self.void.all_squares ^ free ^ state.owned[seat])
        winning, danger = lines.tally(owned).completing, self._fours_in_reach(state, (seat + 1) % self.void.seats)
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

    def is_threatened(self, state: TileState) -> bool:
        rival = 1 - state.seat
        return self._fours_in_reach(state, rival) != 0 or self._has_four_reserved(state, rival, 0)

    def forcing(self, state: TileState) -> list[int]:
        """The moves that reserve a four, or bring one within reach."""
        lines, seat, free = self._lines, state.seat, self.void.free_for(state, state.seat)
        owned, found = state.owned[seat], list[int]()
        blocked = lines.tally(self.void.all_squares ^ free ^ owned).one_of_four
        for square in self.void.grid.squares_in(state.marks[seat]):
            placed = owned | 1 << square
            pairs = lines.tally(placed).two_of_four & ~blocked
            if not pairs:
                continue
            wanted = lines.squares_of(pairs) & free & ~placed
            for move in self.void.placements[square << 3 | kinds_held(state.hands, seat)]:
                for target in self.void.grid.squares_in(self.void.aims[move] & wanted):
                    reach = self._reach_from(1 << target, _kinds_after(state, move))
                    if lines.tally(placed).completing >> target & 1:
                        found.insert(0, move)
                    elif lines.tally(placed | 1 << target).completing & reach & free:
                        found.append(move)
        return found

    def worth(self, state: TileState, seat: int) -> int:
        lines, owned, marks = self._lines, state.owned[seat], state.marks[seat]
        room = 0 if state.out >> seat & 1 else self.room(state, seat)
        if not room:
            return THREE * lines.tally(owned).threes + OUT
        others = lines.tally(self.void.all_squares ^ self.void.free_for(state, seat) ^ owned)
        worth = lines.worth(lines.tally(owned | marks & -marks), others)
        if marks & marks - 1:
            worth = max(worth, lines.worth(lines.tally(owned | marks & marks - 1), others))
        return worth + (ROOM[room] + VARIETY[state.hands >> 12 * seat & 0xFFF]) // 2

    def evaluate(self, state: TileState) -> int:
        if self.void.is_over(state):
            return self.final_score(state)
        if self._has_four_reserved(state, state.seat, 0):
            return WIN - 1
        if self._has_four_reserved(state, 1 - state.seat, RESERVED_BY_A_TILE):
            return 2 - WIN
        return self.worth(state, state.seat) - self.worth(state, 1 - state.seat)
