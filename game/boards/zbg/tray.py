"""An army's panel: its lives, hand and heads, and the four pilot cards."""

from dataclasses import replace

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards import markers
from game.boards.hues import hue
from game.boards.picker import HELD, Pick
from game.boards.zbg.machines import draw_range, machine_sprite
from game.engines.events import Piece
from game.engines.zbg.position import ZbgState
from game.engines.zbg.roster import HEADS, MAJORS
from game.engines.zbg.rules import Pilot, Zbg
from game.shell import theme
from game.shell.canvas import Canvas
from game.widgets.panels import draw_slot, rows_in
from game.words import _
from game.words.zbg import roster_name, skill_name

_TOP, _CARD = 116, 138
TRAY_HEIGHT = _TOP + 4 * _CARD


def held_rects(seat: int, tray: FRect) -> dict[Pick, FRect]:
    cards = {
        Pick(HELD, seat, kind): FRect(tray.left, tray.top + _TOP + number * _CARD, tray.width, _CARD - 8)
        for number, kind in enumerate(MAJORS)
    }
    return {Pick(HELD, seat, "wolf"): FRect(tray.left + 162, tray.top, 150, _TOP - 8), **cards}


class ArmyTray:
    """One army's holdings in one position."""

    def __init__(self, game: Zbg, state: ZbgState, seat: int) -> None:
        self._game = game
        self._seat = seat
        self.pilots = game.pilots(state, seat)
        self.rallied = game.is_rallied(state, seat)
        self._lives = game.lives(state, seat)
        self._wolves = game.wolves_in_hand(state, seat)
        self._heads = game.heads_left(state, seat)
        cards = [replace(pilot, square=min(pilot.square, 0)) for pilot in self.pilots]
        self.key = (game, cards, self.rallied, self._lives, self._wolves, self._heads)
        """All that shows. Where on the board a machine stands does not."""

    def draw(self, canvas: Canvas, tray: FRect, forward: int, lit: list[Pick]) -> None:
        rects = held_rects(self._seat, tray)
        for pick, rect in rects.items():
            draw_slot(canvas, rect, pick in lit)
        hand, *cards = rects.values()
        self._draw_lives(canvas, FRect(tray.left, hand.top, hand.left - tray.left - 8, hand.height))
        self._caption(canvas, hand, _("In hand"))
        self._draw_wolves(canvas, Vector2(hand.left + 46, hand.top + 68), 76)
        self._draw_skill(canvas, FRect(hand.right + 8, hand.top, tray.right - hand.right - 8, hand.height))
        for pilot, card in zip(self.pilots, cards, strict=True):
            self._draw_card(canvas, pilot, card, forward)

    def _caption(self, canvas: Canvas, rect: FRect, text: str) -> None:
        canvas.text(text, (rect.centerx, rect.top + 20), theme.SMALL, theme.FADED_INK, width=rect.width - 12)

    def _draw_lives(self, canvas: Canvas, rect: FRect) -> None:
        self._caption(canvas, rect, _("Keep two"))
        self._draw_hearts(canvas, Vector2(rect.centerx, rect.top + 70), 46)

    def _draw_skill(self, canvas: Canvas, rect: FRect) -> None:
        squad = self._game.squads[self._seat]
        self._caption(canvas, rect, _("Heads") if squad.heads else _("Skill"))
        if not squad.heads:
            canvas.text(skill_name(squad.skill), (rect.centerx, rect.top + 70), theme.SMALL, width=rect.width)
        self._draw_heads(canvas, Vector2(rect.centerx, rect.top + 72), 66)

    def _draw_card(self, canvas: Canvas, pilot: Pilot, card: FRect, forward: int) -> None:
        self._draw_machine(canvas, pilot, (card.left + 58, card.centery), 112)
        if pilot.kind == "a":
            markers.draw_badge(canvas, "icons/heart", Vector2(card.left + 22, card.top + 22), 16, theme.RED)
        left, room = card.left + 118, card.width - 244
        machine, person = roster_name(pilot.major.name), roster_name(pilot.major.pilot)
        if person:
            canvas.text(person, (left, card.top + 26), 28, align="left", width=room)
            canvas.text(machine, (left, card.top + 60), theme.SMALL, theme.FADED_INK, align="left", width=room)
        else:
            canvas.paragraph(machine, FRect(left, card.top + 6, room, 76), 28, align="left")
        self._draw_standing(canvas, pilot, Vector2(left, card.bottom - 28), room, pip=11)
        self._draw_reach(canvas, pilot, (card.right - 64, card.centery), 114, forward)

    def draw_brief(self, canvas: Canvas, area: FRect, forward: int) -> None:
        y = area.top + 22
        self._draw_hearts(canvas, Vector2(area.left + 66, y), 38)
        self._draw_wolves(canvas, Vector2(area.left + 176, y), 52)
        self._draw_heads(canvas, Vector2(area.right - 56, y), 48)
        cards = rows_in(FRect(area.left, area.top + 48, area.width, area.height - 48), len(self.pilots))
        for pilot, card in zip(self.pilots, cards, strict=True):
            draw_slot(canvas, card)
            self._draw_machine(canvas, pilot, (card.left + 33, card.centery), 62)
            left, room = card.left + 66, card.width - 128
            name = roster_name(pilot.major.pilot or pilot.major.name)
            canvas.text(name, (left, card.top + 18), theme.SMALL, align="left", width=room)
            self._draw_standing(canvas, pilot, Vector2(left, card.bottom - 17), room, pip=8)
            self._draw_reach(canvas, pilot, (card.right - 31, card.centery), 58, forward)

    def _draw_hearts(self, canvas: Canvas, centre: Vector2, size: float) -> None:
        for life in range(3):
            at = centre + Vector2((size + 2) * (life - 1), 0)
            canvas.sprite("icons/heart", at, size, tint=theme.RED if life < self._lives else "#CFC5B4")

    def _draw_wolves(self, canvas: Canvas, centre: Vector2, size: float) -> None:
        wolf = machine_sprite(self._game, Piece(self._seat, "wolf"))
        canvas.sprite(wolf, centre, size, alpha=1 if self._wolves else 0.3)
        canvas.text(f"×{self._wolves}", centre + Vector2(size * 0.58, 2), 30, align="left")

    def _draw_heads(self, canvas: Canvas, centre: Vector2, size: float) -> None:
        for number, head in enumerate(HEADS if self._game.squads[self._seat].heads else ()):
            at, left = centre + Vector2(1.1 * size * (number - 0.5), 0), head in self._heads
            canvas.sprite(machine_sprite(self._game, Piece(self._seat, head)), at, size, alpha=1 if left else 0.3)
            if not left:
                canvas.sprite("icons/cross", at, 0.6 * size, tint=theme.RED)

    def _draw_machine(self, canvas: Canvas, pilot: Pilot, centre: Point, size: float) -> None:
        piece = Piece(self._seat ^ pilot.captured, pilot.kind, captured=pilot.captured)
        canvas.sprite(machine_sprite(self._game, piece), centre, size, alpha=0.3 if pilot.square < 0 else 1)

    def _draw_standing(self, canvas: Canvas, pilot: Pilot, start: Vector2, room: float, pip: float) -> None:
        """The count as pips, and then the level, which a front-line join may raise above it."""
        markers.draw_pips(canvas, start + Vector2(3.4 * pip, 0), pilot.count, 3, pip)
        if pilot.square < 0 or pilot.captured:
            status, colour = _("Captured") if pilot.captured else _("Destroyed"), theme.RED
        else:
            status, colour = _("Level {level}").format(level=pilot.level), theme.WINE if self.rallied else theme.INK
        canvas.text(status, start + Vector2(8 * pip, 0), theme.SMALL, colour, align="left", width=room - 8 * pip)

    def _draw_reach(self, canvas: Canvas, pilot: Pilot, centre: Point, side: float, forward: int) -> None:
        reach = self._game.squads[self._seat].heads[HEADS.index(pilot.head)] if pilot.head else pilot.major.reach
        glow = theme.SEAT_GLOWS[hue(self._game, self._seat ^ pilot.captured)]
        squares = [(at, glow if pilot.head or level <= pilot.level else "#7A70A0") for at, level in reach.items()]
        draw_range(canvas, centre, side, squares, -forward if pilot.captured else forward)
