"""A shelf of lessons or puzzles, and the badges that show what is done."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.shell import theme
from game.shell.canvas import Canvas
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.levels import Level
from game.ui import markers

_BADGES = {
    PuzzleMark.SHOWN: ("icons/eye", theme.DUSK, theme.WHITE),
    PuzzleMark.SOLVED: ("icons/check", theme.RIGHT, theme.WHITE),
    PuzzleMark.CLEAN: ("icons/star", theme.BRASS_LIGHT, theme.INK),
}


@dataclass(frozen=True)
class ShelfItem:
    label: str
    open: Callable[[], object]
    level: Level | None
    """What its picture shows."""
    title: str
    """Of the picture."""
    number: int = 0
    icon: str = ""
    """In the number's place."""
    result: PuzzleMark | None = None


@dataclass(frozen=True)
class Shelf:
    icon: str
    heading: str
    tally: str
    entries: Sequence[ShelfItem]


def tally(finished: set[str], levels: Sequence[Level]) -> str:
    return f"{len(finished & {level.id for level in levels})} / {len(levels)}"


def draw_result_badge(canvas: Canvas, mark: PuzzleMark | None, at: Vector2) -> None:
    if mark in _BADGES:
        icon, fill, ink = _BADGES[mark]
        markers.draw_badge(canvas, icon, at, 20, fill, ink)
