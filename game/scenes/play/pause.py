"""The pause menu. It holds every tool too, for a stick with few buttons."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.match import Match
from game.scenes.base import Command, MenuScene, Rows
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device
from game.widgets.panels import centred, draw_paper, row
from game.words import _
from game.words.games import game_and_turn

_PITCH = 100


class PauseScene(MenuScene):
    overlay = True

    def __init__(
        self, app: App, match: Match[Any], commands: Callable[[], list[Command]], heeds: Callable[[Device], bool]
    ) -> None:
        super().__init__(app)
        self._match = match
        self.heeds = heeds
        self._commands = commands

    def build(self) -> Rows:
        commands = [self.closing(replace(command, shortcut=None, lit=False)) for command in self._commands()]
        pairs = [commands[first : first + 2] for first in range(0, len(commands), 2)]
        self._rect = centred(theme.STAGE.center, 1000, 290 + _PITCH * len(pairs))
        x, y = self._rect.centerx, self._rect.top + 210
        resume = Command(_("Resume"), "play", self.back, Action.MENU, lit=True).button(centred((x, y), 904, 80))
        rows = [
            [
                command.button(rect)
                for command, rect in zip(pair, row((x, y + _PITCH * n), 440, 80, 24, len(pair)), strict=True)
            ]
            for n, pair in enumerate(pairs, 1)
        ]
        return [[resume], *rows]

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._rect)
        canvas.text(_("Paused"), (self._rect.centerx, self._rect.top + 68), theme.HEADING)
        where = game_and_turn(self._match.game.id, self._match.turns)
        canvas.text(where, (self._rect.centerx, self._rect.top + 128), 28, theme.FADED_INK)
