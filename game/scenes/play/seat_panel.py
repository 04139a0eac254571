"""A seat's panel beside the board: who it is, whether it is their turn, what they hold and their last move."""

import math
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.puppets import Pose, draw_puppet
from game.boards.view import AnyView
from game.effects import easing
from game.shell import theme
from game.shell.canvas import Canvas
from game.shell.party import Member
from game.words import _

HEADER, FOOTER = 118, 50
_PADDING = 14


@dataclass(frozen=True)
class Standing:
    """How things stand for a seat right now."""

    on_turn: bool = False
    last_move: str = ""
    seconds_left: float | None = None
    shows_wins: bool = False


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


def draw_portrait(canvas: Canvas, member: Member, centre: Point, size: float, clock: float = 0, mood: str = "") -> None:
    canvas.disc(centre, size / 2, theme.DUSK, theme.BRASS)
    draw_puppet(canvas, member.face, Vector2(centre) + Vector2(-0.02, 0.38) * size, size * 0.92, clock, Pose(mood))


def draw_seat_panel(canvas: Canvas, view: AnyView, seat: int, panel: FRect, member: Member, standing: Standing) -> None:
    lit = standing.on_turn or seat in view.winners
    colour, ink = (theme.SEAT_COLOURS[seat], theme.SEAT_INKS[seat]) if lit else (theme.INDIGO, theme.PAPER)
    if lit:
        canvas.box(panel.inflate(18, 18), border=theme.SEAT_GLOWS[seat], radius=35, thickness=7)
    canvas.box(
        panel,
        theme.PAPER if lit else "#DDD3C4",
        shade=theme.PAPER_SHADE if lit else "#C4B8A4",
        border=theme.INK,
        radius=26,
    )
    header = FRect(panel.left, panel.top, panel.width, HEADER)
    canvas.box(header, colour, border=theme.INK, radius=26)
    mood = "" if not view.winners else "happy" if seat in view.winners else "sad"
    draw_portrait(canvas, member, (header.left + 60, header.centery), 96, view.clock if lit else 0, mood)
    canvas.sprite(f"void/tile-{seat + 1}", (header.left + 98, header.bottom - 26), 38)
    left, room = header.left + 124, header.width - 138
    canvas.text(
        member.title, (left, header.top + 38), theme.BODY, ink, align="left", width=room - 62 * standing.shows_wins
    )
    if standing.shows_wins:
        canvas.sprite("icons/star", (header.right - 56, header.top + 38), 28, tint=ink)
        canvas.text(str(member.wins), (header.right - 26, header.top + 38), 28, ink, width=36)
    role = view.side_name(seat) or ("" if member.is_person else _("Level {level}").format(level=member.level))
    canvas.text(role, (left, header.top + 82), theme.SMALL, ink, align="left", width=room)
    view.draw_tray(canvas, seat)
    _draw_footer(
        canvas,
        view,
        seat,
        FRect(panel.left + 14, panel.bottom - FOOTER - 2, panel.width - 28, FOOTER - 10),
        member,
        standing,
    )


def _draw_footer(canvas: Canvas, view: AnyView, seat: int, footer: FRect, member: Member, standing: Standing) -> None:
    if not standing.on_turn:
        last = _("Last move: {move}").format(move=standing.last_move) if standing.last_move else ""
        canvas.text(last, footer.center, theme.SMALL, theme.FADED_INK, width=footer.width)
        return
    hurry = standing.seconds_left is not None and standing.seconds_left < 5
    ink = theme.WHITE if hurry else theme.SEAT_INKS[seat]
    canvas.box(footer, theme.RED if hurry else theme.SEAT_COLOURS[seat], border=theme.INK, thickness=3)
    if not member.is_person:
        text = _("Thinking…")
    elif standing.seconds_left is None:
        text = _("Your turn")
    else:
        text = _("Your turn: {seconds} s").format(seconds=math.ceil(standing.seconds_left))
    canvas.text(text, footer.center, theme.SMALL, ink, width=footer.width - 90)
    at = Vector2(footer.left + 26, footer.centery)
    if member.is_person:
        canvas.sprite(
            "icons/play", at + Vector2(6 * easing.pulse(view.clock) * (not view.stagehand.calm), 0), 24, tint=ink
        )
    else:
        canvas.sprite("icons/gear", at, 28, angle=view.clock * 180 % 360, tint=ink)
