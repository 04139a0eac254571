"""A seat's holdings in brief, for screens that have no room for its tray."""

from functools import singledispatch

from pygame import FRect, Vector2

from game.boards import markers
from game.boards.puppets import CLANS, Pose, draw_puppet
from game.boards.sliding.kairai_view import KairaiView
from game.boards.sliding.view import SwipeView
from game.boards.tiles.tray import draw_tile
from game.boards.tiles.view import TileView
from game.boards.view import AnyView
from game.boards.zbg.machines import draw_range, machine_sprite
from game.boards.zbg.view import ZbgView
from game.engines.events import Piece
from game.engines.kairai import Kairai
from game.engines.tiles import KINDS
from game.engines.zbg.roster import HEADS
from game.engines.zbg.rules import Pilot, Zbg
from game.shell import theme
from game.shell.canvas import Canvas
from game.words import _
from game.words.events import piece_name
from game.words.zbg import roster_name


def _rows(area: FRect, count: int) -> list[FRect]:
    height = (area.height + 6) / count
    return [FRect(area.left, area.top + number * height, area.width, height - 6) for number in range(count)]


def _draw_slot(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.WHITE, radius=16, alpha=0.6)


@singledispatch
def draw_summary(view: AnyView, canvas: Canvas, seat: int, area: FRect) -> None:
    """Nothing, unless the board's family is registered below."""


@draw_summary.register
def _draw_leader(view: SwipeView, canvas: Canvas, seat: int, area: FRect) -> None:
    feet = Vector2(area.centerx, area.bottom - 36)
    canvas.glow(feet, (270, 60), theme.BRASS_DARK, 0.5)
    draw_puppet(canvas, f"{CLANS[seat]}-lord", feet, 280, view.clock)


@draw_summary.register
def _draw_uses(view: KairaiView, canvas: Canvas, seat: int, area: FRect) -> None:
    assert isinstance(view.rules, Kairai)
    uses = view.rules.uses(view.state, seat)
    for (kind, (left, full)), row in zip(uses.items(), _rows(area, len(uses)), strict=True):
        _draw_slot(canvas, row)
        pose = Pose(alpha=1 if left else 0.5)
        draw_puppet(canvas, f"{CLANS[seat]}-{kind}", (row.left + 56, row.bottom - 12), 92, pose=pose)
        canvas.text(piece_name(kind), (row.left + 116, row.centery - 18), 28, align="left", width=row.width - 128)
        markers.draw_pips(canvas, Vector2(row.left + 116 + 13 * full, row.centery + 22), left, full, 11, theme.GREEN)


@draw_summary.register
def _draw_hand(view: TileView, canvas: Canvas, seat: int, area: FRect) -> None:
    game, out = view.game, view.game.is_out(view.state, seat)
    hand = FRect(area.topleft, (area.width, area.height - 40 * (game.counts_lines or out)))
    for number, (kind, count) in enumerate(zip(KINDS, game.hand(view.state, seat), strict=True)):
        alpha = 1 if count and not out else 0.3
        if game.seats < 4:
            slot = _rows(hand, 3)[number]
            _draw_slot(canvas, slot)
            draw_tile(canvas, seat, kind, (slot.left + 50, slot.centery), min(80, slot.height - 2), alpha=alpha)
            canvas.text(piece_name(kind), (slot.left + 102, slot.centery), 28, align="left", width=slot.width - 170)
        else:
            width = (hand.width + 6) / 3
            slot = FRect(hand.left + number * width, hand.top, width - 6, hand.height)
            _draw_slot(canvas, slot)
            draw_tile(canvas, seat, kind, (slot.left + 36, slot.centery), 64, alpha=alpha)
        canvas.text(f"×{count}", (slot.right - 8, slot.centery), 28, align="right")
    y = area.bottom - 18
    if game.counts_lines:
        threes = _("Threes: {count}").format(count=game.threes(view.state, seat))
        canvas.text(threes, (area.left + 10, y), theme.SMALL, align="left", width=area.width - 130)
    if out:
        canvas.text(_("Out"), (area.right - 10, y), theme.SMALL, theme.RED, align="right", width=110)


@draw_summary.register
def _draw_army(view: ZbgView, canvas: Canvas, seat: int, area: FRect) -> None:
    game, state = view.rules, view.state
    assert isinstance(game, Zbg)
    y = area.top + 22
    for life in range(3):
        tint = theme.RED if life < game.lives(state, seat) else "#CFC5B4"
        canvas.sprite("icons/heart", (area.left + 26 + 40 * life, y), 38, tint=tint)
    wolves = game.wolves_in_hand(state, seat)
    canvas.sprite(machine_sprite(game, Piece(seat, "wolf")), (area.left + 176, y), 52, alpha=1 if wolves else 0.3)
    canvas.text(f"×{wolves}", (area.left + 206, y), 28, align="left")
    for number, head in enumerate(HEADS if game.squads[seat].heads else ()):
        alpha = 1 if head in game.heads_left(state, seat) else 0.3
        canvas.sprite(machine_sprite(game, Piece(seat, head)), (area.right - 82 + 52 * number, y), 48, alpha=alpha)
    forward = 1 if (game.armies[seat] == "white") != view.frame.flipped else -1
    cards = _rows(FRect(area.left, area.top + 48, area.width, area.height - 48), 4)
    for pilot, card in zip(game.pilots(state, seat), cards, strict=True):
        _draw_pilot(canvas, game, seat, pilot, card, forward)


def _draw_pilot(canvas: Canvas, game: Zbg, seat: int, pilot: Pilot, card: FRect, forward: int) -> None:
    piece, destroyed = Piece(seat ^ pilot.captured, pilot.kind, captured=pilot.captured), pilot.square < 0
    _draw_slot(canvas, card)
    canvas.sprite(machine_sprite(game, piece), (card.left + 33, card.centery), 62, alpha=0.3 if destroyed else 1)
    left, room = card.left + 66, card.width - 128
    name = roster_name(pilot.major.pilot) or roster_name(pilot.major.name)
    canvas.text(name, (left, card.top + 18), theme.SMALL, align="left", width=room)
    markers.draw_pips(canvas, Vector2(left + 28, card.bottom - 17), pilot.count, 3, 8)
    if destroyed or pilot.captured:
        status, colour = _("Destroyed") if destroyed else _("Captured"), theme.RED
    else:
        status, colour = _("Level {level}").format(level=pilot.level), theme.FADED_INK
    canvas.text(status, (left + 66, card.bottom - 17), theme.SMALL, colour, align="left", width=room - 66)
    reach = game.squads[seat].heads[HEADS.index(pilot.head)] if pilot.head else pilot.major.reach
    glow = theme.SEAT_GLOWS[piece.seat]
    squares = [(offset, glow if pilot.head or level <= pilot.level else "#7A70A0") for offset, level in reach.items()]
    draw_range(canvas, (card.right - 31, card.centery), 58, squares, -forward if pilot.captured else forward)
