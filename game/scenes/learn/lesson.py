"""A lesson, step by step on the real board."""

from collections.abc import Callable, Sequence

from game.modes.annotations import Annotations
from game.scenes.base import Command
from game.scenes.learn.exercise import Exercise, mark_finished
from game.scenes.learn.speech import Speech, SpeechScene
from game.scenes.play.players import Person, Player, Script
from game.scenes.play.scene import PlayScene
from game.shell.app import App
from game.shell.intents import Action
from game.storage.levels import Lesson, Step
from game.storage.steps import LEARNER
from game.words import _

_MISTAKES_BEFORE_SHOWING = 2
_BETWEEN_STEPS = 0.9


def note_offered(app: App, game_id: str) -> None:
    if game_id not in app.store.progress.offered:
        app.store.progress.offered.append(game_id)
        app.store.save_progress()


def open_lesson(app: App, course: Sequence[Lesson], play: Callable[[], object]) -> None:
    """Starts the first of these lessons. `play` leads to a real game, once the lesson's scene has closed."""
    note_offered(app, course[0].game)
    app.push(PlayScene(app, LessonMode(app, course, play)))


class LessonMode(Exercise):
    def __init__(self, app: App, course: Sequence[Lesson], play: Callable[[], object]) -> None:
        self.lesson, *self._later = course
        self._play = play
        self._number = 0
        self._mistakes = 0
        super().__init__(app, self.step.match(), LEARNER, level=1)
        self._first_turn = self.match.turns

    @property
    def step(self) -> Step:
        return self.lesson.steps[self._number]

    @property
    def _played(self) -> int:
        """Moves made in this step: the learner's, and then the replies."""
        return self.match.turns - self._first_turn

    def progress(self) -> tuple[int, int]:
        return self._number + bool(self._played), len(self.lesson.steps)

    def _go_to(self, number: int) -> None:
        self._number, self._mistakes = number, 0
        self.match = self.step.match()
        self._first_turn = self.match.turns
        self.carry_on()
        self.scene.set_table()

    # Turns

    def player(self) -> Player:
        if not self._played:
            return Person() if self.step.accepted else Player()
        replies = self.step.replies[self._played - 1 :]
        return Script(self.app, replies[0]) if replies else Player()

    def accepts(self, move: int) -> bool:
        if move in self.step.accepted:
            return True
        self._mistakes += 1
        if self._mistakes >= _MISTAKES_BEFORE_SHOWING:
            self._show_the_move()
        self.scene.refuse(self.step.wrong.text)
        return False

    def changed(self) -> None:
        step = self.step
        self.scene.view.annotations = Annotations(highlights=() if self._played else step.marks)
        if self._played:
            self.tell(step.done.text if step.done else _("Well done!"), True)
        else:
            self.tell(step.say.text)

    def settled(self) -> None:
        step = self.step
        if step.accepted and self._played <= len(step.replies):
            return
        if self._played and self.match.outcome:
            # The losers do not tumble off, since the words may be about where they stand.
            self.scene.view.winners = self.match.outcome.winners
            self.app.audio.play("victory" if LEARNER in self.match.outcome.winners else "draw")
        last = step is self.lesson.steps[-1]
        if last and self._played:
            mark_finished(self.app, self.lesson.id)
        if step.accepted and not step.done and not last:
            self.soon(_BETWEEN_STEPS, self._next_step)
        self.wait_for(_("Next"), "right", self._finish if last else self._next_step)

    def _next_step(self) -> None:
        self._go_to(self._number + 1)

    # Tools

    def _show_the_move(self) -> None:
        self.scene.view.annotations = Annotations(
            min(self.step.accepted, key=self.match.game.write_move), self.step.marks
        )

    def right_tools(self) -> list[Command]:
        """Going back from a step that has been played starts it again."""
        earlier = self._number - (not self._played)
        return [
            Command(_("Step back"), "undo", lambda: self._go_to(earlier), Action.UNDO, enabled=earlier >= 0),
            Command(_("Hint"), "hint", self._show_the_move, Action.HINT, enabled=self.scene.player.is_person),
            self.onward or Command(_("Next"), "right", self._next_step, enabled=False),
        ]

    # The end

    def _finish(self) -> None:
        mark_finished(self.app, self.lesson.id)
        self.app.audio.play("levelup")
        answers = [Command(_("Play a game"), "play", self._leave_to_play), Command(_("Leave"), "back", self.leave_game)]
        text = _("That was the last lesson. Now try a real game!")
        if self._later:
            answers.insert(0, Command(_("Next lesson"), "cap", self._next_lesson))
            text = _("Try a real game, or go on to the next lesson:\n{title}").format(title=self._later[0].title.text)
        self.app.push(SpeechScene(self.app, Speech(_("Lesson complete!"), text, confetti=True), answers))

    def _next_lesson(self) -> None:
        self.app.replace(self.scene, PlayScene(self.app, LessonMode(self.app, self._later, self._play)))

    def _leave_to_play(self) -> None:
        self.leave_game()
        self._play()
