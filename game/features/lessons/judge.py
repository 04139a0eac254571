"""A lesson, step by step."""

from dataclasses import replace

from game.core.marks import Annotations
from game.storage.levels import Lesson, Step
from game.storage.steps import LEARNER
from game.table.modes.exercise import Exercise, Pause
from game.table.modes.mode import Completed, Objection, Services
from game.table.modes.movers import ByHand, Mover
from game.words import _

_MISTAKES_BEFORE_SHOWING = 2
_BETWEEN_STEPS = 0.9


class LessonMode(Exercise):
    def __init__(self, services: Services, lesson: Lesson) -> None:
        self.lesson = lesson
        self._number = 0
        self._mistakes = 0
        super().__init__(services, self.step.match(), LEARNER, level=1)
        self._first_turn = self.match.turns

    @property
    def step(self) -> Step:
        return self.lesson.steps[self._number]

    @property
    def played(self) -> int:
        """Moves made in this step: the learner's, and then the replies."""
        return self.match.turns - self._first_turn

    def progress(self) -> tuple[int, int]:
        return self._number + bool(self.played), len(self.lesson.steps)

    # Commands

    @property
    def can_step_back(self) -> bool:
        return bool(self._number or self.played)

    def step_back(self) -> None:
        """Going back from a step that has been played starts it again."""
        self._go_to(self._number - (not self.played))

    def show_the_move(self) -> None:
        self.annotations = replace(self.annotations, suggested=min(self.step.accepted, key=self.match.game.write_move))

    def _go_to(self, number: int) -> None:
        self._number, self._mistakes = number, 0
        match = self.step.match()
        self._first_turn = match.turns
        self._start_from(match)

    # Turns

    def _find_mover(self) -> Mover:
        if not self.played:
            return ByHand() if self.step.accepted else Mover()
        replies = self.step.replies[self.played - 1 :]
        return self._script(replies[0]) if replies else Mover()

    def _accepts(self, move: int) -> bool:
        if move in self.step.accepted:
            return True
        self._mistakes += 1
        if self._mistakes >= _MISTAKES_BEFORE_SHOWING:
            self.show_the_move()
        self._tell(Objection(self.step.wrong.text))
        return False

    def _turn_began(self) -> None:
        step = self.step
        if self.played:
            self._say(step.done.text if step.done else _("Well done!"), True)
        else:
            self.annotations = Annotations(highlights=step.marks)
            self._say(step.say.text)

    def settled(self) -> None:
        step = self.step
        if step.accepted and self.played <= len(step.replies):
            return
        if step is not self.lesson.steps[-1]:
            seconds = _BETWEEN_STEPS if step.accepted and not step.done else None
            self._wait(Pause.NEXT, lambda: self._go_to(self._number + 1), seconds)
            return
        if self.played:
            self.services.store.progress.finish(self.lesson.id)
        self._wait(Pause.NEXT, self._finish)

    def _finish(self) -> None:
        self.services.store.progress.finish(self.lesson.id)
        self._tell(Completed())
