"""Earlier positions of a game in play, on a board of their own. The game waits underneath, and nothing is undone."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.boards.feedback import ReadersFeedback
from game.boards.move_list import LEAST_HEIGHT, MoveList
from game.core.move_tree import MoveTree
from game.shell import layout
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.layout import CONTROL, TOUCH, Share, Stage
from game.shell.scene import Scene
from game.table.note_card import Remark, draw_card
from game.table.places import Wants
from game.table.tabletop import Tabletop
from game.ui.keyed_buttons import keyed
from game.ui.menus import Command
from game.ui.widgets.menu import Menu
from game.words import _
from game.words.moves import tell_last_move
from game.words.voice import Voice

_GAP, _CARD, _SIDE_BY_SIDE = 10, 190, 900


class LookBackScene(Scene):
    def __init__(self, app: App, live: Tabletop, voice: Voice, turn: int, heeds: Callable[[Device], bool]) -> None:
        """It opens after so many turns of the match on the `live` table."""
        self.app, self._voice, self._heeds = app, voice, heeds
        self._tree = MoveTree(live.match.copy())
        self.turn = turn
        self.table = Tabletop(
            self._tree.game[turn].position, live.plates, ReadersFeedback(app), app.stage, Wants(result=True)
        )
        self.view, self.music = self.table.view, live.view.stage_set.music
        self.view.frame.flipped, self.table.resting = live.view.frame.flipped, True
        self.moves = MoveList(self.view, lambda node: self._go_to(node.turn))
        self.menu = Menu(app.audio, pointer_only=True)

    @property
    def _last(self) -> int:
        return len(self._tree.game) - 1

    def _go_to(self, turn: int) -> None:
        if turn != self.turn and 0 <= turn <= self._last:
            self.table.match = self._tree.game[turn].position
            (self.view.perform if turn == self.turn + 1 else self.view.show)(self.table.match)
            self.turn = turn
            self.lay_out()

    def _return(self) -> None:
        self.app.close(self)

    def enter(self) -> None:
        self.lay_out()

    def lay_out(self) -> None:
        self.table.lay_out(self.app.stage)
        area = self.table.places.message
        bar, rest = layout.cut_bottom(area, CONTROL - 4 if area.height >= 500 else TOUCH, _GAP + 4)
        if area.width >= _SIDE_BY_SIDE and rest.height < _CARD + _GAP + 2 * TOUCH:
            self._card, moves = layout.columns(rest, Share(), Share(), gap=_GAP)
        else:
            self._card, moves = layout.cut_bottom(rest, min(_CARD, rest.height - _GAP - LEAST_HEIGHT), _GAP)
        self.moves.show(moves, self._tree, self._tree.game[self.turn], self.app.settings.notation)
        turn, devices = self.turn, self.app.devices
        steps = [
            Command(_("First turn"), "first", partial(self._go_to, 0), Action.UNDO, turn > 0),
            Command(_("Previous turn"), "left", partial(self._go_to, turn - 1), Action.PREVIOUS, turn > 0),
            Command(_("Next turn"), "right", partial(self._go_to, turn + 1), Action.NEXT, turn < self._last),
        ]
        *cells, last = layout.columns(bar, *[0.16 * bar.width] * len(steps), Share(), gap=8)
        back = Command(_("Back to the game"), "play", self._return, Action.CONFIRM, lit=True)
        self.menu.fill(
            [*(keyed(*pair, devices) for pair in zip(steps, cells, strict=True)), keyed(back, last, devices, True)]
        )

    def notice_area(self, stage: Stage) -> FRect:
        return self._card.inflate(0, -10)

    def handle(self, intent: Intent) -> None:
        if not self._heeds(intent.device) or self.moves.handle(intent) or self.menu.handle(intent):
            return
        if intent.action in (Action.MOVE, Action.WHEEL):
            self._go_to(self.turn + sum(intent.way))
        elif intent.action is Action.REDO:
            self._go_to(self._last)
        elif intent.action in (Action.BACK, Action.MENU):
            self._return()
        elif intent.action is Action.PRESS and self.view.frame.field.collidepoint(intent.at):
            self._return()  # Whoever reaches for a piece wants to play.

    def update(self, seconds: float) -> None:
        self.view.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.moves.draw(canvas, {})
        heading = _("Looking back: {turn} of {count}").format(turn=self.turn, count=self._last)
        remark = Remark(tell_last_move(self.table.match, self._voice) or _("The game begins."), heading, "eye")
        prompts = [(Action.LEFT, ""), (Action.RIGHT, _("Step"))]
        draw_card(canvas, self._card, remark, self.app.devices, prompts, self.view.clock)
        self.menu.draw(canvas)
        self.view.draw_front(canvas)
