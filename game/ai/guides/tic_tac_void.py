"""The guide to Tic Tac Void: room as in Void, and lines, in which a reserved square counts as a tile."""

from typing import Final

from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.guides.void import VoidGuide
from game.ai.scores import WIN
from game.ai.tactics.placing import VARIETY
from game.ai.tactics.rated import best_first
from game.ai.tactics.tic_tac_void import RESERVED_BY_A_TILE, THREE, TicTacVoidTactics, kinds_after
from game.ai.tactics.void import ROOM
from game.engines.base import MOVE_BITS
from game.engines.bits import ZERO
from game.engines.tiles import TileState, kinds_held
from game.engines.vectors import Vector, appended, empty_vector
from game.engines.void import Void

OUT: Final = -300


class TicTacVoidGuide(VoidGuide):
    def __init__(self, game: Void) -> None:
        tactics = TicTacVoidTactics(game)
        super().__init__(tactics)
        self.proof_share = 0.05
        self.forcing_turns = 6
        self._fours: Final = tactics
        self._lines: Final = tactics.lines

    def candidates(self, state: TileState) -> Vector:
        return self._fours.tenable_moves(state)

    def root_candidates(self, state: TileState) -> list[int]:
        return best_first(self.tactics.moves(state))

    def is_threatened(self, state: TileState) -> bool:
        rival = 1 - state.seat
        return self._fours.fours_in_reach(state, rival) != 0 or self._fours.has_four_reserved(state, rival, 0)

    def forcing(self, state: TileState) -> Vector:
        """The moves that reserve a four and, after those, the moves that bring one within reach."""
        lines, seat, free = self._lines, state.seat, self.void.free_for(state, state.seat)
        owned, marks, found = state.owned[seat], state.marks[seat], empty_vector()
        others = lines.tally(self.void.all_squares ^ free ^ owned)
        while marks:
            square = marks.bit_length() - 1
            marks ^= 1 << square
            own = lines.tally(owned | 1 << square)
            wanted = lines.open_pairs(own, others) & free & ~own.squares
            if not wanted:
                continue
            for move in self.void.placement_vectors[square << 3 | kinds_held(state.hands, seat)]:
                targets = self.void.aims[move] & wanted
                if targets & own.completing:
                    found = appended(found, 1 << MOVE_BITS | move)
                elif targets and self._brings_four_in_reach(own.squares, targets, kinds_after(state, move), free):
                    found = appended(found, move)
        return found

    def _brings_four_in_reach(self, owned: int, targets: int, kinds: i64, free: int) -> bool:
        while targets:
            target = targets & -targets
            targets ^= target
            if self._lines.tally(owned | target).completing & self._fours.reach_from(target, kinds) & free:
                return True
        return False

    def worth(self, state: TileState, seat: i64) -> i64:
        lines, owned, marks = self._lines, state.owned[seat], state.marks[seat]
        room: i64 = ZERO if state.out >> seat & 1 else self._fours.room(state, seat)
        if not room:
            return THREE * self.void.threes(state, seat) + OUT
        others = lines.tally(self.void.all_squares ^ self.void.free_for(state, seat) ^ owned)
        own = lines.tally(owned)
        worth = lines.worth(own, others) + (self._fours.reservation_gain(marks, own, others) if marks else ZERO)
        return worth + (ROOM[room] + VARIETY[state.hands >> 12 * seat & 0xFFF]) // 2

    def evaluate(self, state: TileState) -> i64:
        if self.void.is_over(state):
            return self.final_score(state)
        if self._fours.has_four_reserved(state, state.seat, 0):
            return WIN - 1
        if self._fours.has_four_reserved(state, 1 - state.seat, RESERVED_BY_A_TILE):
            return 2 - WIN
        return self.worth(state, state.seat) - self.worth(state, 1 - state.seat)


def make_guide(game: Void, root: TileState, meter: Meter) -> TicTacVoidGuide:
    return TicTacVoidGuide(game)
