"""A lesson on the real board."""

from collections.abc import Callable, Sequence

from game.features.lessons.judge import exercises_of
from game.shell.app import App
from game.shell.intents import Action, Device
from game.storage.levels import Lesson
from game.table.exercise_host import ExerciseHost
from game.table.modes.exercise import Attempt
from game.table.scene import Table
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.words import _


def open_lesson(app: App, course: Sequence[Lesson], play: Callable[[], object] | None) -> None:
    """Starts the first of these lessons. Any `play` leads to a real game, once the lesson's table has closed."""
    app.store.progress.note_offered(course[0].game)
    app.push(Table(app, LessonHost(app, course, play)))


class LessonHost(ExerciseHost):
    flips = False

    def __init__(self, app: App, course: Sequence[Lesson], play: Callable[[], object] | None) -> None:
        self.lesson, *self._later = course
        self._play = play
        super().__init__(app, Attempt(app.services, exercises_of(self.lesson, self._finish)))

    def _finish(self) -> None:
        self.app.store.progress.finish(self.lesson.id)

    def settled(self) -> None:
        if self.mode.played and self.match.outcome:
            super().settled()
            self.app.audio.play("victory" if self.mode.learner in self.match.outcome.winners else "draw")

    def _step_back(self) -> None:
        """Going back from a step that has been played starts it again."""
        self.mode.go_to(self.mode.number if self.mode.played else self.mode.number - 1)

    def right_tools(self, device: Device) -> list[Command]:
        mode = self.mode
        return [
            Command(_("Step back"), "undo", self._step_back, Action.UNDO, enabled=bool(mode.number or mode.played)),
            Command(_("Hint"), "hint", mode.ask_for_hint, Action.HINT, enabled=mode.takes_moves),
        ]

    def completed(self) -> None:
        self._finish()
        self.app.audio.play("levelup")
        answers = [Command(_("Play a game"), "play", self._leave_to_play), Command(_("Leave"), "back", self.close)]
        text = _("That was the last lesson. Now try a real game!")
        if self._play is None:
            answers = [Command(_("Back"), "back", self.close)]
            text = _("Now look for the same idea in your own game.")
        if self._later:
            answers.insert(0, Command(_("Next lesson"), "cap", self._next_lesson))
            text = _("Try a real game, or go on to the next lesson:\n{title}").format(title=self._later[0].title.text)
        speech = Speech(_("Lesson complete!"), text, confetti=True)
        self.app.push(SpeechScene(self.app, speech, answers, self.table.tabletop))

    def _next_lesson(self) -> None:
        self.app.replace(self.table, Table(self.app, LessonHost(self.app, self._later, self._play)))

    def _leave_to_play(self) -> None:
        self.close()
        if self._play:
            self._play()
