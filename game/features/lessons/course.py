"""One game's lessons, and the ways into its puzzles."""

from functools import partial

from game.boards.shelves import Shelf, ShelfItem, tally
from game.boards.shelves_scene import ShelvesScene
from game.features.lessons.host import open_lesson
from game.shell.intents import Action
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.levels import Lesson, lessons
from game.ui import routes
from game.ui.menus import Command
from game.words import _
from game.words.games import game_name


class CourseScene(ShelvesScene):
    def heading(self) -> str:
        return _("Learn {game}").format(game=game_name(self.game.id))

    def commands(self) -> list[Command]:
        return [
            Command(_("Rule book"), "book", lambda: routes.rule_book(self.app, self.game), Action.RULES),
            Command(_("Play a game"), "play", self._play),
        ]

    def _play(self) -> None:
        routes.set_up(self.app, self.game.id)

    def stock(self) -> tuple[list[Shelf], ShelfItem | None]:
        """The focus starts on the first thing still to do."""
        shelves = [self._lessons(), routes.puzzle_shelf(self.app, self.game.id)]
        return shelves, next((entry for shelf in shelves for entry in shelf.entries if not entry.result), None)

    def _lessons(self) -> Shelf:
        course = lessons(self.game.id, self.app.store.home)
        done = self.app.store.progress.finished

        def entry(index: int, lesson: Lesson) -> ShelfItem:
            action = partial(open_lesson, self.app, course[index:], self._play)
            title = lesson.title.text
            return ShelfItem(
                title, action, lesson, title, index + 1, result=PuzzleMark.SOLVED if lesson.id in done else None
            )

        return Shelf("cap", _("Lessons"), tally(done, course), [entry(*each) for each in enumerate(course)])
