"""A seat's panel beside the board: who it is, whether it is their turn, what they hold and their last move."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.hues import hue
from game.boards.puppets import Pose, draw_puppet
from game.boards.view import AnyView
from game.effects import easing
from game.people import Nameplate
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.panels import draw_seat_badge
from game.words import _, language

HEADER, FOOTER = 118, 50
_PADDING = 14


@dataclass(frozen=True)
class Standing:
    """How things stand for a seat right now."""

    on_turn: bool = False
    last_move: str = ""
    seconds_left: float | None = None
    shows_wins: bool = False


class _Header(NamedTuple):
    title: str
    role: str
    wins: str
    lit: bool


def panel_rects(view: AnyView, least_gap: float = 0) -> list[FRect]:
    """Seats go round the board clockwise from the top left."""
    middle = view.frame.rect.inflate(max(0, least_gap - view.frame.rect.width), 0)
    width = min(500, middle.left - 24 - theme.SAFE.left)
    height = HEADER + _PADDING + view.tray_height() + FOOTER
    left, right, lower = middle.left - 24 - width, middle.right + 24, theme.SAFE.top + height + 18
    corners = [(left, theme.SAFE.top), (right, theme.SAFE.top), (right, lower), (left, lower)]
    return [FRect(corner, (width, height)) for corner in corners[: view.rules.seats]]


def tray_rect(panel: FRect) -> FRect:
    top = HEADER + _PADDING
    return FRect(panel.left + _PADDING, panel.top + top, panel.width - 2 * _PADDING, panel.height - top - FOOTER)


def draw_portrait(
    canvas: Canvas, plate: Nameplate, centre: Point, size: float, clock: float = 0, mood: str = ""
) -> None:
    canvas.disc(centre, size / 2, theme.DUSK, theme.BRASS if plate.colour is None else theme.SEAT_GLOWS[plate.colour])
    draw_puppet(canvas, plate.face, Vector2(centre) + Vector2(-0.02, 0.38) * size, size * 0.92, clock, Pose(mood))


def draw_seat_panel(
    canvas: Canvas, view: AnyView, seat: int, panel: FRect, plate: Nameplate, standing: Standing
) -> None:
    lit, colours = standing.on_turn or seat in view.winners, hue(view.rules, seat)
    footer = FRect(panel.left + 14, panel.bottom - FOOTER - 2, panel.width - 28, FOOTER - 10)
    level = "" if plate.is_person else _("Level {level}").format(level=plate.level)
    role = " · ".join(filter(None, (level, view.side_name(seat))))
    header = _Header(plate.name, role, str(plate.wins) if standing.shows_wins else "", lit)

    def paint() -> None:
        _paint_panel(canvas, colours, panel, header)
        view.draw_tray(canvas, seat)

    canvas.patch(("seat", seat, lit), panel, (header, colours, language(), view.tray_key(seat)), paint)
    view.animate_tray(canvas, seat)
    mood = "" if not view.winners else "happy" if seat in view.winners else "sad"
    clock = view.clock if lit else 0

    def paint_portrait() -> None:
        draw_portrait(canvas, plate, (panel.left + 60, panel.top + HEADER / 2), 96, clock, mood)
        draw_seat_badge(canvas, colours, (panel.left + 98, panel.top + HEADER - 26), 38)

    canvas.patch(("portrait", seat), panel, (plate.face, plate.colour, colours, clock, mood), paint_portrait)
    if standing.on_turn:
        _draw_turn_sign(canvas, view, colours, footer, plate, standing.seconds_left)
    elif standing.last_move:
        last = _("Last move: {move}").format(move=standing.last_move)
        canvas.text(last, footer.center, theme.SMALL, theme.FADED_INK, width=footer.width)


def _paint_panel(canvas: Canvas, colours: int, panel: FRect, header: _Header) -> None:
    if header.lit:
        canvas.box(panel.inflate(16, 16), border=theme.SEAT_GLOWS[colours], radius=34, thickness=7)
    paper, shade = (theme.PAPER, theme.PAPER_SHADE) if header.lit else ("#E4DACA", "#CDC1AC")
    colour, ink = (theme.SEAT_COLOURS[colours], theme.SEAT_INKS[colours]) if header.lit else (theme.INDIGO, theme.PAPER)
    canvas.box(panel, paper, shade=shade, border=theme.INK, radius=26)
    canvas.box(FRect(panel.left, panel.top, panel.width, HEADER), colour, border=theme.INK, radius=26)
    left, room, y = panel.left + 124, panel.width - 138, panel.top + (38 if header.role else HEADER / 2)
    canvas.text(header.title, (left, y), theme.BODY, ink, align="left", width=room - 62 * bool(header.wins))
    if header.wins:
        canvas.sprite("icons/star", (panel.right - 56, y), 28, tint=ink)
        canvas.text(header.wins, (panel.right - 26, y), 28, ink, width=36)
    canvas.text(header.role, (left, panel.top + 82), theme.SMALL, ink, align="left", width=room)


def _draw_turn_sign(
    canvas: Canvas, view: AnyView, colours: int, sign: FRect, plate: Nameplate, seconds_left: float | None
) -> None:
    hurry = seconds_left is not None and seconds_left < 5
    ink = theme.WHITE if hurry else theme.SEAT_INKS[colours]
    canvas.box(sign, theme.RED if hurry else theme.SEAT_COLOURS[colours], border=theme.INK, thickness=3)
    at = Vector2(sign.left + 26, sign.centery)
    if plate.is_person:
        nudge = 0 if view.feedback.calm else 6 * easing.pulse(canvas.clockwork)
        canvas.sprite("icons/play", at + Vector2(nudge, 0), 24, tint=ink)
        text = (
            _("Your turn")
            if seconds_left is None
            else _("Your turn: {seconds} s").format(seconds=math.ceil(seconds_left))
        )
    else:
        canvas.sprite("icons/gear", at, 28, angle=view.clock * 180 % 360, tint=ink)
        text = _("Thinking...")
    canvas.text(text, sign.center, theme.SMALL, ink, width=sign.width - 90)
