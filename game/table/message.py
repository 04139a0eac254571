"""The message area beside the board. What is most needed has first call on its room, and the rest shows if it fits."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.boards.profile import Profile
from game.boards.view import AnyView
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.devices import Devices
from game.shell.intents import Action, Device
from game.shell.layout import TIGHT, TOUCH
from game.shell.text import wrap
from game.ui.puppets import Pose, draw_standing_puppet
from game.ui.widgets.controls import draw_face
from game.ui.widgets.panels import draw_plaque
from game.ui.widgets.prompts import PROMPT_LINE, draw_prompts, prompt_lines
from game.words import language

TUTOR = "nano-guard"
_LEADING = 1.22
_PADDING = 12
_GAP = 8
_PICTURES = (84, 200)
"""The least and the most that a piece's picture is worth."""
_DOTS = 16
_PAGE_SECONDS = 7
_NOTICE = 112


@dataclass(frozen=True)
class Narration:
    """A lesson's or a puzzle's words, or a demo's caption."""

    words: str
    verdict: bool | None = None
    """Whether the words praise a move or fault it. None while they only instruct."""
    heading: str = ""
    speaker: str = TUTOR
    progress: tuple[int, int] | None = None
    """How many steps are done, and how many there are."""
    onward: str = ""
    """What a click here now does."""


@dataclass(frozen=True)
class Message:
    text: str = ""
    alarming: bool = False
    prompts: tuple[tuple[Action, str], ...] = ()
    device: Device | None = None
    """Whose buttons the prompts show, if not those of the device last used."""
    narration: Narration | None = None


def draw_ribbon(canvas: Canvas, rect: FRect, text: str, size: float) -> None:
    canvas.box(rect, "#B83255", shade=theme.WINE, border=theme.BRASS_LIGHT, radius=26, thickness=3)
    canvas.paragraph(text, layout.inset(rect, layout.GAP, 0), size, theme.WHITE, leading=_LEADING)


def ribbon_height(text: str, size: float, width: float) -> float:
    return text_height(text, size, width - 2 * layout.GAP, _LEADING) + 16


def notice_area(area: FRect, view: AnyView) -> FRect:
    """The top of the message area, clear of any chips."""
    foot = min((rect.top - TIGHT for rect in view.chips_beside_the_board().values()), default=area.bottom)
    return FRect(area.topleft, (area.width, min(_NOTICE, foot - area.top)))


def draw_message(canvas: Canvas, area: FRect, view: AnyView, devices: Devices, message: Message) -> None:
    device = message.device or devices.last
    keys = [devices.label(action, device) for action, _text in message.prompts]
    chips = view.chips()
    page = int(view.clock / (_PAGE_SECONDS if message.narration else _PAGE_SECONDS / 3))
    key = (message, keys, device.style, view.profile(), view.announcement, chips, chips and view.choosing.pointed, page)
    canvas.patch("message", area, (key, language()), _Painter(canvas, area, view, devices, message, page).paint)


class _Painter:
    """Works from the foot of the area upwards, so that the guidance is always found in one place."""

    def __init__(self, canvas: Canvas, area: FRect, view: AnyView, devices: Devices, message: Message, page: int):
        self._canvas = canvas
        self._view = view
        self._devices = devices
        self._message = message
        self._page = page
        self._room = area

    def _take(self, height: float) -> FRect:
        piece, self._room = layout.cut_bottom(self._room, height, _GAP)
        return piece

    def paint(self) -> None:
        view = self._view
        message = self._message
        narration = self._message.narration
        if rects := view.chips_beside_the_board():
            self._take(self._room.bottom - min(rect.top for rect in rects.values()) + 4)
            view.draw_chips(self._canvas, rects)
        reserved = self._narration_height(narration, theme.SMALL) + _GAP if narration else 0
        if rects and reserved > self._room.height:
            narration = None
            reserved = 0
        news = view.announcement
        if narration and narration.onward and not self._prompt_lines() and self._room.height - reserved >= TOUCH:
            self._paint_onward(layout.at_most(self._take(TOUCH + 6), 340, TOUCH), narration.onward)
        elif not narration and news and not message.alarming and not rects and self._room.height < 190:
            reserved = ribbon_height(news, theme.MEDIUM, self._room.width) + _GAP
            self._paint_guidance(self._room.height - reserved, 0)
        else:
            profile = _PICTURES[0] + 2 * _PADDING if view.profile() and not (narration or rects) else 0
            self._paint_guidance(self._room.height - reserved, profile)
        if narration:
            self._paint_narration(narration)
        if news and (height := ribbon_height(news, theme.MEDIUM, self._room.width)) <= self._room.height:
            draw_ribbon(self._canvas, self._take(height), news, theme.MEDIUM)
        if profile_shown := view.profile():
            self._paint_profile(profile_shown)

    def _page_of(self, text: str, size: float, width: float, height: float) -> str:
        """Words too long for their room turn their own pages."""
        lines = wrap(text, size, width)
        at_once = layout.how_many(height + 0.1, size * _LEADING, 0)
        first = self._page % math.ceil(len(lines) / at_once) * at_once
        return text if len(lines) <= at_once else "\n".join(lines[first : first + at_once])

    def _prompt_lines(self) -> int:
        message = self._message
        return len(prompt_lines(self._devices, message.prompts, self._room.width - 2 * _PADDING, message.device))

    def _paint_guidance(self, room: float, wanted_above: float) -> None:
        """Its type is the larger only where that costs nothing else its place."""
        message = self._message
        width = self._room.width - 2 * layout.GAP
        prompts = PROMPT_LINE * self._prompt_lines()
        roomy = text_height(message.text, theme.MEDIUM, width, _LEADING) + prompts + 2 * _PADDING + _GAP
        size = theme.MEDIUM if roomy + wanted_above <= room and not message.narration else theme.SMALL
        words = text_height(message.text, size, width, _LEADING)
        padding = _PADDING if size == theme.MEDIUM else 6
        if words + prompts + 2 * padding > room:
            # Under a lesson's words the buttons are the news; anywhere else, the words are.
            words, prompts = (0, prompts) if message.narration and prompts and not message.alarming else (words, 0)
        text = message.text
        if words + prompts + 2 * padding > room and not message.narration:
            text = self._page_of(text, size, width, room - 2 * padding)
            words = text_height(text, size, width, _LEADING)
        if not words + prompts or words + prompts + 2 * padding > room:
            return
        least = TOUCH + 8 if size == theme.MEDIUM else TOUCH
        plaque = self._take(min(room, max(words + prompts + 2 * padding, least)))
        draw_plaque(self._canvas, plaque, *((theme.BRASS_LIGHT, theme.WRONG) if message.alarming else ()))
        above, below = layout.rows(plaque, words, prompts, gap=0)
        if words:
            self._canvas.paragraph(text, layout.at_most(above, width), size, theme.PAPER, leading=_LEADING)
        if prompts:
            draw_prompts(
                self._canvas, self._devices, message.prompts, layout.inset(below, _PADDING, 0), device=message.device
            )

    def _paint_onward(self, rect: FRect, label: str) -> None:
        draw_face(self._canvas, rect, focused=False, primary=True)
        self._canvas.text(f"{label} →", rect.center, theme.MEDIUM)

    # A lesson's words

    def _speaker_side(self) -> float:
        return 120 if self._room.width >= 700 else 84

    def _narration_width(self) -> float:
        return self._room.width - self._speaker_side() - 3 * _PADDING

    def _narration_height(self, narration: Narration, size: float) -> float:
        heading = text_height(narration.heading, theme.SMALL, self._narration_width(), _LEADING)
        words = heading + text_height(narration.words, size, self._narration_width(), _LEADING)
        return max(words, TOUCH) + 2 * _PADDING + (_DOTS if narration.progress else 0)

    def _paint_narration(self, narration: Narration) -> None:
        canvas = self._canvas
        sizes = (theme.BODY, theme.MEDIUM)
        size = next(
            (size for size in sizes if self._narration_height(narration, size) <= self._room.height), theme.SMALL
        )
        best = max(self._narration_height(narration, size), self._speaker_side() + 2 * _PADDING + _DOTS)
        paper = self._take(min(self._room.height, best))
        border = theme.BRASS if narration.verdict is None else theme.RIGHT if narration.verdict else theme.WRONG
        canvas.box(paper, theme.PAPER, shade=theme.PAPER_SHADE, border=border, radius=24, thickness=5)
        inside = layout.inset(paper, _PADDING)
        if narration.progress:
            dots, inside = layout.cut_bottom(inside, _DOTS, 0)
            self._paint_dots(dots.move(0, 3), *narration.progress)
        speaker, words = layout.cut_left(inside, self._speaker_side(), TIGHT)
        speaker = layout.fit(speaker)
        mood = "" if narration.verdict is None else "happy" if narration.verdict else "surprised"
        draw_standing_puppet(canvas, narration.speaker, speaker, Pose(mood))
        if narration.verdict is not None:
            corner = (speaker.left + 16, speaker.bottom - 16)
            canvas.disc(corner, 19, border, theme.PAPER)
            canvas.sprite("icons/check" if narration.verdict else "icons/cross", corner, 22)
        heading = text_height(narration.heading, theme.SMALL, words.width, _LEADING)
        shown = self._page_of(narration.words, size, words.width, words.height - heading)
        above, below = layout.rows(words, heading, text_height(shown, size, words.width, _LEADING), gap=0)
        canvas.paragraph(narration.heading, above, theme.SMALL, theme.WINE, align="left", leading=_LEADING)
        canvas.paragraph(shown, below, size, align="left", leading=_LEADING)

    def _paint_dots(self, line: FRect, done: int, count: int) -> None:
        for dot, place in enumerate(layout.columns(line, *[min(30, line.width / count)] * count, gap=0)):
            colour = theme.GREEN if dot < done else theme.WHITE if dot == done else "#CFC5B4"
            self._canvas.disc(place.center, 8 if dot <= done else 5, colour, theme.INK if dot <= done else "")

    # A piece's rule

    def _paint_profile(self, profile: Profile) -> None:
        """With the largest pictures that leave its words their room."""
        for side in range(min(_PICTURES[1], round(0.27 * self._room.width)), _PICTURES[0] - 1, -4):
            pictures = len(profile.pictures) * (side + _GAP)
            width = self._room.width - pictures - 2 * _PADDING - 2 * _GAP
            large = side >= 120
            sizes = (theme.LARGE, theme.MEDIUM) if large and width >= 330 else (theme.MEDIUM, theme.SMALL)
            name = text_height(profile.name, sizes[0], width, 1.12)
            rule = text_height(profile.rule, sizes[1], width, 1.12)
            padding = _PADDING if large else 6
            height = max(side, name + rule + 4) + 2 * padding
            if width >= 0.4 * self._room.width and height <= self._room.height:
                break
        else:
            return
        paper = self._take(height)
        self._canvas.box(paper, theme.PAPER, shade=theme.PAPER_SHADE, border=theme.BRASS, radius=24)
        *squares, words = layout.columns(paper.move(-4, 0), *[side] * len(profile.pictures), width, gap=_GAP)
        for paint, square in zip(profile.pictures, squares, strict=True):
            paint(self._canvas, layout.fit(square))
        above, below = layout.rows(words, name, rule, gap=4)
        self._canvas.paragraph(profile.name, above, sizes[0], theme.WINE, align="left", leading=1.12)
        self._canvas.paragraph(profile.rule, below, sizes[1], align="left", leading=1.12)
