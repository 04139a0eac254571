"""Earlier positions of a game in play, at a table of their own. The game waits underneath, and nothing is undone."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.boards.move_list import LEAST_HEIGHT, MoveList
from game.core.move_tree import MoveTree
from game.core.people import Nameplate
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
from game.words.moves import tell_last_move

if TYPE_CHECKING:
    from game.table.scene import Table

_GAP = 10
_CARD = 190
_SIDE_BY_SIDE = 900


class LookBackHost(Host[Browsing]):
    wants = Wants(result=True)
    is_for_reading = True
    pauses_when_minimised = False

    def __init__(self, live: "Table", turn: int) -> None:
        """It opens after so many turns of the match on the `live` table."""
        self._live = live
        self._tree = MoveTree(live.match.copy())
        self.turn = turn
        self.menu = Menu(live.app.audio, pointer_only=True)
        super().__init__(live.app, Browsing(live.app.services, self._tree.game[turn].position))

    def plates(self) -> list[Nameplate]:
        return self._live.host.plates()

    def reader(self) -> int | None:
        return self._live.host.reader()

    def seated(self) -> None:
        self.table.tabletop.resting = True
        if self.view.frame.flipped != self._live.view.frame.flipped:
            self.table.tabletop.flip()
        self.moves = MoveList(self.view, lambda node: self._go_to(node.turn))
        self.laid_out()

    @property
    def _last(self) -> int:
        return len(self._tree.game) - 1

    def _go_to(self, turn: int) -> None:
        if 0 <= turn <= self._last:
            self.turn = turn
            self.mode.show(self._tree.game[turn].position)
            self.laid_out()

    def entered(self) -> None:
        self.laid_out()

    def laid_out(self) -> None:
        area = self.table.tabletop.places.message
        bar, rest = layout.cut_bottom(area, CONTROL - 4 if area.height >= 500 else TOUCH, _GAP + 4)
        if area.width >= _SIDE_BY_SIDE and rest.height < _CARD + _GAP + 2 * TOUCH:
            self._card, moves = layout.columns(rest, Share(), Share(), gap=_GAP)
        else:
            self._card, moves = layout.cut_bottom(rest, min(_CARD, rest.height - _GAP - LEAST_HEIGHT), _GAP)
        self.moves.show(moves, self._tree, self._tree.game[self.turn], self.app.settings.notation)
        turn = self.turn
        devices = self.app.devices
        steps = [
            Command(_("First turn"), "first", partial(self._go_to, 0), Action.UNDO, turn > 0),
            Command(_("Previous turn"), "left", partial(self._go_to, turn - 1), Action.PREVIOUS, turn > 0),
            Command(_("Next turn"), "right", partial(self._go_to, turn + 1), Action.NEXT, turn < self._last),
        ]
        *cells, last = layout.columns(bar, *[0.16 * bar.width] * len(steps), Share(), gap=8)
        back = Command(_("Back to the game"), "play", self.close, Action.CONFIRM, lit=True)
        buttons = [keyed(step, cell, devices) for step, cell in zip(steps, cells, strict=True)]
        self.menu.fill([*buttons, keyed(back, last, devices, named=True)])

    def notice_area(self) -> FRect:
        return self._card.inflate(0, -10)

    def intercept(self, intent: Intent) -> bool:
        if not self._live.hands.has_a_say(intent.device) or self.moves.handle(intent) or self.menu.handle(intent):
            return True
        reaches_for_a_piece = intent.action is Action.PRESS and self.view.frame.field.collidepoint(intent.at)
        if intent.action in (Action.MOVE, Action.WHEEL):
            self._go_to(self.turn + sum(intent.way))
        elif intent.action is Action.REDO:
            self._go_to(self._last)
        elif intent.action in (Action.BACK, Action.MENU) or reaches_for_a_piece:
            self.close()
        return True

    def draw(self, canvas: Canvas) -> None:
        self.moves.draw(canvas, {})
        heading = _("Looking back: {turn} of {count}").format(turn=self.turn, count=self._last)
        note = Note(tell_last_move(self.match, self.table.voice) or _("The game begins."), heading, "eye")
        prompts = [(Action.LEFT, ""), (Action.RIGHT, _("Step"))]
        draw_card(canvas, self._card, note, self.app.devices, prompts, self.view.clock)
        self.menu.draw(canvas)
