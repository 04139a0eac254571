"""A tile's picture, and what a seat's panel shows in the Void games: its hand, its threes, and whether it is out."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engines.tiles import KINDS, TileGame, TileState
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.panels import centred, draw_slot, rows_in
from game.words import _, later
from game.words.events import piece_name

_REACHES = (
    later("Points at the next square."),
    later("Points two squares away."),
    later("Points at two squares ahead."),
)
_ROW, _COMPACT, _THREES = 140, 170, 56


def draw_tile(
    canvas: Canvas,
    seat: int,
    kind: str,
    centre: Point,
    width: float,
    angle: float = 0,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    glyph = f"void/{kind}-{'light' if seat % 2 else 'dark'}"
    canvas.sprite(f"void/tile-{seat + 1}", centre, width, stretch=(zoom, zoom), alpha=alpha)
    canvas.sprite(glyph, centre, width, angle=angle, stretch=(zoom, zoom), alpha=alpha)


def _hand_height(game: TileGame) -> float:
    # With three or four seats, two panels share a side.
    return 3 * _ROW if game.seats == 2 else _COMPACT


def tray_height(game: TileGame) -> float:
    return _hand_height(game) + _THREES * game.counts_lines


def hand_rects(game: TileGame, tray: FRect) -> list[FRect]:
    if game.seats == 2:
        return [FRect(tray.left, tray.top + kind * _ROW, tray.width, _ROW - 8) for kind in range(3)]
    width = (tray.width + 6) / 3
    return [FRect(tray.left + kind * width, tray.top, width - 6, _COMPACT - 8) for kind in range(3)]


def draw_hand(canvas: Canvas, game: TileGame, state: TileState, seat: int, tray: FRect, ready: int | None) -> None:
    out = game.is_out(state, seat)
    for kind, (count, rect) in enumerate(zip(game.hand(state, seat), hand_rects(game, tray), strict=True)):
        draw_slot(canvas, rect, lit=kind == ready)
        centre = Vector2(rect.left + 58, rect.centery) if game.seats == 2 else Vector2(rect.centerx, rect.top + 60)
        draw_tile(canvas, seat, KINDS[kind], centre, 100, alpha=1 if count and not out else 0.3)
        if game.seats == 2:
            canvas.text(
                piece_name(KINDS[kind]), (rect.left + 114, rect.top + 28), 28, align="left", width=rect.width - 176
            )
            canvas.text(f"×{count}", (rect.right - 12, rect.top + 28), theme.BODY, align="right")
            words = FRect(rect.left + 114, rect.top + 52, rect.width - 122, 72)
            canvas.paragraph(_(_REACHES[kind]), words, theme.SMALL, theme.FADED_INK, align="left", from_top=True)
        else:
            canvas.text(f"×{count}", (rect.centerx, rect.bottom - 28), theme.BODY)
    if game.counts_lines:
        threes = _("Threes: {count}").format(count=game.threes(state, seat))
        canvas.text(threes, (tray.centerx, tray.bottom - _THREES / 2), theme.BODY, width=tray.width)
    if out:
        stamp = centred((tray.centerx, tray.top + 60) if game.seats > 2 else (tray.left + 58, tray.top + 206), 108, 52)
        canvas.box(stamp, theme.RED, border=theme.INK, radius=14)
        canvas.text(_("Out"), stamp.center, theme.BODY, theme.WHITE, width=96)


def draw_brief_hand(canvas: Canvas, game: TileGame, state: TileState, seat: int, area: FRect) -> None:
    out = game.is_out(state, seat)
    hand = FRect(area.topleft, (area.width, area.height - 40 * (game.counts_lines or out)))
    for number, (kind, count) in enumerate(zip(KINDS, game.hand(state, seat), strict=True)):
        alpha = 1 if count and not out else 0.3
        if game.seats < 4:
            slot = rows_in(hand, 3)[number]
            draw_slot(canvas, slot)
            draw_tile(canvas, seat, kind, (slot.left + 50, slot.centery), min(80, slot.height - 2), alpha=alpha)
            canvas.text(piece_name(kind), (slot.left + 102, slot.centery), 28, align="left", width=slot.width - 170)
        else:
            width = (hand.width + 6) / 3
            slot = FRect(hand.left + number * width, hand.top, width - 6, hand.height)
            draw_slot(canvas, slot)
            draw_tile(canvas, seat, kind, (slot.left + 36, slot.centery), 64, alpha=alpha)
        canvas.text(f"×{count}", (slot.right - 8, slot.centery), 28, align="right")
    y = area.bottom - 18
    if game.counts_lines:
        threes = _("Threes: {count}").format(count=game.threes(state, seat))
        canvas.text(threes, (area.left + 10, y), theme.SMALL, align="left", width=area.width - 130)
    if out:
        canvas.text(_("Out"), (area.right - 10, y), theme.SMALL, theme.RED, align="right", width=110)
