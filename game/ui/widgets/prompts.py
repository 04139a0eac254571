"""The symbols of the keys and buttons on the device last used."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.devices import Devices
from game.shell.intents import Action, Device, Style
from game.shell.layout import centred
from game.shell.text import text_width

KEY_HEIGHT = 40
PROMPT_LINE = 44
_BETWEEN = 28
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


def _prompt_width(label: str, text: str) -> float:
    """With the space after it. One with no text leans on the next."""
    return key_width(label) + (10 + text_width(text, theme.SMALL) + _BETWEEN if text else 6)


def prompt_lines(
    devices: Devices, prompts: Sequence[tuple[Action, str]], width: float, device: Device | None = None
) -> list[list[tuple[str, str]]]:
    """Each button's label with what it does, in lines of that width."""
    lines: list[list[tuple[str, str]]] = []
    for prompt in ((label, text) for action, text in prompts if (label := devices.label(action, device))):
        if not lines or sum(_prompt_width(*each) for each in (*lines[-1], prompt)) - _BETWEEN > width:
            leaning = lines and len(lines[-1]) > 1 and not lines[-1][-1][1]
            lines.append([lines[-1].pop()] if leaning else [])
        lines[-1].append(prompt)
    return lines


def draw_prompts(
    canvas: Canvas,
    devices: Devices,
    prompts: Sequence[tuple[Action, str]],
    area: FRect,
    backed: bool = False,
    device: Device | None = None,
) -> None:
    """The buttons of `device`, or of the last one used, with what each does. A pointer has none.

    They take as many lines as the area's width needs. `backed` hides what lies beneath.
    """
    lines = prompt_lines(devices, prompts, area.width, device)
    for number, line in enumerate(lines):
        width = sum(_prompt_width(*prompt) for prompt in line) - _BETWEEN
        x, y = area.centerx - width / 2, area.centery + PROMPT_LINE * (number - (len(lines) - 1) / 2)
        if backed:
            canvas.box(
                centred((area.centerx, y), width + 40, PROMPT_LINE + 8 if len(lines) == 1 else PROMPT_LINE),
                theme.NIGHT,
                radius=26,
            )
        for label, text in line:
            draw_key(canvas, label, (device or devices.last).style, (x + key_width(label) / 2, y))
            at = (x + key_width(label) + 10, y)
            canvas.text(text, at, theme.SMALL, theme.PAPER, align="left", outline=theme.NIGHT)
            x += _prompt_width(label, text)
