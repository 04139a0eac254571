"""The labelled choices that open when a square allows several actions."""

import math

from pygame import FRect

from game.boards.picker import Chip
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import CONTROL, TIGHT, TOUCH
from game.shell.text import text_width
from game.ui.widgets.controls import DISABLED_INK, LABEL_LEADING, draw_face

_NARROWEST = 290
_WIDEST = 460
_BY_A_PIECE = 250
_PICTURE = 46
_GUIDANCE = 90
"""Left above the chips, where it can be, for a sentence about them."""


def chip_rects(area: FRect, count: int) -> list[FRect]:
    """Side by side as far as there is room, at the foot of the area."""
    if not count:
        return []
    down = math.ceil(count / layout.how_many(area.width, _NARROWEST, TIGHT))
    height = max(
        layout.stack_height(down, TOUCH, TIGHT), min(area.height - _GUIDANCE, layout.stack_height(down, CONTROL, TIGHT))
    )
    block = FRect(area.left, area.bottom - height, area.width, height)
    return layout.grid(block, count, math.ceil(count / down), TIGHT, (_WIDEST, CONTROL))


def chips_by(square: FRect, in_sight: FRect, within: FRect, count: int) -> list[FRect]:
    """In a column on that side of the square where they hide least of it and of the other."""
    column = layout.centred(square.center, _BY_A_PIECE, layout.stack_height(count, CONTROL, TIGHT))
    sides = ({"left": square.right}, {"right": square.left}, {"top": square.bottom}, {"bottom": square.top})

    def hidden(place: FRect) -> float:
        covered = (place.clip(each) for each in (square, in_sight))
        return round(sum(each.width * each.height for each in covered))

    place = min((column.move_to(**side).clamp(within) for side in sides), key=hidden)
    return layout.rows(place, *[CONTROL] * count, gap=TIGHT)


def draw_chip(canvas: Canvas, rect: FRect, chip: Chip, focused: bool, barred: bool) -> None:
    draw_face(canvas, rect, focused, enabled=not barred)
    ink = DISABLED_INK if barred else theme.INK
    room = rect.width - _PICTURE - 20
    size = theme.MEDIUM if text_width(chip.label, theme.MEDIUM) <= room else theme.SMALL
    picture, words = layout.columns(rect, _PICTURE, min(room, text_width(chip.label, size) + 12), gap=4)
    canvas.sprite(chip.sprite, picture.center, _PICTURE if chip.is_picture else 38, tint="" if chip.is_picture else ink)
    canvas.paragraph(chip.label, words, size, ink, leading=LABEL_LEADING)
