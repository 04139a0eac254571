"""Marks one person's attempt at a puzzle, and keeps all that follows from it."""

from game.core.rating import Rating
from game.features.puzzles.tasks import Task
from game.storage.ledger.puzzle_log import Mark
from game.storage.store import Store


class Marking:
    """Only the first meeting with a shipped puzzle is rated, and it is lost at the first wrong move or hint."""

    def __init__(self, store: Store, task: Task) -> None:
        self._store, self._task = store, task
        self.log = store.puzzle_log
        self.mark = Mark.CLEAN
        """What solving it would now earn."""
        self.rating_change: int | None = None

    def went_wrong(self, mark: Mark = Mark.SOLVED) -> None:
        self.mark = min(self.mark, mark)
        self._keep(Mark.TRIED)

    def solved(self) -> None:
        self._keep(self.mark)

    def found_faulty(self) -> None:
        if self._task.from_own_game:
            self.log.drop_mistake(self._task.puzzle.id)

    def _keep(self, mark: Mark) -> None:
        puzzle, log = self._task.puzzle, self.log
        if not self._task.from_own_game:
            before = log.rating(puzzle.game)
            log.note_attempt(puzzle, mark, self._task.daily)
            if (after := log.rating(puzzle.game)) and after != before:
                self.rating_change = round(after.points - (before or Rating()).points)
        elif mark is Mark.CLEAN:
            log.drop_mistake(puzzle.id)
        else:
            log.rest_mistake(puzzle.id, self._store.now())
