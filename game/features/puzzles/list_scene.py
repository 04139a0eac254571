"""Every puzzle of a game by its number: the shipped ones by grade, or the player's own."""

from functools import partial

from game.boards.shelves import Shelf, ShelfItem, tally
from game.boards.shelves_scene import ShelvesScene
from game.features.puzzles.host import open_task
from game.features.puzzles.tasks import PuzzleTask, in_order, marks_of
from game.shell.app import App
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.levels import Puzzle, own_puzzles
from game.storage.puzzles import shipped_puzzles
from game.words import _
from game.words.games import game_name
from game.words.puzzles import GRADES


class PuzzleListScene(ShelvesScene):
    def __init__(self, app: App, game_id: str, own: bool) -> None:
        super().__init__(app, game_id)
        self._own = own
        self._opened = ""
        """The id of the puzzle that was last opened from here."""

    def heading(self) -> str:
        return _("{game} puzzles").format(game=game_name(self.game.id))

    def stock(self) -> tuple[list[Shelf], ShelfItem | None]:
        """The focus starts on the first that is not done, from the one that was last opened."""
        if self._own:
            shelves = [self._shelf(_("Your own puzzles"), own_puzzles(self.game.id, self.app.store.home))]
        else:
            shelves = [self._shelf(_(name), self._of_grade(grade)) for grade, name in enumerate(GRADES, 1)]
        entries = [entry for shelf in shelves for entry in shelf.entries]
        start = next((n for n, entry in enumerate(entries) if entry.level and entry.level.id == self._opened), 0)
        waiting = (entry for entry in entries[start:] + entries[:start] if entry.result in (None, PuzzleMark.TRIED))
        return shelves, next(waiting, None)

    def _of_grade(self, grade: int) -> list[Puzzle]:
        return [puzzle for puzzle in shipped_puzzles(self.game.id) if puzzle.grade == grade]

    def _open(self, task: PuzzleTask) -> None:
        self._opened = task.puzzle.id
        open_task(self.app, task)

    def _shelf(self, heading: str, puzzles: list[Puzzle]) -> Shelf:
        tasks = [in_order(self.app.store, puzzles, index) for index in range(len(puzzles))]
        entries = [
            ShelfItem(task.title, partial(self._open, task), task.puzzle, task.title, task.number, result=result)
            for task, result in zip(tasks, marks_of(self.app.store, puzzles), strict=True)
        ]
        return Shelf("puzzle", heading, tally(self.app.store.progress.finished, puzzles), entries, numbered=True)
