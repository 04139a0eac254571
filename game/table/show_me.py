"""The line of a reason, a hint or a solution, which plays by itself under the coach's words."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.ai.reasons.lines import after
from game.core.marks import Marks, Sign, marked
from game.match import Match
from game.shell import layout, theme
from game.shell.intents import Action
from game.table.note_card import Note
from game.table.stepping import SteppingHost
from game.ui import routes
from game.ui.menus import Command
from game.words import _
from game.words.coaching import idea_behind
from game.words.moves import tell_last_move
from game.words.why import Reason

if TYPE_CHECKING:
    from game.table.scene import Table

_PAUSE_SECONDS = 1.0
_PAUSE_AT_THE_CAUSE = 2.5
_MOST_SQUARES_KEPT = 2
"""More than these are a count, which the next move changes."""
_TALLEST_CARD = 330


class ShowMeHost(SteppingHost):
    def __init__(self, live: "Table", position: Match[Any], reason: Reason, words: str) -> None:
        """The reason's line begins at that position."""
        super().__init__(live, after(position, *reason.line), position.turns, first=position.turns)
        self._reason = reason
        self._words = words
        self._idea = idea_behind(position.game.id, reason)
        self._seen_at = position.turns + reason.moves_until_seen
        self._is_playing = True
        self._rested = 0.0

    def go_to(self, turn: int) -> None:
        """Stepping stops it, and going back to the beginning plays it again."""
        self._is_playing = turn == self.first and self.turn != turn + 1
        self._rested = 0
        super().go_to(turn)

    def update(self, seconds: float) -> None:
        if self._is_playing and self.turn < self.last and not self.view.busy:
            self._rested += seconds
            if self._rested >= (_PAUSE_AT_THE_CAUSE if self.turn == self._seen_at else _PAUSE_SECONDS):
                self.go_to(self.turn + 1)
                self._is_playing = True

    def room_for_the_card(self, room: FRect) -> FRect:
        return layout.cut_bottom(room, min(room.height, _TALLEST_CARD), 0)[0]

    def ways_out(self) -> list[Command]:
        back = Command(_("Back"), "back", self.close, Action.CONFIRM, lit=True)
        if self._idea is None or not self.live.host.leads_to_lessons():
            return [back]
        label = _("Lesson: {idea}").format(idea=_(self._idea.name))
        return [Command(label, "cap", partial(routes.lesson, self.app, self._idea.lesson), Action.HINT), back]

    def marks(self) -> Marks:
        squares = self._reason.squares
        is_kept = self.turn > self._seen_at and len(squares) <= _MOST_SQUARES_KEPT and not self.match.outcome
        return marked(Sign.LOOK, squares) if (self.turn == self._seen_at or is_kept) and not self.view.busy else ()

    def note_to_show(self) -> Note:
        count = _("Move {number} of {count}").format(number=self.turn - self.first, count=self.last - self.first)
        heading = f"{_(self._idea.name)} · {count}" if self._idea else count
        told = tell_last_move(self.match, self.table.voice) if self.turn > self.first else ""
        return Note(self._words, heading, "hint", theme.SKY, self.table.why_it_ended() or told, mood="")
