"""The guide to Four in a Row Void. The square matters far more than the facing, so play tries few poses on each."""

from typing import Final

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.scores import WIN, lead_of
from game.ai.tactics.four_in_a_row_void import CROWDED, TILE_IN_HAND, FourInARowTactics, tiles_in_hand
from game.engines.four_in_a_row_void import FourInARowVoid
from game.engines.tiles import TileState

WIDTH: Final = 12


class FourInARowGuide(Guide[TileState]):
    def __init__(self, game: FourInARowVoid, root: TileState) -> None:
        tactics = FourInARowTactics(game, root)
        super().__init__(tactics)
        self.forcing_turns = 4
        self.playout_turns = 0
        self.node_cost = 2
        self._four: Final = game
        self._squares: Final = tactics
        self._lines: Final = tactics.lines

    def _candidates(self, state: TileState, poses: int) -> list[int]:
        if self._four.four_maker(state) >= 0:
            return []
        if fours := self._squares.winning_move(state):
            return fours
        danger = self._squares.winning_squares(state, (state.seat + 1) % self._four.seats)
        blocks = self._squares.moves_onto(state, danger, poses) if danger else []
        return blocks or self._squares.moves_onto(state, self._squares.empty_squares(state), poses)

    def candidates(self, state: TileState) -> list[int]:
        return self._candidates(state, 1)[:WIDTH]

    def root_candidates(self, state: TileState) -> list[int]:
        if self._squares.empty_squares(state).bit_count() <= CROWDED:
            return self.tactics.moves(state)
        single = self._candidates(state, 1)
        if self._four.seats > 2:
            return single  # Playouts share nothing between the poses on a square.
        return single + [move for move in self._candidates(state, 3)[:9] if move not in single]

    def forcing(self, state: TileState) -> list[int]:
        lines, owned = self._lines, state.owned[state.seat]
        pairs = lines.tally(owned).two_of_four & ~lines.tally(state.occupied ^ owned).one_of_four
        return self._squares.moves_onto(state, lines.squares_of(pairs) & ~owned, 1)[:2] if pairs else []

    def is_threatened(self, state: TileState) -> bool:
        return self._squares.winning_squares(state, 1 - state.seat) != 0

    def _worth(self, state: TileState, seat: int) -> int:
        lines, owned = self._lines, state.owned[seat]
        worth = lines.worth(lines.tally(owned), lines.tally(state.occupied ^ owned))
        return worth + TILE_IN_HAND * tiles_in_hand(state, seat)

    def lead(self, state: TileState, seat: int) -> int:
        return lead_of([self._worth(state, owner) for owner in range(self._four.seats)], seat)

    def evaluate(self, state: TileState) -> int:
        seat = state.seat
        if self._four.is_over(state):
            return self.final_score(state)
        return (
            WIN - 1
            if self._squares.winning_squares(state, seat)
            else self._worth(state, seat) - self._worth(state, 1 - seat)
        )


def make_guide(game: FourInARowVoid, root: TileState, meter: Meter) -> FourInARowGuide:
    return FourInARowGuide(game, root)
