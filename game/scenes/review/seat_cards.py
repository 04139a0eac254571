"""Every seat in one column: who it is, whose turn it is, and what it holds."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.boards.hues import hue
from game.boards.view import AnyView
from game.match import Match
from game.people import Nameplate
from game.scenes.play.seat_panel import draw_portrait
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.panels import draw_seat_badge

_GAP, _HEADER = 12, 68


def draw_seat_cards(
    canvas: Canvas, column: FRect, view: AnyView, position: Match[Any], plates: Sequence[Nameplate]
) -> None:
    height = (column.height + _GAP) / len(plates) - _GAP
    for seat, plate in enumerate(plates):
        card = FRect(column.left, column.top + seat * (height + _GAP), column.width, height)
        colours = hue(view.rules, seat)
        lit = seat in position.outcome.winners if position.outcome else seat == position.seat
        colour, ink = (theme.SEAT_COLOURS[colours], theme.SEAT_INKS[colours]) if lit else (theme.INDIGO, theme.PAPER)
        if lit:
            canvas.box(card.inflate(10, 10), border=theme.SEAT_GLOWS[colours], radius=29, thickness=5)
        canvas.box(card, theme.PAPER, shade=theme.PAPER_SHADE, border=theme.INK, radius=24)
        header = FRect(card.topleft, (card.width, _HEADER))
        canvas.box(header, colour, border=theme.INK, radius=24)
        draw_portrait(canvas, plate, (header.left + 40, header.centery), 56)
        draw_seat_badge(canvas, colours, (header.left + 92, header.centery), 34)
        canvas.text(plate.title, (header.left + 118, header.centery), 28, ink, align="left", width=card.width - 176)
        if lit and position.outcome:
            canvas.sprite("stage/crown", (header.right - 34, header.centery), 44)
        elif lit:
            canvas.sprite("icons/play", (header.right - 32, header.centery), 28, tint=ink)
        holdings = FRect(card.left + 12, header.bottom + 6, card.width - 24, card.height - _HEADER - 18)
        view.draw_summary(canvas, seat, holdings)
