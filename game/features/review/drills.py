"""The screens on which a turning point is tried again, and a proved win is played out."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pygame import FRect

from game.ai.reasons.endings import why_ended
from game.boards.marks import ALARM
from game.features.review.desk import desk_for_a_move
from game.features.review.judges import Attempt, PlayOut, Retry
from game.features.review.sketch import draw_move, draw_reason
from game.features.review.table import ReviewTable
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import Stage
from game.shell.scene import Scene
from game.table.message import Message, Narration, draw_message, notice_area
from game.table.result_card import headline
from game.ui.keyed_buttons import button_row
from game.ui.menus import Command
from game.ui.widgets.menu import Menu
from game.words import _, later
from game.words.coaching import explain
from game.words.moves import tell_last_move

D = TypeVar("D", Retry, PlayOut)
_COACH_WAITS = 0.5


class DrillScene(Scene, ABC, Generic[D]):
    """On review's own table. The directions belong to the board, so each button has a key."""

    def __init__(self, app: App, table: ReviewTable, drill: D) -> None:
        self.app, self.table, self.view, self.control = app, table, table.view, table.control
        self.drill: D = drill
        self.music = table.view.stage_set.music
        self.menu = Menu(app.audio, pointer_only=True)
        self._built_for: object = None
        self._rested = 0.0

    @abstractmethod
    def narration(self) -> Narration: ...

    @abstractmethod
    def commands(self) -> list[Command]: ...

    def _back(self) -> Command:
        return Command(_("Back"), "back", lambda: self.app.close(self), Action.BACK)

    def enter(self) -> None:
        self.lay_out()

    def lay_out(self) -> None:
        self._built_for = None
        self._catch_up()

    def _catch_up(self) -> None:
        if self.app.scene is not self and self not in self.app.scenes:
            return
        table, devices = self.table, self.app.devices
        table.show(self.drill.position, self.drill.takes_moves)
        state = (table.position, self.narration(), devices.last.is_pointer)
        if state != self._built_for:
            self._built_for, self._rested = state, 0
            table.lay_out(choosing=True)
            table.show_cursors(self.drill.takes_moves and not devices.last.is_pointer)
            self.menu.fill(button_row(self.commands(), desk_for_a_move(table.places)[0], devices))

    def handle(self, intent: Intent) -> None:
        taken = (intent.action is Action.BACK and self.control.back()) or self.menu.handle(intent)
        if not taken and (move := self.table.take(intent)) is not None:
            self.drill.move(move)
        self._catch_up()

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        self._rested = 0 if self.view.busy else self._rested + seconds
        if self._rested >= self.app.delay(_COACH_WAITS):
            self.drill.update()
        self._catch_up()

    def leave(self) -> None:
        self.drill.pause()

    def notice_area(self, stage: Stage) -> FRect:
        return notice_area(self.view.chip_area, self.view)

    def draw_on_board(self, canvas: Canvas) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        table.draw(canvas)
        if not self.view.busy:
            self.draw_on_board(canvas)
        prompts = tuple(table.control.prompts()) if self.drill.takes_moves else ()
        message = Message(table.refusal or table.guidance, bool(table.refusal), prompts, None, self.narration())
        draw_message(canvas, self.view.chip_area, self.view, self.app.devices, message)
        self.menu.draw(canvas)
        self.view.draw_front(canvas)


_SAID = {
    Attempt.AWAITED: (later("The move in red was played. Find a better one."), None),
    Attempt.BEING_JUDGED: (later("Let me see..."), None),
    Attempt.AS_PLAYED: (later("That is the move that was played. Look for another."), False),
    Attempt.NO_BETTER: (later("That seems no better than the move that was played."), False),
    Attempt.BETTER: (later("Yes, that is better!"), True),
    Attempt.BEST: (later("Yes! That is the move that I would play."), True),
    Attempt.SHOWN: (later("I would play this."), None),
}


class RetryScene(DrillScene[Retry]):
    _sounded = Attempt.AWAITED

    def narration(self) -> Narration:
        retry, (words, verdict) = self.drill, _SAID[self.drill.attempt]
        words, count = _(words), len(retry.points)
        if retry.reason:
            words = _("Not this one. {reason}").format(reason=explain(retry.reason, self.table.voice))
        elif retry.attempt is Attempt.SHOWN:
            words += " " + tell_last_move(retry.position, self.table.voice)
        heading = _("Turning point {number} of {count}").format(number=retry.number + 1, count=count)
        if retry.solved and retry.is_last:
            heading = _("You found {found} of {count}").format(found=len(retry.found), count=count)
        return Narration(words, verdict, heading, progress=(retry.number + retry.solved, count) if count > 1 else None)

    def commands(self) -> list[Command]:
        retry = self.drill
        show = Command(_("Show me"), "hint", retry.show, Action.HINT)
        if retry.solved and retry.is_last:
            return [Command(_("Back to the review"), "check", self._back().action, Action.CONFIRM, lit=True)]
        if retry.solved:
            return [Command(_("Next turning point"), "right", retry.go_on, Action.CONFIRM, lit=True), self._back()]
        if retry.attempt in (Attempt.AS_PLAYED, Attempt.NO_BETTER):
            return [Command(_("Try again"), "rotate", retry.start_over, Action.CONFIRM, lit=True), show, self._back()]
        return [show, self._back()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._sounded is not self.drill.attempt and not self.view.busy:
            self._sounded = self.drill.attempt
            if (verdict := _SAID[self._sounded][1]) is not None:
                self.app.audio.play("confirm" if verdict else "refusal")

    def draw_on_board(self, canvas: Canvas) -> None:
        retry = self.drill
        if retry.takes_moves and not self.view.picked:
            draw_move(canvas, self.view, self.view.events_of(retry.point.played), ALARM)
        elif retry.reason:
            draw_reason(canvas, self.view, retry.reason, retry.position.moves[-1])


class PlayOutScene(DrillScene[PlayOut]):
    def narration(self) -> Narration:
        position, voice = self.drill.position, self.table.voice
        if position.outcome:
            why = explain(why_ended(position, voice.reader), voice)
            return Narration(why, heading=headline(position.outcome, self.table.plates))
        words = _("I will play for {player}, and win. Try any defence you like.")
        return Narration(words.format(player=voice.names[self.drill.winner]), heading=_("Play it out"))

    def commands(self) -> list[Command]:
        drill = self.drill
        over = drill.position.outcome is not None
        return [
            Command(_("Try another defence"), "undo", drill.take_back, Action.UNDO, drill.can_take_back, over),
            self._back(),
        ]
