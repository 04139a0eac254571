"""Moves and a player's own arrows, drawn over the board."""

from collections import defaultdict
from collections.abc import Sequence

from pygame import Vector2

from game.boards.frame import BoardFrame
from game.boards.marks import ALARM, deed_of, draw_evidence
from game.boards.move_list import Badge
from game.boards.view import AnyView
from game.core.move_tree import Node
from game.engines.events import NOWHERE, Did, Event
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.ui import markers
from game.words.why import Reason

BEST = (theme.GREEN, "#7CC8F5", "#C9B8F5")
_CHALK = "#FFB23E"


def _draw_arrow(canvas: Canvas, frame: BoardFrame, origin: int, target: int, colour: str, weight: float) -> None:
    start, end = frame.centre(origin), frame.centre(target)
    trim = (end - start).normalize() * frame.cell * 0.22
    markers.draw_arrow(canvas, start + trim, end - trim, colour, frame.cell * weight, 0.92)


def draw_move(canvas: Canvas, view: AnyView, events: Sequence[Event], colour: str, weight: float = 0.12) -> None:
    deed, frame = deed_of(events), view.frame
    if deed.target not in view.layout and deed.did is not Did.SHOT:
        view.draw_piece(canvas, deed.piece, frame.centre(deed.target), alpha=0.45)
    frame.outline(canvas, deed.target, colour)
    if deed.origin not in (NOWHERE, deed.target):
        _draw_arrow(canvas, frame, deed.origin, deed.target, colour, weight)


def draw_reason(canvas: Canvas, view: AnyView, reason: Reason, played: int) -> None:
    """On the position after a bad move: the reply that punishes it, and the squares that the reason speaks of."""
    if reason.line[:1] == (played,):
        draw_evidence(canvas, view.frame, reason.squares)
        for reply in reason.drawn[1:2]:
            draw_move(canvas, view, reply, ALARM)


def draw_turning_point(canvas: Canvas, view: AnyView, badge: Badge) -> None:
    """On the piece that has just moved."""
    cell = view.frame.cell
    at = view.frame.centre(deed_of(view.last_events).target) + Vector2(0.32, -0.32) * cell
    markers.draw_badge(canvas, f"icons/{badge[0]}", at, max(18, 0.15 * cell), badge[1])


def draw_rank(canvas: Canvas, at: Vector2, rank: int) -> None:
    canvas.disc(at, 22, BEST[rank], theme.INK)
    canvas.text(str(rank + 1), at, theme.SMALL)


def draw_best_moves(canvas: Canvas, view: AnyView, moves: Sequence[int]) -> None:
    """Where several end on one square, the best is drawn, and all have their numbers there."""
    targets = [deed_of(view.events_of(move)).target for move in moves]
    for rank in reversed(range(len(moves))):
        if targets[rank] not in targets[:rank] or deed_of(view.events_of(moves[rank])).origin != NOWHERE:
            draw_move(canvas, view, view.events_of(moves[rank]), BEST[rank], 0.09 if rank else 0.13)
    for rank, target in enumerate(targets):
        corner = Vector2(view.frame.square_rect(target).topleft)
        draw_rank(canvas, corner + Vector2(22 + 45 * targets[:rank].count(target), 22), rank)


class Sketch:
    """Each position's arrows, and rings for those that end where they begin. Drawing one again rubs it out."""

    def __init__(self, frame: BoardFrame) -> None:
        self._frame = frame
        self.strokes: dict[Node, set[tuple[int, int]]] = defaultdict(set)
        self._start: int | None = None
        self._tip = frame.grid.size // 2

    @property
    def drawing(self) -> bool:
        return self._start is not None

    def cancel(self) -> None:
        self._start = None

    def begin(self, at: Vector2) -> bool:
        """Whether that is on a square."""
        self._start = self._frame.square_at(at)
        self._tip = self._tip if self._start is None else self._start
        return self.drawing

    def handle(self, intent: Intent, node: Node) -> None:
        if intent.action is Action.PRESS:
            self.begin(intent.at)
        elif intent.action is Action.POINT and (square := self._frame.square_at(intent.at)) is not None:
            self._tip = square
        elif intent.action is Action.MOVE:
            ahead = self._frame.square_at(self._frame.centre(self._tip) + Vector2(intent.way) * self._frame.cell)
            self._tip = self._tip if ahead is None else ahead
        elif intent.action is Action.CONFIRM and self._start is None:
            self._start = self._tip
        elif intent.action in (Action.CONFIRM, Action.RELEASE, Action.RIGHT_RELEASE) and self._start is not None:
            if intent.action is Action.CONFIRM or self._frame.field.collidepoint(intent.at):
                self.strokes[node] ^= {(self._start, self._tip)}
            self._start = None

    def draw(self, canvas: Canvas, node: Node, with_cursor: bool) -> None:
        frame, unfinished = self._frame, set() if self._start is None else {(self._start, self._tip)}
        for origin, target in sorted(self.strokes.get(node, set()) | unfinished):
            if origin == target:
                ring = frame.square_rect(origin, 0.9)
                canvas.box(ring, border=_CHALK, radius=ring.width / 2, thickness=round(frame.cell * 0.06))
            else:
                _draw_arrow(canvas, frame, origin, target, _CHALK, 0.12)
        if with_cursor:
            markers.draw_cursor(canvas, frame.square_rect(self._tip, 0.9), _CHALK)
