"""The strip above the message: the turn limit, those who sit out, and one thing at a time that they should know."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect, Vector2

from game.core.head_start import WEAKER_SEAT
from game.core.people import Person, nameplates
from game.match import Match
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.intents import Action
from game.shell.text import text_width
from game.table.modes.free_play import FreePlay
from game.table.onlookers import CHEER, GROAN, PREDICT, Onlookers
from game.table.seat_panel import draw_portrait
from game.ui.widgets.panels import draw_plaque, draw_seat_badge
from game.ui.widgets.prompts import draw_prompts, prompt_lines
from game.words import _

_SECONDS_EACH = 4
_LAST_ROUNDS = 5
_BADGE = 26

Prompts = list[tuple[Action, str]]


def waiting_words(people: Sequence[Person]) -> str:
    return _("Next up: {players}").format(players=_(", ").join(person.title for person in people))


def draw_strip(canvas: Canvas, strip: FRect, mode: FreePlay, waiting: Sequence[Person], onlookers: Onlookers) -> None:
    draw_plaque(canvas, strip)
    room = layout.inset(strip, layout.TIGHT, 0)
    tips = _tips(mode, waiting, onlookers)
    people = list(dict.fromkeys([*waiting, *onlookers.sitting_out]))
    if mode.match.turn_limit:
        room = _draw_turn_count(canvas, room, mode.match, is_alone=not (tips or people))
    onlookers.places = {}
    for person in reversed(people):
        place, room = layout.cut_right(room, strip.height + _BADGE, 0)
        _draw_onlooker(canvas, place, person, onlookers)
    _draw_a_tip(canvas, room, tips, onlookers)


def _draw_turn_count(canvas: Canvas, room: FRect, match: Match[Any], is_alone: bool) -> FRect:
    """Returns the room that is left."""
    wording = _("Turn {turn} of {limit}") if is_alone or room.width > 640 else "{turn}/{limit}"
    width = text_width(wording.format(turn=match.turn_limit, limit=match.turn_limit), theme.SMALL) + layout.TIGHT
    place, rest = layout.cut_left(room, room.width if is_alone else width, 4)
    if match.turn_limit - match.turns <= _LAST_ROUNDS * match.game.seats:
        canvas.box(layout.at_most(place, width + 8, place.height - 6), theme.WINE, radius=16)
    words = wording.format(turn=match.turns + 1, limit=match.turn_limit)
    canvas.text(words, place.center, theme.SMALL, theme.BRASS_LIGHT)
    return rest


def _draw_onlooker(canvas: Canvas, place: FRect, person: Person, onlookers: Onlookers) -> None:
    """Beside their face is the badge of the seat that they back."""
    badge, face = layout.cut_right(place, _BADGE, 0)
    mood = onlookers.of(person).mood
    size = face.width * (1.5 if mood else 1)
    draw_portrait(canvas, nameplates([person])[0], face.center - Vector2(0, (size - face.width) / 4), size, mood=mood)
    if (hue := onlookers.backed_hue(person)) is not None:
        draw_seat_badge(canvas, hue, badge.center, _BADGE)
    onlookers.places[person] = layout.inset(place, 0, -layout.TIGHT)


def _tips(mode: FreePlay, waiting: Sequence[Person], onlookers: Onlookers) -> list[str | Prompts]:
    tips: list[str | Prompts] = [waiting_words(waiting[:1])] if waiting else []
    if mode.head_start:
        tips.append(_("Head start: {player}").format(player=mode.referee.entrants[WEAKER_SEAT].title))
    if onlookers.sitting_out and onlookers.are_welcome:
        if onlookers.may_predict:
            has_pads = any(map(onlookers.app.party.pad_of, onlookers.sitting_out))
            tips.append([(PREDICT, _("Predict"))] if has_pads else _("Tap a face to predict"))
        tips.append([(GROAN, ""), (CHEER, _("Cheer"))])
    return tips


def _draw_a_tip(canvas: Canvas, room: FRect, tips: list[str | Prompts], onlookers: Onlookers) -> None:
    """They take turns. Buttons are those of the first pad that sits out, and are left out if they do not fit."""
    devices = onlookers.app.devices
    pad = next(filter(None, map(onlookers.app.party.pad_of, onlookers.sitting_out)), None)
    tips = [
        tip for tip in tips if isinstance(tip, str) or (pad and len(prompt_lines(devices, tip, room.width, pad)) == 1)
    ]
    tip = tips[int(onlookers.clock / _SECONDS_EACH) % len(tips)] if tips else ""
    if isinstance(tip, str):
        canvas.text(tip, room.center, theme.SMALL, theme.PAPER, width=room.width, own=True)
    else:
        draw_prompts(canvas, devices, tip, room, device=pad)
