"""Avoid's tactics. A placement only matters by the open squares that it uses up, and the kind that it spends."""

from typing import Final

from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.tactics.avoid_sketch import AvoidSketch
from game.ai.tactics.base import FOREVER
from game.ai.tactics.placing import VARIETY, PlacingTactics
from game.engines.avoid import Avoid
from game.engines.base import MOVE_BITS
from game.engines.bits import ZERO, count_bits
from game.engines.tiles import KINDS_HELD, TileState, kinds_held
from game.engines.vectors import Vector, appended, empty_vector, zeros

SKETCH_WON: Final = 250


class AvoidTactics(PlacingTactics):
    def __init__(self, game: Avoid, meter: Meter, root: TileState) -> None:
        super().__init__(game)
        self._avoid: Final = game
        self.sketch: Final = AvoidSketch(game, meter, root)

    def distinct(self, state: TileState, sketched: bool) -> Vector:
        """One move for each square, kind and set of squares closed.

        For two seats, those that use up most come first, being quickest to solve. For more, the sizes take turns.
        """
        game, hand = self._avoid, state.hands >> 12 * state.seat & 0xFFF
        squares, rival_kinds = game.open_squares(state), kinds_held(state.hands, 1 - state.seat if sketched else ZERO)
        rated, of_size = empty_vector(), zeros(3)
        idle: i64 = -1  # The last square and kind that closed nothing. Moves that close something all differ.
        for move in game.move_vector(state):
            closed, kept = game.aims[move] & squares, hand - (1 << (move >> 1 & 12))
            if not closed:
                if move >> 3 == idle:
                    continue
                idle = move >> 3
            size: i64 = 2 if closed & closed - 1 else 1 if closed else 0
            of_size[size] += 1
            score = VARIETY[kept] + (20 * size if self.alternates else -of_size[size])
            if sketched:
                square: int = move >> 5
                if not self.sketch.mover_wins(squares ^ closed ^ 1 << square, rival_kinds, KINDS_HELD[kept]):
                    score += SKETCH_WON
            rated = appended(rated, score << MOVE_BITS | move)
        return rated

    def _can_sketch(self, state: TileState, turns: i64) -> bool:
        squares = self._avoid.open_squares(state)
        return self.alternates and self.sketch.covers(squares) and count_bits(squares) <= 3 * turns

    def moves(self, state: TileState) -> Vector:
        return self.distinct(state, self._can_sketch(state, FOREVER))

    def attacks(self, state: TileState, turns: i64) -> Vector:
        return self.distinct(state, turns > 2 and self._can_sketch(state, turns))

    def defences(self, state: TileState, turns: i64) -> Vector:
        return self.attacks(state, turns)
