"""The guide to Tic Tac Void. A reserved square is as good as a tile, for a seat with room to place one there."""

from typing import Final

from game.ai.guides.base import MOVE_BITS, MOVE_MASK
from game.ai.guides.lines import Lines
from game.ai.guides.placing import VARIETY
from game.ai.guides.void import ROOM, VoidGuide
from game.engines.tiles import TileState
from game.engines.void import Void

THREE: Final = 110
OUT: Final = -300


class TicTacVoidGuide(VoidGuide):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self.proof_share = 0.05
        self._lines: Final = Lines(game, THREE)

    def scored(self, state: TileState, moves: list[int]) -> list[int]:
        lines, seat, free = self._lines, state.seat, self.void.free_for(state, state.seat)
        owned, others = state.owned[seat], lines.tally(self.void.all_squares ^ free ^ state.owned[seat])
        scored = []
        for entry in super().scored(state, moves):
            move = entry & MOVE_MASK
            placed, aim = owned | 1 << (move >> 5), self.void.aims[move] & free
            gain = lines.worth(lines.tally(placed | aim & -aim), others)
            if aim & aim - 1:
                gain = max(gain, lines.worth(lines.tally(placed | aim & aim - 1), others))
            scored.append((entry >> MOVE_BITS) // 3 + gain << MOVE_BITS | move)
        return scored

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
        return self.worth(state, state.seat) - self.worth(state, 1 - state.seat)
