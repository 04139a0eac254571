"""A few large tiles that say what each Void game is about."""

from collections.abc import Callable

from pygame import FRect, Vector2

from game.boards.tiles.tray import draw_tile
from game.engines.tiles import KINDS
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui import markers

_SINGLE, _DOUBLE, _KNIGHT = KINDS


class _Sketch:
    """Its places and sizes are shares of a square."""

    def __init__(self, canvas: Canvas, rect: FRect) -> None:
        self.canvas = canvas
        self._square = layout.fit(rect)
        self.side = self._square.width

    def at(self, across: float, down: float) -> Vector2:
        return self._square.topleft + Vector2(across, down) * self.side

    def tile(self, hue: int, kind: str, across: float, down: float, size: float, angle: float) -> None:
        draw_tile(self.canvas, hue, kind, self.at(across, down), size * self.side, angle)

    def line_of_four(self, start: Vector2, end: Vector2) -> None:
        for colour, thickness in ((theme.BRASS, 0.12), (theme.WHITE, 0.06)):
            self.canvas.line(start, end, colour, thickness * self.side)


def _a_chain(sketch: _Sketch) -> None:
    sketch.tile(0, _SINGLE, 0.27, 0.75, 0.44, 0)
    sketch.tile(0, _SINGLE, 0.27, 0.27, 0.44, 90)
    reserved = layout.centred(sketch.at(0.75, 0.27), 0.42 * sketch.side, 0.42 * sketch.side)
    sketch.canvas.box(reserved, border=theme.SEAT_GLOWS[0], radius=0.05 * sketch.side)
    sketch.canvas.sprite("void/tile-1", reserved.center, 0.25 * sketch.side, alpha=0.7)


def _a_chain_of_four(sketch: _Sketch) -> None:
    sketch.line_of_four(sketch.at(0.04, 0.96), sketch.at(0.96, 0.04))
    for step in range(4):
        sketch.tile(3, _SINGLE, 0.18 + 0.213 * step, 0.82 - 0.213 * step, 0.29, 45)


def _closed_squares(sketch: _Sketch) -> None:
    for across in (0.2, 0.8):
        markers.draw_dotted(sketch.canvas, sketch.at(0.5, 0.7), sketch.at(across, 0.22), theme.PAPER, sketch.side / 60)
        markers.draw_badge(sketch.canvas, "icons/cross", sketch.at(across, 0.22), 0.18 * sketch.side, theme.RED)
    sketch.tile(2, _KNIGHT, 0.5, 0.71, 0.52, 0)


def _a_hop_into_line(sketch: _Sketch) -> None:
    sketch.line_of_four(sketch.at(0, 0.8), sketch.at(1, 0.8))
    for step in range(3):
        sketch.tile(1, (_SINGLE, _DOUBLE)[step % 2], 0.14 + 0.245 * step, 0.8, 0.25, 90 * step)
    markers.draw_arrow(sketch.canvas, sketch.at(0.66, 0.42), sketch.at(0.88, 0.76), theme.WHITE, 0.07 * sketch.side)
    sketch.tile(1, _KNIGHT, 0.48, 0.28, 0.46, 135)


Emblem = tuple[Callable[[_Sketch], None], tuple[str, str]]
_EMBLEMS: dict[str, Emblem] = {
    "void": (_a_chain, ("#0A1622", "#2F8F99")),
    "tic-tac-void": (_a_chain_of_four, ("#13251B", "#4E9A5F")),
    "avoid": (_closed_squares, ("#2A0F1C", "#9E3B57")),
    "four-in-a-row-void": (_a_hop_into_line, ("#33200C", "#C98A3A")),
}


def _emblem_of(game_id: str) -> Emblem:
    return _EMBLEMS.get(game_id, _EMBLEMS["void"])


def draw_tile_emblem(canvas: Canvas, game_id: str, rect: FRect) -> None:
    _emblem_of(game_id)[0](_Sketch(canvas, rect))


def emblem_colours(game_id: str) -> tuple[str, str]:
    return _emblem_of(game_id)[1]
