"""One person's aids, so that a child and a parent can have an even game."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.people import Person, Warnings
from game.shell import layout
from game.shell.app import App
from game.shell.layout import BIG_CONTROL, TIGHT
from game.ui.menus import MenuScene
from game.ui.widgets.controls import Stepper, Widget
from game.words import _, later

_AIDS = {
    "warnings": (
        later("Warn of threats"),
        later("Says when an opponent threatens to win. You are new to a game until you have beaten level 3."),
    ),
    "hints": (later("Hints"), later("Whether the hint button works on this person's turn.")),
    "free_undo": (later("Free undo"), later("Takes a move back without asking the others.")),
    "timed": (later("On the clock"), later("Off lets this person take their time while the others are timed.")),
}
_WIDEST_ROW = 900


class AidsScene(MenuScene):
    helps = True

    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person = person

    def heading(self) -> str:
        return _("Aids for {player}").format(player=self._person.title)

    def _change(self, aid: str, value: Any) -> None:
        self._person.aids = replace(self._person.aids, **{aid: value})
        self.app.store.household.keep(self._person)

    def _stepper(self, aid: str, rect: FRect) -> Stepper[int]:
        label, help = map(_, _AIDS[aid])
        switch: list[tuple[int, str]] = [(False, _("Off")), (True, _("On"))]
        if aid == "warnings":
            switch = [(Warnings.NEVER, _("Off")), (Warnings.WHILE_NEW, _("While new")), (Warnings.ALWAYS, _("On"))]
        return Stepper(rect, label, switch, getattr(self._person.aids, aid), partial(self._change, aid), help=help)

    def build(self) -> list[Widget]:
        cells = layout.grid(self.frame.body, len(_AIDS), 1, 2 * TIGHT, most=(_WIDEST_ROW, BIG_CONTROL + 2 * TIGHT))
        return [*map(self._stepper, _AIDS, cells), *self.header_buttons()]
