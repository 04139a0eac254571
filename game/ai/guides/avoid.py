"""The guide to Avoid: the kinds still in hand and, once it can be solved, who wins the sketch of the game."""

from random import Random
from typing import Final

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.guides.void import OUT
from game.ai.scores import WIN, lead_of
from game.ai.tactics.avoid import SKETCH_SQUARES, SKETCH_WON, AvoidTactics
from game.ai.tactics.base import NO_MOVE
from game.ai.tactics.placing import VARIETY
from game.engines.avoid import Avoid
from game.engines.tiles import KINDS_HELD, TileState, kinds_held


class AvoidGuide(Guide[TileState]):
    def __init__(self, game: Avoid, meter: Meter, root: TileState) -> None:
        tactics = AvoidTactics(game, meter, root)
        super().__init__(tactics)
        self.proof_share = 0.0
        self._avoid: Final = game
        self._effects: Final = tactics
        self._sketch: Final = tactics.sketch

    def root_candidates(self, state: TileState) -> list[int]:
        return self._effects.distinct(state, False)

    def lead(self, state: TileState, seat: int) -> int:
        seats = range(self._avoid.seats)
        return lead_of([OUT if state.out >> s & 1 else VARIETY[state.hands >> 12 * s & 0xFFF] for s in seats], seat)

    def evaluate(self, state: TileState) -> int:
        if state.out:
            return WIN
        hand, rival_hand = state.hands >> 12 * state.seat & 0xFFF, state.hands >> 12 - 12 * state.seat & 0xFFF
        score, squares = VARIETY[hand] - VARIETY[rival_hand], self._avoid.open_squares(state)
        if squares.bit_count() > SKETCH_SQUARES:
            return score
        wins = self._sketch.mover_wins(squares, KINDS_HELD[hand], KINDS_HELD[rival_hand])
        return score + SKETCH_WON if wins else score - SKETCH_WON

    def playout_move(self, state: TileState, dice: Random) -> int:
        game = self._avoid
        if game.is_over(state):
            return NO_MOVE
        squares = game.grid.squares_in(game.open_squares(state))
        if len(squares) <= 3:
            return self._effects.distinct(state, False)[0]
        # Listing hundreds of moves to pick one would take most of a playout's time.
        moves = game.placements[squares[int(dice.random() * len(squares))] << 3 | kinds_held(state.hands, state.seat)]
        moves = [move for move in moves if not game.aims[move] & state.occupied] or game.moves(state)
        return moves[int(dice.random() * len(moves))]


def make_guide(game: Avoid, root: TileState, meter: Meter) -> AvoidGuide:
    return AvoidGuide(game, meter, root)
