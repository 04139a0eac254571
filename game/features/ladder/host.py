"""The game for a rung of the ladder, and what its rival says afterwards."""

from dataclasses import replace

from pygame import FRect

from game.engines.reasons import Outcome
from game.features.ladder.banter import Banter, Saying
from game.features.ladder.bout import Bout
from game.features.ladder.entrance import ENTRANCE_SECONDS, draw_rival
from game.features.ladder.finale import FinaleScene
from game.shell import layout
from game.shell.app import App
from game.shell.audio import voice_of
from game.shell.canvas import Canvas
from game.shell.intents import Device
from game.storage.records import Record
from game.table.contest_host import ContestHost
from game.table.message import Message, Narration
from game.table.rating_line import rating_lines
from game.table.scene import Table
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command, ask, if_still_here
from game.words import _
from game.words.characters import CHARACTERS

_SPEAKING_SECONDS = 4
_ON_THE_BOARD_SECONDS = 2.2
_MESSAGE_ROOM = 236
_SHORTEST, _TALLEST = 150, 340
_CRIES = {"happy": "cheer", "worried": "worry", "surprised": "groan"}


def open_bout(app: App, index: int) -> None:
    """The game that was left at that rung, or a new one."""

    def begin(saved: Record | None) -> None:
        app.push(Table(app, BoutHost(app, Bout(app.services, index, saved))))

    app.store.saves.take(app.store.household.playing.id, if_still_here(app, begin))


class BoutHost(ContestHost[Bout]):
    def __init__(self, app: App, bout: Bout) -> None:
        super().__init__(app, bout)
        self._rival = bout.rung.rival
        self._seat = 1 - bout.referee.seating.index(bout.climber)
        self._banter = Banter(bout.rung, self._seat)
        self._saying: Saying | None = None
        self._speaking_for = 0.0
        self._on_stage_for = 0.0 if app.lively else ENTRANCE_SECONDS

    def settled(self) -> None:
        super().settled()
        if saying := self._banter.saying(self.match):
            self._saying = saying
            self._speaking_for = 0
            self.app.audio.play(voice_of(self._rival, _CRIES[saying.mood]))

    def update(self, seconds: float) -> None:
        self._on_stage_for += seconds
        self._speaking_for += seconds
        has_been_read = self._speaking_for > _SPEAKING_SECONDS and self.match.turns
        if has_been_read or self.view.picked or self.match.outcome:
            self._saying = None
        super().update(seconds)

    @property
    def _rivals_place(self) -> FRect | None:
        """Above the message, if that leaves it room."""
        area = self.table.tabletop.places.message
        room = layout.cut_bottom(area, _MESSAGE_ROOM * self.app.stage.reading_zoom**2, 0)[1]
        return layout.fit(layout.at_most(room, height=_TALLEST)) if room.height >= _SHORTEST else None

    def message(self, plain: Message) -> Message:
        if self._saying is None or plain.alarming or (plain.profile and self._speaking_for > _SPEAKING_SECONDS):
            return plain
        line = _("“{line}”").format(line=_(self._saying.line))
        speaker = "" if self._rivals_place else self._rival
        words = Narration(line, speaker=speaker, mood=self._saying.mood)
        return replace(plain, text=plain.text or ("" if self.match.turns else plain.how), profile=None, narration=words)

    def draw(self, canvas: Canvas) -> None:
        """With no room of its own, the rival comes on over the empty middle of the board, and goes again."""
        place = self._rivals_place
        if not place and not self.match.turns and not self.view.picked and self._on_stage_for < _ON_THE_BOARD_SECONDS:
            place = layout.at_most(self.view.frame.field, _TALLEST, _TALLEST) if self.app.lively else None
        if place and self.table.tabletop.wants.has_message and not self.view.chips():
            mood = self._saying.mood if self._saying else self.view.mood_of(self._seat)
            draw_rival(canvas, self._rival, place, self._on_stage_for / ENTRANCE_SECONDS, mood, self.view.clock)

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
