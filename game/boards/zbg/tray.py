"""An army's panel: its lives, hand and heads, and the four pilot cards."""

from dataclasses import replace

from pygame import FRect, Vector2

from game.boards import markers
from game.boards.picker import HELD, Pick
from game.boards.zbg.machines import draw_range, machine_sprite
from game.engines.events import Piece
from game.engines.zbg.position import ZbgState
from game.engines.zbg.roster import HEADS, MAJORS
from game.engines.zbg.rules import Pilot, Zbg
from game.shell import theme
from game.shell.canvas import Canvas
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
            if pick in lit:
                canvas.box(rect, "#FFF6C9", shade="#FFD98A", border=theme.INK, radius=18)
            else:
                canvas.box(rect, theme.WHITE, radius=18, alpha=0.6)
        hand, *cards = rects.values()
        self._draw_lives(canvas, FRect(tray.left, hand.top, hand.left - tray.left - 8, hand.height))
        self._caption(canvas, hand, _("In hand"))
        wolf = machine_sprite(self._game, Piece(self._seat, "wolf"))
        canvas.sprite(wolf, (hand.left + 46, hand.top + 68), 76, alpha=1 if self._wolves else 0.3)
        canvas.text(f"×{self._wolves}", (hand.right - 12, hand.top + 72), theme.BODY, align="right")
        self._draw_skill(canvas, FRect(hand.right + 8, hand.top, tray.right - hand.right - 8, hand.height))
        for pilot, card in zip(self.pilots, cards, strict=True):
            self._draw_card(canvas, pilot, card, forward)

    def _caption(self, canvas: Canvas, rect: FRect, text: str) -> None:
        canvas.text(text, (rect.centerx, rect.top + 20), theme.SMALL, theme.FADED_INK, width=rect.width - 12)

    def _draw_lives(self, canvas: Canvas, rect: FRect) -> None:
        self._caption(canvas, rect, _("Lives"))
        for life in range(3):
            at = (rect.centerx + 48 * (life - 1), rect.top + 70)
            canvas.sprite("icons/heart", at, 46, tint=theme.RED if life < self._lives else "#CFC5B4")

    def _draw_skill(self, canvas: Canvas, rect: FRect) -> None:
        squad = self._game.squads[self._seat]
        self._caption(canvas, rect, _("Heads") if squad.heads else _("Skill"))
        if not squad.heads:
            canvas.text(skill_name(squad.skill), (rect.centerx, rect.top + 70), theme.SMALL, width=rect.width)
        for number, head in enumerate(HEADS if squad.heads else ()):
            at = Vector2(rect.centerx + 72 * (number - 0.5), rect.top + 72)
            canvas.sprite(
                machine_sprite(self._game, Piece(self._seat, head)), at, 66, alpha=1 if head in self._heads else 0.3
            )
            if head not in self._heads:
                canvas.sprite("icons/cross", at, 40, tint=theme.RED)

    def _draw_card(self, canvas: Canvas, pilot: Pilot, card: FRect, forward: int) -> None:
        piece = Piece(self._seat ^ pilot.captured, pilot.kind, captured=pilot.captured)
        destroyed = pilot.square < 0
        canvas.sprite(
            machine_sprite(self._game, piece), (card.left + 58, card.centery), 112, alpha=0.3 if destroyed else 1
        )
        if pilot.kind == "a":
            markers.draw_badge(canvas, "icons/heart", Vector2(card.left + 22, card.top + 22), 16, theme.RED)
        left, room = card.left + 118, card.width - 244
        machine, person = roster_name(pilot.major.name), roster_name(pilot.major.pilot)
        if person:
            canvas.text(person, (left, card.top + 26), 28, align="left", width=room)
            canvas.text(machine, (left, card.top + 60), theme.SMALL, theme.FADED_INK, align="left", width=room)
        else:
            canvas.paragraph(machine, FRect(left, card.top + 6, room, 76), 28, align="left")
        markers.draw_pips(canvas, Vector2(left + 37, card.bottom - 28), pilot.count, 3, 11)
        if destroyed or pilot.captured:
            status, colour = _("Destroyed") if destroyed else _("Captured"), theme.RED
        else:
            status, colour = _("Level {level}").format(level=pilot.level), theme.WINE if self.rallied else theme.INK
        canvas.text(status, (left + 86, card.bottom - 28), theme.SMALL, colour, align="left", width=room - 86)
        reach = self._game.squads[self._seat].heads[HEADS.index(pilot.head)] if pilot.head else pilot.major.reach
        glow = theme.SEAT_GLOWS[piece.seat]
        squares = [
            (offset, glow if pilot.head or level <= pilot.level else "#7A70A0") for offset, level in reach.items()
        ]
        draw_range(canvas, (card.right - 64, card.centery), 114, squares, -forward if pilot.captured else forward)
