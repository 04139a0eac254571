"""The game for a rung of the ladder, and what its rival says afterwards."""

from game.modes.bout import Bout
from game.scenes.base import Command, ask
from game.scenes.learn.speech import Speech, SpeechScene
from game.scenes.play.contest import ContestScene
from game.shell.app import App
from game.shell.intents import Device
from game.storage.ladder import RUNGS
from game.words import _
from game.words.characters import CHARACTERS


class BoutScene(ContestScene[Bout]):
    def __init__(self, app: App, index: int) -> None:
        super().__init__(app, Bout(app.services, index))

    def right_tools(self, device: Device) -> list[Command]:
        if self.match.outcome:
            return [self.result_tool()]
        return [Command(_("Restart"), "first", self._ask_to_restart)]

    def pause_commands(self) -> list[Command]:
        under_way = self.match.outcome is None and self.match.turns > 0
        return [Command(_("Leave"), "back", self._ask_to_leave if under_way else self.leave_game)]

    def _ask_to_leave(self) -> None:
        question = _("Leave this game? It will not be saved, but you keep your place on the ladder.")
        ask(self.app, question, _("Leave"), self.leave_game)

    def _ask_to_restart(self) -> None:
        ask(self.app, _("Give up this game and start it again?"), _("Restart"), self._restart)

    def _restart(self) -> None:
        self.app.replace(self, BoutScene(self.app, self.mode.index))

    def show_result(self) -> None:
        outcome, rival = self.match.outcome, self.mode.rung.rival
        if outcome is None:
            return
        if self.mode.won:
            headline = _("You are the champion!") if self.mode.rung is RUNGS[-1] else _("You win!")
            line, mood = _(CHARACTERS[rival].beaten), "sad"
            answers = [Command(_("To the ladder"), "ladder", self.leave_game)]
        else:
            headline, line, mood = _("A draw"), _("Only a win takes you up the ladder."), "surprised"
            if outcome.winners:
                headline = _("{player} wins!").format(player=self.mode.referee.winners[0].title)
                line, mood = _(CHARACTERS[rival].gloat), "happy"
            answers = [
                Command(_("Try again"), "rotate", self._restart),
                Command(_("Leave"), "back", self.leave_game),
            ]
        text = _("{ending}\n“{line}”").format(ending=self.why_it_ended(), line=line)
        self.app.push(
            SpeechScene(self.app, Speech(headline, text, rival, mood, confetti=self.mode.won), answers, self.table)
        )
