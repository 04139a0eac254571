"""Marks one person's attempt at a puzzle, and keeps all that follows from it."""

from game.modes.puzzle_tasks import Task
from game.rating import Rating
from game.storage.puzzle_log import Result
from game.storage.store import Store


class Marking:
    """Only the first meeting with a shipped puzzle is rated, and it is lost at the first wrong move or hint."""

    def __init__(self, store: Store, task: Task) -> None:
        self._store, self._task, self._person = store, task, store.household.playing
        self.log = store.puzzle_logs.of(self._person)
        puzzle = task.puzzle
        self._to_be_rated = self.log.result(puzzle.id) is None and puzzle.id not in store.progress.finished
        self.result = Result.CLEAN
        """What solving it would now earn."""
        self.rating_change: int | None = None

    def went_wrong(self, result: Result = Result.SOLVED) -> None:
        self.result = min(self.result, result, key=list(Result).index)
        self._keep(Result.TRIED)

    def solved(self) -> None:
        if self._task.daily:
            self.log.note_daily(self._task.daily)
        self._keep(self.result)

    def found_faulty(self) -> None:
        if self._task.from_own_game:
            self.log.drop_mistake(self._task.puzzle.id)
            self._store.puzzle_logs.save(self._person)

    def _keep(self, result: Result) -> None:
        puzzle, logs, log = self._task.puzzle, self._store.puzzle_logs, self.log
        if not self._task.from_own_game:
            log.note_result(puzzle.id, result)
        elif result is Result.CLEAN:
            log.drop_mistake(puzzle.id)
        else:
            log.rest_mistake(puzzle.id, logs.now())
        if self._to_be_rated and puzzle.rating is not None:
            before = log.rating(puzzle.game) or Rating()
            log.rate(puzzle.game, puzzle.rating, won=result is Result.CLEAN)
            self.rating_change = round((log.rating(puzzle.game) or before).points - before.points)
        self._to_be_rated = False
        logs.save(self._person)
