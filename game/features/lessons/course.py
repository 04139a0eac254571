"""One game's lessons, and the ways into its puzzles."""

from functools import partial

from game.boards.shelves import Entry, Shelf
from game.boards.shelves_scene import ShelvesScene
from game.features.lessons.host import open_lesson
from game.features.puzzles.host import open_task
from game.features.puzzles.list_scene import PuzzleListScene, tally
from game.features.puzzles.tasks import Task, by_rating, daily_game, from_own_games, todays
from game.features.rules.book import RuleBookScene
from game.features.setup.scene import open_setup
from game.shell.intents import Action
from game.storage.ledger.puzzle_log import Mark
from game.storage.levels import Lesson, lessons, own_puzzles
from game.storage.puzzles import shipped_puzzles
from game.ui.menus import Command
from game.words import _
from game.words.games import game_name


class CourseScene(ShelvesScene):
    def heading(self) -> str:
        return _("Learn {game}").format(game=game_name(self.game.id))

    def commands(self) -> list[Command]:
        return [
            Command(_("Rule book"), "book", lambda: self.app.push(RuleBookScene(self.app, self.game)), Action.RULES),
            Command(_("Play a game"), "play", self._play),
        ]

    def _play(self) -> None:
        open_setup(self.app, self.game.id)

    def stock(self) -> tuple[list[Shelf], Entry | None]:
        """The focus starts on the first thing still to do."""
        shelves = [self._lessons(), self._puzzles()]
        return shelves, next((entry for shelf in shelves for entry in shelf.entries if not entry.result), None)

    def _lessons(self) -> Shelf:
        course, done = lessons(self.game.id, self.app.store.home), self.app.store.progress.finished

        def entry(index: int, lesson: Lesson) -> Entry:
            action, title = partial(open_lesson, self.app, course[index:], self._play), lesson.title.text
            return Entry(title, action, lesson, title, index + 1, result=Mark.SOLVED if lesson.id in done else None)

        return Shelf("cap", _("Lessons"), tally(self.app, course), [entry(*each) for each in enumerate(course)])

    def _task(self, label: str, icon: str, task: Task | None) -> list[Entry]:
        return [Entry(label, partial(open_task, self.app, task), task.puzzle, task.title, icon=icon)] if task else []

    def _listing(self, label: str, icon: str, own: bool) -> Entry:
        return Entry(label, lambda: self.app.push(PuzzleListScene(self.app, self.game.id, own)), None, label, icon=icon)

    def _has_daily(self) -> bool:
        now = self.app.store.now()
        return daily_game(now.date()) == self.game.id and not self.app.store.puzzle_log.did_daily(now)

    def _puzzles(self) -> Shelf:
        store, game_id = self.app.store, self.game.id
        shipped, rating = shipped_puzzles(game_id), store.puzzle_log.rating(game_id)
        entries = [
            *self._task(_("Next puzzle"), "puzzle", by_rating(store, game_id, self.app.random)),
            *([self._listing(_("All puzzles"), "grid", own=False)] if shipped else []),
            *(self._task(_("Today's puzzle"), "clock", todays(store, self.app.random)) if self._has_daily() else []),
            *self._task(_("From your games"), "rotate", from_own_games(store, game_id)),
            *([self._listing(_("Your own puzzles"), "pencil", own=True)] if own_puzzles(game_id, store.home) else []),
        ]
        count = _("Rating {rating}").format(rating=rating) if rating else tally(self.app, shipped)
        return Shelf("puzzle", _("Puzzles"), count, entries)
