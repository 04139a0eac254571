"""A move as a move list shows it: its piece, with its squares, its notation or, with no coordinates, its way."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from game.boards.catalog import view_of
from game.boards.marks import deed_of
from game.boards.view import AnyView
from game.engines.events import NOWHERE, REMOVALS, Did, Piece
from game.engines.grid import STEPS
from game.match import Match
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.text import text_width
from game.words.voice import rough_way

_STEP, _MELEE, _SHOT = "→×◎"
_ARROWS = "↑↗→↘↓↙←↖"
_PIECE = 50
_ICON = 62
"""The square on which a piece would stand, and the room that it is given."""


@dataclass(frozen=True)
class MoveLabel:
    piece: Piece
    squares: str
    notation: str
    sign: str
    way: tuple[int, int]
    """Roughly, east and north."""

    def without_squares(self, flipped: bool) -> str:
        east, north = (-self.way[0], -self.way[1]) if flipped else self.way
        return self.sign.replace(_STEP, "") + (_ARROWS[STEPS.index((east, north))] if east or north else "")

    def text(self, notation: bool) -> str:
        return self.notation if notation else self.squares

    def width(self, notation: bool) -> float:
        return _ICON + text_width(self.text(notation), theme.SMALL)


def label_of(position: Match[Any]) -> MoveLabel:
    """Of the move that led to this position."""
    game = position.game
    events = position.last_events()
    deed = deed_of(events)
    destroys = any(each.did in REMOVALS and each.target == deed.target for each in events)
    sign = _SHOT if deed.did is Did.SHOT else _MELEE if destroys else _STEP
    squares = [game.grid.name(square) for square in dict.fromkeys((deed.origin, deed.target)) if square != NOWHERE]
    way = (0, 0) if deed.origin == NOWHERE else rough_way(game.grid, deed.origin, deed.target)
    return MoveLabel(deed.piece, sign.join(squares), game.write_move(position.moves[-1]), sign, way)


class LabelPainter:
    """Draws pieces as the board does, only small, and facing as they do on it."""

    def __init__(self, board: AnyView) -> None:
        self._board = board
        self._small = view_of(Match(board.rules), board.frame.rect)
        self._small.frame.place(board.frame.rect.scale_by(_PIECE / board.frame.cell))

    @property
    def names_squares(self) -> bool:
        return self._board.feedback.coordinates

    def draw(self, canvas: Canvas, label: MoveLabel, room: FRect, ink: str, notation: bool) -> None:
        """From the room's left end."""
        self._small.frame.flipped, self._small.hues = self._board.frame.flipped, self._board.hues
        self._small.draw_icon(canvas, label.piece, Vector2(room.left + _ICON / 2 - 2, room.centery))
        text = (
            label.text(notation) if notation or self.names_squares else label.without_squares(self._board.frame.flipped)
        )
        canvas.text(text, (room.left + _ICON, room.centery), theme.SMALL, ink, align="left")
