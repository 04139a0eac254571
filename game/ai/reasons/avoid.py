"""Avoid's reasons. It is won by counting, so few of its moves have a reason short of the line itself."""

from game.ai.reasons.placing import PlacingReasoner
from game.engines.avoid import Avoid
from game.engines.tiles import TileState
from game.words.why import Reason


class AvoidReasoner(PlacingReasoner):
    def __init__(self, game: Avoid) -> None:
        super().__init__(game)
        self._avoid = game

    def _no_room(self, before: TileState, move: int, loser: int) -> Reason:
        if left := self._avoid.open_squares(self.game.play(before, move)):
            return Reason("nothing-fits", loser, squares=tuple(self.game.grid.squares_in(left)))
        last = self.game.grid.squares_in(self._avoid.open_squares(before))
        return Reason("all-closed", loser, squares=tuple(last))


make_reasoner = AvoidReasoner
