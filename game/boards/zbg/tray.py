"""An army's panel: its lives, hand and heads, and the four pilot cards."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.hues import Hues
from game.boards.picker import HELD, Pick
from game.boards.profile import Profile
from game.boards.trays import Tray, TrayShape
from game.boards.zbg.machines import draw_range, machine_sprite
from game.engines.events import Piece
from game.engines.zbg.position import ZbgState
from game.engines.zbg.roster import HEADS, MAJORS
from game.engines.zbg.rules import Pilot, Zbg
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import Share
from game.ui import markers
from game.ui.widgets.panels import draw_slot
from game.words import _
from game.words.events import piece_name
from game.words.zbg import roster_name, skill_name

ARMY_SHAPE = TrayShape(4, (150, 104), best_height=164, purse=350)
_WIDEST_PURSE = 460
_STANDING = 28
_NAMED_FROM = 330
"""The height of a card's line of pips and level; the width from which a card has room for a name."""


def _sprite_picture(sprite: str) -> Callable[[Canvas, FRect], None]:
    return lambda canvas, rect: canvas.sprite(sprite, rect.center, rect.width)


def minor_profile(game: Zbg, piece: Piece, glow: str, reach: list[tuple[int, int]]) -> Profile:
    """Of a wolf or a core on the board, with its range as it lies on the screen."""
    picture = _sprite_picture(machine_sprite(game, piece))
    if piece.kind == "core":
        return Profile(piece_name("core"), _("A life. Give it up to boost or revive a major."), piece, (picture,))

    def paint_range(canvas: Canvas, rect: FRect) -> None:
        draw_range(canvas, rect.center, rect.width, [(at, glow) for at in reach])

    rule = _("Reaches further on a friend, and in its front line.")
    return Profile(piece_name("wolf"), rule, (piece, reach), (picture, paint_range))


class ArmyTray:
    """One army's holdings in one position."""

    def __init__(self, game: Zbg, state: ZbgState, seat: int, hues: Hues) -> None:
        self._hues = hues
        self._game = game
        self._seat = seat
        self._squad = game.squads[seat]
        self.pilots = game.pilots(state, seat)
        self.rallied = game.is_rallied(state, seat)
        self._lives = game.lives(state, seat)
        self._wolves = game.wolves_in_hand(state, seat)
        self._heads = game.heads_left(state, seat)
        cards = [replace(pilot, square=min(pilot.square, 0)) for pilot in self.pilots]
        self.key = (game, cards, self.rallied, self._lives, self._wolves, self._heads)
        """All that shows. Where on the board a machine stands does not."""

    def profile(self, kind: str, forward: int) -> Profile:
        """Of a pilot card, or of the wolves in hand."""
        if kind == "wolf":
            wolf = machine_sprite(self._game, Piece(self._seat, "wolf"))
            rule = _("A wolf that you destroy is yours, to drop on your own side.")
            return Profile(piece_name("wolf"), rule, wolf, (_sprite_picture(wolf),))
        pilot = self.pilots[MAJORS.index(kind)]
        skill = self._squad.skill
        facts = (roster_name(pilot.major.pilot), self._status(pilot), skill_name(skill) if kind == "a" else "")

        def paint_range(canvas: Canvas, rect: FRect) -> None:
            self._draw_reach(canvas, pilot, rect.center, rect.width, forward)

        pictures = (_sprite_picture(self._sprite(pilot)), paint_range)
        looks = (self._seat, pilot, forward)
        return Profile(roster_name(pilot.major.name), " · ".join(filter(None, facts)), looks, pictures)

    def _purse_rects(self, purse: FRect) -> list[FRect]:
        """For the lives, the wolves in hand, and the heads if the squad has any."""
        shares = [Share(1.2), Share(1.05), *([Share(1)] if self._squad.heads else [])]
        return layout.columns(layout.at_most(purse, _WIDEST_PURSE), *shares, gap=4)

    def held_rects(self, tray: Tray) -> dict[Pick, FRect]:
        wolves = {Pick(HELD, self._seat, "wolf"): self._purse_rects(tray.purse)[1]} if tray.purse else {}
        return wolves | {Pick(HELD, self._seat, kind): card for kind, card in zip(MAJORS, tray.slots, strict=True)}

    def draw(self, canvas: Canvas, tray: Tray, forward: int, lit: list[Pick]) -> None:
        if tray.purse:
            canvas.box(layout.at_most(tray.purse, _WIDEST_PURSE), theme.PAPER, shade=theme.PAPER_SHADE, radius=18)
        if tray.purse and not tray.slots:
            self._draw_lives(canvas, tray.purse)
            return
        for pick, rect in self.held_rects(tray).items():
            draw_slot(canvas, rect, pick in lit)
        if tray.purse:
            self._draw_purse(canvas, *self._purse_rects(tray.purse))
        for pilot, card in zip(self.pilots, tray.slots, strict=True):
            self._draw_card(canvas, pilot, layout.inset(card, 4), forward)

    def _draw_lives(self, canvas: Canvas, lives: FRect) -> None:
        hearts = layout.grid(layout.inset(lives, 5), 3, 3, 0, (48, 48))
        # An army that is down to one heart has lost, so that one is set apart, with a white flag.
        canvas.box(hearts[0], theme.INK, radius=10)
        for life, rect in enumerate(hearts):
            canvas.sprite("icons/heart", rect.center, rect.width, tint=theme.RED if life < self._lives else "#CFC5B4")
        canvas.sprite("icons/flag", hearts[0].center, 0.5 * hearts[0].width)

    def _draw_purse(self, canvas: Canvas, lives: FRect, hand: FRect, heads: FRect | None = None) -> None:
        self._draw_lives(canvas, lives)
        wolf, count = layout.columns(hand, min(60, hand.width - 44), 40, gap=0)
        sprite = machine_sprite(self._game, Piece(self._seat, "wolf"))
        canvas.sprite(sprite, wolf.center, wolf.width, alpha=1 if self._wolves else 0.3)
        canvas.text(f"×{self._wolves}", count.center, theme.SMALL)
        if heads is None:
            return
        for head, rect in zip(HEADS, layout.grid(layout.inset(heads, 5), 2, 2, 0), strict=True):
            sprite = machine_sprite(self._game, Piece(self._seat, head))
            left = head in self._heads
            canvas.sprite(sprite, rect.center, min(rect.size), alpha=1 if left else 0.3)
            if not left:
                canvas.sprite("icons/cross", rect.center, 0.6 * min(rect.size), tint=theme.RED)

    def _draw_card(self, canvas: Canvas, pilot: Pilot, card: FRect, forward: int) -> None:
        standing, pictures = layout.cut_bottom(card, _STANDING, 0)
        if card.width >= _NAMED_FROM and card.height >= ARMY_SHAPE.best_height:
            line, pictures = layout.cut_top(pictures, _STANDING + 4, 0)
            canvas.text(roster_name(pilot.major.name), line.center, theme.SMALL, width=line.width, own=True)
        side = min(pictures.height - 2, pictures.width / 2)
        machine, reach = layout.columns(pictures, side, side, gap=min(layout.TIGHT, pictures.width - 2 * side))
        canvas.sprite(self._sprite(pilot), machine.center, side, alpha=0.3 if pilot.square < 0 else 1)
        self._draw_reach(canvas, pilot, reach.center, side - 4, forward)
        if pilot.kind == "a":
            markers.draw_badge(canvas, "icons/heart", Vector2(card.topleft) + Vector2(14), 14, theme.RED)
        self._draw_standing(canvas, pilot, standing)

    def _sprite(self, pilot: Pilot) -> str:
        return machine_sprite(self._game, Piece(self._seat ^ pilot.captured, pilot.kind, captured=pilot.captured))

    def _status(self, pilot: Pilot) -> str:
        if pilot.square < 0 or pilot.captured:
            return _("Captured") if pilot.captured else _("Destroyed")
        return _("Level {level}").format(level=pilot.level)

    def _draw_standing(self, canvas: Canvas, pilot: Pilot, line: FRect) -> None:
        """Its level as pips, or in words where those would not be the whole story."""
        if pilot.square >= 0 and not pilot.captured and pilot.level == pilot.count:
            markers.draw_pips(canvas, Vector2(line.center), pilot.count, 3, 10)
        else:
            canvas.text(self._status(pilot), line.center, theme.SMALL, theme.WINE)

    def _draw_reach(self, canvas: Canvas, pilot: Pilot, centre: Point, side: float, forward: int) -> None:
        reach = self._squad.heads[HEADS.index(pilot.head)] if pilot.head else pilot.major.reach
        glow = theme.SEAT_GLOWS[self._hues[self._seat ^ pilot.captured]]
        squares = [(at, glow if pilot.head or level <= pilot.level else "#7A70A0") for at, level in reach.items()]
        draw_range(canvas, centre, side, squares, -forward if pilot.captured else forward)
