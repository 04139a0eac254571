"""What does not fit is shown a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.ui.widgets.controls import IconButton, Widget
from game.words import _

T = TypeVar("T")

PAGER_WIDTH = 340
_ARROW_WIDTH = 92
_SWIPE = 120


@dataclass(eq=False, kw_only=True)
class _Onward(IconButton):
    """The second arrow, which also writes the page's number between the two."""

    number: str
    between: FRect
    ink: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        outline = theme.NIGHT if self.ink == theme.PAPER else ""
        canvas.text(self.number, self.between.center, theme.MEDIUM, self.ink, outline=outline)


class Pager:
    """Turned by its arrows, the wheel, a swipe, and the buttons for the previous and next choice. It goes round."""

    def __init__(self, turned: Callable[[], object]) -> None:
        self._turned = turned
        self.in_view = 0
        """The index of an item that stays in view when the pages change size."""
        self._size = self.count = 1
        self._touched: Vector2 | None = None

    @property
    def page(self) -> int:
        return min(self.in_view // self._size, self.count - 1)

    def page_of(self, items: Sequence[T], size: int) -> Sequence[T]:
        """Divides the items into pages of that size, and gives the open one."""
        self._size = size
        self.count = max(1, math.ceil(len(items) / size))
        return items[self.page * size :][:size]

    def grid_of(
        self, items: Sequence[T], area: FRect, least: Point, most: Point, gap: float
    ) -> tuple[list[tuple[T, FRect]], list[Widget]]:
        """The open page's items, each with its cell, and the arrows beneath them if there are more."""
        foot = area
        across = layout.how_many(area.width, least[0], gap)
        if layout.capacity(area, least, gap) < len(items):
            foot, area = layout.cut_bottom(area, layout.TOUCH, gap)
        size = min(len(items), across * layout.how_many(area.height, least[1], gap))
        # Rows are as even as can be, and as many as give the cells most of the room that they can use.
        evenly = {math.ceil(size / down) for down in range(math.ceil(size / across), size + 1)}
        grids = [layout.grid(area, size, across, gap, most) for across in sorted(evenly, reverse=True)]
        cells = max(grids, key=lambda cells: min(cells[0].width / least[0], cells[0].height / least[1]))
        return list(zip(self.page_of(items, size), cells, strict=False)), self.arrows(foot)

    def turn(self, step: int) -> None:
        self.in_view = (self.page + step) % self.count * self._size
        self._turned()

    def arrows(self, area: FRect, ink: str = theme.PAPER) -> list[Widget]:
        """In the middle of the area; none for a single page."""
        if self.count == 1:
            return []
        area = layout.at_most(area, PAGER_WIDTH, layout.CONTROL)
        left, between, right = layout.columns(area, _ARROW_WIDTH, layout.Share(), _ARROW_WIDTH, gap=0)
        number = f"{self.page + 1} / {self.count}"
        return [
            IconButton(left, _("Previous page"), partial(self.turn, -1), "left"),
            _Onward(right, _("Next page"), partial(self.turn, 1), "right", number=number, between=between, ink=ink),
        ]

    def handle(self, intent: Intent) -> bool:
        """Whether it turned the page. Ask before the menu, so that a swipe across a button does not press it."""
        step = {Action.PREVIOUS: -1, Action.NEXT: 1, Action.WHEEL: intent.way[1]}.get(intent.action, 0)
        if intent.action is Action.PRESS:
            self._touched = intent.at
        elif intent.action is Action.RELEASE and self._touched is not None:
            swept = max(*(intent.at - self._touched), key=abs)
            self._touched = None
            step = 0 if abs(swept) < _SWIPE else 1 if swept < 0 else -1
        if not step or self.count == 1:
            return False
        self.turn(step)
        return True
