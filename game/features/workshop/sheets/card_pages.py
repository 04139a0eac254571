"""ZBG's cards: one for each major of the two squads, and one for each head."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.boards.zbg.cards import draw_numbered_range
from game.boards.zbg.machines import machine_sprite
from game.engines.events import Piece
from game.engines.zbg.roster import HEADS, MAJORS, Reach, read_roster
from game.engines.zbg.rules import Zbg
from game.features.workshop.sheets.page import GREY, Page, Paper
from game.features.workshop.sheets.piece_pages import MARKER
from game.shell import layout, theme
from game.shell.layout import Share
from game.storage.games import shipped_roster
from game.words import _, run_on
from game.words.events import piece_name
from game.words.games import game_name
from game.words.zbg import INVENTED_NAMES, army_name, roster_name, skill_name

_CARD = (46, 74)
"""In millimetres. A squad's four stand in a row."""


@dataclass(frozen=True)
class Card:
    piece: Piece
    name: str
    facts: str
    reach: Reach
    is_a_stand_in: bool


def cards_of(game: Zbg) -> list[Card]:
    majors = []
    heads = []
    for seat, squad in enumerate(game.squads):
        ours = read_roster(shipped_roster())[squad.id]
        for letter, major, stand_in in zip(MAJORS, squad.majors, ours.majors, strict=True):
            facts = (roster_name(major.pilot), skill_name(squad.skill) if letter == MAJORS[0] else "")
            name = f"{letter.upper()}  {roster_name(major.name)}"
            about = " · ".join(filter(None, facts))
            majors.append(Card(Piece(seat, letter), name, about, major.reach, major.reach == stand_in.reach))
        for head, reach in zip(HEADS, squad.heads, strict=False):
            is_ours = any(reach in each.heads for each in read_roster(shipped_roster()).values())
            heads.append(Card(Piece(seat, head), piece_name(head), _("At any level"), dict.fromkeys(reach, 1), is_ours))
    return majors + heads


def _draw_card(page: Page, cell: FRect, game: Zbg, card: Card) -> None:
    canvas = page.canvas
    mm = page.mm
    points = page.paper.points
    seat = card.piece.seat
    heights = (mm(8), Share(), mm(30), mm(3), mm(MARKER))
    name, about, reach, caveat, track = layout.rows(layout.inset(cell, mm(2)), *heights, gap=mm(0.6))
    canvas.paragraph(card.name, name, points(9), theme.WINE, own=True, leading=1.15)
    picture, words = layout.cut_left(about, about.height, mm(1))
    canvas.sprite(machine_sprite(game, card.piece), picture.center, picture.width)
    army = f"{army_name(game.armies[seat])} · {roster_name(game.squads[seat].name)}"
    canvas.paragraph(f"{army}\n{card.facts}".strip(), words, points(7), align="left", own=True, leading=1.2)
    draw_numbered_range(canvas, reach.center, reach.height, card.reach, points(11), pale=True)
    if card.is_a_stand_in:
        canvas.text(_("Stand-in"), caveat.center, points(7), theme.OUR_INK)
    if card.piece.kind not in HEADS:
        for count, box in enumerate(layout.columns(track, *[mm(MARKER)] * 3, gap=mm(1)), 1):
            canvas.box(box, border=GREY, radius=mm(1.5), thickness=1)
            canvas.text(str(count), box.center, points(14), GREY)


def _instructions(game: Zbg) -> str:
    words = [_("A number is the level from which that square is in range."), _("Forward is up.")]
    if any(card.is_a_stand_in for card in cards_of(game)):
        words.append(_("A range that is marked as a stand-in is our guess, and not the real card's."))
    if any(major.name in INVENTED_NAMES for squad in game.squads for major in squad.majors):
        words.append(_("The machines that the author does not name have names of our own."))
    return run_on(*words)


def card_pages(game: Zbg, paper: Paper) -> Iterator[Page]:
    page = Page(paper, _("{game}: the cards").format(game=game_name(game.id)), _instructions(game))
    width, height = map(paper.mm, _CARD)
    cards = cards_of(game)
    places = (divmod(number, len(MAJORS)) for number in range(len(cards)))
    cells = [FRect(page.body.left + x * width, page.body.top + y * height, width, height) for y, x in places]
    for cell, card in zip(cells, cards, strict=True):
        _draw_card(page, cell, game, card)
    page.cut_out(cells)
    yield page
