"""The pieces and markers. Each seat's have an edge of their own, so that they differ in black and white too."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.boards.hues import hues_of
from game.boards.sliding.view import puppet_name
from game.boards.zbg.machines import machine_sprite
from game.engines.catalog import AnyGame
from game.engines.events import Piece
from game.engines.kairai import Kairai
from game.engines.tiles import TileGame
from game.engines.void import Void
from game.engines.zbg.roster import MAJORS
from game.engines.zbg.rules import Zbg
from game.features.workshop.sheets.board_pages import square_size
from game.features.workshop.sheets.contents import LEVEL, RESERVATION, Counter, Marker, counters_of, markers_of
from game.features.workshop.sheets.page import Page, Paper
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui import markers
from game.ui.puppets import draw_standing_puppet
from game.words import _, run_on
from game.words.games import game_name

MARKER = 13
_BETWEEN_BLOCKS = 12
"""In millimetres."""
_SHARE_OF_A_SQUARE = 0.76
"""A tile may be turned to face a corner."""


def _broken_edge(count: int, length: float) -> str:
    """So many strokes along each side. pygame's rasteriser fills a dashed outline at some sizes."""
    starts = [6 + number * (88 - length) / (count - 1) for number in range(count)]
    return "".join(f"M{at} {side}h{length}M{side} {at}v{length}" for at in starts for side in (6, 94))


_SQUARE_EDGE = "M6 6H94V94H6Z"
_EDGES = ((_SQUARE_EDGE, 0.8), (_SQUARE_EDGE, 6), (_broken_edge(3, 20), 5), (_broken_edge(11, 0.2), 4.5))
"""Thin, thick, dashed and dotted, each with its width."""


def _draw_edge(canvas: Canvas, face: FRect, hue: int) -> None:
    path, width = _EDGES[hue]
    pen = f'fill="none" stroke="{theme.INK}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    canvas.shape(f'<path transform="scale({face.width / 100})" d="{path}" {pen}/>', face.center, face.size)


def _draw_machine(canvas: Canvas, face: FRect, game: Zbg, piece: Piece) -> None:
    side = face.width
    canvas.sprite(machine_sprite(game, piece), face.center + Vector2(0, 0.03 * side), 0.74 * side)
    tip = face.midtop + Vector2(0, 0.1 * side)
    if piece.kind in (*MAJORS, "wolf"):
        wing = Vector2(0.07, 0.08) * side
        markers.draw_polygon(canvas, [tip, tip + wing, tip + Vector2(-wing.x, wing.y)], theme.INK)
    if piece.kind in tuple(MAJORS):
        canvas.text(piece.kind.upper(), face.topleft + Vector2(0.19, 0.19) * side, 0.16 * side)
    if piece.captured or piece.kind == MAJORS[0]:
        sign = "zbg/actions/chain" if piece.captured else "icons/heart"
        markers.draw_badge(canvas, sign, face.topright + Vector2(-0.2, 0.2) * side, 0.085 * side, theme.WINE)


def draw_face(canvas: Canvas, face: FRect, game: AnyGame, piece: Piece) -> None:
    hue = hues_of(game)[piece.seat]
    side = face.width
    if isinstance(game, Zbg):
        _draw_machine(canvas, face, game, piece)
    elif isinstance(game, TileGame):
        canvas.sprite(f"void/tile-{hue + 1}", face.center, 0.8 * side, alpha=0.4)
        canvas.sprite(f"void/{piece.kind}-dark", face.center, 0.8 * side)
    else:
        draw_standing_puppet(canvas, puppet_name(piece), layout.inset(face, 0.1 * side))
        role = "lord" if piece.kind == "leader" else piece.kind
        if role != "soldier":
            canvas.sprite(f"kairai/badges/{role}", face.bottomleft + Vector2(0.21, -0.21) * side, 0.22 * side)
    _draw_edge(canvas, face, hue)


def _draw_counter(game: AnyGame, counter: Counter, page: Page, cell: FRect) -> None:
    canvas = page.canvas
    front, back = layout.cut_bottom(cell, cell.width, 0)
    draw_face(canvas, front, game, counter.front)
    if counter.back:
        # Upside down, so that a piece which is turned over towards its captor faces away from them.
        draw_face(canvas, back, game, counter.back)
        pixels = canvas.surface.subsurface(FRect(canvas.to_pixels(back.topleft), canvas.to_pixels(back.size)))
        pixels.blit(pygame.transform.rotate(pixels, 180))
        markers.draw_dotted(canvas, Vector2(front.topleft), Vector2(front.topright), theme.WINE, page.mm(0.45))


def _draw_marker(game: AnyGame, marker: Marker, page: Page, cell: FRect) -> None:
    hue = hues_of(game)[marker.seat]
    if marker.kind == RESERVATION:
        page.canvas.sprite(f"void/tile-{hue + 1}", cell.center, 0.66 * cell.width, alpha=0.6)
    elif marker.kind == LEVEL:
        page.canvas.sprite("icons/star", cell.center, 0.6 * cell.width, tint=theme.SEAT_COLOURS[hue])
    else:
        page.canvas.sprite(f"kairai/badges/{marker.kind}", cell.center, 0.66 * cell.width)
    _draw_edge(page.canvas, cell, hue)


def _instructions(game: AnyGame) -> str:
    words = [_("Cut along the grey lines. Each side's pieces have an edge of their own.")]
    if isinstance(game, Zbg):
        words.append(
            _(
                "Fold each piece along its dots and glue it. Turn it over when it changes sides. "
                "The stars mark the pilots' counts on their cards."
            )
        )
    elif isinstance(game, Kairai):
        words.append(_("The small markers are the uses of the specials. Give one up for each use."))
    elif isinstance(game, Void):
        words.append(_("Put the small markers on the squares that you have reserved."))
    return run_on(*words)


def piece_size(game: AnyGame, paper: Paper) -> float:
    """In millimetres."""
    return round(square_size(game, paper) * _SHARE_OF_A_SQUARE)


def piece_pages(game: AnyGame, paper: Paper) -> Iterator[Page]:
    counters = counters_of(game)
    side = piece_size(game, paper)
    blocks: list[tuple[Sequence[Callable[[Page, FRect], None]], tuple[float, float]]] = [
        ([partial(_draw_counter, game, each) for each in counters], (side, side * (2 if counters[0].back else 1))),
        ([partial(_draw_marker, game, each) for each in markers_of(game)], (MARKER, MARKER)),
    ]
    new_page = partial(Page, paper, _("{game}: the pieces").format(game=game_name(game.id)), _instructions(game))
    page = new_page()
    top = page.body.top
    for waiting, size in blocks:
        width, height = map(paper.mm, size)
        across = int(page.body.width // width)
        while waiting:
            if top + height > page.body.bottom:
                yield page
                page = new_page()
                top = page.body.top
            count = min(len(waiting), across * int((page.body.bottom - top) // height))
            places = (divmod(number, across) for number in range(count))
            cells = [FRect(page.body.left + x * width, top + y * height, width, height) for y, x in places]
            for draw, cell in zip(waiting, cells, strict=False):
                draw(page, cell)
            page.cut_out(cells)
            waiting = waiting[count:]
            top = cells[-1].bottom + paper.mm(_BETWEEN_BLOCKS)
    yield page
