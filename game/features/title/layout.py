"""Where things stand on the title. It is apart so that the launch can rasterise the logo while the rest loads."""

from dataclasses import dataclass

from pygame import FRect

from game.shell import layout, theme
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, TIGHT, TOUCH, Share, Stage
from game.shell.text import LEADING
from game.ui.sets import LOGO_ASPECT, LOGO_WIDTH
from game.ui.widgets.frame import frame_for

_WIDEST = 1540
_WIDEST_BUTTON = 400
_WIDEST_BLOCK = 1080
_HEADROOM = 70
_SNUG = 810
_LESSER_BUTTONS = 8
_WIDEST_FIRST = 620
_WIDEST_COLUMN = 540
_FIRST = 1.4
_TICKET = 1.2
_MENU_GAP = TIGHT + 4
"""The first two are heights, in those of a lesser button."""
_TAGLINE = 2 * theme.BODY * LEADING


@dataclass(frozen=True)
class MenuRooms:
    first: list[FRect]
    """For Continue, if there is something to continue, and Play."""
    tickets: list[FRect]
    lesser: list[FRect]


@dataclass(frozen=True)
class TitleLayout:
    logo: FRect
    tagline: FRect
    pen: FRect
    """For the heap of toys."""
    menu: FRect
    across: int
    """How many of the lesser buttons stand side by side."""
    is_a_column: bool

    def menu_rooms(self, continues: bool) -> MenuRooms:
        lines = _LESSER_BUTTONS // self.across
        if self.is_a_column:
            leading = [_FIRST, 1.0] if continues else [_FIRST]
            weights = [*leading, _TICKET, _TICKET, *[1.0] * lines]
            area = layout.at_most(self.menu, height=sum(weights) * BIG_CONTROL + len(weights) * _MENU_GAP)
            rows = layout.rows(area, *map(Share, weights), gap=_MENU_GAP)
            first = rows[: len(leading)]
            tickets = rows[len(leading) : -lines]
        else:
            rows = layout.rows(self.menu, *map(Share, (_FIRST, _TICKET, *[1] * lines)), gap=_MENU_GAP)
            both = layout.columns(rows[0], Share(2), Share(), gap=_MENU_GAP)
            first = both if continues else [layout.at_most(rows[0], _WIDEST_FIRST)]
            tickets = layout.columns(rows[1], Share(), Share(), gap=_MENU_GAP)
        lesser = [cell for row in rows[-lines:] for cell in layout.grid(row, self.across, self.across, _MENU_GAP)]
        return MenuRooms(first, tickets, lesser)


def title_layout(stage: Stage) -> TitleLayout:
    room = layout.at_most(frame_for(stage).above_footer, _WIDEST)
    # What the height can spare goes above, clear of the curtain.
    room = layout.cut_top(room, min(_HEADROOM, max(0, room.height - _SNUG)) if stage.wide else 0, 0)[1]
    across = stage.pick(2, 4, 2)
    if stage.wide:
        menu, show = layout.cut_right(room, min(_WIDEST_COLUMN, 0.4 * room.width), room.width / 30)
        sign, pen = layout.rows(show, Share(3), Share(2), gap=0)
    else:
        lines = _LESSER_BUTTONS // across
        height = (_FIRST + _TICKET + lines) * stage.pick(CONTROL, TOUCH + 2, CONTROL + 4) + (lines + 1) * _MENU_GAP
        sign, menu, pen = layout.rows(room, Share(4), height, Share(3), gap=TIGHT)
        menu = layout.at_most(menu, min(across * _WIDEST_BUTTON, _WIDEST_BLOCK))
    width = round(min(LOGO_WIDTH, sign.width, (sign.height - _TAGLINE) * LOGO_ASPECT))
    logo, tagline = layout.rows(sign, width / LOGO_ASPECT, _TAGLINE, gap=0)
    return TitleLayout(layout.at_most(logo, width), tagline, pen.move(0, GAP), menu, across, stage.wide)
