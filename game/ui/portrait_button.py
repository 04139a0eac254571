"""A person as a button."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.core.people import Person
from game.shell import layout
from game.shell.canvas import Canvas
from game.ui.puppets import draw_standing_puppet
from game.ui.widgets.captioned import NameButton


@dataclass(eq=False)
class PortraitButton(NameButton):
    """Its `icon` is a portrait."""

    @classmethod
    def of(cls, person: Person, rect: FRect, action: Callable[[], object], lit: bool = False) -> "PortraitButton":
        return cls(rect, person.title, action, person.face, lit, help=person.title)

    def draw_icon(self, canvas: Canvas, square: FRect) -> None:
        draw_standing_puppet(canvas, self.icon, layout.inset(square, -8).move(0, -2))
