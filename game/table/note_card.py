"""The card on which a move is told and the coach speaks."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.devices import Devices
from game.shell.intents import Action
from game.shell.text import wrap
from game.table.message import TUTOR
from game.ui.puppets import Pose, draw_standing_puppet
from game.ui.widgets.panels import draw_plaque
from game.ui.widgets.prompts import PROMPT_LINE, draw_prompts, prompt_lines

_LEADING = 1.2
_HEADING = 38
_PADDING = 10
_PAGE_SECONDS = 6
_ROOM_FOR_THE_COACH = (640, 150)


@dataclass(frozen=True)
class Note:
    text: str
    heading: str = ""
    icon: str = ""
    colour: str = theme.BRASS_LIGHT
    detail: str = ""
    """Shown if there is room."""
    mood: str | None = None
    """The coach's, if it is the coach who speaks."""


def draw_card(
    canvas: Canvas, rect: FRect, note: Note, devices: Devices, prompts: Sequence[tuple[Action, str]], clock: float
) -> None:
    """The text has first call on the room; then the heading, the prompts and the detail. Too long a text has pages."""
    lines = prompt_lines(devices, prompts, rect.width - 4 * _PADDING)
    page = int(clock / _PAGE_SECONDS)

    def paint() -> None:
        draw_plaque(canvas, rect, note.colour if note.heading else theme.BRASS_DARK)
        room = words = layout.inset(rect, 2 * _PADDING, _PADDING)
        if note.mood is not None and rect.width >= _ROOM_FOR_THE_COACH[0] and rect.height >= _ROOM_FOR_THE_COACH[1]:
            words = layout.cut_left(room, 104, _PADDING)[1]
        needed = text_height(note.text, theme.SMALL, words.width, _LEADING) + (_HEADING if note.heading else 0)
        if lines and needed + PROMPT_LINE * len(lines) <= room.height:
            foot, room = layout.cut_bottom(room, PROMPT_LINE * len(lines), 0)
            draw_prompts(canvas, devices, prompts, foot)
        if words.left > room.left:
            draw_standing_puppet(canvas, TUTOR, layout.fit(layout.cut_left(room, 104)[0]), Pose(note.mood or ""))
        _paint_words(canvas, words.clip(room), note, page)

    canvas.patch("review card", rect, (note, lines, devices.last.style, page), paint)


def _paint_words(canvas: Canvas, room: FRect, note: Note, page: int) -> None:
    def height(text: str, size: float) -> float:
        return text_height(text, size, room.width, _LEADING)

    heading = _HEADING if note.heading and _HEADING + height(note.text, theme.SMALL) <= room.height else 0
    detail = height(note.detail, theme.SMALL) + 6 if note.detail else 0
    detail = detail if heading + height(note.text, theme.SMALL) + detail <= room.height else 0
    sizes = range(canvas.stage.reading_size(theme.MEDIUM), theme.SMALL, -4)
    size = next((size for size in sizes if heading + height(note.text, size) + detail <= room.height), theme.SMALL)
    lines = wrap(note.text, size, room.width)
    at_once = layout.how_many(room.height, size * _LEADING, 0)
    pages = [lines[first : first + at_once] for first in range(0, len(lines), at_once)] or [()]
    shown = pages[page % len(pages)]
    top, middle, foot = layout.rows(room, heading, len(shown) * size * _LEADING, detail, gap=0)
    if heading:
        icon, words = layout.cut_left(top, 30, _PADDING)
        canvas.sprite(f"icons/{note.icon}", icon.center, 30, tint=note.colour)
        canvas.text(note.heading, words.midleft, theme.MEDIUM, note.colour, align="left", width=words.width, own=True)
    align = "left" if note.heading else "centre"
    canvas.paragraph("\n".join(shown), middle, size, theme.PAPER, align=align, leading=_LEADING)
    if detail:
        canvas.paragraph(note.detail, foot.move(0, 3), theme.SMALL, theme.MIST, align=align, leading=_LEADING)
