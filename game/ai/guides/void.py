"""The guide to Void: keep many squares to point at, and leave the next seat few."""

from typing import Final

from librt.random import Random
from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.scores import WIN, lead_of
from game.ai.tactics.placing import VARIETY
from game.ai.tactics.rated import MOVE_MASK, NO_MOVE, next_best, queued
from game.ai.tactics.void import ROOM, VoidTactics
from game.engines.tiles import TileState
from game.engines.vectors import appended, empty_vector
from game.engines.void import Void

OUT: Final = -600
DRAWN_IN_PLAYOUTS: Final = 3


class VoidGuide(Guide[TileState]):
    def __init__(self, tactics: VoidTactics) -> None:
        super().__init__(tactics)
        self.proof_share = 0.0
        self.void: Final = tactics.void
        self._rooms: Final = tactics

    def worth(self, state: TileState, seat: i64) -> i64:
        if state.out >> seat & 1:
            return OUT
        return ROOM[self._rooms.room(state, seat)] + VARIETY[state.hands >> 12 * seat & 0xFFF]

    def lead(self, state: TileState, seat: i64) -> i64:
        return lead_of([self.worth(state, owner) for owner in range(self.void.seats)], seat)

    def evaluate(self, state: TileState) -> i64:
        if state.out:
            return WIN
        return self.worth(state, state.seat) - self.worth(state, 1 - state.seat)

    def playout_move(self, state: TileState, dice: Random) -> i64:
        moves = self.void.move_vector(state)
        count: i64 = len(moves)
        if count < 2:
            return moves[0] if count else NO_MOVE
        drawn = empty_vector()
        for _ in range(DRAWN_IN_PLAYOUTS):
            drawn = appended(drawn, moves[dice.randrange(count)])
        return next_best(queued(self._rooms.rated(state, drawn)), 0) & MOVE_MASK


def make_guide(game: Void, root: TileState, meter: Meter) -> VoidGuide:
    return VoidGuide(VoidTactics(game))
