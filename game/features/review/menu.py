"""Review's menu. It holds all that there is to do, so that the screen needs only a few buttons."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.layout import CONTROL, MARGIN, TIGHT
from game.table.headline_card import buttons_at
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper
from game.words import _

_BUTTON_WIDTH, _GAP = 440, 16


class ReviewMenu(MenuScene):
    overlay = True

    def __init__(self, app: App, title: str, commands: Callable[[], list[Command]]) -> None:
        super().__init__(app)
        self._title, self._commands = title, commands

    def build(self) -> list[Widget]:
        commands = [self.closing(replace(command, shortcut=None, lit=False)) for command in self._commands()]
        commands.append(Command(_("Close"), "cross", self.back, Action.MENU))
        room, across = self.frame.above_footer, self.app.stage.pick(3, 2, 2)
        heights = (theme.LARGE + TIGHT, layout.stack_height(math.ceil(len(commands) / across), CONTROL, _GAP))
        width = min(room.width - 2 * MARGIN, layout.stack_height(across, _BUTTON_WIDTH, _GAP))
        inside = layout.at_most(room, width, sum(heights) + _GAP)
        self._paper = layout.inset(inside, -MARGIN)
        self._heading, rest = layout.rows(inside, *heights, gap=_GAP)
        return buttons_at(commands, layout.grid(rest, len(commands), across, _GAP))

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        canvas.text(self._title, self._heading.center, theme.LARGE, theme.WINE)
