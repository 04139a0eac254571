"""Lessons and puzzles as buttons on shelves, over as many pages as they need."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.shell import layout
from game.shell.layout import TIGHT, TOUCH
from game.ui.shelves import Shelf, ShelfItem

_HEADING = 48
_NAMED_WIDTH = 330
_MOST_STRETCH = 1.45


@dataclass(frozen=True)
class ShelfRow:
    shelf: Shelf
    height: float
    across: int = 1
    entries: Sequence[ShelfItem] = ()
    """A heading has none."""


@dataclass
class ShelfPage:
    rows: list[ShelfRow] = field(default_factory=list)

    @property
    def height(self) -> float:
        return sum(row.height + TIGHT for row in self.rows) - TIGHT

    def holds(self, wanted: ShelfItem | None) -> bool:
        return any(entry is wanted for row in self.rows for entry in row.entries)

    def places(self, area: FRect) -> list[tuple[ShelfRow, FRect]]:
        """The buttons grow into what room is spare."""
        buttons = sum(row.height for row in self.rows if row.entries)
        stretch = min(_MOST_STRETCH, 1 + (area.height - self.height) / max(1, buttons))
        heights = [row.height * (stretch if row.entries else 1) for row in self.rows]
        return list(zip(self.rows, layout.rows(area, *heights, layout.Share(), gap=TIGHT), strict=False))


def _rows(shelf: Shelf, width: float) -> list[ShelfRow]:
    across = min(2, layout.how_many(width, _NAMED_WIDTH, TIGHT))
    height = TOUCH + 10  # A name may take two lines.
    entries = shelf.entries
    return [
        ShelfRow(shelf, height, across, entries[first : first + across]) for first in range(0, len(entries), across)
    ]


def pages_of(shelves: Sequence[Shelf], area: FRect) -> list[ShelfPage]:
    """Each shelf has its heading on every page that it reaches."""
    pages = [ShelfPage()]
    for row in (row for shelf in shelves for row in _rows(shelf, area.width)):
        headed = [ShelfRow(row.shelf, _HEADING), row]
        added = [row] if pages[-1].rows and pages[-1].rows[-1].shelf is row.shelf else headed
        if ShelfPage(pages[-1].rows + added).height <= area.height:
            pages[-1].rows += added
        else:
            pages.append(ShelfPage(headed))
    return pages
