"""Where things stand on the title. It is apart so that the launch can rasterise the logo while the rest loads."""

from dataclasses import dataclass

from pygame import FRect

from game.boards.sets import LOGO_ASPECT, LOGO_WIDTH
from game.shell import layout, theme
from game.shell.layout import BIG_CONTROL, CONTROL, GAP, MARGIN, TIGHT, Share, Stage
from game.shell.text import LEADING
from game.widgets.frame import frame_for

_WIDEST, _WIDEST_BUTTON = 1540, 400
_HEADROOM, _SNUG = 70, 810
LESSER_BUTTONS = 6
_TAGLINE = 2 * theme.BODY * LEADING


@dataclass(frozen=True)
class TitleLayout:
    logo: FRect
    tagline: FRect
    pen: FRect
    """For the heap of toys."""
    menu: FRect
    across: int
    """How many buttons stand side by side under the first."""


def title_layout(stage: Stage) -> TitleLayout:
    room = layout.at_most(frame_for(stage).above_footer, _WIDEST)
    # What the height can spare goes above, clear of the curtain.
    room = layout.cut_top(room, min(_HEADROOM, max(0, room.height - _SNUG)) if stage.wide else 0, 0)[1]
    across = stage.pick(1, 3, 2)
    if across == 1:
        menu, show = layout.cut_right(room, min(440, 0.3 * room.width), room.width / 24)
        sign, pen = layout.rows(show, Share(3), Share(2), gap=0)
    else:
        lines = 1 + LESSER_BUTTONS // across
        height = layout.stack_height(lines, stage.pick(CONTROL, CONTROL, BIG_CONTROL), TIGHT) + MARGIN
        sign, menu, pen = layout.rows(room, Share(4), height, Share(3), gap=TIGHT)
        menu = layout.at_most(menu, min(across * _WIDEST_BUTTON, LOGO_WIDTH + 2 * GAP))
    width = round(min(LOGO_WIDTH, sign.width, (sign.height - _TAGLINE) * LOGO_ASPECT))
    logo, tagline = layout.rows(sign, width / LOGO_ASPECT, _TAGLINE, gap=0)
    return TitleLayout(layout.at_most(logo, width), tagline, pen.move(0, GAP), menu, across)
