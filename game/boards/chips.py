"""The labelled choices that open beside a square when it allows several actions."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.boards.frame import BoardFrame
from game.boards.picker import CHIP, SQUARE, Chip, Path, Pick
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.text import text_width
from game.widgets.controls import draw_face
from game.widgets.panels import draw_plaque

_WIDTHS, _HEIGHT, _GAP = (300, 520), 62, 12


def chip_rects(frame: BoardFrame, picked: Path, choices: list[Pick], label: Callable[[Pick], str]) -> dict[Pick, FRect]:
    chips = [pick for pick in choices if pick.sort == CHIP]
    squares = [frame.square_rect(pick.number) for pick in picked if pick.sort == SQUARE]
    if not chips or not squares:
        return {}
    beside = squares[-1]
    width = pygame.math.clamp(max(text_width(label(pick), 28) for pick in chips) + 100, *_WIDTHS)
    block = FRect(0, 0, width, len(chips) * (_HEIGHT + _GAP) - _GAP)
    block.centery = beside.centery
    # They keep clear of squares that can still be picked, and of the piece that acts.
    clear_of = frame.field if len(chips) < len(choices) else beside
    if (beside.centerx - squares[0].centerx or beside.centerx - frame.field.centerx) < -1:
        block.right = clear_of.left - 16
    else:
        block.left = clear_of.right + 16
    block.clamp_ip(theme.SAFE.left, frame.field.top, theme.SAFE.width, frame.field.height)
    return {pick: FRect(block.left, block.top + n * (_HEIGHT + _GAP), width, _HEIGHT) for n, pick in enumerate(chips)}


def draw_chip_tray(canvas: Canvas, rects: list[FRect]) -> None:
    tray = rects[0].unionall(rects).inflate(24, 28).move(0, 2)
    canvas.shadow(tray.move(0, 6), 14)
    draw_plaque(canvas, tray, theme.BRASS)
    canvas.cover(tray)


def draw_chip(canvas: Canvas, rect: FRect, chip: Chip, focused: bool, barred: bool) -> None:
    draw_face(canvas, rect, focused, enabled=not barred)
    ink = theme.MIST if barred else theme.INK
    canvas.sprite(
        chip.sprite, (rect.left + 40, rect.centery), 52 if chip.is_picture else 40, tint="" if chip.is_picture else ink
    )
    canvas.text(chip.label, (rect.left + 76, rect.centery), 28, ink, align="left", width=rect.width - 90)
