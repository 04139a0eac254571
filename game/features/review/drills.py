"""The coach's exercises at the table: a turning point tried again, and a proved win played out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.boards.view import AnyView
from game.core.marks import Marks, Sign, marked
from game.core.people import Nameplate
from game.features.review.judges import BetterMoveJudge, ProofJudge, defence_against
from game.shell.intents import Action, Device, Intent
from game.table.exercise_host import ExerciseHost
from game.table.host import Host
from game.table.modes.exercise import Attempt, Exercise, Pause
from game.table.result_card import headline
from game.ui.menus import Command
from game.words import _, run_on
from game.words.coaching import explain
from game.words.moves import tell_last_move
from game.words.why import Reason


class DrillHost(ExerciseHost):
    """It has the review's players, and the board stays the way up that it was there."""

    is_for_reading = colours_by_piece = True
    _shown: AnyView | None = None

    def __init__(self, review: Host[Any], exercises: Sequence[Exercise]) -> None:
        self._review = review
        super().__init__(review.app, Attempt(review.app.services, exercises))

    def plates(self) -> list[Nameplate]:
        return self._review.plates()

    def reader(self) -> int | None:
        return self._review.reader()

    def turn_began(self) -> None:
        if self.view is not self._shown:
            former = self._shown or self._review.view
            self.view.toggled = former.toggled
            if self.view.frame.flipped != former.frame.flipped:
                self.table.tabletop.flip()
            self._shown = self.view

    def back_tool(self) -> Command:
        return Command(_("Back"), "back", self.close, Action.BACK)

    def intercept(self, intent: Intent) -> bool:
        """Going back first puts down a piece that has been picked up."""
        return (intent.action is Action.BACK and self.table.control.back()) or super().intercept(intent)

    def pause_commands(self) -> list[Command]:
        return []


class TryAgainHost(DrillHost):
    _pause: Pause | None = None
    _line_shown: Reason | None = None

    @property
    def _judges(self) -> list[BetterMoveJudge]:
        return [each.judge for each in self.mode.exercises if isinstance(each.judge, BetterMoveJudge)]

    def marks(self) -> Marks:
        why = self._judges[self.mode.number].why_better
        shown = marked(Sign.LOOK, why.squares) if why and why.causes else self.mode.marks
        return () if self.view.picked or self.view.busy else shown

    def words(self) -> str:
        judge = self._judges[self.mode.number]
        if judge.reason:
            return _("Not this one. {reason}").format(reason=explain(judge.reason, self.table.voice))
        if judge.why_better:
            return run_on(self.mode.words, explain(judge.why_better, self.table.voice))
        if judge.is_shown and self.mode.played:
            return run_on(self.mode.words, tell_last_move(self.match, self.table.voice))
        return self.mode.words

    def heading(self) -> str:
        count = len(self._judges)
        number = self.mode.number + 1
        if self.mode.solved and number == count:
            found = [judge for judge in self._judges if judge.was_found]
            return _("You found {found} of {count}").format(found=len(found), count=count)
        return _("Turning point {number} of {count}").format(number=number, count=count)

    def progress(self) -> tuple[int, int] | None:
        return self.mode.progress() if len(self._judges) > 1 else None

    def onward(self) -> Command | None:
        onward = super().onward()
        is_last = self.mode.solved and self.mode.number + 1 == len(self._judges)
        return replace(onward, label=_("Done"), icon="check") if onward and is_last else onward

    def right_tools(self, device: Device) -> list[Command]:
        judge = self._judges[self.mode.number]
        show = Command(_("Show me"), "hint", self.mode.ask_for_hint, Action.HINT, enabled=not self.mode.solved)
        if reason := judge.why_better or judge.reason:
            line = partial(self.table.show_line, self.mode.exercise.position, reason)
            show = Command(_("Show me why"), "play", line, Action.HINT)
        return [show, self.back_tool()]

    def catch_up(self) -> None:
        super().catch_up()
        if self._pause is not self.mode.pause:
            self._pause = self.mode.pause
            if self._pause and self.mode.verdict is not None:
                self.app.audio.play("confirm" if self.mode.verdict else "refusal")

    def update(self, seconds: float) -> None:
        """Show me goes on from the move to its whole line."""
        judge = self._judges[self.mode.number]
        reason = judge.why_better
        if judge.is_shown and reason and reason is not self._line_shown and len(reason.line) > 1 and self.mode.pause:
            self._line_shown = reason
            self.table.show_line(self.mode.exercise.position, reason)

    def completed(self) -> None:
        self.close()


class PlayOutHost(DrillHost):
    def __init__(self, review: Host[Any], winner: int) -> None:
        self._judge = ProofJudge(winner)
        super().__init__(review, [defence_against(review.match, self._judge, review.table.voice.names[winner])])

    def words(self) -> str:
        return self.table.why_it_ended() or self.mode.words

    def heading(self) -> str:
        outcome = self.match.outcome
        return headline(outcome, self.table.tabletop.plates) if outcome else _("Play it out")

    def progress(self) -> None:
        return None

    def _take_back(self) -> None:
        if (turn := self._judge.last_defence(self.mode)) is not None:
            self.mode.go_back_to(turn)

    def right_tools(self, device: Device) -> list[Command]:
        can_undo = self._judge.last_defence(self.mode) is not None
        undo = Command(
            _("Try another defence"), "undo", self._take_back, Action.UNDO, can_undo, lit=self.match.outcome is not None
        )
        return [undo, self.back_tool()]
