"""A lesson's steps as exercises."""

from collections.abc import Callable

from game.core.marks import Sign, advice_in, advised, marked
from game.storage.levels import Lesson
from game.storage.steps import LEARNER, Step
from game.table.modes.exercise import Attempt, Exercise, Judge
from game.words import _

_MISTAKES_BEFORE_SHOWING = 2
_BETWEEN_STEPS = 0.9


class StepJudge(Judge):
    """Only the moves that the step accepts are played, and its replies follow."""

    def __init__(self, step: Step, finish_the_lesson: Callable[[], object] | None) -> None:
        """`finish_the_lesson` is for the last step."""
        self.step = step
        self._finish_the_lesson = finish_the_lesson
        self._mistakes = 0

    def went_back(self, attempt: Attempt) -> None:
        self._mistakes = 0

    def objection(self, attempt: Attempt, move: int) -> str | None:
        if move in self.step.accepted:
            return None
        self._mistakes += 1
        if self._mistakes >= _MISTAKES_BEFORE_SHOWING:
            self.hint(attempt)
        return self.step.wrong.text

    def hint(self, attempt: Attempt) -> None:
        if advice_in(attempt.marks) is None:
            attempt.marks += advised(min(self.step.accepted, key=attempt.match.game.write_move))

    def turn_began(self, attempt: Attempt) -> None:
        step = self.step
        if not step.accepted:
            attempt.solve()
        elif attempt.played:
            attempt.say(step.done.text if step.done else _("Well done!"), True)
            if attempt.played <= len(step.replies):
                attempt.reply(step.replies[attempt.played - 1])
            elif self._finish_the_lesson:
                self._finish_the_lesson()
                attempt.solve()
            else:
                attempt.solve(None if step.done else _BETWEEN_STEPS)


def exercises_of(lesson: Lesson, finish: Callable[[], object]) -> list[Exercise]:
    """`finish` is called as soon as the last step's move has been made."""
    return [
        Exercise(
            step.match(),
            step.say.text,
            StepJudge(step, finish if step is lesson.steps[-1] else None),
            (LEARNER,),
            marked(Sign.LOOK, step.marks),
        )
        for step in lesson.steps
    ]
