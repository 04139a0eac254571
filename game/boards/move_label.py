"""A move as a move list shows it: its piece and its squares, or else its notation."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from game.boards.catalog import view_of
from game.boards.marks import deed_of
from game.boards.view import AnyView
from game.engines.events import NOWHERE, REMOVALS, Did, Piece
from game.match import Match
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.text import text_width

_STEP, _MELEE, _SHOT = "→×◎"
_PIECE = 50
_ICON = 62
"""The square on which a piece would stand, and the room that it is given."""


@dataclass(frozen=True)
class MoveLabel:
    piece: Piece
    squares: str
    notation: str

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
    return MoveLabel(deed.piece, sign.join(squares), game.write_move(position.moves[-1]))


class LabelPainter:
    """Draws pieces as the board does, only small, and facing as they do on it."""

    def __init__(self, board: AnyView) -> None:
        self._board = board
        self._small = view_of(Match(board.rules), board.frame.rect)
        self._small.frame.place(board.frame.rect.scale_by(_PIECE / board.frame.cell))

    def draw(self, canvas: Canvas, label: MoveLabel, room: FRect, ink: str, notation: bool) -> None:
        """From the room's left end."""
        self._small.frame.flipped, self._small.hues = self._board.frame.flipped, self._board.hues
        self._small.draw_icon(canvas, label.piece, Vector2(room.left + _ICON / 2 - 2, room.centery))
        canvas.text(label.text(notation), (room.left + _ICON, room.centery), theme.SMALL, ink, align="left")
