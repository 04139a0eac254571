"""Paper panels and dark plaques."""

from pygame import FRect
from pygame.typing import Point

from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height

_RIBBON_LEADING = 1.22


def draw_paper(canvas: Canvas, rect: FRect, border: str = theme.BRASS) -> None:
    canvas.shadow(rect.move(4, 10))
    canvas.box(rect, theme.PAPER, shade=theme.PAPER_SHADE, border=border, radius=28, thickness=5)


def draw_plaque(canvas: Canvas, rect: FRect, border: str = theme.BRASS_DARK, fill: str = theme.DUSK) -> None:
    canvas.box(rect, fill, shade=theme.NIGHT, border=border, radius=24, thickness=3)


def draw_ribbon(canvas: Canvas, rect: FRect, text: str, size: float) -> None:
    canvas.box(rect, "#B83255", shade=theme.WINE, border=theme.BRASS_LIGHT, radius=26, thickness=3)
    canvas.paragraph(text, layout.inset(rect, layout.GAP, 0), size, theme.WHITE, leading=_RIBBON_LEADING)


def ribbon_height(text: str, size: float, width: float) -> float:
    return text_height(text, size, width - 2 * layout.GAP, _RIBBON_LEADING) + 16


def draw_focus_ring(canvas: Canvas, card: FRect) -> None:
    canvas.box(card.inflate(12, 12), border=theme.BRASS_LIGHT, radius=34, thickness=8)
    canvas.box(card.inflate(20, 20), border=theme.WHITE, radius=38, thickness=4)


def draw_meter(canvas: Canvas, rect: FRect, share: float) -> None:
    track = layout.at_most(rect, height=16)
    canvas.box(track, "#CFC5B4", radius=8)
    if share:
        canvas.box(layout.cut_left(track, max(track.height, share * track.width), 0)[0], theme.RIGHT, radius=8)


def draw_slot(canvas: Canvas, rect: FRect, lit: bool = False) -> None:
    """A place on a paper panel for one thing that a seat holds."""
    if lit:
        canvas.box(rect, "#FFF6C9", shade="#FFD98A", border=theme.INK, radius=18)
    else:
        canvas.box(rect, theme.WHITE, radius=18, alpha=0.6)


def draw_seat_badge(canvas: Canvas, seat: int, centre: Point, width: float) -> None:
    """A seat's own colour and shape, which are those of its Void tiles."""
    canvas.sprite(f"void/tile-{seat + 1}", centre, width)
