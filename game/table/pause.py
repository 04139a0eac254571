"""The pause menu of every table."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device
from game.shell.layout import CONTROL, MARGIN, TIGHT
from game.table.headline_card import buttons_at
from game.ui.menus import Command, MenuScene
from game.ui.widgets.controls import Widget
from game.ui.widgets.panels import draw_paper
from game.words import _

_BUTTON_WIDTH = 420
_GAP = 16
_THREE_ACROSS_BELOW = 860
"""With less height than this, the buttons spread sideways."""
_MOST_IN_TWO_COLUMNS = 12


class PauseScene(MenuScene):
    overlay = True

    def __init__(
        self,
        app: App,
        titles: Callable[[], tuple[str, str]],
        commands: Callable[[], list[Command]],
        heeds: Callable[[Device], bool],
    ) -> None:
        super().__init__(app)
        self._titles = titles
        self.heeds = heeds
        self._commands = commands

    def build(self) -> list[Widget]:
        commands = [self.closing(replace(command, lit=False)) for command in self._commands()]
        room = self.frame.above_footer
        is_crowded = len(commands) > _MOST_IN_TWO_COLUMNS and not self.app.stage.tall
        across = 3 if room.height < _THREE_ACROSS_BELOW or is_crowded else 2
        down = math.ceil(len(commands) / across)
        where = theme.SMALL + TIGHT if self._titles()[1] else 0
        above = (theme.HEADING + TIGHT, where, CONTROL)
        heights = (*above, min(layout.stack_height(down, CONTROL, _GAP), room.height - sum(above) - 3 * _GAP))
        width = min(room.width - 2 * MARGIN, layout.stack_height(across, _BUTTON_WIDTH, _GAP))
        inside = layout.at_most(room, width, sum(heights) + 3 * _GAP)
        self._paper = layout.inset(inside, -MARGIN)
        self._heading, self._where, first, rest = layout.rows(inside, *heights, gap=_GAP)
        cells = layout.grid(rest, len(commands), across, _GAP)
        return [
            Command(_("Resume"), "play", self.back, Action.MENU, lit=True).button(first),
            *buttons_at(commands, cells),
        ]

    def prompts(self) -> list[tuple[Action, str]]:
        quick = [(command.shortcut, command.label) for command in self._commands() if command.shortcut]
        return [*super().prompts(), *quick]

    def draw_content(self, canvas: Canvas) -> None:
        draw_paper(canvas, self._paper)
        heading, where = self._titles()
        canvas.text(heading, self._heading.center, theme.HEADING)
        canvas.text(where, self._where.center, theme.SMALL, theme.FADED_INK)
