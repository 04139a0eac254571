"""A lesson on the real board."""

from collections.abc import Callable, Sequence

from game.features.lessons.judge import LessonMode
from game.shell.app import App
from game.shell.intents import Action, Device
from game.storage.levels import Lesson
from game.table.exercise_host import ExerciseScene
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.words import _


def open_lesson(app: App, course: Sequence[Lesson], play: Callable[[], object]) -> None:
    """Starts the first of these lessons. `play` leads to a real game, once the lesson's scene has closed."""
    app.store.progress.note_offered(course[0].game)
    app.push(LessonScene(app, course, play))


class LessonScene(ExerciseScene[LessonMode]):
    def __init__(self, app: App, course: Sequence[Lesson], play: Callable[[], object]) -> None:
        lesson, *self._later = course
        self._play = play
        super().__init__(app, LessonMode(app.services, lesson))

    def settled(self) -> None:
        if self.mode.played and self.match.outcome:
            self.view.winners = self.match.outcome.winners
            self.app.audio.play("victory" if self.mode.learner in self.match.outcome.winners else "draw")

    def right_tools(self, device: Device) -> list[Command]:
        mode = self.mode
        return [
            Command(_("Step back"), "undo", mode.step_back, Action.UNDO, enabled=mode.can_step_back),
            Command(_("Hint"), "hint", mode.show_the_move, Action.HINT, enabled=mode.takes_moves),
            self.onward() or Command(_("Next"), "right", mode.go_on, enabled=False),
        ]

    def completed(self) -> None:
        self.app.audio.play("levelup")
        answers = [Command(_("Play a game"), "play", self._leave_to_play), Command(_("Leave"), "back", self.leave_game)]
        text = _("That was the last lesson. Now try a real game!")
        if self._later:
            answers.insert(0, Command(_("Next lesson"), "cap", self._next_lesson))
            text = _("Try a real game, or go on to the next lesson:\n{title}").format(title=self._later[0].title.text)
        self.app.push(SpeechScene(self.app, Speech(_("Lesson complete!"), text, confetti=True), answers, self.table))

    def _next_lesson(self) -> None:
        self.app.replace(self, LessonScene(self.app, self._later, self._play))

    def _leave_to_play(self) -> None:
        self.leave_game()
        self._play()
