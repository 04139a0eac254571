"""A game that ends in a celebration on the board, and then a result."""

from typing import TypeVar

from game.shell.intents import Action
from game.table.modes.contest import Contest
from game.table.result_card import result_sound
from game.table.scene import PlayScene
from game.ui.menus import Command
from game.words import _

C = TypeVar("C", bound=Contest)
_CELEBRATION_SECONDS = 1.5


class ContestScene(PlayScene[C]):
    recaps = lists_moves = True
    _result_in: float | None = None

    def show_result(self) -> None:
        raise NotImplementedError

    def _end_celebration(self) -> None:
        self._result_in = None
        self.show_result()

    def result_tool(self) -> Command:
        return Command(_("Result"), "medal", self._end_celebration, Action.CONFIRM, lit=True)

    def turn_began(self) -> None:
        self._result_in, self.table.placings = None, []

    def settled(self) -> None:
        if (outcome := self.match.outcome) and (result := self.mode.result):
            self.view.celebrate(outcome.winners)
            if len(result.seats) > 2 and (outcome.winners or len(set(result.placings)) > 1):
                self.table.placings = result.placings
            self.app.audio.play(result_sound(outcome, self.table.plates))
            self._result_in = self.app.delay(_CELEBRATION_SECONDS)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._result_in is not None:
            self._result_in -= seconds
            if self._result_in <= 0:
                self._end_celebration()
