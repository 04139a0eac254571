"""The card that holds the table's message. Its words are as large as its room and the setting allow."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import FRect
from pygame.math import clamp

from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.devices import Devices
from game.shell.intents import Action, Device
from game.shell.layout import TIGHT
from game.shell.text import wrap
from game.ui.puppets import Pose, draw_standing_puppet
from game.ui.widgets.prompts import PROMPT_LINE, draw_prompts, prompt_lines

Picture = Callable[[Canvas, FRect], None]
"""It fills a square."""
_LEADING = 1.2
_PADDING = 14
_DOTS = 16
_STEADY_HEIGHT = 176
"""Short messages all get this much, so that the card does not jump as the pointer moves."""


@dataclass(frozen=True)
class Look:
    fill: str
    shade: str
    border: str
    ink: str
    heading_ink: str
    aside_ink: str


PLAQUE = Look(theme.DUSK, theme.NIGHT, theme.BRASS_DARK, theme.PAPER, theme.BRASS_LIGHT, theme.MIST)
PAPER = Look(theme.PAPER, theme.PAPER_SHADE, theme.BRASS, theme.INK, theme.WINE, theme.FADED_INK)
NEWS = Look("#A82C4D", theme.WINE, theme.BRASS_LIGHT, theme.WHITE, theme.BRASS_LIGHT, theme.PAPER)
WARNING = Look(theme.WRONG, theme.NIGHT, theme.BRASS_LIGHT, theme.PAPER, theme.PAPER, theme.PAPER)


@dataclass(frozen=True)
class MessageCard:
    words: str
    look: Look
    heading: str = ""
    aside: str = ""
    pictures: tuple[Picture, ...] = ()
    progress: tuple[int, int] | None = None
    trivia: str = ""
    """It stands in for a missing aside, where there is room to spare."""


def speaker_picture(speaker: str, mood: str, verdict: bool | None) -> Picture:
    def paint(canvas: Canvas, square: FRect) -> None:
        draw_standing_puppet(canvas, speaker, square, Pose(mood))
        if verdict is not None:
            corner = (square.left + 16, square.bottom - 16)
            canvas.disc(corner, 19, theme.RIGHT if verdict else theme.WRONG, theme.PAPER)
            canvas.sprite("icons/check" if verdict else "icons/cross", corner, 22)

    return paint


@dataclass(frozen=True)
class _Fit:
    """One way to set a card in a width."""

    card: MessageCard
    width: float
    size: float
    prompt_lines: int

    @property
    def picture_side(self) -> float:
        return clamp(0.19 * self.width, 84, 140) if self.card.pictures else 0

    @property
    def words_width(self) -> float:
        on_the_left = len(self.card.pictures) * (self.picture_side + TIGHT) or TIGHT
        return self.width - 2 * _PADDING - on_the_left - TIGHT

    @property
    def heading_size(self) -> float:
        return min(self.size, theme.BODY)

    @property
    def heights(self) -> list[float]:
        """Of the heading, the words and the aside."""
        card = self.card
        texts = ((card.heading, self.heading_size), (card.words, self.size), (card.aside, theme.SMALL))
        return [text_height(text, size, self.words_width, _LEADING) for text, size in texts]

    @property
    def trimmings(self) -> float:
        """The height of all that is not text or picture."""
        return PROMPT_LINE * self.prompt_lines + (_DOTS if self.card.progress else 0) + 1.5 * _PADDING

    @property
    def height(self) -> float:
        return max(sum(self.heights), 0.75 * self.picture_side) + self.trimmings


def _fits(card: MessageCard, width: float, largest: int, prompt_lines: int) -> Iterator[_Fit]:
    """From the best to the barest. Type that was asked to be large gives way only after the trimmings have."""
    for size in range(largest, theme.SMALL - 1, -2):
        yield _Fit(replace(card, aside=card.aside or card.trivia), width, size, prompt_lines)
        if size > theme.BODY:
            yield _Fit(card, width, size, prompt_lines)
            yield _Fit(replace(card, pictures=()), width, size, prompt_lines)
    yield _Fit(replace(card, pictures=()), width, theme.SMALL, prompt_lines)
    plain = replace(card, aside="")
    yield _Fit(plain, width, theme.SMALL, prompt_lines)
    yield _Fit(plain, width, theme.SMALL, 0)
    yield _Fit(replace(plain, pictures=(), progress=None), width, theme.SMALL, 0)


def _page_of(fit: _Fit, room: float, page: int) -> _Fit:
    """Words too long for their room turn their own pages."""
    lines = wrap(fit.card.words, fit.size, fit.words_width)
    at_once = layout.how_many(room - fit.trimmings, fit.size * _LEADING, 0)
    first = page % math.ceil(len(lines) / at_once) * at_once
    return replace(fit, card=replace(fit.card, heading="", words="\n".join(lines[first : first + at_once])))


def draw_message_card(
    canvas: Canvas,
    room: FRect,
    card: MessageCard,
    devices: Devices,
    prompts: Sequence[tuple[Action, str]],
    device: Device,
    page: int,
) -> None:
    """At the foot of the room, so that it is always found in one place."""
    lines = len(prompt_lines(devices, prompts, room.width - 2 * _PADDING, device))
    fits = list(_fits(card, room.width, canvas.stage.reading_size(theme.MEDIUM), lines))
    fit = next((each for each in fits if each.height <= room.height), None) or _page_of(fits[-1], room.height, page)
    if not (card.words or card.heading or lines) or fit.height > room.height:
        return
    look = card.look
    rect = layout.cut_bottom(room, clamp(_STEADY_HEIGHT, fit.height, room.height), 0)[0]
    canvas.box(rect, look.fill, shade=look.shade, border=look.border, radius=24)
    inside = layout.inset(rect, _PADDING, 0.75 * _PADDING)
    if fit.prompt_lines:
        foot, inside = layout.cut_bottom(inside, PROMPT_LINE * fit.prompt_lines, 0)
        canvas.box(layout.inset(foot, -8, 0).move(0, 4), theme.NIGHT, radius=18)
        draw_prompts(canvas, devices, prompts, foot.move(0, 4), device=device)
    if fit.card.progress:
        dots, inside = layout.cut_bottom(inside, _DOTS, 0)
        _draw_dots(canvas, dots.move(0, 1), *fit.card.progress)
    _draw_contents(canvas, inside, fit)


def _draw_contents(canvas: Canvas, room: FRect, fit: _Fit) -> None:
    card = fit.card
    look = card.look
    if card.pictures:
        room = layout.cut_right(room, TIGHT, 0)[1]
    *squares, words = layout.columns(room, *[fit.picture_side] * len(card.pictures), fit.words_width, gap=TIGHT)
    for paint, square in zip(card.pictures, squares, strict=True):
        paint(canvas, layout.fit(square))
    align = "left" if card.pictures else "centre"
    heading, middle, aside = layout.rows(words, *fit.heights, gap=0)
    canvas.paragraph(card.heading, heading, fit.heading_size, look.heading_ink, align=align, leading=_LEADING)
    canvas.paragraph(card.words, middle, fit.size, look.ink, align=align, leading=_LEADING)
    canvas.paragraph(card.aside, aside, theme.SMALL, look.aside_ink, align=align, leading=_LEADING)


def _draw_dots(canvas: Canvas, line: FRect, done: int, count: int) -> None:
    for dot, place in enumerate(layout.columns(line, *[min(30, line.width / count)] * count, gap=0)):
        colour = theme.GREEN if dot < done else theme.WHITE if dot == done else "#CFC5B4"
        canvas.disc(place.center, 8 if dot <= done else 5, colour, theme.INK if dot <= done else "")
