"""Stepping through moves at a table of their own. The table that it was opened from waits underneath."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.core.move_tree import MoveTree
from game.core.people import Nameplate
from game.match import Match
from game.shell import layout
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import CONTROL, TOUCH, Share
from game.table.host import Host
from game.table.modes.browsing import Browsing
from game.table.note_card import Note, draw_card
from game.table.places import Wants
from game.ui.keyed_buttons import keyed
from game.ui.menus import Command
from game.ui.widgets.menu import Menu
from game.words import _

if TYPE_CHECKING:
    from game.table.scene import Table

GAP = 10
_ROOM_FOR_A_ROW = 330


class SteppingHost(Host[Browsing]):
    wants = Wants(result=True)
    is_for_reading = True
    pauses_when_minimised = False

    def __init__(self, live: "Table", match: Match[Any], turn: int, first: int = 0) -> None:
        """It opens after so many turns of the match, and goes no further back than the `first`."""
        self.live = live
        self.colours_by_piece = live.host.colours_by_piece
        self.tree = MoveTree(match)
        self.turn = turn
        self.first = first
        self.last = match.turns
        self.menu = Menu(live.app.audio, pointer_only=True)
        super().__init__(live.app, Browsing(live.app.services, self.tree.game[turn].position))

    # What each kind decides

    def note_to_show(self) -> Note:
        raise NotImplementedError

    def ways_out(self) -> list[Command]:
        """The buttons after the steps."""
        raise NotImplementedError

    def room_for_the_card(self, room: FRect) -> FRect:
        return room

    # The rest

    def plates(self) -> list[Nameplate]:
        return self.live.host.plates()

    def reader(self) -> int | None:
        return self.live.host.reader()

    def seated(self) -> None:
        self.table.tabletop.resting = True
        if self.view.frame.flipped != self.live.view.frame.flipped:
            self.table.tabletop.flip()
        self.laid_out()

    def go_to(self, turn: int) -> None:
        if self.first <= turn <= self.last:
            self.turn = turn
            self.mode.show(self.tree.game[turn].position)
            self.laid_out()

    def entered(self) -> None:
        self.laid_out()

    def laid_out(self) -> None:
        area = self.table.tabletop.places.message
        bar, rest = layout.cut_bottom(area, CONTROL - 4 if area.height >= 500 else TOUCH, GAP + 4)
        turn = self.turn
        devices = self.app.devices
        small = [
            Command(_("First turn"), "first", partial(self.go_to, self.first), Action.UNDO, turn > self.first),
            Command(_("Previous turn"), "left", partial(self.go_to, turn - 1), Action.PREVIOUS, turn > self.first),
            Command(_("Next turn"), "right", partial(self.go_to, turn + 1), Action.NEXT, turn < self.last),
        ]
        *others, back = self.ways_out()
        buttons = []
        for other in others:
            if rest.height >= _ROOM_FOR_A_ROW:
                row, rest = layout.cut_bottom(rest, TOUCH, GAP)
                buttons.append(keyed(other, row, devices, named=True))
            else:
                small.append(other)
        self._card = self.room_for_the_card(rest)
        *cells, last = layout.columns(bar, *[min(0.16, 0.6 / len(small)) * bar.width] * len(small), Share(), gap=8)
        buttons += [keyed(command, cell, devices) for command, cell in zip(small, cells, strict=True)]
        self.menu.fill([*buttons, keyed(back, last, devices, named=True)])

    def notice_area(self) -> FRect:
        return self._card.inflate(0, -10)

    def intercept(self, intent: Intent) -> bool:
        if not self.live.hands.has_a_say(intent.device) or self.menu.handle(intent):
            return True
        reaches_for_a_piece = intent.action is Action.PRESS and self.view.frame.field.collidepoint(intent.at)
        if intent.action in (Action.MOVE, Action.WHEEL):
            self.go_to(self.turn + sum(intent.way))
        elif intent.action is Action.REDO:
            self.go_to(self.last)
        elif intent.action in (Action.BACK, Action.MENU) or reaches_for_a_piece:
            self.close()
        return True

    def draw(self, canvas: Canvas) -> None:
        prompts = [(Action.LEFT, ""), (Action.RIGHT, _("Step"))]
        draw_card(canvas, self._card, self.note_to_show(), self.app.devices, prompts, self.view.clock)
        self.menu.draw(canvas)
