"""Paper panels and dark plaques."""

from pygame import FRect
from pygame.typing import Point

from game.shell import theme
from game.shell.canvas import Canvas


def draw_paper(canvas: Canvas, rect: FRect, border: str = theme.BRASS) -> None:
    canvas.shadow(rect.move(4, 10))
    canvas.box(rect, theme.PAPER, shade=theme.PAPER_SHADE, border=border, radius=28, thickness=5)


def draw_plaque(canvas: Canvas, rect: FRect, border: str = theme.BRASS_DARK, fill: str = theme.DUSK) -> None:
    canvas.box(rect, fill, shade=theme.NIGHT, border=border, radius=24, thickness=3)


def draw_slot(canvas: Canvas, rect: FRect, lit: bool = False) -> None:
    """A place on a paper panel for one thing that a seat holds."""
    if lit:
        canvas.box(rect, "#FFF6C9", shade="#FFD98A", border=theme.INK, radius=18)
    else:
        canvas.box(rect, theme.WHITE, radius=18, alpha=0.6)


def draw_seat_badge(canvas: Canvas, seat: int, centre: Point, width: float) -> None:
    """A seat's own colour and shape, which are those of its Void tiles."""
    canvas.sprite(f"void/tile-{seat + 1}", centre, width)
