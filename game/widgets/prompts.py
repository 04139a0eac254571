"""The symbols of the keys and buttons on the device last used."""

from collections.abc import Sequence

from pygame.typing import Point

from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.devices import Devices
from game.shell.intents import Action, Style
from game.shell.text import text_width
from game.widgets.panels import centred

KEY_HEIGHT = 40
_FACE_COLOURS = {
    Style.XBOX: {"A": "#7BD86B", "B": "#FF7B6B", "X": "#6CB6FF", "Y": "#FFD84D"},
    Style.PLAYSTATION: {"×": "#9DBBFF", "○": "#FF7B7B", "□": "#FFA8E0", "△": "#5FE3C0"},
}


def key_width(label: str) -> float:
    return KEY_HEIGHT if len(label) == 1 else text_width(label, theme.SMALL) + 22


def draw_key(canvas: Canvas, label: str, style: Style, centre: Point) -> None:
    rect = centred(centre, key_width(label), KEY_HEIGHT)
    if style is Style.KEYBOARD:
        canvas.box(rect, theme.WHITE, shade=theme.MIST, border=theme.INK, radius=9, thickness=3)
        canvas.text(label, centre, theme.SMALL)
    else:
        canvas.box(rect, theme.NIGHT, border=theme.MIST, radius=20, thickness=2)
        canvas.text(label, centre, theme.SMALL, _FACE_COLOURS.get(style, {}).get(label, theme.WHITE))


def draw_prompts(
    canvas: Canvas, devices: Devices, prompts: Sequence[tuple[Action, str]], centre: Point, backed: bool = False
) -> None:
    """A line of buttons with what each does. A pointer needs none. `backed` hides what lies beneath."""
    shown = [(label, text) for action, text in prompts if (label := devices.label(action))]
    widths = [key_width(label) + (text_width(text, theme.SMALL) + 38 if text else 6) for label, text in shown]
    x = centre[0] - (sum(widths) - 28) / 2
    if backed and shown:
        canvas.box(centred(centre, sum(widths) + 12, KEY_HEIGHT + 12), theme.NIGHT, radius=26)
    for (label, text), width in zip(shown, widths, strict=True):
        draw_key(canvas, label, devices.last.style, (x + key_width(label) / 2, centre[1]))
        canvas.text(text, (x + key_width(label) + 10, centre[1]), theme.SMALL, theme.PAPER, align="left")
        x += width
