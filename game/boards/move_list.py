"""A game's moves in rows, with each variation beneath the move that it replaces. It fits any room, from one row up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.boards.move_label import LabelPainter, MoveLabel, label_of
from game.boards.view import AnyView
from game.core.move_tree import MoveTree, Node
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import TOUCH
from game.shell.text import text_width
from game.ui import markers
from game.words import _, language

Badge = tuple[str, str]
"""An icon and its colour."""
LEAST_HEIGHT = TOUCH + 8
_TINTS = ("#D5E6F2", "#E4D9F0", "#D8ECD9")
"""For variations, by how deep they lie."""
_MARGIN = 10
_BAR = 12
_INDENT = 8
_BADGE = 15
_DRAG_STARTS = 20


@dataclass
class _MoveRow:
    depth: int
    nodes: list[Node]


def _rows_of(root: Node, columns: int) -> list[_MoveRow]:
    """A move's column follows from its turn, so a row ends at the last column or at a fork."""
    rows: list[_MoveRow] = []
    waiting = [(root.children[0], 0, True)] if root.children else []
    while waiting:
        node, depth, afresh = waiting.pop()
        if afresh or (node.turn - 1) % columns == 0:
            rows.append(_MoveRow(depth, []))
        rows[-1].nodes.append(node)
        others = node.siblings[1:] if node is node.siblings[0] else []
        waiting += [(child, depth, bool(others)) for child in node.children[:1]]
        waiting += [(other, depth + 1, True) for other in reversed(others)]
    return rows


class MoveList:
    """For the pointer: a click chooses a move and a drag scrolls. Call `show` whenever anything may have changed."""

    def __init__(self, view: AnyView, choose: Callable[[Node], object]) -> None:
        self._view = view
        self._painter = LabelPainter(view)
        self._choose = choose
        self.rect = FRect()
        self._labels: dict[Node, MoveLabel] = {}
        self._rows: list[_MoveRow] = []
        self._current: Node | None = None
        self._notation = False
        self._arranged_for: object = None
        self._top = 0
        self._columns = 1
        self._number_width = 0.0
        self._pressed: tuple[Vector2, int] | None = None
        self._dragged = False
        self._pointed: Node | None = None

    def show(self, rect: FRect, tree: MoveTree, current: Node, notation: bool) -> None:
        """After a change, it scrolls no further than it takes to show the current move with its neighbours."""
        key = (tuple(rect), tree, tree.edits, notation)
        if (key, current) == (self._arranged_for, self._current):
            return
        if key != self._arranged_for:
            self.rect = rect
            self._notation = notation
            self._arranged_for = key
            self._arrange(tree)
        self._current = current
        self._pointed = None
        row = next((number for number, row in enumerate(self._rows) if current in row.nodes), 0)
        margin = self._room >= 3
        self._scroll_to(max(row + 1 + margin - self._room, min(self._top, row - margin)))

    def _arrange(self, tree: MoveTree) -> None:
        nodes = [node for row in _rows_of(tree.root, 1) for node in row.nodes]
        self._labels = {node: self._labels.get(node) or label_of(node.position) for node in nodes}
        self._number_width = text_width("0" * len(str(max([10, *(node.turn for node in nodes)]))), theme.SMALL) + 14
        widest = max((label.width(self._notation) for label in self._labels.values()), default=0)
        most = layout.how_many(self._inside.width, self._number_width + widest + _BADGE + 8, 0)
        seats = self._view.rules.seats
        # Where it can be, each seat keeps to its own columns.
        self._columns = next(count for count in range(most, 0, -1) if count % seats == 0 or count < seats)
        self._rows = _rows_of(tree.root, self._columns)

    @property
    def _inside(self) -> FRect:
        inside = layout.inset(self.rect, _MARGIN, min(_MARGIN, max(0, self.rect.height - TOUCH) / 2))
        return layout.cut_right(inside, _BAR, 0)[1]

    @property
    def _room(self) -> int:
        return layout.how_many(self._inside.height, TOUCH, 0)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, len(self._rows) - self._room))

    def _shown(self) -> list[tuple[_MoveRow, FRect]]:
        lines = layout.rows(self._inside, *[layout.Share()] * self._room, gap=0)
        return list(zip(self._rows[self._top :], lines, strict=False))

    def cells(self) -> dict[Node, FRect]:
        """Of the moves in view."""
        return {
            node: layout.columns(line, *[layout.Share()] * self._columns, gap=0)[(node.turn - 1) % self._columns]
            for row, line in self._shown()
            for node in row.nodes
        }

    def _node_at(self, at: Vector2) -> Node | None:
        return next((node for node, cell in self.cells().items() if cell.collidepoint(at)), None)

    def handle(self, intent: Intent) -> bool:
        """Whether it took a press, or the drag or release that follows one."""
        if intent.action is Action.PRESS:
            self._pressed = (intent.at, self._top) if self.rect.collidepoint(intent.at) else None
            self._dragged = False
        elif intent.action is Action.POINT and self._pressed:
            self._dragged = self._dragged or self._pressed[0].distance_to(intent.at) > _DRAG_STARTS
            self._scroll_to(self._pressed[1] + round((self._pressed[0].y - intent.at.y) / TOUCH))
        elif intent.action is Action.POINT:
            self._pointed = self._node_at(intent.at)
        elif intent.action is Action.RELEASE and self._pressed:
            node = self._node_at(self._pressed[0])
            self._pressed = None
            self._pointed = None
            if node and not self._dragged:
                self._choose(node)
            return True
        return bool(self._pressed) and intent.action in (Action.PRESS, Action.POINT)

    def draw(self, canvas: Canvas, badges: Mapping[Node, Badge]) -> None:
        looks = (self._arranged_for, self._current, self._pointed, self._top, self._view.frame.flipped, language())
        canvas.patch(
            "move list",
            self.rect,
            (looks, self._painter.names_squares, dict(badges)),
            lambda: self._paint(canvas, badges),
        )

    def _paint(self, canvas: Canvas, badges: Mapping[Node, Badge]) -> None:
        canvas.box(self.rect, theme.PAPER, shade=theme.PAPER_SHADE, border=theme.BRASS, radius=22, thickness=3)
        if not self._rows:
            canvas.paragraph(_("No moves yet."), self._inside, theme.SMALL, theme.FADED_INK)
        for number, (row, line) in enumerate(self._shown(), self._top):
            band = layout.cut_left(layout.inset(line, 0, 2), _INDENT * min(row.depth, 3), 0)[1]
            if row.depth:
                canvas.box(band, _TINTS[(row.depth - 1) % len(_TINTS)], radius=14)
            elif number % 2:
                canvas.box(band, theme.WHITE, radius=14, alpha=0.55)
            if row.depth and row.nodes[0] is not row.nodes[0].siblings[0]:
                canvas.sprite("icons/branch", (band.left + 4, band.top + 12), 26, tint=theme.INDIGO)
        for node, cell in self.cells().items():
            self._paint_move(canvas, node, layout.inset(cell, 2), badges.get(node))
        self._paint_scroll_bar(canvas)

    def _paint_move(self, canvas: Canvas, node: Node, cell: FRect, badge: Badge | None) -> None:
        ink, faded = (theme.WHITE, theme.MIST) if node is self._current else (theme.INK, theme.FADED_INK)
        if node in (self._current, self._pointed):
            canvas.box(cell, theme.INDIGO if node is self._current else theme.BRASS_LIGHT, radius=14)
        number, rest = layout.cut_left(cell, self._number_width, 0)
        canvas.text(str(node.turn), (number.right - 4, number.centery), theme.SMALL, faded, align="right")
        self._painter.draw(canvas, self._labels[node], rest, ink, self._notation)
        if badge:
            left = min(rest.left + self._labels[node].width(self._notation) + 6, rest.right - 2 * _BADGE + 4)
            markers.draw_badge(canvas, f"icons/{badge[0]}", Vector2(left + _BADGE, cell.centery), _BADGE, badge[1])

    def _paint_scroll_bar(self, canvas: Canvas) -> None:
        if (hidden := len(self._rows) - self._room) > 0:
            track = FRect(self._inside.right + 4, self._inside.top + 6, _BAR - 4, self._inside.height - 12)
            thumb = FRect(track.topleft, (track.width, max(20, track.height * self._room / len(self._rows))))
            canvas.box(track, theme.BRASS_DARK, alpha=0.2)
            canvas.box(thumb.move(0, (track.height - thumb.height) * self._top / hidden), theme.BRASS_DARK)
