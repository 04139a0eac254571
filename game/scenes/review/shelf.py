"""One kept game's card in the library."""

from pygame import FRect

from game.boards.catalog import draw_picture, view_of
from game.boards.hues import hue
from game.people import nameplates
from game.scenes.play.result import headline
from game.shell import theme
from game.shell.canvas import Canvas
from game.storage.records import Record
from game.storage.seats import players_of
from game.widgets.panels import draw_paper, draw_seat_badge
from game.words import _
from game.words.games import game_name

CARD_SIZE = (560, 372)


def thumbnail_rect(card: FRect) -> FRect:
    return FRect(card.left + 14, card.top + 58, 226, 226)


def paint_card(canvas: Canvas, card: FRect, record: Record) -> None:
    """The paper and the last position, which are slow to draw and never change."""
    draw_paper(canvas, card)
    picture = thumbnail_rect(card)
    view = view_of(record.match, picture.inflate(-14, -14))
    canvas.box(picture, view.stage_set.wall[0], shade=view.stage_set.light, border=theme.INK, thickness=3)
    draw_picture(canvas, view)


def _result(record: Record) -> tuple[str, str, str]:
    """The words, their ground and their ink."""
    outcome = record.match.outcome
    if outcome is None:
        return _("Unfinished"), "#D9CDB8", theme.INK
    if len(outcome.winners) > 1:
        return _("A shared win"), theme.WINE, theme.WHITE
    return (
        headline(outcome, nameplates(players_of(record.seats))),
        theme.WINE if outcome.winners else theme.INDIGO,
        theme.WHITE,
    )


def draw_card_words(canvas: Canvas, card: FRect, record: Record) -> None:
    match, left = record.match, thumbnail_rect(card).right + 14
    width = card.right - 16 - left
    canvas.text(game_name(match.game.id), (card.left + 24, card.top + 33), 28, theme.WINE, align="left", width=272)
    if record.date:
        at = (card.right - 22, card.top + 33)
        canvas.text(f"{record.date:%Y-%m-%d %H:%M}", at, theme.SMALL, theme.FADED_INK, align="right")
    pitch = 42 if match.game.seats > 3 else 52
    for seat, player in enumerate(players_of(record.seats)):
        y = card.top + 144 + pitch * (seat - (match.game.seats - 1) / 2)
        draw_seat_badge(canvas, hue(match.game, seat), (left + 20, y), 34)
        canvas.text(player.title, (left + 46, y), 28, align="left", width=width - 88)
        if match.outcome and seat in match.outcome.winners:
            canvas.sprite("stage/crown", (left + width - 20, y), 38)
    text, ground, ink = _result(record)
    ribbon = FRect(left, card.top + 236, width, 48)
    canvas.box(ribbon, ground, radius=16)
    canvas.text(text, ribbon.center, theme.SMALL, ink, width=width - 16)
