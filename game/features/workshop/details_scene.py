"""Steppers beside a board, for a set-up's rules and for whatever of its position is not on the board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.boards.catalog import draw_picture
from game.features.workshop.editor.kits import kit_for
from game.features.workshop.editor.kits.base import Detail
from game.features.workshop.preview import preview_of
from game.features.workshop.rule_details import rule_details
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas, text_height
from game.shell.intents import Action
from game.shell.layout import BIG_CONTROL, CONTROL, TIGHT, TOUCH, Share
from game.storage.set_ups import SetUp
from game.ui.menus import Command, MenuScene
from game.ui.sets import draw_set
from game.ui.widgets.controls import LABEL_LEADING, Stepper, Widget
from game.ui.widgets.panels import draw_plaque
from game.words import _

_WIDEST = 1640


class _DetailStepper(Stepper[str]):
    """Its label may hold a name from a player's roster, and has first call on the room."""

    @property
    def value_rect(self) -> FRect:
        if all(len(name) <= 3 for _value, name in self.choices):
            return layout.cut_right(layout.inset(self.rect, 8, 0), 200)[0]
        return super().value_rect

    def draw_label(self, canvas: Canvas) -> None:
        room = layout.cut_right(layout.inset(self.rect, layout.GAP, 0), self.value_rect.width - TIGHT, 0)[1]
        canvas.paragraph(self.label, room, theme.MEDIUM - 2, align="left", leading=LABEL_LEADING, own=True)


class DetailsScene(MenuScene):
    helps = True

    def __init__(
        self,
        app: App,
        heading: str,
        set_up: SetUp,
        keep: Callable[[SetUp], object] = lambda set_up: None,
        of_the_position: bool = False,
        onward: Callable[[SetUp], object] | None = None,
    ) -> None:
        """`keep` is told of every change. With `onward`, there is a button that leaves the screen for that."""
        super().__init__(app)
        self._heading = heading
        self.set_up = set_up
        self._keep = keep
        self._of_the_position = of_the_position
        self._onward = onward

    def heading(self) -> str:
        return self._heading

    def _change(self, detail: Detail, value: str) -> None:
        self.set_up = detail.changed(value)
        self._keep(self.set_up)
        self.rebuild()

    def _details(self) -> list[Detail]:
        kit = kit_for(self.set_up.game)
        position = kit.details(kit.read(self.set_up.position)) if self._of_the_position else []
        return [*position, *rule_details(self.set_up, self.app.store.creations.rosters)]

    def build(self) -> list[Widget]:
        body = layout.at_most(self.frame.body, _WIDEST)
        if self.app.stage.tall:
            side, area = layout.rows(body, Share(), Share(1.4))
        else:
            side, area = layout.columns(body, Share(), Share(1.4))
        self._problem = kit_for(self.set_up.game).problem(self.set_up)
        height = text_height(self._problem, theme.SMALL, side.width - 2 * TIGHT)
        self._note, picture = layout.cut_bottom(side, height + TIGHT if height else 0, TIGHT)
        self._view = preview_of(self.set_up, picture)
        buttons = []
        if onward := self._onward:
            foot, area = layout.cut_bottom(area, CONTROL, TIGHT + 4)
            go_on = self.closing(Command(_("Open"), "play", lambda: onward(self.set_up), Action.MENU, lit=True))
            buttons.append(go_on.button(layout.at_most(foot, 420)))
        places, arrows = self.pager.grid_of(
            self._details(), area, (area.width, TOUCH + 4), (area.width, BIG_CONTROL), TIGHT
        )
        steppers = [
            _DetailStepper(
                rect, each.label, each.choices, each.value, partial(self._change, each), own=True, help=each.help
            )
            for each, rect in places
        ]
        return [*steppers, *arrows, *buttons, *self.header_buttons()]

    def back_command(self) -> Command:
        back = super().back_command()
        return back if self._onward else replace(back, label=_("Done"), icon="check")

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_set(canvas, self._view.stage_set)

    def draw_content(self, canvas: Canvas) -> None:
        draw_picture(canvas, self._view)
        if self._problem:
            draw_plaque(canvas, self._note, theme.BRASS_LIGHT, theme.WRONG)
            canvas.paragraph(self._problem, layout.inset(self._note, TIGHT, 0), theme.SMALL, theme.PAPER)
