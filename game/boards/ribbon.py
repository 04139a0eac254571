"""The ribbon across the top of a board, which announces a special move or a repeated position."""

from pygame import FRect

from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.text import text_width
from game.widgets.panels import centred

_DROP = 60


def draw_ribbon(canvas: Canvas, board: FRect, text: str, size: float, arrival: float = 1) -> None:
    """It drops into place as `arrival` goes from 0 to 1."""
    y = board.top + size * 0.6 - _DROP * (1 - arrival)
    rect = centred((board.centerx, y), min(text_width(text, size) + 70, board.width + 40), size * 1.7)
    canvas.box(rect, "#B83255", shade=theme.WINE, border=theme.BRASS_LIGHT, radius=size)
    canvas.text(text, rect.center, size, theme.WHITE, width=rect.width - 40)
