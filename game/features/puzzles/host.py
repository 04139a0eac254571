"""A puzzle on the real board."""

from collections.abc import Sequence

from game.boards.picker import SQUARE
from game.core.marks import Annotations
from game.core.result import Stakes
from game.engines.events import ARRIVALS
from game.features.puzzles.tasks import Task, in_order
from game.shell.app import App
from game.shell.intents import Action, Device
from game.storage.ledger.puzzle_log import Mark
from game.storage.levels import Puzzle
from game.storage.records import Record
from game.storage.seats import seat_of
from game.table.exercise_host import ExerciseScene
from game.table.game_host import review
from game.table.modes.exercise import Pause
from game.table.modes.puzzle_judge import PuzzleMode
from game.table.modes.puzzle_reasons import why_it_works
from game.table.speech import Speech, SpeechScene
from game.ui.menus import Command
from game.words import _


def open_task(app: App, task: Task) -> None:
    app.push(PuzzleScene(app, task))


def open_puzzle(app: App, puzzles: Sequence[Puzzle], index: int) -> None:
    open_task(app, in_order(app.store, puzzles, index))


class PuzzleScene(ExerciseScene[PuzzleMode]):
    def __init__(self, app: App, task: Task) -> None:
        self._can_skip = task.following() is not None
        super().__init__(app, PuzzleMode(app.services, task))

    def _square_to_look_at(self, move: int) -> int:
        view = self.view
        if (event := view.events_of(move)[0]).did in ARRIVALS:
            return event.target
        path = next(iter(view.picking.paths(view.state, [move])))
        return next(pick.number for pick in path if pick.sort == SQUARE)

    def annotations(self) -> Annotations:
        clue = self.mode.clue
        return self.mode.annotations if clue is None else Annotations(highlights=(self._square_to_look_at(clue),))

    def words(self) -> str:
        if self.mode.clue is None:
            return self.mode.words
        if (event := self.view.events_of(self.mode.clue)[0]).did in ARRIVALS:
            return _("Put this on the green square: {piece}.").format(piece=self.view.name_of(event.piece))
        return _("Start with the piece on the green square.")

    def settled(self) -> None:
        if self.mode.solved:
            if self.match.outcome:
                self.view.celebrate(self.match.outcome.winners)
            self.app.audio.play("victory")
        elif self.mode.pause is Pause.RETRY:
            self.app.audio.play("refusal")

    def right_tools(self, device: Device) -> list[Command]:
        mode = self.mode
        return [
            Command(_("Restart"), "first", mode.restart, Action.UNDO, enabled=mode.begun),
            Command(
                _("Show me") if mode.hints else _("Hint"), "hint", mode.ask_for_hint, Action.HINT, mode.takes_moves
            ),
            self.onward() or Command(_("Skip"), "right", self._next_puzzle, Action.REDO, enabled=self._can_skip),
        ]

    def completed(self) -> None:
        mode = self.mode
        answers = [
            *([Command(_("Next puzzle"), "puzzle", self._next_puzzle)] if self._can_skip else []),
            Command(_("Analyse"), "chart", self._analyse),
            Command(_("Leave"), "back", self.leave_game),
        ]
        why, clean = why_it_works(mode.puzzle, self.match, self.voice), mode.marking.mark is Mark.CLEAN
        speech = Speech(mode.headline(), why, confetti=clean, aside=self._standing())
        self.app.push(SpeechScene(self.app, speech, answers, self.table))

    def _standing(self) -> str:
        """What the puzzle has done for the person."""
        task, marking = self.mode.task, self.mode.marking
        if task.daily:
            days = marking.log.streak(task.daily)
            return _("{count} days in a row!").format(count=days) if days > 1 else _("There is a new puzzle tomorrow.")
        if task.from_own_game:
            return "" if marking.mark is Mark.CLEAN else _("This one will come back another day.")
        if marking.rating_change is None:
            return ""
        rating, change = marking.log.rating(task.puzzle.game), f"{marking.rating_change:+}"
        return _("Puzzle rating {rating} ({change})").format(rating=rating, change=change)

    def _analyse(self) -> None:
        seats = tuple(map(seat_of, self.mode.referee.seating))
        review(self.app, Record(self.match.copy(), seats, stakes=Stakes(practice=True)))

    def _next_puzzle(self) -> None:
        if task := self.mode.task.following():
            self.app.replace(self, PuzzleScene(self.app, task))
        else:
            self.leave_game()
