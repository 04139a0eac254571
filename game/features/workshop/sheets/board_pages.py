"""The board: on one page, or in two halves where its squares would otherwise be too small for a finger."""

import math
from collections.abc import Iterator

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.boards.catalog import view_of
from game.boards.view import AnyView
from game.engines.catalog import AnyGame
from game.engines.sliding import CENTRE, SlidingGame
from game.engines.zbg.rules import Zbg
from game.features.workshop.sheets.page import Page, Paper, draw_lines, draw_pale_board, place_squares, wash
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.storage.set_ups import SetUp
from game.words import _
from game.words.games import game_name

_LARGEST_SQUARE = 35
_SMALLEST_SQUARE = 24
_RIM = 5
"""In millimetres. The rim holds the coordinates."""


def _one_page_square(game: AnyGame, paper: Paper) -> float:
    width, height = paper.room
    return min(_LARGEST_SQUARE, (width - 2 * _RIM) // game.grid.files, (height - 2 * _RIM) // game.grid.ranks)


def square_size(game: AnyGame, paper: Paper) -> float:
    """In millimetres."""
    whole = _one_page_square(game, paper)
    return whole if whole >= _SMALLEST_SQUARE else (paper.room[1] - 2 * _RIM) // game.grid.files


def _draw_landmarks(canvas: Canvas, view: AnyView, thickness: float) -> None:
    """What the rules speak of, which the paled art shows too faintly."""
    frame = view.frame
    field = frame.field
    if isinstance(view.rules, SlidingGame):
        ring = frame.square_rect(CENTRE, 0.86)
        canvas.box(ring, border=theme.INK, radius=ring.width / 2, thickness=2 * thickness)
    if isinstance(view.rules, Zbg):
        for rank in (3, 4):
            y = field.top + rank * frame.cell
            canvas.line((field.left, y), (field.right, y), theme.INK, 3 * thickness)


def _drawn_board(set_up: SetUp, paper: Paper) -> Surface:
    """At the paper's own resolution, with a ghost of each piece where it begins."""
    game = set_up.game
    square = square_size(game, paper)
    sheet = Paper(square * game.grid.files + 2 * _RIM, square * game.grid.ranks + 2 * _RIM, paper.dots_per_inch)
    canvas = sheet.canvas()
    rim = sheet.mm(_RIM)
    view = view_of(set_up.match(), canvas.stage.whole)
    place_squares(view, layout.inset(canvas.stage.whole, rim))
    frame = view.frame
    draw_pale_board(canvas, view, 0.7)
    for at, stack in view.layout.items():
        view.draw_icon(canvas, stack[-1], frame.centre(at))
    wash(canvas, canvas.stage.whole, 0.7)
    draw_lines(canvas, view, sheet.mm(0.35))
    _draw_landmarks(canvas, view, sheet.mm(0.35))
    for file in range(game.grid.files):
        at_foot = (frame.centre(file).x, frame.field.bottom + rim / 2)
        canvas.text(game.grid.name(file)[0], at_foot, sheet.points(9), theme.FADED_INK)
    for rank in range(game.grid.ranks):
        beside = (frame.field.left - rim / 2, frame.centre(rank * game.grid.files).y)
        canvas.text(str(rank + 1), beside, sheet.points(9), theme.FADED_INK)
    return canvas.surface


def board_pages(set_up: SetUp, paper: Paper) -> Iterator[Page]:
    game = set_up.game
    board = _drawn_board(set_up, paper)
    parts = [board]
    instructions = _("Cut along the marks, or play on the page as it is. Thick paper is best.")
    if _one_page_square(game, paper) < _SMALLEST_SQUARE:
        join = round((_RIM + math.ceil(game.grid.ranks / 2) * square_size(game, paper)) * paper.dots_per_inch / 25.4)
        halves = (Rect(0, 0, board.width, join), Rect(0, join, board.width, board.height - join))
        parts = [pygame.transform.rotate(board.subsurface(half), 90) for half in halves]
        instructions = _("The board is in two halves. Cut both along the marks, and tape them together at the back.")
    for part in parts:
        page = Page(paper, _("{game}: the board").format(game=game_name(game.id)), instructions)
        place: FRect = layout.centred(page.body.center, *(Vector2(part.size) / page.canvas.scale))
        page.canvas.surface.blit(part, page.canvas.to_pixels(place.topleft))
        page.cut_out([place])
        yield page
