"""A visitor's way from choosing a game to playing it, alone or with a second visitor."""

from collections.abc import Callable
from functools import partial

from game.modes.free_play import FreePlay
from game.modes.visit import Visit
from game.people import Computer
from game.scenes.base import Command, ask
from game.scenes.kiosk.how_to import HowToScene
from game.scenes.kiosk.language import language_switch
from game.scenes.play.free_play import FreePlayScene
from game.scenes.setup.select import SelectScene
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.storage.kiosk_config import KioskConfig
from game.storage.tally import Tally
from game.words import _


class Lobby(SelectScene):
    """The bottom of a visit's stack, which is all that the visit consists of."""

    def __init__(self, app: App, config: KioskConfig, tally: Tally, finish: Callable[[], None]) -> None:
        super().__init__(app, self.introduce, config.games)
        self._tally = tally
        self._level = config.level
        self._finish = finish
        self.together = False
        """Whether two visitors are playing each other."""

    def back(self) -> None:
        self._finish()

    def back_command(self) -> Command:
        return Command(_("I'm done"), "check", self.back, Action.BACK)

    def corner_commands(self) -> list[Command]:
        return [language_switch(self.app)]

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose"))]

    def introduce(self, game_id: str) -> None:
        def commands() -> list[Command]:
            together = self.together
            return [
                Command(_("Play the computer"), "computer", partial(self._begin, game_id, False), lit=not together),
                Command(_("Two players"), "person", partial(self._begin, game_id, True), lit=together),
            ]

        self.app.push(HowToScene(self.app, game_id, commands))

    def _begin(self, game_id: str, together: bool) -> None:
        party = self.app.party
        first, second = map(self.app.store.household.person, (1, 2))
        if together != self.together or party.has_lost_pad(first) or party.has_lost_pad(second):
            party.score.reset()
            for person in (first, second):
                party.give_pad(None, person)
        self.together = together
        visit = Visit(self.app.services, game_id, [first, second if together else Computer(self._level)], self._tally)
        self.app.replace(self.app.scene, VisitScene(self, visit, self.app.devices.last))


class VisitScene(FreePlayScene):
    """Free play with no way out to settings or review, and with room for somebody to join."""

    lists_moves = False

    def __init__(self, lobby: Lobby, visit: FreePlay, first_device: Device) -> None:
        """`first_device` is what the first visitor holds. Any other pad is taken for a newcomer's."""
        self._lobby = lobby
        self._first_device = first_device
        self._first, self._second = map(lobby.app.store.household.person, (1, 2))
        super().__init__(lobby.app, visit)

    # A second visitor

    def intercept(self, intent: Intent) -> bool:
        device = intent.device
        if intent.action is Action.CONTROL and not self._first_device.connected:
            self._first_device = device  # The first visitor's pad, plugged in again.
        if intent.action is Action.CONTROL and self._is_newcomer(device):
            self.app.devices.swallow()
            if self._lobby.together:
                self._join(device)
            else:
                # If they decline, it was the first visitor picking up another pad.
                first, self._first_device = self._first_device, device
                question = _("A second player? You can take over the computer's side.")
                ask(self.app, question, _("Join in"), self.caught_up(partial(self._join, device, first)), invites=True)
            return True
        if intent.action is Action.BACK and device.is_pad and not self.view.picked:
            # An arcade stick may have no menu button.
            if not self.app.devices.label(Action.MENU, device):
                self.pause()
            return True
        return False

    def _is_newcomer(self, device: Device) -> bool:
        party = self.app.party
        seated = device is self._first_device or party.holder_of(device)
        return device.is_pad and not seated and not party.pad_of(self._second) and self.match.outcome is None

    def _join(self, pad: Device | None = None, first_device: Device | None = None) -> None:
        party = self.app.party
        first = self._first_device = first_device or self._first_device
        if pad:
            party.give_pad(pad, self._second)
            party.give_pad(first if first.is_pad and first.connected else None, self._first)
        if not self._lobby.together:
            self._lobby.together = True
            party.score.reset()
            self.mode.take_seat(1 - self.mode.referee.seating.index(self._first), self._second)
        self.app.audio.play("join")
        self.app.devices.rumble(pad, 0.5, 0.15)
        self.say(_("{player} has joined!").format(player=self._second.title))

    def _join_command(self) -> list[Command]:
        alone = not self._lobby.together and self.match.outcome is None
        return [Command(_("Join in"), "person", self._join)] if alone else []

    # Tools and menus

    def _show_how_to(self) -> None:
        def commands() -> list[Command]:
            return [
                Command(_("Resume"), "play", self.app.pop, Action.RULES, lit=True),
                Command(_("All the rules"), "book", self.show_rules),
            ]

        self.app.push(HowToScene(self.app, self.match.game.id, commands))

    def left_tools(self, device: Device) -> list[Command]:
        return [
            Command(_("Menu"), "menu", self.pause, Action.MENU),
            Command(_("Rules"), "book", self._show_how_to, Action.RULES),
            language_switch(self.app),
        ]

    def right_tools(self, device: Device) -> list[Command]:
        return [
            *self._join_command(),
            *(tool for tool in super().right_tools(device) if tool.shortcut is not Action.REDO),
        ]

    def pause_commands(self) -> list[Command]:
        return [language_switch(self.app), self._other_games()]

    def _other_games(self) -> Command:
        return Command(_("Choose a game"), "grid", self.leave_game)

    def result_commands(self) -> list[Command]:
        return [
            Command(_("Rematch"), "rotate", self.rematch, lit=True),
            self._other_games(),
            language_switch(self.app),
            Command(_("I'm done"), "check", self._lobby.back),
        ]

    def rematch(self) -> None:
        self.app.replace(self, VisitScene(self._lobby, self.mode.rematch(), self._first_device))
