"""What the editor's cursor can do to a square, and the buttons that choose it."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect, Vector2

from game.boards.catalog import view_of
from game.boards.view import AnyView
from game.engines.events import Piece
from game.match import Match
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui.widgets.controls import Button, draw_face
from game.ui.widgets.panels import draw_seat_badge


class Tool(Enum):
    RESERVE = auto()
    TURN = auto()
    REMOVE = auto()


Brush = Piece | Tool


def painter_for(view: AnyView, side: float) -> AnyView:
    """A board like that one, whose pieces fill a button of that size."""
    painter = view_of(Match(view.rules), view.frame.rect)
    zoom = 0.8 * side / painter.frame.cell
    painter.frame.place(FRect(0, 0, painter.frame.rect.width * zoom, painter.frame.rect.height * zoom))
    painter.frame.flipped = view.frame.flipped
    return painter


def draw_chosen(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect.inflate(8, 12).move(0, 2), border=theme.GREEN, radius=26, thickness=6)


@dataclass(eq=False, kw_only=True)
class BrushButton(Button):
    """A piece, or a seat's reservation."""

    brush: Brush
    hue: int
    painter: AnyView

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, self.primary)
        if isinstance(self.brush, Piece):
            self.painter.draw_icon(canvas, self.brush, Vector2(self.rect.center))
        else:
            square = layout.fit(layout.inset(self.rect, 9))
            canvas.box(square, theme.INDIGO, border=theme.SEAT_GLOWS[self.hue], radius=8, thickness=4)
            draw_seat_badge(canvas, self.hue, square.center, 0.56 * square.width)


@dataclass(eq=False, kw_only=True)
class SideButton(Button):
    """Passes the palette on to the next seat."""

    hue: int

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused)
        side = min(self.rect.size)
        canvas.disc(self.rect.center, 0.38 * side, theme.SEAT_COLOURS[self.hue], theme.INK)
        canvas.sprite("icons/flip", self.rect.center, 0.46 * side, tint=theme.SEAT_INKS[self.hue])
