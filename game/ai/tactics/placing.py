"""What the tactics of Void, Tic Tac Void and Avoid share."""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.base import Tactics
from game.engines.placing import PlacingGame
from game.engines.tiles import TileState, with_turn
from game.engines.vectors import vector

KIND_IN_HAND: Final = [0, 30, 42, 48] + [50] * 12
VARIETY: Final = vector(
    [first + second + third for first in KIND_IN_HAND for second in KIND_IN_HAND for third in KIND_IN_HAND]
)
"""For a hand: several kinds keep more squares within reach, and a kind's last tile matters most."""


class PlacingTactics(Tactics[TileState]):
    def __init__(self, game: PlacingGame) -> None:
        super().__init__(game)
        self._placing: Final = game
        self.alternates = game.seats == 2 and not game.counts_lines

    def is_over(self, state: TileState) -> bool:
        return self._placing.is_over(state)

    def winning_seats(self, state: TileState) -> i64:
        return self._placing.winning_seats(state)

    def with_turn(self, state: TileState, seat: i64) -> TileState | None:
        return None if self._placing.is_out(state, seat) else with_turn(state, seat)

    def is_fatal(self, after: TileState, rival: int, seat: int) -> bool:
        game = self._placing
        if game.counts_lines:
            return self.winner(after) == rival
        return game.is_out(after, seat) or not game.can_place(after, seat)
