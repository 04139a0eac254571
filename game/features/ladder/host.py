"""The game for a rung of the ladder, and what its rival says afterwards."""

from game.engines.reasons import Outcome
from game.features.ladder.bout import Bout
from game.features.ladder.finale import FinaleScene
from game.shell.app import App
from game.shell.intents import Device
from game.storage.records import Record
from game.table.contest_host import ContestHost
from game.table.rating_line import rating_lines
from game.table.scene import Table
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command, ask, if_still_here
from game.words import _
from game.words.characters import CHARACTERS


def open_bout(app: App, index: int) -> None:
    """The game that was left at that rung, or a new one."""

    def begin(saved: Record | None) -> None:
        app.push(Table(app, BoutHost(app, Bout(app.services, index, saved))))

    app.store.saves.take(app.store.household.playing.id, if_still_here(app, begin))


class BoutHost(ContestHost[Bout]):
    def right_tools(self, device: Device) -> list[Command]:
        if self.match.outcome:
            return [self.result_tool()]
        return [Command(_("Restart"), "first", self._ask_to_restart)]

    def pause_commands(self) -> list[Command]:
        under_way = self.match.outcome is None and self.match.turns > 0
        return [Command(_("Save and leave") if under_way else _("Leave"), "back", self.close)]

    def _ask_to_restart(self) -> None:
        ask(self.app, _("Give up this game and start it again?"), _("Restart"), self._restart)

    def _restart(self) -> None:
        self.mode.give_up()
        self.app.replace(self.table, Table(self.app, BoutHost(self.app, Bout(self.app.services, self.mode.index))))

    def _to_the_finale(self) -> None:
        self.app.replace(self.table, FinaleScene(self.app))

    def show_result(self, outcome: Outcome) -> None:
        mode = self.mode
        rival = self.mode.rung.rival
        look_back = self.review_command()
        if mode.won:
            headline = _("You win!")
            line = _(CHARACTERS[rival].beaten)
            mood = "sad"
            crown = Command(_("Take the crown"), "star", self._to_the_finale)
            answers = [
                crown if mode.made_champion else Command(_("To the ladder"), "ladder", self.close),
                look_back,
            ]
        else:
            headline = _("A draw")
            line = _("Only a win takes you up the ladder.")
            mood = "surprised"
            if outcome.winners:
                headline = _("{player} wins!").format(player=mode.referee.winners[0].title)
                line = _(CHARACTERS[rival].gloat)
                mood = "happy"
            again = Command(_("Try again"), "rotate", self._restart)
            leave = Command(_("Leave"), "back", self.close)
            answers = [again, look_back, leave]
        text = _("{ending}\n“{line}”").format(ending=self.table.why_it_ended(), line=line)
        speech = Speech(headline, text, rival, mood, mode.won, "".join(rating_lines(mode)))
        self.app.push(SpeechScene(self.app, speech, answers, self.table.tabletop))
