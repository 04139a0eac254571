"""The ladder's rungs, and the game that is played for one."""

from dataclasses import dataclass
from datetime import datetime

from game.scenes.base import Command, ask
from game.scenes.learn.exercise import seat_player
from game.scenes.learn.speech import Speech, SpeechScene
from game.scenes.play.contest import Contest
from game.scenes.play.keeper import Keeper
from game.scenes.play.scene import PlayScene
from game.shell.app import App
from game.storage.presets import fair_match
from game.storage.records import Record
from game.words import _
from game.words.characters import CHARACTERS, character_name
from game.words.reasons import ending_text


@dataclass(frozen=True)
class Rung:
    rival: str
    game: str
    level: int


RUNGS = (
    Rung("nano-spy", "swipe", 1),
    Rung("tsuno-infantry", "tic-tac-void", 1),
    Rung("nano-paratrooper", "avoid", 2),
    Rung("nano-guard", "kairai", 2),
    Rung("tsuno-paratrooper", "zbg", 2),
    Rung("tsuno-spy", "void", 3),
    Rung("nano-infantry", "four-in-a-row-void", 3),
    Rung("tsuno-guard", "zbg", 3),
    Rung("nano-lord", "swipe", 4),
    Rung("tsuno-lord", "kairai", 5),
)


def rungs_climbed(app: App) -> int:
    """In this run. The file may hold any number."""
    return max(0, min(app.store.progress.ladder_rung, len(RUNGS)))


class Bout(Contest):
    """No undo and no hints. It never becomes the game that Continue resumes."""

    def __init__(self, app: App, index: int) -> None:
        self._index, self._rung = index, RUNGS[index]
        match = fair_match(self._rung.game, app.random)
        self._seat = match.seat
        super().__init__(app, match, seat_player(app, match, self._seat, self._rung.level, self._rung.rival))
        self._date = datetime.now().replace(microsecond=0)
        self._keeper = Keeper(app, self.members)

    @property
    def _won(self) -> bool:
        return self.match.outcome is not None and self.match.outcome.winners == (self._seat,)

    def changed(self) -> None:
        super().changed()
        # The keeper would autosave a game in progress, so it is shown only the beginning and the end.
        if self.match.outcome or not self.match.turns:
            self._keeper.keep(
                Record(self.match, tuple(member.seat() for member in self.members), self._date, self.seed)
            )
        if self._won:
            progress = self.app.store.progress
            progress.ladder_rung = max(rungs_climbed(self.app), self._index + 1)
            progress.ladder_best = max(progress.ladder_best, progress.ladder_rung)
            self.app.store.save_progress()

    def right_tools(self) -> list[Command]:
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
        self.app.replace(self.scene, PlayScene(self.app, Bout(self.app, self._index)))

    def show_result(self) -> None:
        outcome, rival = self.match.outcome, self._rung.rival
        if outcome is None:
            return
        look = Command(_("See the board"), "eye", lambda: None)
        if self._won:
            headline = _("You are the champion!") if self._rung is RUNGS[-1] else _("You win!")
            line, mood = _(CHARACTERS[rival].beaten), "sad"
            answers = [Command(_("To the ladder"), "ladder", self.leave_game), look]
        else:
            headline, line, mood = _("A draw"), _("Only a win takes you up the ladder."), "surprised"
            if outcome.winners:
                headline = _("{player} wins!").format(player=character_name(rival))
                line, mood = _(CHARACTERS[rival].gloat), "happy"
            answers = [
                Command(_("Try again"), "rotate", self._restart),
                look,
                Command(_("Leave"), "back", self.leave_game),
            ]
        text = _("{ending}\n“{line}”").format(ending=ending_text(outcome.ending), line=line)
        self.app.push(SpeechScene(self.app, Speech(headline, text, rival, mood, confetti=self._won), answers))
