"""Seats packed as tightly as they will go above a desk, for a table whose host needs all the room that it can get."""

import math

from pygame import FRect

from game.boards.trays import Tray, TrayShape
from game.shell import layout
from game.table.seat_place import NARROW, SeatPlace, least_panel_height, seat_place

SPACE = 10
TWO_COLUMNS = 900
"""A desk this wide has its parts side by side."""
_NAMEPLATE = (260, 72)
_SMALL_PURSE = 170
_LEAST_DESK = 610
_LEAST_WIDE_DESK = 340
_LEAST_DESK_FOR_A_MOVE = 420


def _block(area: FRect, count: int, across: int, height: float) -> tuple[list[FRect], FRect]:
    block, rest = layout.cut_top(area, layout.stack_height(math.ceil(count / across), height, SPACE), SPACE + 2)
    return layout.grid(block, count, across, SPACE), rest


def _with_only_a_purse(panel: FRect) -> SeatPlace:
    purse, header = layout.cut_right(panel, _SMALL_PURSE, 0)
    return SeatPlace(panel, panel, header, Tray(purse=layout.inset(purse, SPACE)))


def seats_above(
    area: FRect, tray: TrayShape, order: list[int], mover: int | None, brief: bool = False
) -> tuple[dict[int, SeatPlace], FRect]:
    """And the rest of the area. Where there is no room for every seat's holdings, only a `mover` has theirs."""
    if brief and tray.purse and mover is None:
        across = min(len(order), layout.how_many(area.width, _NAMEPLATE[0] + _SMALL_PURSE, SPACE))
        panels, desk = _block(area, len(order), across, _NAMEPLATE[1] + SPACE)
        return {seat: _with_only_a_purse(panel) for seat, panel in zip(order, panels, strict=True)}, desk
    least_width = max(NARROW, tray.slots * (tray.least[0] + 8))
    blocks = [
        _block(area, len(order), across, least_panel_height((area.width + SPACE) / across - SPACE, tray))
        for across in range(1, min(len(order), layout.how_many(area.width, least_width, SPACE)) + 1)
    ]
    panels, desk = max(blocks, key=lambda block: block[1].height)
    least_desk = _LEAST_WIDE_DESK if area.width >= TWO_COLUMNS else _LEAST_DESK
    if desk.height >= (least_desk if mover is None else min(least_desk, _LEAST_DESK_FOR_A_MOVE)):
        return {seat: seat_place(panel, tray) for seat, panel in zip(order, panels, strict=True)}, desk
    if mover is not None:
        (panel,), desk = _block(area, 1, 1, least_panel_height(area.width, tray))
        return {mover: seat_place(panel, tray)}, desk
    fit = layout.how_many(area.width, _NAMEPLATE[0], SPACE)
    panels, desk = _block(area, len(order), len(order) if fit >= len(order) else 2, _NAMEPLATE[1])
    return {seat: SeatPlace(panel, panel, panel, Tray()) for seat, panel in zip(order, panels, strict=True)}, desk
