"""Where the move list, the coach's card, the timeline and the buttons go on the review's desk."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect
from pygame.math import clamp

from game.boards.move_list import LEAST_HEIGHT
from game.shell import layout
from game.shell.devices import Devices
from game.shell.layout import CONTROL, TOUCH, Share
from game.table.places import Places
from game.table.seat_rows import SPACE, TWO_COLUMNS
from game.ui.keyed_buttons import SQUARE_BUTTON, keyed
from game.ui.menus import Command
from game.ui.widgets.controls import Button

_LEAST_CARD = 140
_ROOM_FOR_ONE_COLUMN = 760


@dataclass(frozen=True)
class Desk:
    moves: FRect | None
    best: list[FRect]
    """For each of the coach's best moves, if they are wanted."""
    card: FRect
    actions: FRect
    bar: FRect
    timeline: FRect | None
    """None where it has to stand among the bar's buttons."""


def desk_in(places: Places, coached: bool, best: int) -> Desk:
    rest = places.message
    two_columns = places.message.width >= TWO_COLUMNS and places.message.height < _ROOM_FOR_ONE_COLUMN
    control = CONTROL - 4 if rest.height >= (400 if two_columns else 660) else TOUCH
    bar, rest = layout.cut_bottom(rest, control, SPACE + 4)
    timeline = places.strip and layout.at_most(places.strip, height=130)
    if not timeline and places.message.height >= 480:
        timeline, rest = layout.cut_bottom(rest, clamp(0.13 * places.message.height, TOUCH, 110), SPACE)
    stacked = layout.stack_height(best, TOUCH, SPACE)
    if two_columns:
        left, moves = layout.columns(rest, Share(), Share(), gap=SPACE + 2)
        if rest.height >= 240:
            actions, card = layout.cut_bottom(left, control, SPACE)
        else:
            card = left
            actions, moves = layout.cut_bottom(moves, control, SPACE)
    else:
        height = clamp(0.46 * (rest.height - control), _LEAST_CARD, 250 if coached else 160)
        if best and (spare := rest.height - control - stacked - 2 * SPACE - 1) >= _LEAST_CARD:
            height = min(height, spare)
        moves, card, actions = layout.rows(rest, Share(), height, control, gap=SPACE)
    if not best:
        return Desk(moves, [], card, actions, bar, timeline)
    if moves.height < stacked:
        side_by_side = layout.columns(moves.inflate(0, -4), *[Share()] * best, gap=SPACE)
        return Desk(None, side_by_side, card, actions, bar, timeline)
    if moves.height < stacked + SPACE + LEAST_HEIGHT:
        return Desk(None, layout.rows(moves, *[Share()] * best, gap=SPACE), card, actions, bar, timeline)
    lines, moves = layout.cut_bottom(moves, stacked, SPACE)
    return Desk(moves, layout.rows(lines, *[TOUCH] * best, gap=SPACE), card, actions, bar, timeline)


def stepping_bar(
    steps: Sequence[Command], autoplay: Command, ends: Sequence[Command], bar: FRect, devices: Devices, timeline: bool
) -> tuple[list[Button], FRect]:
    """The steps back and on are the largest. Also the room between them, where the `timeline` may have to stand."""
    first, previous, onward, last = steps
    wide: float | Share = (104 if bar.width >= 700 else SQUARE_BUTTON + 12) if timeline else Share()
    slots: list[tuple[Command | None, float | Share]] = [(previous, wide), (onward, wide)]
    if timeline or bar.width >= 740:
        slots.insert(1, (None, Share()) if timeline else (autoplay, SQUARE_BUTTON))
    if not timeline or bar.width >= 900:
        slots = [(first, SQUARE_BUTTON), *slots, (last, SQUARE_BUTTON)]
    slots = [(ends[0], SQUARE_BUTTON), *slots, (ends[1], SQUARE_BUTTON)]
    cells = layout.columns(bar, *(width for _command, width in slots), gap=8)
    buttons = [keyed(command, cell, devices) for (command, _width), cell in zip(slots, cells, strict=True) if command]
    return buttons, cells[len(cells) // 2]
