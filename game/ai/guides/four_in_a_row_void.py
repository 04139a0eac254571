"""The guide to Four in a Row Void. The square matters far more than the facing, so play tries few poses on each."""

from typing import Final

from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.scores import WIN, lead_of
from game.ai.tactics.four_in_a_row_void import CROWDED, TILE_IN_HAND, FourInARowTactics, tiles_in_hand
from game.ai.tactics.rated import NO_MOVE, best_few, best_first, only
from game.engines.four_in_a_row_void import FourInARowVoid
from game.engines.tiles import TileState
from game.engines.vectors import Vector, empty_vector

WIDTH: Final = 12


class FourInARowGuide(Guide[TileState]):
    def __init__(self, game: FourInARowVoid, root: TileState) -> None:
        tactics = FourInARowTactics(game, root)
        super().__init__(tactics)
        self.forcing_turns = 4
        self.playout_turns = 0
        self.node_cost = 2
        if game.seats > 2:
            # At a crowded table, building one's own lines and leaving others to block does nearly as well as search.
            self.glanced_moves = 8
        self._four: Final = game
        self._squares: Final = tactics
        self._lines: Final = tactics.lines

    def _candidates(self, state: TileState, poses: i64) -> Vector:
        if self._four.four_maker(state) >= 0:
            return empty_vector()
        if (winning := self._squares.winning_move(state)) != NO_MOVE:
            return only(winning)
        danger = self._squares.winning_squares(state, (state.seat + 1) % self._four.seats)
        if danger and len(blocks := self._squares.moves_onto(state, danger, poses)) > 0:
            return blocks
        return self._squares.moves_onto(state, self._squares.empty_squares(state), poses)

    def candidates(self, state: TileState) -> Vector:
        return best_few(self._candidates(state, 1), WIDTH)

    def root_candidates(self, state: TileState) -> list[int]:
        if self._squares.empty_squares(state).bit_count() <= CROWDED:
            return best_first(self.tactics.moves(state))
        single = best_first(self._candidates(state, 1))
        if self._four.seats > 2:
            return single  # Playouts share nothing between the poses on a square.
        return single + [move for move in best_first(self._candidates(state, 3))[:9] if move not in single]

    def forcing(self, state: TileState) -> Vector:
        lines, owned = self._lines, state.owned[state.seat]
        pairs = lines.open_pairs(lines.tally(owned), lines.tally(state.occupied ^ owned))
        return best_few(self._squares.moves_onto(state, pairs & ~owned, 1), 2) if pairs else empty_vector()

    def is_threatened(self, state: TileState) -> bool:
        return self._squares.winning_squares(state, 1 - state.seat) != 0

    def _worth(self, state: TileState, seat: i64) -> i64:
        lines, owned = self._lines, state.owned[seat]
        worth = lines.worth(lines.tally(owned), lines.tally(state.occupied ^ owned))
        return worth + TILE_IN_HAND * tiles_in_hand(state, seat)

    def lead(self, state: TileState, seat: i64) -> i64:
        return self.leads(state)[seat]

    def leads(self, state: TileState) -> list[int]:
        worths: list[int] = [self._worth(state, seat) for seat in range(self._four.seats)]
        return [lead_of(worths, seat) for seat in range(self._four.seats)]

    def evaluate(self, state: TileState) -> i64:
        seat = state.seat
        if self._four.is_over(state):
            return self.final_score(state)
        if self._squares.winning_squares(state, seat):
            return WIN - 1
        return self._worth(state, seat) - self._worth(state, 1 - seat)


def make_guide(game: FourInARowVoid, root: TileState, meter: Meter) -> FourInARowGuide:
    return FourInARowGuide(game, root)
