"""ZBG's machines and their range diagrams, wherever they are drawn."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import Vector2
from pygame.typing import Point

from game.engines.events import Piece
from game.engines.zbg.roster import MAJORS, Squad
from game.engines.zbg.rules import Zbg
from game.shell import theme
from game.shell.canvas import Canvas

LEVEL_COLOURS = ("#E8552D", "#F2A93B", "#FFE27A")
"""From dark to light, so that the levels differ in greyscale too."""


def is_major(piece: Piece) -> bool:
    return piece.kind in tuple(MAJORS)


def squad_of(game: Zbg, piece: Piece) -> Squad:
    return game.squads[piece.seat ^ piece.captured]


def machine_sprite(game: Zbg, piece: Piece) -> str:
    """A captured machine wears its captor's livery."""
    machine = f"{squad_of(game, piece).id}-{piece.kind}" if is_major(piece) else piece.kind
    return f"zbg/{game.armies[piece.seat]}/{machine}"


def draw_range(
    canvas: Canvas, centre: Point, side: float, squares: Iterable[tuple[tuple[int, int], str]], forward: int = 1
) -> None:
    """A 5×5 diagram with a colour on some offsets. `forward` is 1 for up the screen, -1 for down."""
    canvas.shape(_range_drawing(side, tuple(squares), forward), centre, (side, side))


@lru_cache(maxsize=256)
def _range_drawing(side: float, squares: tuple[tuple[tuple[int, int], str], ...], forward: int) -> str:
    colours = dict(squares)
    body = f'<rect width="{side}" height="{side}" rx="{side / 14}" fill="{theme.INK}"/>'
    step = side / 5.2
    for right in range(-2, 3):
        for ahead in range(-2, 3):
            x, y = Vector2(side / 2) + Vector2(right, -ahead) * step * forward
            if right or ahead:
                fill = colours.get((right, ahead), "#4A4166")
                half = step * 0.43
                body += (
                    f'<rect x="{x - half}" y="{y - half}" width="{2 * half}" height="{2 * half}" rx="2" fill="{fill}"/>'
                )
            else:
                tip = step * 0.42 * forward
                body += f'<path d="M{x} {y - tip}L{x + tip} {y + tip}H{x - tip}Z" fill="{theme.WHITE}"/>'
    return body
