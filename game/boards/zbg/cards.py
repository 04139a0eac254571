"""A major's range with the level of each square, as a card shows it."""

from pygame import Vector2
from pygame.typing import Point

from game.boards.zbg.machines import LEVEL_COLOURS, draw_range
from game.engines.zbg.roster import Reach
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui.markers import draw_polygon

_SQUARES_ACROSS = 5.2


def draw_numbered_range(
    canvas: Canvas, centre: Point, side: float, reach: Reach, least_type: float = theme.SMALL, pale: bool = False
) -> None:
    """A `pale` one is for paper."""
    draw_range(canvas, centre, side, [(at, LEVEL_COLOURS[level - 1]) for at, level in reach.items()])
    middle = Vector2(centre)
    step = side / _SQUARES_ACROSS
    if pale:
        canvas.box(layout.centred(centre, side + 2, side + 2), theme.WHITE, radius=0, alpha=0.8)
        draw_polygon(canvas, [middle + Vector2(x, y) * 0.4 * step for x, y in ((0, -1), (1, 1), (-1, 1))], theme.INK)
    for (right, ahead), level in reach.items():
        canvas.text(
            str(level), middle + Vector2(right, -ahead) * step, max(least_type, round(0.62 * step)), theme.NIGHT
        )
