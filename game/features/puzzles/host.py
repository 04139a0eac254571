"""A puzzle at home, and what it has done for the person."""

from collections.abc import Sequence

from game.core.result import Stakes
from game.features.puzzles.marking import KeptMarking
from game.features.puzzles.tasks import PuzzleTask, in_order, todays
from game.shell.app import App
from game.shell.intents import Action, Device
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import Puzzle
from game.storage.records import Record
from game.storage.seats import seat_of
from game.table.puzzle_host import PuzzleHost
from game.table.rating_line import rating_words, signed
from game.table.scene import Table
from game.table.speech import Speech, SpeechScene
from game.ui import routes
from game.ui.menus import Command
from game.words import _


def open_task(app: App, task: PuzzleTask) -> None:
    app.push(Table(app, TaskHost(app, task)))


def open_puzzle(app: App, puzzles: Sequence[Puzzle], index: int) -> None:
    open_task(app, in_order(app.store, puzzles, index))


def open_daily(app: App) -> None:
    open_task(app, todays(app.store, app.random))


class TaskHost(PuzzleHost):
    def __init__(self, app: App, task: PuzzleTask) -> None:
        self.task = task
        self.marking = KeptMarking(app.store, task)
        self._can_skip = task.following() is not None
        super().__init__(app, task.puzzle, task.title, self.marking)

    def right_tools(self, device: Device) -> list[Command]:
        skip = Command(_("Skip"), "right", self._next_puzzle, Action.REDO, enabled=not self.mode.solved)
        return [self.hint_tool(), skip] if self._can_skip else [self.hint_tool()]

    def spare_tools(self, device: Device) -> list[Command]:
        return [Command(_("Restart"), "first", self.mode.restart, Action.UNDO, enabled=self.mode.played > 0)]

    def leads_to_lessons(self) -> bool:
        return True

    def completed(self) -> None:
        answers = [
            *([Command(_("Next puzzle"), "puzzle", self._next_puzzle)] if self._can_skip else []),
            Command(_("Show me why"), "play", self.show_why),
            Command(_("Why not…?"), "chart", self._analyse),
            Command(_("Leave"), "back", self.close),
        ]
        is_clean = self.marking.mark is PuzzleMark.CLEAN
        speech = Speech(self.marking.headline, self.why_it_works(), confetti=is_clean, aside=self._standing())
        self.app.push(SpeechScene(self.app, speech, answers, self.table.tabletop))

    def _standing(self) -> str:
        task = self.task
        marking = self.marking
        if task.daily:
            days = marking.log.streak(task.daily)
            return _("{count} days in a row!").format(count=days) if days > 1 else _("There is a new puzzle tomorrow.")
        if task.from_own_game:
            return "" if marking.mark is PuzzleMark.CLEAN else _("This one will come back another day.")
        rating = marking.log.rating(task.puzzle.game)
        if marking.rating_change is None or rating is None:
            return ""
        change = signed(marking.rating_change)
        return _("Puzzle rating {rating} ({change})").format(rating=rating_words(rating), change=change)

    def _analyse(self) -> None:
        seats = tuple(map(seat_of, self.mode.referee.seating))
        routes.review(
            self.app,
            Record(self.match.copy(), seats, stakes=Stakes(practice=True)),
            coached=True,
            turn=self.mode.first_turn,
        )

    def _next_puzzle(self) -> None:
        if task := self.task.following():
            self.app.replace(self.table, Table(self.app, TaskHost(self.app, task)))
        else:
            self.close()
