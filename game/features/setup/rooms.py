"""Where set-up's seats, opening position, options and start buttons stand."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.features.setup.seats import LEAST_HEIGHT, MOST_HEIGHT
from game.shell import layout, theme
from game.shell.canvas import text_height
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT, TOUCH, Share, Stage

_LEAST_PREVIEW = 150
_LEAST_CONTROL_WIDTH = 470


@dataclass(frozen=True)
class Rooms:
    seats: list[FRect]
    options: list[FRect]
    preview: FRect | None
    note: FRect
    start: FRect


def _stack(area: FRect, count: int, across: int, tallest: float) -> list[FRect]:
    """One that is left over has its row to itself."""
    down = math.ceil(count / across)
    gap = GAP if across == 1 and area.height >= layout.stack_height(down, tallest) else TIGHT
    cells = layout.grid(area, down * across, across, gap, most=(math.inf, tallest))
    return [*cells[: count - 1], cells[count - 1].union(cells[-1])]


def _preview_and_note(area: FRect, note: str) -> tuple[FRect | None, FRect]:
    """The picture gives way to the words."""
    height = text_height(note, theme.SMALL, area.width - 2 * TIGHT) + TIGHT if note else 0
    words, picture = layout.cut_bottom(area, height, TIGHT if note else 0)
    return (picture, words) if picture.height >= _LEAST_PREVIEW else (None, layout.at_most(area, height=height))


def rooms_for(
    stage: Stage, body: FRect, seats: int, options: int, note: str, start_height: Callable[[float], float]
) -> Rooms:
    """`start_height` is what the start buttons need at a given width."""
    if stage.wide:
        side = max(_LEAST_CONTROL_WIDTH, body.width * 0.28)
        left, middle, right = layout.columns(body, side - 50, Share(), side + 20)
        start, above = layout.cut_bottom(middle, start_height(middle.width))
        cards = _stack(left, seats, 1, MOST_HEIGHT)
        steppers = _stack(right, options, 1, BIG_CONTROL)
        return Rooms(cards, steppers, *_preview_and_note(above, note), start)
    start, rest = layout.cut_bottom(body, start_height(body.width))
    if not stage.tall:
        lower, upper = layout.cut_bottom(rest, layout.stack_height(math.ceil(options / 2), CONTROL, TIGHT))
        people, picture = layout.columns(upper, Share(), Share(), gap=TIGHT)
        cards = _stack(people, seats, 1, MOST_HEIGHT)
        steppers = _stack(lower, options, 2, CONTROL)
    elif rest.width >= 2 * _LEAST_CONTROL_WIDTH:
        height = max(layout.stack_height(seats, MOST_HEIGHT - GAP, TIGHT), layout.stack_height(options, CONTROL, TIGHT))
        lower, picture = layout.cut_bottom(rest, height)
        people, rules = layout.columns(lower, Share(0.9), Share(), gap=TIGHT)
        cards = _stack(people, seats, 1, MOST_HEIGHT)
        steppers = _stack(rules, options, 1, BIG_CONTROL)
    else:
        seated = layout.stack_height(seats, LEAST_HEIGHT, TIGHT)
        heights = seated, min(layout.stack_height(options, TOUCH, TIGHT), rest.height - seated - 2 * TIGHT)
        picture, people, rules = layout.rows(rest, Share(), *heights, gap=TIGHT)
        cards = _stack(people, seats, 1, LEAST_HEIGHT)
        steppers = _stack(rules, options, 1, TOUCH)
    return Rooms(cards, steppers, *_preview_and_note(picture, note), start)
