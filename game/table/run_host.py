"""A puzzle run at the table: its clock and score, and the card at its end."""

import math

from pygame import FRect

from game.shell import layout, theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Device, Intent
from game.shell.layout import Share
from game.table.exercise_host import ExerciseHost
from game.table.modes.exercise import Pause
from game.table.modes.run import MISSES, PuzzleRun, run_rules
from game.table.scene import Table
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.ui.widgets.panels import draw_plaque
from game.words import _, ngettext
from game.words.puzzles import goal_text

_HURRY_SECONDS = 10
_ICON = 28


class RunHost(ExerciseHost):
    """As it stands, it is the run at home, which keeps the best of the person who is playing."""

    def __init__(self, app: App, game_id: str) -> None:
        self.game_id = game_id
        self.run = PuzzleRun(app.services, game_id)
        super().__init__(app, self.run)
        self._to_beat = self.best_so_far()
        self._heard: Pause | None = None
        self._kept = 0

    # What each place decides

    def best_so_far(self) -> int:
        return self.app.store.puzzle_log.best_run(self.game_id)

    def best_words(self, best: int, is_new: bool) -> str:
        return _("That is your best yet!") if is_new else _("Your best is {count}.").format(count=best)

    def scored(self) -> None:
        """One more is solved."""
        self.app.store.puzzle_log.note_run(self.game_id, self.run.score)

    def afterwards(self) -> list[Command]:
        return [Command(_("Run again"), "rotate", self._again), Command(_("Leave"), "back", self.close)]

    def introduction(self) -> str:
        return run_rules()

    def _again(self) -> None:
        self.app.replace(self.table, Table(self.app, RunHost(self.app, self.game_id)))

    # During the run

    def turn_began(self) -> None:
        self.table.tabletop.make_room(tag=not self.run.has_ended)

    def words(self) -> str:
        if self.run.played:
            return self.run.words
        goal = goal_text(self.run.puzzles[self.run.number].goal, self.match.game.seats)
        return goal if self.run.number else f"{self.introduction()}\n{goal}"

    def progress(self) -> None:
        return None

    def onward(self) -> Command | None:
        return Command(_("Next"), "right", self.run.go_on, Action.CONFIRM, lit=True) if self.run.pause else None

    def right_tools(self, device: Device) -> list[Command]:
        return [Command(_("Result"), "medal", self.completed, Action.CONFIRM, lit=True)] if self.run.has_ended else []

    def intercept(self, intent: Intent) -> bool:
        return not self.run.has_ended and super().intercept(intent)

    def catch_up(self) -> None:
        super().catch_up()
        self.table.tabletop.resting |= self.run.has_ended

    def caught_up(self) -> None:
        if self._heard is not self.run.pause:
            self._heard = self.run.pause
            if self._heard:
                self.app.audio.play("levelup" if self.run.solved else "refusal")
        if self.run.score > self._kept:
            self._kept = self.run.score
            self.scored()

    def draw(self, canvas: Canvas) -> None:
        """The seconds, the score, and a heart for each miss that is left."""
        strip = self.table.tabletop.places.tag
        if strip is None or self.run.has_ended:
            return
        strip = self.room_in(strip)
        seconds = math.ceil(self.run.seconds_left)
        draw_plaque(canvas, strip, theme.BRASS, theme.WINE if seconds <= _HURRY_SECONDS else theme.DUSK)
        clock, score, hearts = layout.columns(
            layout.inset(strip, layout.TIGHT, 0), Share(), Share(), MISSES * _ICON, gap=0
        )
        for room, icon, words in ((clock, "clock", str(seconds)), (score, "puzzle", str(self.run.score))):
            sign, rest = layout.cut_left(room, _ICON, 6)
            canvas.sprite(f"icons/{icon}", sign.center, _ICON, tint=theme.BRASS_LIGHT)
            canvas.text(words, rest.midleft, theme.MEDIUM, theme.WHITE, align="left")
        for number, place in enumerate(layout.columns(hearts, *[_ICON] * MISSES, gap=0)):
            is_left = number < MISSES - self.run.misses
            canvas.sprite(
                "icons/heart" if is_left else "icons/cross",
                place.center,
                _ICON - 4,
                tint="#FF7B6B" if is_left else theme.MIST,
            )

    def room_in(self, strip: FRect) -> FRect:
        return strip

    # At its end

    def completed(self) -> None:
        run = self.run
        is_best = run.score > self._to_beat
        ending = (
            _("Time is up.")
            if not run.seconds_left
            else _("That was the last miss.")
            if run.misses == MISSES
            else _("That was the last puzzle.")
        )
        best = self.best_words(self._to_beat, is_best) if is_best or self._to_beat else ""
        headline = ngettext("{count} puzzle solved", "{count} puzzles solved", run.score).format(count=run.score)
        face = self.app.store.household.playing.face
        speech = Speech(headline, f"{ending}\n{best}".strip(), face, "happy" if run.score else "sad", confetti=is_best)
        self.app.audio.play("victory" if is_best else "draw")
        self.table.tabletop.make_room(tag=False)
        self.app.push(SpeechScene(self.app, speech, self.afterwards(), self.table.tabletop))
