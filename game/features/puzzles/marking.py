"""Marks one person's attempt at a puzzle, and keeps all that follows from it."""

from game.core.rating import Rating
from game.features.puzzles.tasks import PuzzleTask
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.store import Store
from game.table.modes.puzzle_judge import Marking


class KeptMarking(Marking):
    """Only the first meeting with a shipped puzzle is rated, and it is lost at the first wrong move or hint."""

    def __init__(self, store: Store, task: PuzzleTask) -> None:
        super().__init__()
        self._store = store
        self._task = task
        self.log = store.puzzle_log
        self.rating_change: int | None = None

    def went_wrong(self, mark: PuzzleMark = PuzzleMark.SOLVED) -> None:
        super().went_wrong(mark)
        self._keep(PuzzleMark.TRIED)

    def solved(self) -> None:
        self._keep(self.mark)

    def found_faulty(self) -> None:
        if self._task.from_own_game:
            self.log.drop_mistake(self._task.puzzle.id)

    def _keep(self, mark: PuzzleMark) -> None:
        puzzle = self._task.puzzle
        log = self.log
        if not self._task.from_own_game:
            before = log.rating(puzzle.game)
            log.note_attempt(puzzle, mark, self._task.daily)
            if (after := log.rating(puzzle.game)) and after != before:
                self.rating_change = round(after.points - (before or Rating()).points)
        elif mark is PuzzleMark.CLEAN:
            log.drop_mistake(puzzle.id)
        else:
            log.rest_mistake(puzzle.id, self._store.now())
