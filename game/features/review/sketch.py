"""A player's own arrows on the board."""

from collections.abc import Callable

from pygame import Vector2

from game.boards.frame import BoardFrame
from game.core.marks import BoardMark, Marks, Sign, sketched
from game.core.move_tree import Arrows, Node
from game.engines.grid import Grid
from game.shell.intents import Action, Intent


class Sketch:
    """Each position's arrows, and rings for those that end where they begin. Drawing one again rubs it out."""

    def __init__(self, grid: Grid, keep: Callable[[Node, Arrows], object]) -> None:
        self._keep = keep
        self._start: int | None = None
        self._tip = grid.size // 2

    @property
    def drawing(self) -> bool:
        return self._start is not None

    def rub_out(self, node: Node) -> None:
        self._keep(node, frozenset())

    def cancel(self) -> None:
        self._start = None

    def _move_the_tip(self, square: int | None) -> None:
        if square is not None:
            self._tip = square

    def begin(self, at: Vector2, frame: BoardFrame) -> bool:
        """Whether that is on a square."""
        self._start = frame.square_at(at)
        self._move_the_tip(self._start)
        return self.drawing

    def handle(self, intent: Intent, node: Node, frame: BoardFrame) -> None:
        if intent.action is Action.PRESS:
            self.begin(intent.at, frame)
        elif intent.action is Action.POINT:
            self._move_the_tip(frame.square_at(intent.at))
        elif intent.action is Action.MOVE:
            self._move_the_tip(frame.square_at(frame.centre(self._tip) + Vector2(intent.way) * frame.cell))
        elif intent.action is Action.CONFIRM and self._start is None:
            self._start = self._tip
        elif intent.action in (Action.CONFIRM, Action.RELEASE, Action.RIGHT_RELEASE) and self._start is not None:
            if intent.action is Action.CONFIRM or frame.field.collidepoint(intent.at):
                self._keep(node, node.arrows ^ {(self._start, self._tip)})
            self._start = None

    def marks(self, node: Node, with_cursor: bool) -> Marks:
        strokes = set(node.arrows)
        if self._start is not None:
            strokes.add((self._start, self._tip))
        drawn = sketched(strokes)
        return (*drawn, BoardMark(Sign.CURSOR, self._tip)) if with_cursor else drawn
