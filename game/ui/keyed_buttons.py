"""Rows of buttons that wear their keys, for screens with no line to spare for prompts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.devices import Devices
from game.shell.layout import Share
from game.shell.text import text_width, wrap
from game.ui.menus import Command
from game.ui.widgets.controls import DISABLED_INK, LABEL_LEADING, Button, button_width, draw_face
from game.ui.widgets.prompts import draw_key, key_width

SQUARE_BUTTON = 72
_GAP = 10
_ICON = 38
_SIGN = 44
_LEAST_NAMED = 190


@dataclass(eq=False, kw_only=True)
class KeyedButton(Button):
    devices: Devices
    named: bool
    """Whether its label is drawn."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary, self.enabled)
        key = self.devices.label(self.shortcut) if self.shortcut else ""
        if self.named:
            width = max(text_width(line, self.size) for line in _label_lines(self.label, self.size, self.rect.width))
            sign, words = layout.columns(self.rect.move(-3, 0), _SIGN, width + 1, gap=4)
            if key and key_width(key) <= sign.width:
                draw_key(canvas, key, self.devices.last.style, sign.center)
            else:
                self._draw_icon(canvas, sign, 32)
            ink = theme.INK if self.enabled else DISABLED_INK
            canvas.paragraph(self.label, words.move(0, -1.5), self.size, ink, leading=LABEL_LEADING)
        elif key and _ICON + key_width(key) + 14 <= self.rect.width:
            icon, sign = layout.columns(self.rect, _ICON, key_width(key), gap=2)
            self._draw_icon(canvas, icon, _ICON)
            draw_key(canvas, key, self.devices.last.style, sign.center)
        else:
            self._draw_icon(canvas, self.rect, _ICON)

    def _draw_icon(self, canvas: Canvas, rect: FRect, size: float) -> None:
        canvas.sprite(f"icons/{self.icon}", rect.center, size, tint=theme.INK if self.enabled else DISABLED_INK)


def keyed(command: Command, rect: FRect, devices: Devices, named: bool = False, size: float = theme.SMALL) -> Button:
    label = command.label
    action = command.action
    icon = command.icon
    lit = command.lit
    looks = KeyedButton(rect, label, action, icon, lit, size, devices=devices, named=named)
    return replace(looks, enabled=command.enabled, shortcut=command.shortcut)


def _label_lines(label: str, size: float, width: float) -> Sequence[str]:
    return wrap(label, size, width - _SIGN - 20)


def button_row(commands: Sequence[Command], area: FRect, devices: Devices) -> list[Button]:
    """Those at the end are only icons, if there is no room for every label."""
    for named in range(len(commands), 0, -1):
        cells = layout.columns(area, *[Share()] * named, *[SQUARE_BUTTON] * (len(commands) - named), gap=_GAP)
        lines = max(len(_label_lines(each.label, theme.SMALL, cells[0].width)) for each in commands[:named])
        if lines <= 2 and cells[0].width >= _LEAST_NAMED:
            break
    roomy = all(button_width(each.label, each.icon, theme.MEDIUM) <= cells[0].width for each in commands[:named])
    return [
        keyed(command, cell, devices, number < named, theme.MEDIUM if roomy else theme.SMALL)
        for number, (command, cell) in enumerate(zip(commands, cells, strict=True))
    ]
