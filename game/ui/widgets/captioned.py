"""Buttons that say more than a label: a second line, or a player's own words."""

from dataclasses import dataclass, replace

from pygame import FRect

from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.layout import TIGHT
from game.shell.text import text_width
from game.ui.widgets.controls import DISABLED_INK, LABEL_LEADING, Button, draw_face


@dataclass(eq=False)
class CaptionedButton(Button):
    """Its `help` is written under its label."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary)
        room = layout.inset(self.rect, TIGHT, 0)
        height = text_height(self.help, theme.SMALL, room.width, LABEL_LEADING)
        label, caption = layout.rows(room, self.size * LABEL_LEADING + 4, height, gap=0)
        replace(self, rect=label).draw_label(canvas)
        canvas.paragraph(self.help, caption, theme.SMALL, leading=LABEL_LEADING)


@dataclass(eq=False)
class NameButton(Button):
    """It shows its `help`, which may hold a player's name, and so may end in an ellipsis."""

    def draw_label(self, canvas: Canvas) -> None:
        icon = 1.4 * self.size if self.icon else 0
        room = layout.inset(self.rect, TIGHT + 4, 0)
        room = layout.at_most(room, icon + TIGHT + text_width(self.help, self.size) + 1)
        picture, words = layout.cut_left(room, icon, TIGHT)
        if icon:
            self.draw_icon(canvas, layout.fit(picture))
        ink = theme.INK if self.enabled else DISABLED_INK
        canvas.text(self.help, words.midleft, self.size, ink, align="left", width=words.width, own=True)

    def draw_icon(self, canvas: Canvas, square: FRect) -> None:
        canvas.sprite(f"icons/{self.icon}", square.center, 1.2 * self.size, tint=theme.INK)


@dataclass(eq=False, kw_only=True)
class ValueButton(Button):
    """A label, and a player's own text that the button leads to changing."""

    value: str

    def draw_label(self, canvas: Canvas) -> None:
        label, value, icon = layout.columns(layout.inset(self.rect, layout.GAP, 0), 150, layout.Share(), 36, gap=8)
        canvas.text(self.label, label.midleft, theme.MEDIUM, align="left")
        canvas.text(self.value, value.midleft, theme.MEDIUM, theme.WINE, align="left", width=value.width, own=True)
        canvas.sprite(f"icons/{self.icon}", icon.center, icon.width, tint=theme.INK)
