"""The room for what a seat holds. A board says what it needs, and a screen gives it what it can."""

import math
from dataclasses import dataclass, field

from pygame import FRect

from game.shell import layout

SLOT_GAP = 6


@dataclass(frozen=True)
class TrayShape:
    slots: int = 0
    least: tuple[float, float] = (layout.TOUCH, layout.TOUCH)
    """The smallest slot that can be read and touched."""
    best_height: float = 0
    purse: float = 0
    """The width of a strip for lives and the like, if the game has any."""


@dataclass(frozen=True)
class Tray:
    slots: list[FRect] = field(default_factory=list)
    purse: FRect | None = None


def slots_in(area: FRect, shape: TrayShape) -> list[FRect]:
    """In one row, one column or a block: whichever is kindest to the slots' proportions."""

    def roominess(across: int) -> float:
        down = math.ceil(shape.slots / across)
        return min(area.width / across / shape.least[0], area.height / down / shape.least[1])

    even = [across for across in range(shape.slots, 0, -1) if shape.slots % across == 0]
    return layout.grid(area, shape.slots, max(even, key=roominess, default=1), SLOT_GAP)


def tray_in(area: FRect, shape: TrayShape) -> Tray:
    """With the purse above the slots."""
    purse, rest = layout.cut_top(area, layout.TOUCH, SLOT_GAP) if shape.purse else (None, area)
    return Tray(slots_in(rest, shape), purse)
