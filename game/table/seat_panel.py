"""A seat's panel beside the board: who it is, whether it is their turn, and what they hold."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from game.boards.view import AnyView
from game.core.people import Nameplate
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.text import text_width, wrap
from game.table.seat_place import NARROW, UPRIGHT_HEADER, SeatPlace
from game.ui.effects import easing
from game.ui.puppets import Pose, draw_puppet
from game.ui.widgets.panels import draw_seat_badge
from game.words import _, language, ngettext

PLACING_COLOURS = ("#F2C14E", "#C9CEDB", "#E0A273", theme.MIST)
_LINE = 29
_SIGN = 36
_NAME_BESIDE_A_SIGN = 250
_HURRY_SECONDS = 5
_PORTRAIT_RATE = 20


@dataclass(frozen=True)
class Standing:
    """How things stand for a seat right now."""

    on_turn: bool = False
    seconds_left: int | None = None
    highlighted: bool = False
    """Lit, but with no sign that calls on anyone to move."""
    game_seconds: int | None = None
    """What is left on the seat's game clock."""
    mood: str = ""


class _PanelLine(NamedTuple):
    text: str
    size: float
    rect: FRect


@dataclass(frozen=True)
class _Header:
    portrait: FRect
    lines: list[_PanelLine]
    sign: FRect | None
    """For the words that say it is this seat's turn, if there is room for them."""
    align: str = "left"


def wins_text(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def draw_portrait(
    canvas: Canvas, plate: Nameplate, centre: Point, size: float, clock: float = 0, mood: str = ""
) -> None:
    canvas.disc(centre, size / 2, theme.DUSK, theme.BRASS if plate.colour is None else theme.SEAT_GLOWS[plate.colour])
    draw_puppet(canvas, plate.face, Vector2(centre) + Vector2(-0.02, 0.38) * size, size * 0.92, clock, Pose(mood))


def draw_placing(canvas: Canvas, placing: int, centre: Point, radius: float) -> None:
    canvas.disc(centre, radius, PLACING_COLOURS[placing - 1], theme.INK)
    canvas.text(str(placing), centre, max(theme.SMALL, round(1.2 * radius)))


def _turn_words(plate: Nameplate, seconds_left: int | None) -> str:
    if not plate.is_person:
        return _("Thinking...")
    return _("Your turn") if seconds_left is None else _("Your turn: {seconds} s").format(seconds=seconds_left)


def _packed(facts: list[str], width: float, most_lines: int) -> list[str]:
    """As many of the facts as fit, several to a line."""
    lines: list[str] = []
    for fact in facts:
        if lines and text_width(joined := f"{lines[-1]} · {fact}", theme.SMALL) <= width:
            lines[-1] = joined
        elif len(lines) < most_lines and text_width(fact, theme.SMALL) <= width:
            lines.append(fact)
    return lines


def _sign_width(turn: str) -> float:
    """In steps, so that it does not twitch as a clock counts down."""
    return text_width(turn, theme.SMALL) // 16 * 16 + 70


def _portrait_and_words(area: FRect) -> tuple[FRect, FRect]:
    inside = layout.inset(area, 10 if area.width >= NARROW else 6, 4)
    if area.width < NARROW and area.height >= UPRIGHT_HEADER - 30:
        return layout.cut_top(inside, clamp(inside.height - 4 * _LINE, 52, 84), 2)
    side = min(inside.height - 8, 132 if area.width >= 400 else 64 if area.width >= NARROW else 50)
    return layout.cut_left(inside, side, 14 if area.width >= NARROW else 6)


def _lines(words: FRect, name: str, facts: list[str]) -> list[tuple[str, float]]:
    """The name is written large, or on two lines, if the facts leave room."""
    told = _packed(facts, words.width, int(words.height // _LINE) - 1)
    spare = words.height - _LINE * (1 + len(told))
    halves = wrap(name, theme.SMALL, words.width)
    if spare >= theme.BODY - theme.SMALL and text_width(name, theme.BODY) <= words.width:
        return [(name, theme.BODY), *((line, theme.SMALL) for line in told)]
    return [(line, theme.SMALL) for line in (*(halves if len(halves) == 2 and spare >= _LINE else [name]), *told)]


def _pitch(size: float) -> float:
    return size + _LINE - theme.SMALL


def _header(area: FRect, name: str, vital: list[str], minor: list[str], turn: str) -> _Header:
    """The name and the vital facts have first call on the room, then the sign that says `turn`, and then the rest."""
    portrait, words = _portrait_and_words(area)
    width = _sign_width(turn)
    sign = None
    needed = max(min(_NAME_BESIDE_A_SIGN, text_width(name, theme.SMALL)), text_width(" · ".join(vital), theme.SMALL))
    if turn and words.width - width - layout.TIGHT >= needed:
        sign, words = layout.cut_right(words, width + 6, 6)
        sign = layout.at_most(sign, width, 50)
    vital_height = _LINE * (1 + len(_packed(vital, words.width, len(vital))))
    beneath = bool(turn) and not sign and width <= words.width and words.height - vital_height >= _SIGN
    sign_room = _SIGN if beneath else 0
    lines = _lines(words.inflate(0, -sign_room), name, vital + minor)
    *rects, foot = layout.rows(words, *(_pitch(size) for _text, size in lines), sign_room, gap=0)
    upright = portrait.bottom < words.top
    if beneath:
        sign = layout.at_most(foot, width) if upright else layout.cut_left(foot, width)[0]
    if not upright and len(lines) > 2 and text_width(name, theme.SMALL) > words.width and area.width < NARROW:
        # The name runs on over the portrait's place, and the portrait stands lower.
        rects[0] = FRect(portrait.left + 6, rects[0].top, words.right - portrait.left - 6, rects[0].height)
        portrait = layout.cut_top(portrait, rects[0].bottom - portrait.top, 0)[1]
    placed = [_PanelLine(*line, rect) for line, rect in zip(lines, rects, strict=True)]
    return _Header(layout.fit(portrait), placed, sign, "centre" if upright else "left")


class SeatPanel:
    def __init__(self, view: AnyView, seat: int) -> None:
        self._view = view
        self._seat = seat
        self._laid_out: tuple[object, _Header] | None = None

    @property
    def _colours(self) -> int:
        return self._view.hues[self._seat]

    def _header_for(self, place: SeatPlace, plate: Nameplate, standing: Standing) -> _Header:
        about = self._view.about_seat(self._seat)
        key = (place.header, plate, standing, about, language())
        if not self._laid_out or self._laid_out[0] != key:
            level = "" if plate.is_person else _("Level {level}").format(level=plate.level)
            clock = "" if standing.game_seconds is None else "{}:{:02}".format(*divmod(standing.game_seconds, 60))
            vital = [fact for fact in (clock, level, *about[:1]) if fact]
            turn = _turn_words(plate, standing.seconds_left) if standing.on_turn else ""
            self._laid_out = key, _header(place.header, plate.name, vital, about[1:], turn)
        return self._laid_out[1]

    def draw(self, canvas: Canvas, place: SeatPlace, plate: Nameplate, standing: Standing) -> None:
        view = self._view
        seat = self._seat
        header = self._header_for(place, plate, standing)
        lit = standing.on_turn or standing.highlighted or seat in view.winners

        def paint() -> None:
            self._paint_panel(canvas, place, header, lit)
            if place.tray.slots or place.tray.purse:
                view.draw_tray(canvas, seat, place.tray)

        canvas.patch(("seat", seat, lit), place.panel, (header, self._colours, language(), view.tray_key(seat)), paint)
        mood = standing.mood if standing.mood and not view.winners else view.mood_of(seat)
        clock = math.ceil(view.clock * _PORTRAIT_RATE) / _PORTRAIT_RATE if lit else 0
        portrait = header.portrait

        def paint_portrait() -> None:
            draw_portrait(canvas, plate, portrait.center, portrait.width, clock, mood)
            corner = portrait.bottomright - Vector2(0.12 * portrait.width)
            draw_seat_badge(canvas, self._colours, corner, 0.38 * portrait.width)

        canvas.patch(("portrait", seat), portrait, (plate, self._colours, clock, mood), paint_portrait)
        if standing.on_turn:
            self._draw_turn_sign(canvas, header, plate, standing.seconds_left)

    def draw_placing(self, canvas: Canvas, placing: int) -> None:
        """On the portrait, as it was last drawn."""
        if self._laid_out:
            draw_placing(canvas, placing, self._laid_out[1].portrait.topleft + Vector2(9, 9), 19)

    def _paint_panel(self, canvas: Canvas, place: SeatPlace, header: _Header, lit: bool) -> None:
        colours = self._colours
        if lit:
            canvas.box(place.panel.inflate(12, 12), border=theme.SEAT_GLOWS[colours], radius=30, thickness=6)
        paper, shade = (theme.PAPER, theme.PAPER_SHADE) if lit else ("#E4DACA", "#CDC1AC")
        colour, ink = (theme.SEAT_COLOURS[colours], theme.SEAT_INKS[colours]) if lit else (theme.INDIGO, theme.PAPER)
        if place.band != place.panel:
            canvas.box(place.panel, paper, shade=shade, border=theme.INK, radius=24)
        canvas.box(place.band, colour, border=theme.INK if lit else "#5A548F", radius=24, thickness=3)
        for text, size, rect in header.lines:
            at = rect.midleft if header.align == "left" else rect.center
            canvas.text(text, at, size, ink, align=header.align, width=rect.width, own=True)

    def _draw_turn_sign(self, canvas: Canvas, header: _Header, plate: Nameplate, seconds_left: int | None) -> None:
        """Where there is no room for words, a badge on the portrait."""
        hurry = seconds_left is not None and seconds_left <= _HURRY_SECONDS
        sign = header.sign or layout.centred(header.portrait.topleft + Vector2(12, 10), 42, 38)
        canvas.box(sign, theme.WINE if hurry else theme.NIGHT, border=theme.WHITE, radius=25, thickness=3)
        icon, words = layout.cut_left(layout.inset(sign, 8, 0), 26, 0)
        if header.sign:
            canvas.text(_turn_words(plate, seconds_left), words.center, theme.SMALL, theme.WHITE)
        if seconds_left is not None and not header.sign:
            canvas.text(str(seconds_left), sign.center, theme.SMALL, theme.WHITE)
        elif plate.is_person:
            nudge = 0 if self._view.feedback.calm else round(4 * easing.pulse(canvas.clockwork))
            canvas.sprite("icons/play", (icon.centerx + nudge, icon.centery), 20)
        else:
            canvas.sprite("icons/gear", icon.center, 24, angle=math.floor(self._view.clock * 30) * 6 % 360)
