"""A visitor's game, with a guide through the first and room for others to join."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.marks import advice_in
from game.core.people import Person
from game.features.kiosk.guide import GUIDED_TURNS, Visit
from game.features.kiosk.language import language_switch
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.table.game_host import GameHost
from game.table.how_to import HowToScene
from game.table.message import Message, Narration
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import News
from game.ui import routes
from game.ui.menus import Command, ask
from game.words import _
from game.words.coaching import explain
from game.words.games import words_of


class VisitHost(GameHost[FreePlay]):
    """Free play with no way out to settings or review."""

    looks_back = offers_head_starts = False

    def __init__(
        self,
        app: App,
        visit: Visit,
        first_device: Device,
        play: Callable[[Visit, Device], None],
        finish: Callable[[], None],
    ) -> None:
        """`first_device` is what the first visitor holds. Any other pad is taken for a newcomer's."""
        self._first_device = first_device
        self._play = play
        self._finish = finish
        self._first, self._second = app.store.household.first_few(2)
        self.visit = visit
        super().__init__(app, visit.game)

    def note(self, news: News) -> None:
        super().note(news)
        self.visit.note(news)

    def turn_began(self) -> None:
        super().turn_began()
        self.visit.turn_began()

    def update(self, seconds: float) -> None:
        if not self.view.busy:
            self.visit.pass_time(seconds)
        super().update(seconds)

    def left(self) -> None:
        self.visit.leave_play()

    # The guide

    def message(self, plain: Message) -> Message:
        """A warning or a refusal comes before the guide's words."""
        turn = self.visit.guided_turn
        view = self.view
        if turn is None or plain.alarming or view.busy:
            return plain
        if advice_in(self.mode.marks) is not None and self.mode.reason:
            words = explain(self.mode.reason, self.table.voice)
        elif turn < GUIDED_TURNS:
            words = _(words_of(self.match.game.id).primer.goal)
        else:
            words = _("Now you choose! I will warn you of danger, and you can ask for a hint.")
        foretold = "" if view.choosing.preview is None else plain.text.partition("\n")[0]
        narration = Narration(words, progress=(turn, GUIDED_TURNS))
        return replace(plain, text=foretold, how=plain.how.partition("\n")[0], narration=narration)

    # More visitors

    @property
    def _alone(self) -> bool:
        return len(self.mode.referee.people) == 1

    def intercept(self, intent: Intent) -> bool:
        device = intent.device
        if intent.action is Action.CONTROL and not self._first_device.connected:
            self._first_device = device  # The first visitor's pad, plugged in again.
        if intent.action is Action.CONTROL and self._is_newcomer(device):
            self.app.devices.swallow()
            self._welcome(device)
            return True
        if intent.action is Action.BACK and device.is_pad and not self.view.picked:
            # An arcade stick may have no menu button.
            if not self.app.devices.label(Action.MENU, device):
                self.table.pause()
            return True
        return False

    def _is_newcomer(self, device: Device) -> bool:
        seated = device is self._first_device or self.app.party.holder_of(device)
        return device.is_pad and not seated and self._padless() is not None and self.match.outcome is None

    def _padless(self) -> Person | None:
        """Whom a new pad would be for."""
        others = (
            [self._second] if self._alone else sorted(self.mode.referee.people, key=lambda person: person.number)[1:]
        )
        return next((person for person in others if not self.app.party.pad_of(person)), None)

    def _welcome(self, pad: Device) -> None:
        if not self._alone:
            self._join(pad)
            return
        # If they decline, it was the first visitor picking up another pad.
        first = self._first_device
        self._first_device = pad
        self._ask_to_join(partial(self._join, pad, first))

    def _ask_to_join(self, join: Callable[[], None]) -> None:
        question = _("A second player? You can take over the computer's side.")
        ask(self.app, question, _("Join in"), self.table.caught_up(join), invites=True)

    def _join(self, pad: Device | None = None, first_device: Device | None = None) -> None:
        party = self.app.party
        person = self._padless() or self._second
        first = self._first_device = first_device or self._first_device
        if pad:
            party.join(person, pad)
            if first.is_pad and first.connected and not party.holder_of(first):
                party.join(self._first, first)
        if self._alone:
            party.score.reset()
            self.mode.take_seat(1 - self.mode.referee.seating.index(self._first), person)
        self.app.audio.play("join")
        self.app.devices.rumble(pad, 0.5, 0.15)
        self.table.say(_("{player} has joined!").format(player=person.title))

    def _join_command(self) -> list[Command]:
        join = Command(_("Join in"), "person", partial(self._ask_to_join, self._join))
        return [join] if self._alone and self.match.outcome is None else []

    def while_pad_is_lost(self, person: Person) -> list[Command]:
        """No computer minds a seat here, since a visitor could not take it back."""
        return []

    # Tools and menus

    def _show_how_to(self) -> None:
        def commands() -> list[Command]:
            return [
                Command(_("Resume"), "play", self.app.pop, Action.RULES, lit=True),
                Command(_("All the rules"), "book", partial(routes.rule_book, self.app, self.match.game)),
            ]

        self.app.push(HowToScene(self.app, self.match.game.id, commands, lambda: [language_switch(self.app)]))

    def rules_tool(self) -> Command:
        return replace(super().rules_tool(), action=self._show_how_to)

    def left_tools(self, device: Device) -> list[Command]:
        return [self.table.menu_tool(), language_switch(self.app)]

    def right_tools(self, device: Device) -> list[Command]:
        return [*self._join_command(), *super().right_tools(device)]

    def spare_tools(self, device: Device) -> list[Command]:
        return []

    def pause_commands(self) -> list[Command]:
        return [language_switch(self.app), self._other_games()]

    def _other_games(self) -> Command:
        return Command(_("Choose a game"), "grid", self.close)

    def result_commands(self) -> list[Command]:
        return [
            Command(_("Rematch"), "rotate", self.rematch, lit=True),
            self._other_games(),
            language_switch(self.app),
            Command(_("I'm done"), "check", self._finish),
        ]

    def rematch(self) -> None:
        self._play(self.visit.rematch(), self._first_device)
