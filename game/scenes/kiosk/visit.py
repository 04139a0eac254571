"""A visitor's way from choosing a game to playing it, alone or with a second visitor."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.base import Command, ask
from game.scenes.kiosk.how_to import HowToScene, language_button
from game.scenes.kiosk.language import language_switch
from game.scenes.play.free_play import FreePlay
from game.scenes.play.scene import PlayScene
from game.scenes.setup.select import SelectScene
from game.shell import theme
from game.shell.app import App
from game.shell.intents import Action, Device, Intent
from game.shell.party import Member
from game.storage.kiosk_config import KioskConfig
from game.storage.presets import fair_match
from game.storage.tally import Tally
from game.widgets.controls import Button
from game.words import _


class Lobby(SelectScene):
    """The bottom of a visit's stack, which is all that the visit consists of."""

    def __init__(self, app: App, config: KioskConfig, tally: Tally, finish: Callable[[], None]) -> None:
        super().__init__(app, self.introduce, config.games)
        self.tally = tally
        self._level = config.level
        self._finish = finish
        self._members = [Member(1), Member(2, config.level)]

    def focus_on(self, game_id: str | None) -> None:
        if game_id in self._games:
            self.menu.focus = self.menu.widgets[self._games.index(game_id)]

    def back(self) -> None:
        self._finish()

    def corner_buttons(self) -> list[Button]:
        done = Button(FRect(theme.SAFE.left, 68, 260, 72), _("I'm done"), self.back, "check", shortcut=Action.BACK)
        return [done, language_button(self.app)]

    def prompts(self) -> list[tuple[Action, str]]:
        return [(Action.CONFIRM, _("Choose"))]

    def introduce(self, game_id: str) -> None:
        def commands() -> list[Command]:
            together = self._members[1].is_person
            return [
                Command(
                    _("Play the computer"), "computer", partial(self._begin, game_id, self._level), lit=not together
                ),
                Command(_("Two players"), "person", partial(self._begin, game_id, 0), lit=together),
            ]

        self.app.push(HowToScene(self.app, game_id, commands))

    def _begin(self, game_id: str, level: int) -> None:
        if self._members[1].level != level or any(member.has_lost_pad for member in self._members):
            self._members = [Member(1), Member(2, level)]
        self.app.replace(self.app.scene, PlayScene(self.app, VisitPlay(self, game_id, self._members)))


class VisitPlay(FreePlay):
    """Free play with no way out to settings or review, and with room for somebody to join."""

    def __init__(self, lobby: Lobby, game_id: str, members: list[Member]) -> None:
        super().__init__(lobby.app, fair_match(game_id, lobby.app.random), members)
        self._lobby = lobby
        self._counted = False
        self._first_device = lobby.app.devices.last
        """What the first visitor holds. Any other pad is taken for a newcomer's."""

    def accepts(self, move: int) -> bool:
        # A play counts from a visitor's first move, so that looking round is not one.
        if not self._counted:
            self._counted = True
            self._lobby.tally.count(self.match.game.id)
        return True

    # A second visitor

    def intercept(self, intent: Intent) -> bool:
        device = intent.device
        if intent.action is Action.CONTROL and not self._first_device.connected:
            self._first_device = device  # The first visitor's pad, plugged in again.
        if intent.action is Action.CONTROL and self._is_newcomer(device):
            self.app.devices.swallow()
            if all(member.is_person for member in self.members):
                self._join(device)
            else:
                # If they decline, it was the first visitor picking up another pad.
                first, self._first_device = self._first_device, device
                question = _("A second player? You can take over the computer's side.")
                ask(self.app, question, _("Join in"), partial(self._join, device, first), invites=True)
            return True
        if intent.action is Action.BACK and device.is_pad and not self.scene.view.picked:
            # An arcade stick may have no menu button.
            if not self.app.devices.label(Action.MENU, device):
                self.scene.pause()
            return True
        return False

    def _is_newcomer(self, device: Device) -> bool:
        second = next(member for member in self.members if member.number == 2)
        seated = device is self._first_device or any(member.pad is device for member in self.members)
        return device.is_pad and not seated and second.pad is None and self.match.outcome is None

    def _join(self, pad: Device | None = None, first_device: Device | None = None) -> None:
        first, second = sorted(self.members, key=lambda member: member.number)
        self._first_device = first_device or self._first_device
        if not second.is_person:
            first.wins = second.wins = second.level = 0
        if pad:
            second.pad = pad
            first.pad = self._first_device if self._first_device.is_pad and self._first_device.connected else None
        self.app.audio.play("join")
        self.app.devices.rumble(pad, 0.5, 0.15)
        self.scene.refresh()
        self.scene.say(_("{player} has joined!").format(player=second.title))

    def _join_command(self) -> list[Command]:
        alone = not all(member.is_person for member in self.members) and self.match.outcome is None
        return [Command(_("Join in"), "person", self._join)] if alone else []

    # Tools and menus

    def _show_how_to(self) -> None:
        def commands() -> list[Command]:
            return [
                Command(_("Resume"), "play", self.app.pop, Action.RULES, lit=True),
                Command(_("All the rules"), "book", self.scene.show_rules),
            ]

        self.app.push(HowToScene(self.app, self.match.game.id, commands))

    def left_tools(self) -> list[Command]:
        return [
            Command(_("Menu"), "menu", self.scene.pause, Action.MENU),
            Command(_("Rules"), "book", self._show_how_to, Action.RULES),
            language_switch(self.app),
        ]

    def right_tools(self) -> list[Command]:
        return [*self._join_command(), *(tool for tool in super().right_tools() if tool.shortcut is not Action.REDO)]

    def pause_commands(self) -> list[Command]:
        return [language_switch(self.app), self._other_games()]

    def _other_games(self) -> Command:
        return Command(_("Choose a game"), "grid", self.leave_game)

    def result_commands(self) -> list[Command]:
        return [
            Command(_("Rematch"), "rotate", self.rematch, lit=True),
            self._other_games(),
            Command(_("See the board"), "eye", self.app.pop),
            language_switch(self.app),
            Command(_("I'm done"), "check", self._lobby.back),
        ]

    def rematch(self) -> None:
        """Two visitors take turns to move first. Against the computer, the visitor always does."""
        members = self.members[::-1] if all(member.is_person for member in self.members) else self.members
        mode = VisitPlay(self._lobby, self.match.game.id, members)
        mode._first_device = self._first_device
        self.app.replace(self.scene, PlayScene(self.app, mode))
