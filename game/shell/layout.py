"""The stage that a window offers, and the helpers that divide it into named rectangles. None changes its argument."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVar

from pygame import FRect
from pygame.typing import Point

T = TypeVar("T")

TIGHT = 12
GAP = 24
MARGIN = 36
"""Between things that belong together, between things that do not, and inside a panel."""
TOUCH = 64
CONTROL = 76
BIG_CONTROL = 92
"""Heights of controls. Nothing that is touched is less than `TOUCH` either way: 44 pixels in a window 768 high."""

SHORTER_SIDE = 1080
_ZOOMS = {"normal": 1.0, "large": 1.17, "huge": 1.35}
_READING_ZOOMS = {"normal": 1.0, "large": 1.5, "huge": 2.0}
_WIDE_FROM = 1.5
_TALL_FROM = 1.4
_TELEVISION_CROP = 0.05
_WINDOW_MARGIN = 20


class WindowShape(StrEnum):
    WIDE = auto()
    SQUARISH = auto()
    TALL = auto()


_LEAST_ROOM = {WindowShape.WIDE: (1422, 800), WindowShape.SQUARISH: (1080, 1080), WindowShape.TALL: (800, 1422)}


@dataclass(frozen=True)
class Stage:
    """The whole window, in the units that scenes use."""

    width: int
    height: int
    arrangement: WindowShape
    reading_zoom: float = 1
    """How much larger still the words that one must read are set, where the stage's own zoom falls short."""

    def reading_size(self, size: float) -> int:
        return math.ceil(size * self.reading_zoom - 0.01)

    @property
    def whole(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    @property
    def safe(self) -> FRect:
        """Inside what a television may crop. No television is squarish."""
        if self.arrangement is WindowShape.SQUARISH:
            return inset(self.whole, _WINDOW_MARGIN)
        return inset(self.whole, round(self.width * _TELEVISION_CROP), round(self.height * _TELEVISION_CROP))

    @property
    def wide(self) -> bool:
        return self.arrangement is WindowShape.WIDE

    @property
    def tall(self) -> bool:
        return self.arrangement is WindowShape.TALL

    def pick(self, wide: T, squarish: T, tall: T) -> T:
        return wide if self.wide else tall if self.tall else squarish


def stage_for(window: tuple[int, int], text_size: str = "normal") -> Stage:
    """Larger text is a stage of fewer units, as far as that leaves every screen the room that it counts on."""
    width, height = (side * SHORTER_SIDE / min(window) for side in window)
    arrangement = WindowShape.SQUARISH
    if width >= _WIDE_FROM * height:
        arrangement = WindowShape.WIDE
    elif height >= _TALL_FROM * width:
        arrangement = WindowShape.TALL
    least_width, least_height = _LEAST_ROOM[arrangement]
    zoom = min(_ZOOMS[text_size], width / least_width, height / least_height)
    return Stage(round(width / zoom), round(height / zoom), arrangement, _READING_ZOOMS[text_size] / zoom)


@dataclass(frozen=True)
class Share:
    """A part of the length that the fixed sizes leave."""

    weight: float = 1


def _spans(start: float, length: float, sizes: Sequence[float | Share], gap: float) -> list[tuple[float, float]]:
    weights = sum(size.weight for size in sizes if isinstance(size, Share))
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if not isinstance(size, Share))
    start += 0 if weights else spare / 2
    spans = []
    for size in sizes:
        span = max(0, spare) * size.weight / weights if isinstance(size, Share) else size
        spans.append((start, span))
        start += span + gap
    return spans


def rows(area: FRect, *heights: float | Share, gap: float = GAP) -> list[FRect]:
    """From the top down. With no `Share` among them, they stand together in the middle."""
    return [FRect(area.left, top, area.width, height) for top, height in _spans(area.top, area.height, heights, gap)]


def columns(area: FRect, *widths: float | Share, gap: float = GAP) -> list[FRect]:
    """From left to right. With no `Share` among them, they stand together in the middle."""
    return [FRect(left, area.top, width, area.height) for left, width in _spans(area.left, area.width, widths, gap)]


def cut_top(area: FRect, height: float, gap: float = GAP) -> tuple[FRect, FRect]:
    """The piece, and the rest; likewise the other three."""
    piece, rest = rows(area, height, Share(), gap=gap)
    return piece, rest


def cut_bottom(area: FRect, height: float, gap: float = GAP) -> tuple[FRect, FRect]:
    rest, piece = rows(area, Share(), height, gap=gap)
    return piece, rest


def cut_left(area: FRect, width: float, gap: float = GAP) -> tuple[FRect, FRect]:
    piece, rest = columns(area, width, Share(), gap=gap)
    return piece, rest


def cut_right(area: FRect, width: float, gap: float = GAP) -> tuple[FRect, FRect]:
    rest, piece = columns(area, Share(), width, gap=gap)
    return piece, rest


def inset(area: FRect, across: float, down: float | None = None) -> FRect:
    """Smaller by so much on each side."""
    return area.inflate(-2 * across, -2 * (across if down is None else down))


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def at_most(area: FRect, width: float = math.inf, height: float = math.inf) -> FRect:
    """The middle of the area, no larger than this."""
    return centred(area.center, min(width, area.width), min(height, area.height))


def fit(area: FRect, aspect: float = 1) -> FRect:
    """The largest rectangle so many times as wide as it is high, in the middle of the area."""
    return at_most(area, area.height * aspect, area.width / aspect)


def how_many(length: float, size: float, gap: float = GAP) -> int:
    """Of that size, that fit in a line; one at least."""
    return max(1, int((length + gap + 0.01) // (size + gap)))


def grid(area: FRect, count: int, across: int, gap: float = GAP, most: Point = (math.inf, math.inf)) -> list[FRect]:
    """Equal cells in reading order, no larger than `most`. They stand in the middle, and so does a short last row."""
    if not count:
        return []
    down = math.ceil(count / across)
    width = min(most[0], (area.width + gap) / across - gap)
    height = min(most[1], (area.height + gap) / down - gap)
    return [
        cell
        for number, line in enumerate(rows(area, *[height] * down, gap=gap))
        for cell in columns(line, *[width] * min(across, count - number * across), gap=gap)
    ]


def columns_first(
    area: FRect, count: int, across: int, gap: float = GAP, most: Point = (math.inf, math.inf)
) -> list[FRect]:
    """A grid that is read down each column in turn."""
    cells = grid(area, math.ceil(count / across) * across, across, gap, most)
    return [cell for column in range(across) for cell in cells[column::across]][:count]


def capacity(area: FRect, cell: Point, gap: float = GAP) -> int:
    """How many such cells the area holds."""
    fits = area.width >= cell[0] and area.height >= cell[1]
    return how_many(area.width, cell[0], gap) * how_many(area.height, cell[1], gap) if fits else 0


def stack_height(count: int, height: float, gap: float = GAP) -> float:
    """Of so many rows with gaps between."""
    return max(0, count * (height + gap) - gap)


def notice_height(stage: Stage) -> float:
    """Of the strip at the foot of the safe area where a notice shows: two or three lines of small text."""
    return stage.pick(72, 72, 106)
