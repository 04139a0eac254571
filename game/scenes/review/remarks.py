"""What the coach says about a turn, and the card and marks that show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from game.ai.coach import Coach, TurningPoint, Verdict
from game.boards import markers
from game.boards.view import AnyView
from game.engines.events import NOWHERE, TRAVELS
from game.match import Match
from game.people import Nameplate
from game.scenes.play.result import headline
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.panels import draw_paper
from game.words import _, ngettext
from game.words.reasons import ending_text

_CLEAR_LEAD = 0.16
_ARROW = "#FF6B57"
_RED, _AMBER, _GREEN = "#BC2F1E", "#9C5206", "#0B6E52"
"""Dark enough to read on paper."""


@dataclass(frozen=True)
class Remark:
    heading: str
    icon: str
    colour: str
    text: str
    detail: str = ""


def remark_on(position: Match[Any], coach: Coach, plates: Sequence[Nameplate]) -> Remark:
    turn, names = position.turns, [plate.title for plate in plates]
    if point := coach.turning_points.get(turn):
        moves = {"played": position.game.write_move(point.played), "better": position.game.write_move(point.better)}
        advice = _("{player} played {played}. Better was {better}, in green.").format(player=names[point.seat], **moves)
        heading = _("Blunder") if point.is_blunder else _("Mistake")
        return Remark(heading, *_look_of(point), advice, _cost(point, coach, names))
    if position.outcome:
        ending = ending_text(position.outcome.ending)
        return Remark(headline(position.outcome, plates), "medal", theme.WINE, ending, _findings(coach))
    if turn not in coach.verdicts:
        return Remark(_("Thinking..."), "clock", theme.INDIGO, _("The coach has not reached this turn yet."))
    verdict = coach.verdicts[turn]
    aside = _("Step back to see a better move.") if turn - 1 in coach.turning_points else _findings(coach)
    if verdict.winner is not None:
        return Remark(_("Proved"), "check", _GREEN, _forced_win(verdict, names), aside)
    return Remark(_("Estimate"), "chart", theme.INDIGO, _standing(verdict, names), aside)


def _percent(share: float) -> int:
    """An estimate never claims to be certain."""
    return max(1, min(99, round(100 * share)))


def _forced_win(verdict: Verdict, names: Sequence[str]) -> str:
    sentence = _("{player} has a forced win in {count}.") if verdict.win_in else _("{player} has a forced win.")
    return sentence.format(player=names[verdict.winner or 0], count=verdict.win_in)


def _standing(verdict: Verdict, names: Sequence[str]) -> str:
    first, second = sorted(verdict.shares, reverse=True)[:2]
    if first - second < _CLEAR_LEAD:
        return _("Nobody seems to be clearly ahead.")
    sentence = _("{player} seems to stand better, with chances of about {percent}%.")
    return sentence.format(player=names[verdict.shares.index(first)], percent=_percent(first))


def _cost(point: TurningPoint, coach: Coach, names: Sequence[str]) -> str:
    before, after = coach.verdicts[point.turn], coach.verdicts[point.turn + 1]
    if before.winner == point.seat:
        missed = _("Proved: there was a forced win in {count}.")
        return missed.format(count=before.win_in) if before.win_in else _("Proved: there was a forced win.")
    if after.winner is not None:
        allowed = _("Proved: it left {player} a forced win in {count}.")
        sentence = allowed if after.win_in else _("Proved: after it, {player} could not be stopped.")
        return sentence.format(player=names[after.winner], count=after.win_in)
    sentence = _("Estimate: their chances fell from {before}% to {after}%.")
    return sentence.format(before=_percent(point.share_if_better), after=_percent(point.share_as_played))


def _findings(coach: Coach) -> str:
    count = len(coach.turning_points)
    if not coach.finished:
        return ""
    if not count:
        return _("The coach found no turning point in this game.")
    sentence = ngettext("This game has {count} turning point.", "This game has {count} turning points.", count)
    return sentence.format(count=count)


def _look_of(point: TurningPoint) -> tuple[str, str]:
    return ("cross", _RED) if point.is_blunder else ("warning", _AMBER)


def draw_mark(canvas: Canvas, point: TurningPoint, at: Vector2, radius: float = 18) -> None:
    icon, colour = _look_of(point)
    markers.draw_badge(canvas, f"icons/{icon}", at, radius, colour)


def draw_played_move(canvas: Canvas, view: AnyView, point: TurningPoint) -> None:
    """The move that went wrong, to set against the better one."""
    events = [event for event in view.events_of(point.played) if event.target != NOWHERE]
    if not events:
        return
    event, cell = next((event for event in events if event.did in TRAVELS), events[0]), view.frame.cell
    end = view.frame.centre(event.target)
    if event.origin not in (NOWHERE, event.target):
        start = view.frame.centre(event.origin)
        trim = (end - start).normalize() * cell * 0.24
        markers.draw_arrow(canvas, start + trim, end - trim, _ARROW, cell * 0.11, 0.92)
    elif event.target == view.events_of(point.better)[0].target:
        return  # The square was right, and a cross on it would say otherwise.
    elif event.target not in view.layout:
        view.draw_piece(canvas, event.piece, end, alpha=0.3)
    draw_mark(canvas, point, end + Vector2(0.3, -0.3) * cell, max(18, cell * 0.15))


def draw_remark(canvas: Canvas, rect: FRect, remark: Remark) -> None:
    draw_paper(canvas, rect)
    band = FRect(rect.left + 12, rect.top + 12, rect.width - 24, 54)
    canvas.box(band, remark.colour, radius=18)
    canvas.sprite(f"icons/{remark.icon}", (band.left + 32, band.centery), 32)
    canvas.text(remark.heading, (band.left + 62, band.centery), 30, theme.WHITE, align="left", width=band.width - 76)
    top = band.bottom + 6
    for text, ink in ((remark.text, theme.INK), (remark.detail, remark.colour)):
        words = FRect(rect.left + 22, top, rect.width - 44, 106)
        top = canvas.paragraph(text, words, 28, ink, align="left", from_top=True) + 4
