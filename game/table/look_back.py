"""Earlier positions of a game in play. The game waits underneath, and nothing is undone."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.boards.move_list import LEAST_HEIGHT, MoveList
from game.shell import layout
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import TOUCH, Share
from game.table.note_card import Note
from game.table.stepping import GAP, SteppingHost
from game.ui.menus import Command
from game.words import _
from game.words.moves import tell_last_move

if TYPE_CHECKING:
    from game.table.scene import Table

_CARD = 190
_SIDE_BY_SIDE = 900


class LookBackHost(SteppingHost):
    def __init__(self, live: "Table", turn: int) -> None:
        """It opens after so many turns of the match on the `live` table."""
        super().__init__(live, live.match.copy(), turn)

    def seated(self) -> None:
        self.moves = MoveList(self.view, lambda node: self.go_to(node.turn))
        super().seated()

    def room_for_the_card(self, room: FRect) -> FRect:
        if room.width >= _SIDE_BY_SIDE and room.height < _CARD + GAP + 2 * TOUCH:
            card, moves = layout.columns(room, Share(), Share(), gap=GAP)
        else:
            card, moves = layout.cut_bottom(room, min(_CARD, room.height - GAP - LEAST_HEIGHT), GAP)
        self.moves.show(moves, self.tree, self.tree.game[self.turn], self.app.settings.notation)
        return card

    def ways_out(self) -> list[Command]:
        return [Command(_("Back to the game"), "play", self.close, Action.CONFIRM, lit=True)]

    def note_to_show(self) -> Note:
        heading = _("Looking back: {turn} of {count}").format(turn=self.turn, count=self.last)
        return Note(tell_last_move(self.match, self.table.voice) or _("The game begins."), heading, "eye")

    def intercept(self, intent: Intent) -> bool:
        return (self.live.hands.has_a_say(intent.device) and self.moves.handle(intent)) or super().intercept(intent)

    def draw(self, canvas: Canvas) -> None:
        self.moves.draw(canvas, {})
        super().draw(canvas)
