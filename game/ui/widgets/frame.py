"""The rooms that every menu screen has: a header, a body, and a footer for help, prompts and notices."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.shell import layout, theme
from game.shell.canvas import text_height
from game.shell.layout import CONTROL, GAP, TIGHT, Share, Stage
from game.shell.text import LEADING, text_width
from game.ui.widgets.prompts import PROMPT_LINE

_VALANCE = 40
"""How far the theatre's top curtain hangs."""
_HELP_LENGTH = 1650
"""The room for a sentence of help, were it on one line."""


@dataclass(frozen=True)
class Frame:
    back: FRect
    corner: list[FRect]
    """For buttons at the top right."""
    heading: FRect
    body: FRect
    footer: FRect
    """Help and prompts, which a notice covers. No control stands here."""
    help: FRect
    prompts: FRect

    @property
    def above_footer(self) -> FRect:
        """For a screen with no header, and for a dialog."""
        return self.body.union(self.back)


def frame_for(
    stage: Stage, heading: str = "", back_width: float = 0, corner_widths: Sequence[float] = (), helps: bool = False
) -> Frame:
    safe = layout.cut_top(stage.safe, max(0, _VALANCE - stage.safe.top), 0)[1]
    help_height = -(-_HELP_LENGTH // safe.width) * theme.SMALL * LEADING + 4 if helps else 0
    prompts_height = PROMPT_LINE * stage.pick(1, 1, 2)
    footer, rest = layout.cut_bottom(safe, max(layout.notice_height(stage), help_height + prompts_height), TIGHT + 4)
    prompts, help = layout.cut_bottom(footer, prompts_height if helps else footer.height, 0)

    header, body = layout.cut_top(rest, CONTROL)
    back, between, *corner = layout.columns(header, back_width, Share(), *corner_widths, gap=TIGHT)
    if corner and between.width <= 0:
        line, body = layout.cut_top(body, CONTROL)
        corner = layout.columns(line, *corner_widths, gap=TIGHT)
        between = layout.cut_left(header, back_width)[1]
    width = text_width(heading, theme.HEADING) + GAP
    if width <= between.width:
        return Frame(back, corner, layout.at_most(header, width).clamp(between), body, footer, help, prompts)
    title, body = layout.cut_top(body, text_height(heading, theme.HEADING, body.width), TIGHT)
    return Frame(back, corner, title.move(0, -TIGHT / 2), body, footer, help, prompts)
