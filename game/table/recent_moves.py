"""The move list beside a game in play. It has only what room the message area can spare."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.boards.move_list import LEAST_HEIGHT, MoveList, height_for
from game.boards.view import AnyView
from game.core.move_tree import MoveTree
from game.match import Match
from game.shell import layout
from game.shell.canvas import Canvas
from game.shell.intents import Intent

_GAP = 10
_MOST_ROWS = 5
_FULL_MESSAGE = 270
_WORDS_ALONE = 186
"""The height that the message area keeps: with a piece's rule or its chips in it, and without."""


class RecentMoves:
    def __init__(self, view: AnyView, look_back: Callable[[int], object]) -> None:
        """`look_back` is given the number of turns up to the move that is clicked."""
        self._view = view
        self.list = MoveList(view, lambda node: look_back(node.turn))
        self._tree: MoveTree | None = None
        self.shown = False

    def share(self, area: FRect, match: Match[Any], notation: bool) -> FRect:
        """Takes the top of the message area, if there are moves and room for them. Returns the rest."""
        view = self._view
        spare = area.height - _GAP - _FULL_MESSAGE
        if spare < LEAST_HEIGHT and not (view.picked or view.profile() or view.announcement):
            spare = min(LEAST_HEIGHT, area.height - _GAP - _WORDS_ALONE)
        self.shown = bool(match.turns) and spare >= LEAST_HEIGHT
        if not self.shown:
            return area
        self._tree = self._tree or MoveTree(match.until(0))
        self._tree.keep_up_with(match)
        rows = range(1, min(_MOST_ROWS, (match.turns + 1) // 2) + 1)
        rect, rest = layout.cut_top(area, max(height for height in map(height_for, rows) if height <= spare), _GAP)
        self.list.show(rect, self._tree, self._tree.game[-1], notation)
        return rest

    def handle(self, intent: Intent) -> bool:
        return self.shown and self.list.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        if self.shown:
            self.list.draw(canvas, {})
