"""A rule book's table of contents: beside the page where there is room, and otherwise over it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import CONTROL, GAP, TIGHT
from game.shell.text import text_width
from game.ui.menus import MenuScene
from game.ui.widgets.controls import LABEL_LEADING, Button, Widget
from game.ui.widgets.panels import draw_plaque

_MOST_COLUMNS = 3


@dataclass(eq=False)
class ContentsItem(Button):
    """A line of the contents, which is `primary` while its topic is open."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.primary:
            canvas.box(self.rect, theme.BRASS_LIGHT, shade="#EBB54F", radius=16)
        if focused:
            canvas.box(self.rect, border=theme.WHITE, radius=16, thickness=4)
        room = layout.inset(self.rect, TIGHT, 0)
        ink = theme.INK if self.primary else theme.PAPER
        canvas.paragraph(self.label, room, theme.SMALL, ink, align="left", leading=LABEL_LEADING)


class ContentsScene(MenuScene):
    overlay = True

    def __init__(self, app: App, titles: Sequence[str], opened: int, choose: Callable[[int], object]) -> None:
        super().__init__(app)
        self._titles = titles
        self._opened = opened
        self._choose = choose

    def build(self) -> list[Widget]:
        room = layout.inset(self.frame.body, GAP)
        width = max(text_width(title, theme.SMALL) for title in self._titles) + 4 * GAP
        across = min(_MOST_COLUMNS, max(2, layout.how_many(room.width, width, 0)))
        area = layout.at_most(room, across * width, -(-len(self._titles) // across) * CONTROL)
        self._plaque = layout.inset(area, -GAP)
        cells = layout.columns_first(area, len(self._titles), across, 0)
        entries = [
            ContentsItem(cell, title, partial(self._open, number), primary=number == self._opened)
            for number, (title, cell) in enumerate(zip(self._titles, cells, strict=True))
        ]
        return [*entries, *self.header_buttons()]

    def _open(self, number: int) -> None:
        self.back()
        self._choose(number)

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.EXTRA:
            self.back()
        else:
            super().handle(intent)

    def draw_content(self, canvas: Canvas) -> None:
        draw_plaque(canvas, self._plaque, theme.BRASS)
