"""A tile's picture, its rule, and a seat's hand of them."""

from pygame import FRect
from pygame.typing import Point

from game.boards.profile import Profile
from game.boards.trays import Tray
from game.engines.tiles import KINDS, TileGame, TileState
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.ui.widgets.panels import draw_slot
from game.words import _, later
from game.words.events import piece_name

_REACHES = (
    later("Points at the next square."),
    later("Points two squares away."),
    later("Points at two squares ahead."),
)
_COUNT = (48, 26)
_LARGEST_TILE = 110


def draw_tile(
    canvas: Canvas,
    hue: int,
    kind: str,
    centre: Point,
    width: float,
    angle: float = 0,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    glyph = f"void/{kind}-{'light' if hue % 2 else 'dark'}"
    canvas.sprite(f"void/tile-{hue + 1}", centre, width, stretch=(zoom, zoom), alpha=alpha)
    canvas.sprite(glyph, centre, width, angle=angle, stretch=(zoom, zoom), alpha=alpha)


def tile_profile(hue: int, kind: str) -> Profile:
    def paint(canvas: Canvas, rect: FRect) -> None:
        draw_tile(canvas, hue, kind, rect.center, 0.86 * rect.width)

    return Profile(piece_name(kind), _(_REACHES[KINDS.index(kind)]), (hue, kind), (paint,))


def draw_hand(
    canvas: Canvas, game: TileGame, state: TileState, seat: int, hue: int, tray: Tray, ready: int | None
) -> None:
    out = game.is_out(state, seat)
    for kind, (count, slot) in enumerate(zip(game.hand(state, seat), tray.slots, strict=True)):
        draw_slot(canvas, slot, lit=kind == ready)
        inside = layout.inset(slot, 4)
        if inside.width >= inside.height:
            side = min(inside.height, inside.width - _COUNT[0], _LARGEST_TILE)
            tile, tally = layout.columns(inside, side, _COUNT[0], gap=0)
        else:
            side = min(inside.width, inside.height - _COUNT[1], _LARGEST_TILE)
            tile, tally = layout.rows(inside, side, _COUNT[1], gap=0)
        draw_tile(canvas, hue, KINDS[kind], tile.center, side, alpha=1 if count and not out else 0.3)
        canvas.text(f"×{count}", tally.center, theme.BODY if slot.width > 150 else theme.SMALL)
