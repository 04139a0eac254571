"""The sheets about everyone in the house: who is playing, and the scores between them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.core.people import Person
from game.features.progress.tallies import draw_tallies, table_height
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TOUCH
from game.storage.ledger.results import Tally
from game.ui.menus import Command, buttons_in
from game.ui.panel import PanelScene
from game.ui.portrait_button import PortraitButton
from game.ui.widgets.controls import Widget
from game.words import _

_WIDTH = 900
_ROWS = 5


class WhoScene(PanelScene):
    def __init__(self, app: App, choose: Callable[[Person], object], add: Callable[[], object]) -> None:
        super().__init__(app)
        self._choose = choose
        self._add = add

    def title(self) -> str:
        return _("Who is playing?")

    def build(self) -> list[Widget]:
        household = self.app.store.household
        height = layout.stack_height(math.ceil(len(household.everyone) / 2), BIG_CONTROL)
        foot, room = layout.cut_bottom(self.make_room(_WIDTH, height + GAP + CONTROL), CONTROL)
        size = len(household.everyone)
        if height > room.height + 1:
            arrows, room = layout.cut_bottom(room, TOUCH)
            size = 2 * layout.how_many(room.height, BIG_CONTROL)
        else:
            arrows = room
        people = self.pager.page_of(household.everyone, size)
        cells = layout.grid(room, size, min(2, size), most=(_WIDTH / 2, BIG_CONTROL))
        buttons = [
            PortraitButton.of(person, cell, self._closing(partial(self._choose, person)), person is household.playing)
            for person, cell in zip(people, cells, strict=False)
        ]
        commands = [Command(_("Add a person"), "person", self._closing(self._add)), self.back_command()]
        return [*buttons, *self.pager.arrows(arrows, theme.INK), *buttons_in(commands, foot)]

    def _closing(self, action: Callable[[], object]) -> Callable[[], object]:
        return self.closing(Command("", "", action)).action


class HeadToHeadScene(PanelScene):
    def __init__(self, app: App, rivals: Sequence[tuple[str, Tally]]) -> None:
        super().__init__(app)
        self._rivals = rivals

    def title(self) -> str:
        return _("Head to head")

    def build(self) -> list[Widget]:
        self._shown = self.pager.page_of(self._rivals, _ROWS)
        room = self.make_room(_WIDTH, table_height(min(_ROWS, len(self._rivals))) + GAP + CONTROL)
        foot, self._table = layout.cut_bottom(room, CONTROL)
        arrows, close = layout.cut_left(foot, foot.width / 2) if self.pager.count > 1 else (foot, foot)
        return [*buttons_in([self.back_command()], close), *self.pager.arrows(arrows, theme.INK)]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        draw_tallies(canvas, self._table, self._shown, own=True)
