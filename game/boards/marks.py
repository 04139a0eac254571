"""What is drawn on the squares under the pieces: the last move, a lesson's pointers, and the picks so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.boards.frame import BoardFrame
from game.boards.picker import SQUARE, Pick, Picker
from game.engines.events import ARRIVALS, NOWHERE, TRAVELS, Did, Event
from game.shell import theme
from game.shell.canvas import Canvas
from game.ui import markers
from game.ui.effects import easing

ALARM = "#FF6A52"
GUIDE = "#A6FFDF"
"""Pale, so that it stands out by its brightness too."""
_LINES = TRAVELS | {Did.SHOT}


@dataclass
class Choosing:
    """What is being chosen. It is drawn over the position and is never part of it."""

    picker: Picker = field(default_factory=lambda: Picker({}))
    barred: list[Pick] = field(default_factory=list)
    pointed: Pick | None = None
    preview: int | None = None
    cursors: dict[int, Pick] = field(default_factory=dict)
    carried: Vector2 | None = None
    """Where the picked piece is being dragged."""


def draw_picks(canvas: Canvas, frame: BoardFrame, choosing: Choosing) -> None:
    for pick in choosing.picker.picked:
        if pick.sort == SQUARE:
            frame.shade(canvas, pick.number, theme.WHITE, 0.4)
            frame.outline(canvas, pick.number, theme.WHITE)
    if choosing.pointed and choosing.pointed.sort == SQUARE and choosing.pointed in choosing.picker.options:
        frame.shade(canvas, choosing.pointed.number, theme.WHITE, 0.25)


def draw_highlights(canvas: Canvas, frame: BoardFrame, squares: Sequence[int]) -> None:
    for square in squares:
        frame.shade(canvas, square, theme.GREEN, 0.25 + 0.2 * easing.pulse(canvas.clockwork))
        frame.outline(canvas, square, GUIDE)
        markers.draw_pointers(canvas, frame.square_rect(square, 0.94), GUIDE)


def draw_trail(canvas: Canvas, frame: BoardFrame, event: Event, colour: str, landed: bool) -> None:
    """One event of the last move."""
    for square, alpha in ((event.origin, 0.2), (event.target, 0.38)):
        if square != NOWHERE and event.piece.kind:
            frame.shade(canvas, square, colour, alpha)
    if event.did in _LINES and landed:
        ends = frame.centre(event.origin), frame.centre(event.target)
        markers.draw_dotted(canvas, *ends, colour, frame.cell * 0.03, 0.8)


def draw_threat(canvas: Canvas, frame: BoardFrame, events: Sequence[Event]) -> None:
    """Over the pieces: the move by which an opponent would win."""
    for event in events:
        if event.did in _LINES:
            start, end = frame.centre(event.origin), frame.centre(event.target)
            trim = (end - start).normalize() * frame.cell * 0.26
            markers.draw_chevrons(canvas, start + trim, end - trim, ALARM, frame.cell * 0.11)


def draw_evidence(canvas: Canvas, frame: BoardFrame, squares: Sequence[int]) -> None:
    for square in squares:
        markers.draw_hatching(canvas, frame.square_rect(square, 0.9), ALARM)
        frame.outline(canvas, square, ALARM)


def draw_move_badge(canvas: Canvas, frame: BoardFrame, events: Sequence[Event], icon: str, fill: str, ink: str) -> None:
    """It tells an advised move, or a bad one, from a preview."""
    at = frame.centre(deed_of(events).target) + Vector2(-0.32, -0.32) * frame.cell
    markers.draw_badge(canvas, f"icons/{icon}", at, 0.16 * frame.cell, fill, ink)


def deed_of(events: Sequence[Event]) -> Event:
    """The event that the mover chose, rather than what came of it."""
    return next((event for event in events if event.did in (_LINES | ARRIVALS) - {Did.PUSHED}), events[0])


def draw_winning_move(canvas: Canvas, frame: BoardFrame, deed: Event) -> None:
    """Over the pieces: a golden arrow, and a rosette where it ends."""
    end = frame.centre(deed.target)
    cell = frame.cell
    if deed.did in _LINES:
        start = frame.centre(deed.origin)
        way = (end - start).normalize() * cell
        tail = start + way * 0.3 if deed.did is Did.SHOT else start
        markers.draw_arrow(canvas, tail, end - way * 0.42, "#FFD84D", cell * 0.13)
    frame.outline(canvas, deed.target, "#FFD84D")
    canvas.sprite("stage/rosette", end + Vector2(0.36, -0.3) * cell, cell * 0.42)
