"""A puzzle on the real board."""

from collections.abc import Sequence

from game.boards.picker import SQUARE
from game.engines.events import ARRIVALS
from game.modes.annotations import Annotations
from game.modes.exercise import Pause
from game.modes.puzzle import PuzzleMode
from game.scenes.base import Command
from game.scenes.learn.exercise import ExerciseScene
from game.scenes.learn.speech import Speech, SpeechScene
from game.shell.app import App
from game.shell.intents import Action, Device
from game.storage.levels import Puzzle
from game.words import _


def open_puzzle(app: App, puzzles: Sequence[Puzzle], index: int) -> None:
    app.push(PuzzleScene(app, puzzles, index))


class PuzzleScene(ExerciseScene[PuzzleMode]):
    def __init__(self, app: App, puzzles: Sequence[Puzzle], index: int) -> None:
        self._puzzles, self._index = puzzles, index
        super().__init__(app, PuzzleMode(app.services, puzzles[index], index + 1))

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
            self.view.celebrate((self.mode.learner,))
            self.app.audio.play("victory")
        elif self.mode.pause is Pause.RETRY:
            self.app.audio.play("refusal")

    def right_tools(self, device: Device) -> list[Command]:
        mode, others = self.mode, len(self._puzzles) > 1
        return [
            Command(_("Restart"), "first", mode.restart, Action.UNDO, enabled=mode.begun),
            Command(
                _("Show me") if mode.hints else _("Hint"), "hint", mode.ask_for_hint, Action.HINT, mode.takes_moves
            ),
            self.onward() or Command(_("Skip"), "right", self._next_puzzle, Action.REDO, enabled=others),
        ]

    def completed(self) -> None:
        done, total = sum(puzzle.id in self.app.store.progress.finished for puzzle in self._puzzles), len(self._puzzles)
        text = _("Puzzles solved in this game: {done} of {total}.").format(done=done, total=total)
        answers = [
            *([Command(_("Next puzzle"), "puzzle", self._next_puzzle)] if done < total else []),
            Command(_("Leave"), "back", self.leave_game),
        ]
        self.app.push(SpeechScene(self.app, Speech(_("Solved!"), text, confetti=True), answers, self.table))

    def _next_puzzle(self) -> None:
        """The next that is unsolved, going round, or else simply the next."""
        count, finished = len(self._puzzles), self.app.store.progress.finished
        others = [(self._index + step) % count for step in range(1, count)]
        index = next((index for index in others if self._puzzles[index].id not in finished), others[0])
        self.app.replace(self, PuzzleScene(self.app, self._puzzles, index))
