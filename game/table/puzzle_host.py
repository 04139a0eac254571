"""What a puzzle has at the table, at home or at a kiosk: a hint in two steps, and why its solution works."""

from game.ai.reasons.lines import shown
from game.boards.picker import SQUARE
from game.core.marks import Marks, Sign, marked
from game.engines.events import ARRIVALS
from game.shell.app import App
from game.shell.intents import Action
from game.storage.puzzles import Puzzle
from game.table.exercise_host import ExerciseHost
from game.table.modes.exercise import Attempt, Pause
from game.table.modes.puzzle_judge import Marking, PuzzleJudge, puzzle_exercise
from game.table.modes.puzzle_reasons import why_it_works
from game.ui.menus import Command
from game.words import _
from game.words.games import game_and_options
from game.words.why import Reason


class PuzzleHost(ExerciseHost):
    def __init__(self, app: App, puzzle: Puzzle, title: str, marking: Marking) -> None:
        self.puzzle = puzzle
        self.judge = PuzzleJudge(puzzle.goal, marking)
        self._pause: Pause | None = None
        super().__init__(app, Attempt(app.services, [puzzle_exercise(puzzle, self.judge, title)]))

    def _square_to_look_at(self, move: int) -> int:
        view = self.view
        if (event := view.events_of(move)[0]).did in ARRIVALS:
            return event.target
        path = next(iter(view.picking.paths(view.state, [move])))
        return next(pick.number for pick in path if pick.sort == SQUARE)

    def marks(self) -> Marks:
        clue = self.judge.clue
        return self.mode.marks if clue is None else marked(Sign.LOOK, [self._square_to_look_at(clue)])

    def heading(self) -> str:
        return game_and_options(self.match.game)

    def words(self) -> str:
        if self.judge.clue is None:
            return self.mode.words
        if (event := self.view.events_of(self.judge.clue)[0]).did in ARRIVALS:
            return _("Put this on the marked square: {piece}.").format(piece=self.view.name_of(event.piece))
        return _("Start with the piece on the marked square.")

    def why_it_works(self) -> str:
        return why_it_works(self.puzzle, self.judge.explanation(self.mode), self.table.voice)

    def show_why(self) -> None:
        found, start = self.judge.explanation(self.mode), self.mode.exercise.position
        line = tuple(self.match.moves[start.turns :])
        reason = Reason("wins", start.seat, detail=found.ending and found.ending.detail, causes=found.causes)
        self.table.show_line(start, shown(start, reason, line), self.why_it_works())

    def hint_tool(self) -> Command:
        label = _("Show me") if self.judge.hints else _("Hint")
        return Command(label, "hint", self.mode.ask_for_hint, Action.HINT, self.mode.takes_moves)

    def catch_up(self) -> None:
        super().catch_up()
        if self._pause is not self.mode.pause:
            self._pause = self.mode.pause
            if self._pause is Pause.NEXT and self.match.outcome:
                self.view.celebrate(self.match.outcome.winners)
            if self._pause:
                self.app.audio.play("victory" if self._pause is Pause.NEXT else "refusal")
