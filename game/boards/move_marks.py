"""The marks that are drawn over the pieces once they are still: moves, arrows and badges."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Vector2

from game.boards.frame import BoardFrame
from game.boards.marks import ALARM, deed_of, draw_move_badge
from game.core.marks import BoardMark, Marks, Sign
from game.engines.events import NOWHERE, Did, Event
from game.shell import theme
from game.shell.canvas import Canvas
from game.ui import markers

if TYPE_CHECKING:
    from game.boards.view import AnyView

_RANK_COLOURS = (theme.GREEN, "#7CC8F5", "#C9B8F5")
_CHALK = "#FFB23E"


def _draw_arrow(canvas: Canvas, frame: BoardFrame, origin: int, target: int, colour: str, weight: float) -> None:
    start, end = frame.centre(origin), frame.centre(target)
    trim = (end - start).normalize() * frame.cell * 0.22
    markers.draw_arrow(canvas, start + trim, end - trim, colour, frame.cell * weight, 0.92)


def _draw_move(canvas: Canvas, view: "AnyView", events: Sequence[Event], colour: str, weight: float = 0.12) -> None:
    deed = deed_of(events)
    frame = view.frame
    if deed.target not in view.layout and deed.did is not Did.SHOT:
        view.draw_piece(canvas, deed.piece, frame.centre(deed.target), alpha=0.45)
    frame.outline(canvas, deed.target, colour)
    if deed.origin not in (NOWHERE, deed.target):
        _draw_arrow(canvas, frame, deed.origin, deed.target, colour, weight)


def draw_rank(canvas: Canvas, at: Vector2, rank: int) -> None:
    canvas.disc(at, 22, _RANK_COLOURS[rank], theme.INK)
    canvas.text(str(rank + 1), at, theme.SMALL)


def _draw_best_moves(canvas: Canvas, view: "AnyView", marks: Sequence[BoardMark]) -> None:
    """Where several end on one square, the best is drawn, and all have their numbers there."""
    deeds = [deed_of(mark.events) for mark in marks]
    targets = [deed.target for deed in deeds]
    for index, mark in reversed(list(enumerate(marks))):
        if targets[index] not in targets[:index] or deeds[index].origin != NOWHERE:
            _draw_move(canvas, view, mark.events, _RANK_COLOURS[mark.rank], 0.09 if mark.rank else 0.13)
    for index, mark in enumerate(marks):
        corner = Vector2(view.frame.square_rect(targets[index]).topleft)
        draw_rank(canvas, corner + Vector2(22 + 45 * targets[:index].count(targets[index]), 22), mark.rank)


def _draw_sketch(canvas: Canvas, frame: BoardFrame, mark: BoardMark) -> None:
    if mark.origin == mark.square:
        ring = frame.square_rect(mark.square, 0.9)
        canvas.box(ring, border=_CHALK, radius=ring.width / 2, thickness=round(frame.cell * 0.06))
    else:
        _draw_arrow(canvas, frame, mark.origin, mark.square, _CHALK, 0.12)


def draw_over_the_pieces(canvas: Canvas, view: "AnyView", marks: Marks) -> None:
    frame = view.frame
    _draw_best_moves(canvas, view, [mark for mark in marks if mark.sign is Sign.BEST_MOVE])
    for mark in marks:
        match mark.sign:
            case Sign.BAD_MOVE:
                _draw_move(canvas, view, mark.events, ALARM)
                draw_move_badge(canvas, frame, mark.events, "cross", theme.RED, theme.WHITE)
            case Sign.DANGER:
                at = frame.centre(mark.square) + Vector2(0.3, -0.3) * frame.cell
                markers.draw_badge(canvas, "icons/warning", at, max(18, frame.cell * 0.16), theme.RED)
            case Sign.VERDICT:
                icon, colour = mark.badge
                at = frame.centre(deed_of(view.last_events).target) + Vector2(0.32, -0.32) * frame.cell
                markers.draw_badge(canvas, f"icons/{icon}", at, max(18, 0.15 * frame.cell), colour)
            case Sign.EVEN:
                rect = frame.square_rect(mark.square, 0.62)
                canvas.disc(rect.topright, 0.24 * rect.width, theme.RIGHT, theme.PAPER)
                canvas.sprite("icons/handshake", rect.topright, 0.34 * rect.width)
            case Sign.SKETCH:
                _draw_sketch(canvas, frame, mark)
            case Sign.CURSOR:
                markers.draw_cursor(canvas, frame.square_rect(mark.square, 0.92), theme.WHITE)
