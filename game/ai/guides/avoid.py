"""The guide to Avoid: the kinds still in hand and, once it can be solved, who wins the sketch of the game."""

from typing import Final

from librt.random import Random
from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.guides.void import OUT
from game.ai.scores import WIN, lead_of
from game.ai.tactics.avoid import SKETCH_WON, AvoidTactics
from game.ai.tactics.placing import VARIETY
from game.ai.tactics.rated import MOVE_MASK, NO_MOVE, best_first, next_best, queued
from game.engines.avoid import Avoid
from game.engines.bits import count_bits
from game.engines.tiles import KINDS_HELD, TileState, kinds_held
from game.engines.vectors import appended, empty_vector


class AvoidGuide(Guide[TileState]):
    def __init__(self, game: Avoid, meter: Meter, root: TileState) -> None:
        tactics = AvoidTactics(game, meter, root)
        super().__init__(tactics)
        self.proof_share = 0.0
        if game.seats == 2:
            # Where the sketch would blame an early move, the exact solver seldom finds its own choice better.
            self.trust = 0.2
        self._avoid: Final = game
        self._effects: Final = tactics
        self._sketch: Final = tactics.sketch

    def root_candidates(self, state: TileState) -> list[int]:
        return best_first(self._effects.distinct(state, False))

    def lead(self, state: TileState, seat: i64) -> i64:
        seats = range(self._avoid.seats)
        return lead_of([OUT if state.out >> s & 1 else VARIETY[state.hands >> 12 * s & 0xFFF] for s in seats], seat)

    def evaluate(self, state: TileState) -> i64:
        if state.out:
            return WIN
        hand, rival_hand = state.hands >> 12 * state.seat & 0xFFF, state.hands >> 12 - 12 * state.seat & 0xFFF
        score, squares = VARIETY[hand] - VARIETY[rival_hand], self._avoid.open_squares(state)
        if not self._sketch.covers(squares):
            return score
        wins = self._sketch.mover_wins(squares, KINDS_HELD[hand], KINDS_HELD[rival_hand])
        return score + SKETCH_WON if wins else score - SKETCH_WON

    def playout_move(self, state: TileState, dice: Random) -> i64:
        game = self._avoid
        if game.is_over(state):
            return NO_MOVE
        squares = game.open_squares(state)
        count = count_bits(squares)
        if count <= 3:
            return next_best(queued(self._effects.distinct(state, False)), 0) & MOVE_MASK
        # Listing hundreds of moves to pick one would take most of a playout's time.
        for _ in range(dice.randrange(count)):
            squares &= squares - 1
        moves = empty_vector()
        index = (squares & -squares).bit_length() - 1 << 3 | kinds_held(state.hands, state.seat)
        for move in game.placement_vectors[index]:
            if not game.aims[move] & state.occupied:
                moves = appended(moves, move)
        if len(moves) == 0:
            moves = game.move_vector(state)
        return moves[dice.randrange(len(moves))]


def make_guide(game: Avoid, root: TileState, meter: Meter) -> AvoidGuide:
    return AvoidGuide(game, meter, root)
