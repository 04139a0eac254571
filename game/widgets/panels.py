"""Paper panels, dark plaques and headings."""

from pygame import FRect
from pygame.typing import Point

from game.shell import theme
from game.shell.canvas import Canvas


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def column(top_centre: Point, width: float, height: float, gap: float, count: int) -> list[FRect]:
    return [FRect(top_centre[0] - width / 2, top_centre[1] + n * (height + gap), width, height) for n in range(count)]


def row(centre: Point, width: float, height: float, gap: float, count: int) -> list[FRect]:
    return [
        centred((centre[0] + (n - (count - 1) / 2) * (width + gap), centre[1]), width, height) for n in range(count)
    ]


def draw_paper(canvas: Canvas, rect: FRect, border: str = theme.BRASS) -> None:
    canvas.shadow(rect.move(4, 10))
    canvas.box(rect, theme.PAPER, shade=theme.PAPER_SHADE, border=border, radius=28, thickness=5)


def draw_plaque(canvas: Canvas, rect: FRect, border: str = theme.BRASS_DARK, fill: str = theme.DUSK) -> None:
    canvas.box(rect, fill, shade=theme.NIGHT, border=border, radius=24, thickness=3)


def draw_heading(canvas: Canvas, text: str, y: float = 104) -> None:
    canvas.text(text, (theme.STAGE.centerx, y), theme.HEADING, theme.BRASS_LIGHT, width=1100, outline=theme.INK)
