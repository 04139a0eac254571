"""One of the coach's best moves as a button, with as much of its line as there is room for."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pygame import Vector2

from game.boards.move_label import LabelPainter, MoveLabel, label_of
from game.boards.move_marks import draw_rank
from game.features.review.analysis import BestMove
from game.features.review.remarks import percent
from game.match import Match
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import Share
from game.ui.widgets.controls import Button, draw_face
from game.words import _

_RANK = 56
_CHANCES = 84
_LEAST_FOR_A_LINE = 380


@dataclass(eq=False, kw_only=True)
class BestMoveButton(Button):
    rank: int
    best: BestMove | None
    """None while the coach is looking, and where there are not so many moves."""
    position: Match[Any]
    painter: LabelPainter
    notation: bool

    @cached_property
    def _labels(self) -> list[MoveLabel]:
        line = self.position.copy()
        labels = []
        for move in self.best.moves if self.best else ():
            line.play(move)
            labels.append(label_of(line))
        return labels

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_face(canvas, self.rect, focused, enabled=self.enabled)
        if self.best is None:
            return
        share = self.best.share
        chances = _("Wins") if share == 1 else _("Loses") if share == 0 else f"{percent(share)}%"
        inside = layout.inset(self.rect, 6, 4)
        if self.rect.width >= _LEAST_FOR_A_LINE:
            rank, words, line = layout.columns(inside, _RANK, _CHANCES, Share(), gap=0)
        elif self.rect.height >= 96:
            head, line = layout.rows(inside, Share(), Share(), gap=0)
            rank, words = layout.cut_left(head, 48, 0)
        else:
            # The board shows the move itself, under the same number.
            rank, words, line = layout.columns(inside, 48, Share(), 0, gap=0)
        draw_rank(canvas, Vector2(rank.center), self.rank)
        canvas.text(chances, words.center, theme.SMALL, theme.WINE)
        for number, label in enumerate(self._labels):
            if label.width(self.notation) > line.width:
                break
            self.painter.draw(canvas, label, line, theme.FADED_INK if number else theme.INK, self.notation)
            line = layout.cut_left(line, label.width(self.notation), 8)[1]
