"""A person's name, portrait and colour. The name is typed, or spelt out on screen."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.people import COLOURS, LONGEST_NAME, PORTRAITS, Person, nameplates
from game.features.people.aids import AidsScene
from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT, TOUCH
from game.table.seat_panel import draw_portrait
from game.ui.menus import Command
from game.ui.typing import TypingScene
from game.ui.widgets.controls import Button, IconButton, Widget, draw_face
from game.ui.widgets.text_field import TextField
from game.words import _
from game.words.names import visible_name

_LARGEST_PORTRAIT = 240


@dataclass(eq=False, kw_only=True)
class _Swatch(Button):
    colour: str

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        canvas.disc(self.rect.center, self.rect.height / 2 - TIGHT, self.colour, theme.INK)


class PlayerCardScene(TypingScene):
    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app, TextField(person.name, LONGEST_NAME))
        self._person = person

    def _open_aids(self) -> None:
        self.app.devices.listen_for_text(False)
        self._person.name = visible_name(self.field.text)
        self.app.push(AidsScene(self.app, self._person))

    def heading(self) -> str:
        return _("Name and portrait")

    def other_commands(self) -> list[Command]:
        return [Command(_("Aids"), "hint", self._open_aids)]

    def leave(self) -> None:
        super().leave()
        self._person.name = visible_name(self.field.text)
        self.app.store.household.keep(self._person)

    # Layout

    def build_top(self, area: FRect) -> list[Widget]:
        """The portrait between its arrows, the name, and the colour."""
        if self.app.stage.tall:
            line, area = layout.cut_bottom(area, BIG_CONTROL, TIGHT)
        else:
            area, line = layout.cut_left(area, area.height + 2 * (TOUCH + TIGHT))
        side = min(_LARGEST_PORTRAIT, area.height)
        left, self._portrait, right = layout.columns(layout.at_most(area, height=side), TOUCH, side, TOUCH, gap=TIGHT)
        swatch, self.field.rect = layout.cut_right(layout.at_most(line, height=BIG_CONTROL + TIGHT), CONTROL, GAP - 8)
        arrows = (
            (left, _("Previous portrait"), -1, "left", Action.PREVIOUS),
            (right, _("Next portrait"), 1, "right", Action.NEXT),
        )
        colour = theme.SEAT_COLOURS[COLOURS.index(self._person.colour)]
        return [
            *(
                IconButton(layout.fit(rect), label, partial(self._step_portrait, step), icon, shortcut=shortcut)
                for rect, label, step, icon, shortcut in arrows
            ),
            _Swatch(layout.fit(swatch), _("Colour"), self._step_colour, colour=colour),
        ]

    # Input

    def _step_portrait(self, step: int) -> None:
        self._person.portrait = PORTRAITS[(PORTRAITS.index(self._person.face) + step) % len(PORTRAITS)]

    def _step_colour(self) -> None:
        self._person.colour = COLOURS[(COLOURS.index(self._person.colour) + 1) % len(COLOURS)]
        self.rebuild()

    # Drawing

    def placeholder(self) -> str:
        return Person(self._person.number).title

    def prompts(self) -> list[tuple[Action, str]]:
        with_a_pad = [(Action.EXTRA, _("Erase")), (Action.NEXT, _("Portrait"))] if self.app.devices.last.is_pad else []
        return [(Action.CONFIRM, _("Choose")), *with_a_pad, (Action.BACK, _("Done"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        draw_portrait(canvas, nameplates([self._person])[0], self._portrait.center, self._portrait.width, self.clock)
