"""A game that ends in a celebration on the board, and then a result."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from game.core.people import Nameplate
from game.engines.reasons import Outcome
from game.shell.intents import Action, Device, Intent
from game.table.host import Host
from game.table.modes.contest import Contest
from game.table.result_card import result_sound
from game.ui import routes
from game.ui.menus import Command
from game.words import _

C = TypeVar("C", bound=Contest)
_CELEBRATION_SECONDS = 1.5
_BEFORE_THE_REPLAY = 1.0
_AFTER_THE_REPLAY = 0.3


class ContestHost(Host[C]):
    recaps = looks_back = shows_tension = True
    _next_step: Callable[[], None] | None = None
    """Of the celebration: the replay, or its end."""
    _next_step_in = 0.0
    _has_shown_the_result = False

    def show_result(self, outcome: Outcome) -> None:
        raise NotImplementedError

    def plates(self) -> list[Nameplate]:
        seating = self.mode.referee.seating
        score = self.mode.services.score
        return [
            replace(plate, wins=score.wins(player)) for plate, player in zip(super().plates(), seating, strict=True)
        ]

    @property
    def _outcome(self) -> Outcome | None:
        """With the winners that the result names, who may not be the board's."""
        outcome = self.match.outcome
        result = self.mode.result
        return Outcome(result.winning_seats, outcome.ending) if outcome and result else None

    def _after(self, seconds: float, step: Callable[[], None]) -> None:
        self._next_step = step
        self._next_step_in = self.app.delay(seconds)

    def _replay(self) -> None:
        self.view.replay(self.match)
        self._after(_AFTER_THE_REPLAY, self._end_celebration)

    def _end_celebration(self) -> None:
        self._next_step = None
        if outcome := self._outcome:
            if self.view.busy or self.view.winners != outcome.winners:
                self.view.show(self.match)
                self.view.celebrate(outcome.winners)
                self.table.catch_up()
            self._has_shown_the_result = True
            self.show_result(outcome)

    def left_tools(self, device: Device) -> list[Command]:
        menu, *switch = super().left_tools(device)
        return [menu, self.rules_tool(), *switch]

    def result_tool(self) -> Command:
        return Command(_("Result"), "medal", self._end_celebration, Action.CONFIRM, lit=True)

    def review_command(self) -> Command:
        return Command(
            _("Review with the coach"), "chart", lambda: routes.review(self.app, self.mode.record(), coached=True)
        )

    def take_on_the_board(self, intent: Intent) -> bool:
        """A press on the board skips to the result, as the tool does, unless it may be left over from the last move."""
        skips = intent.action is Action.PRESS and self._next_step == self._end_celebration
        if skips:
            self._end_celebration()
        return skips

    def turn_began(self) -> None:
        self._next_step = None
        self._has_shown_the_result = False
        self.table.tabletop.placings = []

    def settled(self) -> None:
        if (outcome := self._outcome) and (result := self.mode.result):
            self.view.celebrate(outcome.winners)
            if len(result.seats) > 2 and (outcome.winners or len(set(result.placings)) > 1):
                self.table.tabletop.placings = result.placings
            self.app.audio.end_tune(result_sound(outcome, self.table.tabletop.plates))
            if self._has_shown_the_result:
                return
            if self.app.lively and self.view.winning_deed:
                self._after(_BEFORE_THE_REPLAY, self._replay)
            else:
                self._after(_CELEBRATION_SECONDS, self._end_celebration)

    def update(self, seconds: float) -> None:
        if self._next_step and not self.view.busy:
            self._next_step_in -= seconds
            if self._next_step_in <= 0:
                self._next_step()
