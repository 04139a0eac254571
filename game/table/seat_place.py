"""How a seat's panel divides between who sits there and what they hold, at whatever size it is given."""

from dataclasses import dataclass

from pygame import FRect
from pygame.math import clamp

from game.boards.trays import SLOT_GAP, Tray, TrayShape, slots_in, tray_in
from game.shell import layout
from game.shell.layout import TOUCH

NARROW = 330
"""A panel narrower than this has its portrait above its name, if it is high enough."""
UPRIGHT_HEADER = 190
_HEADER = (72, 104)
_ONE_LINE = (96, 124)
"""The heights of a panel that has its holdings beside its header."""
_NAME_ROOM = 270
_PADDING = 8


@dataclass(frozen=True)
class SeatPlace:
    panel: FRect
    band: FRect
    """The part in the seat's colour."""
    header: FRect
    """Within the band, for the portrait and the words."""
    tray: Tray


def _purse_in_band(width: float, tray: TrayShape) -> bool:
    return width - tray.purse >= _NAME_ROOM + 60


def _below_header(width: float, tray: TrayShape, slots_height: float) -> float:
    purse = TOUCH + SLOT_GAP if tray.purse and not _purse_in_band(width, tray) else 0
    return purse + slots_height + 2 * _PADDING


def _fits_one_line(width: float, tray: TrayShape) -> bool:
    return not tray.purse and width >= _NAME_ROOM + tray.slots * TOUCH


def least_panel_height(width: float, tray: TrayShape) -> float:
    return _ONE_LINE[0] if _fits_one_line(width, tray) else _HEADER[0] + _below_header(width, tray, tray.least[1])


def panel_height(width: float, room: float, tray: TrayShape, roomy: bool = False) -> float:
    """As much of the room as is of use, but never less than a panel needs. A `roomy` one has a column to itself."""
    if width < NARROW:
        return min(room, UPRIGHT_HEADER + 20 + tray.slots * (TOUCH + 12))
    least = _HEADER[0] + _below_header(width, tray, tray.least[1])
    if not tray.slots or (_fits_one_line(width, tray) and (room < least + 40 or not roomy)):
        return clamp(room, _ONE_LINE[0], _ONE_LINE[1] * (1.3 if roomy else 1))
    slots = tray.best_height * ((2.3 if tray.slots == 4 else 1.5) if roomy else 1)
    return clamp(room, least, _HEADER[1] + _below_header(width, tray, slots))


def seat_place(panel: FRect, tray: TrayShape) -> SeatPlace:
    if not tray.slots:
        return SeatPlace(panel, panel, panel, Tray())
    least = _below_header(panel.width, tray, tray.least[1])
    if _fits_one_line(panel.width, tray) and panel.height < _HEADER[0] + least + 40:
        slot = clamp((panel.width - 400) / tray.slots, TOUCH + SLOT_GAP, 150)
        rest, band = layout.cut_right(panel, tray.slots * slot + 2 * _PADDING - SLOT_GAP, 0)
        return SeatPlace(
            panel, band, band, Tray(layout.grid(layout.inset(rest, _PADDING), tray.slots, tray.slots, SLOT_GAP))
        )
    height = clamp(0.36 * panel.height + (0 if tray.purse else 12), _HEADER[0], _HEADER[1])
    if panel.width < NARROW:
        stacked = layout.stack_height(tray.slots, TOUCH, SLOT_GAP) + 2 * _PADDING
        height = panel.height - (stacked if panel.height - stacked >= UPRIGHT_HEADER - 10 else TOUCH + 30)
    band, rest = layout.cut_top(panel, min(height, panel.height - least), 0)
    rest = layout.inset(rest, _PADDING)
    if tray.purse and _purse_in_band(panel.width, tray):
        purse, header = layout.cut_right(band, tray.purse + _PADDING, 0)
        purse = layout.at_most(purse, height=TOUCH).inflate(-_PADDING, 0).move(-_PADDING / 2, 0)
        return SeatPlace(panel, band, header, Tray(slots_in(rest, tray), purse))
    return SeatPlace(panel, band, band, tray_in(rest, tray))
