"""One kept game's card in the library."""

from dataclasses import dataclass

from pygame import FRect

from game.boards.catalog import draw_picture, view_of
from game.boards.hues import hues_of
from game.core.people import Nameplate, nameplates
from game.core.result import Stakes
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT, TOUCH, Share
from game.shell.text import text_width
from game.storage.records import Record
from game.storage.seats import players_of
from game.ui.widgets.panels import draw_paper, draw_seat_badge
from game.words import _, ngettext
from game.words.games import game_name
from game.words.reasons import brief_ending

LEAST_CARD = (500, 316)
LARGEST_CARD = (1000, 400)
_TITLE = 38
_FACTS = 32
_LEAST_WORDS = 300
_BADGE = 30


@dataclass(frozen=True)
class RecordCard:
    record: Record | None
    """None while its file is being read."""
    paper: FRect
    title: FRect
    facts: FRect
    picture: FRect
    players: FRect
    buttons: FRect


def card_in(paper: FRect, record: Record | None) -> RecordCard:
    inside = layout.inset(paper, 18, 16)
    beside = inside.width - inside.height >= 480
    if beside:
        picture, inside = layout.cut_left(inside, inside.height)
    title, rest = layout.cut_top(inside, _TITLE, 0)
    facts, rest = layout.cut_top(rest, _FACTS, 6)
    buttons, players = layout.cut_bottom(rest, TOUCH + 4, 8)
    if not beside:
        picture, players = layout.cut_left(players, min(players.height, players.width - _LEAST_WORDS), TIGHT)
    return RecordCard(record, paper, title, facts, layout.fit(picture), players, layout.cut_top(buttons, TOUCH)[0])


def paint_card(canvas: Canvas, card: RecordCard) -> None:
    """The paper and the last position, which are slow to draw and never change."""
    draw_paper(canvas, card.paper)
    if card.record is None:
        return
    view = view_of(card.record.match, layout.inset(card.picture, 5))
    view.colour_for(nameplates(players_of(card.record.seats)))
    canvas.box(card.picture, view.stage_set.wall[0], shade=view.stage_set.light, border=theme.INK, thickness=3)
    draw_picture(canvas, view)


def draw_card_words(canvas: Canvas, card: RecordCard) -> None:
    if card.record is None:
        return
    record = card.record
    match = card.record.match
    name = canvas.text(game_name(match.game.id), card.title.midleft, theme.MEDIUM, theme.WINE, align="left")
    room = card.title.right - name.right - TIGHT
    dates = [f"{record.date:{form}}" for form in ("%Y-%m-%d %H:%M", "%Y-%m-%d")] if record.date else []
    if date := next((date for date in dates if text_width(date, theme.SMALL) <= room), ""):
        canvas.text(date, card.title.midright, theme.SMALL, theme.FADED_INK, align="right")
    facts = _facts(record)
    while len(facts) > 1 and text_width(" · ".join(facts), theme.SMALL) > card.facts.width:
        facts.pop()
    canvas.text(" · ".join(facts), card.facts.midleft, theme.SMALL, theme.FADED_INK, align="left")
    winners = match.outcome.winners if match.outcome else ()
    plates = nameplates(players_of(record.seats))
    lines = layout.rows(layout.at_most(card.players, height=54 * len(plates)), *[Share()] * len(plates), gap=0)
    for seat, (plate, line) in enumerate(zip(plates, lines, strict=True)):
        _draw_player(canvas, line, plate, hues_of(match.game, plates)[seat], seat in winners)
    if not winners:
        words = _("A draw") if match.outcome else _("Unfinished")
        tag = layout.centred((card.picture.centerx, card.picture.bottom - 16), text_width(words, theme.SMALL) + 24, 38)
        canvas.box(tag, theme.INDIGO, border=theme.PAPER, thickness=2)
        canvas.text(words, tag.center, theme.SMALL, theme.WHITE)


def _facts(record: Record) -> list[str]:
    """The most telling first."""
    match = record.match
    length = ngettext("{count} turn", "{count} turns", match.turns).format(count=match.turns)
    ending = brief_ending(match.outcome.ending) if match.outcome else ""
    return [fact for fact in (length, ending, _kind(record.stakes)) if fact]


def _kind(stakes: Stakes) -> str:
    if stakes.rung:
        return _("Rung {rung}").format(rung=stakes.rung)
    if stakes.practice:
        return _("Practice")
    return _("Rated") if stakes.rated else ""


def _draw_player(canvas: Canvas, line: FRect, plate: Nameplate, colours: int, won: bool) -> None:
    """A winner's crown takes the place of the seat's badge."""
    badge, words = layout.cut_left(line, _BADGE, 8)
    if won:
        canvas.box(layout.inset(line, -6, 1), theme.BRASS_LIGHT, radius=14)
        canvas.sprite("stage/crown", badge.center, _BADGE + 6)
    else:
        draw_seat_badge(canvas, colours, badge.center, _BADGE)
    level = "" if plate.is_person else _("Lv {level}").format(level=plate.level)
    room = words.width - text_width(level, theme.SMALL) - 8
    size = theme.MEDIUM if line.height >= 50 and room >= 240 else theme.SMALL
    name = canvas.text(plate.name, words.midleft, size, align="left", width=room, own=True)
    canvas.text(level, (name.right + 8, name.centery), theme.SMALL, theme.FADED_INK, align="left")
