"""A course's lessons and puzzles as buttons on two shelves, over as many pages as they need."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.shell import layout
from game.shell.layout import TIGHT, TOUCH
from game.storage.levels import Level

_HEADING = 48
_LESSON_WIDTH, _PUZZLE_WIDTH, _PUZZLE_HEIGHT = 330, 78, 72
_PUZZLES_ACROSS = (6, 8, 12)
_MOST_STRETCH = 1.45


@dataclass(frozen=True)
class Row:
    levels: Sequence[Level]
    """The whole shelf's."""
    height: float
    across: int = 1
    shown: range = range(0)
    """A heading has none."""


@dataclass
class Page:
    rows: list[Row] = field(default_factory=list)

    @property
    def height(self) -> float:
        return sum(row.height + TIGHT for row in self.rows) - TIGHT

    def holds(self, level: Level | None) -> bool:
        return any(row.levels[index] is level for row in self.rows for index in row.shown)

    def places(self, area: FRect) -> list[tuple[Row, FRect]]:
        """The buttons grow into what room is spare."""
        buttons = sum(row.height for row in self.rows if row.shown)
        stretch = min(_MOST_STRETCH, 1 + (area.height - self.height) / max(1, buttons))
        heights = [row.height * (stretch if row.shown else 1) for row in self.rows]
        return list(zip(self.rows, layout.rows(area, *heights, layout.Share(), gap=TIGHT), strict=False))


def _rows(levels: Sequence[Level], across: int, height: float) -> list[Row]:
    return [Row(levels, height, across, range(len(levels))[first:][:across]) for first in range(0, len(levels), across)]


def _paged(rows: Sequence[Row], height: float) -> list[Page]:
    """Each shelf has its heading on every page that it reaches."""
    pages = [Page()]
    for row in rows:
        headed = [Row(row.levels, _HEADING), row]
        added = [row] if pages[-1].rows and pages[-1].rows[-1].levels is row.levels else headed
        if Page(pages[-1].rows + added).height <= height:
            pages[-1].rows += added
        else:
            pages.append(Page(headed))
    return pages


def pages_of(lessons: Sequence[Level], puzzles: Sequence[Level], area: FRect) -> list[Page]:
    """The puzzles are as large as one page allows."""
    upper = _rows(lessons, min(2, layout.how_many(area.width, _LESSON_WIDTH, TIGHT)), TOUCH)
    most = layout.how_many(area.width, _PUZZLE_WIDTH, TIGHT)
    for across in (across for across in _PUZZLES_ACROSS if across <= most):
        height = max(_PUZZLE_HEIGHT, 0.6 * area.width / across)
        if len(pages := _paged(upper + _rows(puzzles, across, height), area.height)) == 1:
            return pages
    across = max((across for across in _PUZZLES_ACROSS if across <= most), default=most)
    return _paged(upper + _rows(puzzles, across, _PUZZLE_HEIGHT), area.height)
