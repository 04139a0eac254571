"""The two signs of attract mode: the operator's banner, and the invitation to play."""

from pygame import FRect

from game.effects import easing
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import GAP, MARGIN, TIGHT
from game.shell.text import LEADING, text_width, wrap_evenly
from game.widgets.controls import LABEL_LEADING
from game.widgets.panels import draw_plaque
from game.words import _


def _invitation() -> str:
    return _("Press any button")


def invitation_width() -> float:
    return text_width(_invitation(), theme.LARGE) + 4 * MARGIN


def draw_invitation(canvas: Canvas, rect: FRect, pulsing: bool) -> None:
    beat = easing.pulse(canvas.clockwork, 1.6) if pulsing else 0.5
    canvas.shadow(rect.inflate(TIGHT, TIGHT), 22, theme.BRASS_LIGHT, 0.25 + 0.75 * beat)
    canvas.box(rect, "#FFF6C9", shade="#FFC042", border=theme.INK, radius=rect.height / 2)
    words = layout.inset(rect, GAP, 0)
    size = theme.LARGE if text_width(_invitation(), theme.LARGE) <= words.width else theme.MEDIUM
    canvas.paragraph(_invitation(), words, size, leading=LABEL_LEADING)


def banner_size(banner: str, widest: float) -> tuple[float, float]:
    """Of a plaque that holds it in type that can be read from the aisle."""
    lines = wrap_evenly(banner, theme.BODY, widest - 2 * GAP)
    width = max(text_width(line, theme.BODY) for line in lines) + 2 * MARGIN
    return min(widest, width), len(lines) * theme.BODY * LEADING + 2 * TIGHT


def draw_banner(canvas: Canvas, banner: str, rect: FRect, size: float) -> None:
    """It is the operator's own text, so what the plaque has no lines for ends in an ellipsis."""
    draw_plaque(canvas, rect, theme.BRASS)
    words, line_height = layout.inset(rect, GAP, TIGHT / 2), size * LABEL_LEADING
    lines, room = wrap_evenly(banner, size, words.width + 1), layout.how_many(words.height, line_height, 0)
    shown = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
    for line, row in zip(shown, layout.rows(words, *[line_height] * len(shown), gap=0), strict=True):
        canvas.text(line, row.center, size, theme.BRASS_LIGHT, width=words.width + 1, own=True)
