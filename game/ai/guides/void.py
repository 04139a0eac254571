"""The guide to Void: keep many squares to point at, and leave the next seat few."""

from random import Random
from typing import Final

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.scores import WIN, lead_of
from game.ai.tactics.base import NO_MOVE, best_first
from game.ai.tactics.placing import VARIETY
from game.ai.tactics.void import ROOM, VoidTactics
from game.engines.tiles import TileState
from game.engines.void import Void

OUT: Final = -600


class VoidGuide(Guide[TileState]):
    def __init__(self, tactics: VoidTactics) -> None:
        super().__init__(tactics)
        self.proof_share = 0.0
        self.void: Final = tactics.void
        self._rooms: Final = tactics

    def worth(self, state: TileState, seat: int) -> int:
        if state.out >> seat & 1:
            return OUT
        return ROOM[self._rooms.room(state, seat)] + VARIETY[state.hands >> 12 * seat & 0xFFF]

    def lead(self, state: TileState, seat: int) -> int:
        return lead_of([self.worth(state, owner) for owner in range(self.void.seats)], seat)

    def evaluate(self, state: TileState) -> int:
        return WIN if state.out else self.worth(state, state.seat) - self.worth(state, 1 - state.seat)

    def playout_move(self, state: TileState, dice: Random) -> int:
        moves = self.void.moves(state)
        if not moves:
            return NO_MOVE
        return best_first(self._rooms.scored(state, [moves[int(dice.random() * len(moves))] for _ in range(3)]))[0]


def make_guide(game: Void, root: TileState, meter: Meter) -> VoidGuide:
    return VoidGuide(VoidTactics(game))
