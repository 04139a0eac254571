"""Buttons and steppers."""

import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, Generic, TypeVar

from pygame import FRect, Vector2

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.text import text_width, wrap

T = TypeVar("T")

LABEL_LEADING = 1.12
"""A control's label may take two lines, set close."""
DISABLED_INK = "#A9A3DC"
_PADDING = 18
_ARROWS = 96


@dataclass(eq=False)
class Widget:
    rect: FRect
    label: str
    _: KW_ONLY
    enabled: bool = True
    shortcut: Action | None = None
    help: str = ""
    """A sentence that the scene may show while this has the focus."""

    sideways: ClassVar[bool] = False
    """Whether left and right adjust it, so that they cannot take the focus away."""

    def activate(self, at: Vector2 | None) -> None:
        """Confirmed, or clicked at that point."""

    def adjust(self, step: int) -> bool:
        """Left or right was pushed. False lets the focus move instead."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None: ...


def draw_face(canvas: Canvas, rect: FRect, focused: bool, primary: bool = False, enabled: bool = True) -> None:
    """The raised face that every control shares."""
    if not enabled:
        canvas.box(rect, theme.INDIGO, border=theme.MIST if focused else theme.DUSK, radius=22, thickness=3)
        return
    if focused:
        canvas.shadow(rect.inflate(14, 14), 16, theme.BRASS_LIGHT, 0.85)
    canvas.box(rect.move(0, 5), theme.BRASS_DARK if primary or focused else "#A8916A", border=theme.INK, radius=22)
    top, bottom = (theme.BRASS_LIGHT, "#EBB54F") if primary else (theme.PAPER, theme.PAPER_SHADE)
    canvas.box(rect, "#FFF6C9" if focused else top, shade="#FFD05C" if focused else bottom, border=theme.INK, radius=22)
    if focused:
        canvas.box(rect.inflate(10, 15).move(0, 2.5), border=theme.WHITE, radius=27, thickness=5)


def button_width(label: str, icon: str = "", size: float = theme.BODY) -> float:
    """That holds the label on one line."""
    return text_width(label, size) + (1.2 * size + layout.TIGHT if icon else 0) + 2 * layout.GAP


@dataclass(eq=False)
class Button(Widget):
    action: Callable[[], object]
    icon: str = ""
    primary: bool = False
    size: float = theme.BODY

    def activate(self, at: Vector2 | None) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary, self.enabled)
        self.draw_label(canvas)

    def draw_label(self, canvas: Canvas) -> None:
        ink = theme.INK if self.enabled else DISABLED_INK
        icon = 1.2 * self.size if self.icon else 0
        gap = 12 if self.icon and self.label else 0
        room = self.rect.width - min(2 * _PADDING, self.rect.width / 5) - icon - gap
        width = min(room, max(text_width(line, self.size) for line in wrap(self.label, self.size, room)))
        left = self.rect.centerx - (icon + gap + width) / 2
        if self.icon:
            canvas.sprite(f"icons/{self.icon}", (left + icon / 2, self.rect.centery), icon, tint=ink)
        words = layout.centred((left + icon + gap + width / 2, self.rect.centery), room, self.rect.height)
        canvas.paragraph(self.label, words, self.size, ink, leading=LABEL_LEADING)


@dataclass(eq=False)
class IconButton(Button):
    """Its label is never drawn."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        Button.draw(replace(self, label=""), canvas, focused)


@dataclass(eq=False)
class Stepper(Widget, Generic[T]):
    """A label, and a value that left, right or a click steps through."""

    choices: Sequence[tuple[T, str]]
    value: T
    change: Callable[[T], object]
    wraps: bool = True
    own: bool = False
    """Whether a choice may be a player's own text, and so may end in an ellipsis."""
    sideways: ClassVar[bool] = True

    @property
    def value_rect(self) -> FRect:
        widest = max(text_width(name, theme.MEDIUM) for _, name in self.choices) + _ARROWS
        spare = self.rect.width - text_width(self.label, theme.MEDIUM) - 45
        width = max(widest, min(360, self.rect.width / 2, spare)) if self.label else math.inf
        width = min(width, self.rect.width * 0.62 if self.label else self.rect.width - 16)
        return FRect(self.rect.right - width - 8, self.rect.top, width, self.rect.height)

    @property
    def _index(self) -> int:
        return next((index for index, (value, _) in enumerate(self.choices) if value == self.value), 0)

    def activate(self, at: Vector2 | None) -> None:
        left = self.value_rect.left
        self.adjust(-1 if at is not None and left - 20 < at.x < left + self.value_rect.width / 3 else 1)

    def adjust(self, step: int) -> bool:
        index = self._index + step
        if self.wraps or 0 <= index < len(self.choices):
            self.value = self.choices[index % len(self.choices)][0]
            self.change(self.value)
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        self.draw_label(canvas)
        area = self.value_rect
        canvas.box(area.inflate(0, -18), theme.INDIGO, shade=theme.DUSK, radius=16)
        name = self.choices[self._index][1]
        canvas.text(name, area.center, theme.MEDIUM, theme.WHITE, width=area.width - _ARROWS, own=self.own)
        if len(self.choices) > 1:
            for icon, x in (("left", area.left + 28), ("right", area.right - 28)):
                canvas.sprite(f"icons/{icon}", (x, area.centery), 30, tint=theme.BRASS_LIGHT)

    def draw_label(self, canvas: Canvas) -> None:
        room = FRect(self.rect.left + 24, self.rect.top, self.value_rect.left - self.rect.left - 36, self.rect.height)
        canvas.paragraph(self.label, room, theme.MEDIUM, align="left", leading=LABEL_LEADING)
