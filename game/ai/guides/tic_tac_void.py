"""The guide to Tic Tac Void: room as in Void, and lines, in which a reserved square counts as a tile."""

from typing import Final

from game.ai.budget import Meter
from game.ai.guides.void import VoidGuide
from game.ai.scores import WIN
from game.ai.tactics.placing import VARIETY
from game.ai.tactics.tic_tac_void import RESERVED_BY_A_TILE, THREE, TicTacVoidTactics, kinds_after
from game.ai.tactics.void import ROOM
from game.engines.tiles import TileState, kinds_held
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

    def candidates(self, state: TileState) -> list[int]:
        return self._fours.tenable_moves(state)

    def root_candidates(self, state: TileState) -> list[int]:
        return self.tactics.moves(state)

    def is_threatened(self, state: TileState) -> bool:
        rival = 1 - state.seat
        return self._fours.fours_in_reach(state, rival) != 0 or self._fours.has_four_reserved(state, rival, 0)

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
                    reach = self._fours.reach_from(1 << target, kinds_after(state, move))
                    if lines.tally(placed).completing >> target & 1:
                        found.insert(0, move)
                    elif lines.tally(placed | 1 << target).completing & reach & free:
                        found.append(move)
        return found

    def worth(self, state: TileState, seat: int) -> int:
        lines, owned, marks = self._lines, state.owned[seat], state.marks[seat]
        room = 0 if state.out >> seat & 1 else self._fours.room(state, seat)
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
        if self._fours.has_four_reserved(state, state.seat, 0):
            return WIN - 1
        if self._fours.has_four_reserved(state, 1 - state.seat, RESERVED_BY_A_TILE):
            return 2 - WIN
        return self.worth(state, state.seat) - self.worth(state, 1 - state.seat)


def make_guide(game: Void, root: TileState, meter: Meter) -> TicTacVoidGuide:
    return TicTacVoidGuide(game)
