"""A run of ever harder puzzles against the clock, at home or at a kiosk."""

from itertools import pairwise

from game.shell.services import Services
from game.storage.puzzles import Puzzle, shipped_puzzles
from game.table.modes.exercise import Attempt
from game.table.modes.mode import Completed
from game.table.modes.movers import Mover
from game.table.modes.puzzle_judge import Marking, PuzzleJudge, puzzle_exercise
from game.words import _

SECONDS = 60
BONUS_SECONDS = 10
MISSES = 3
LONGEST_RUN = 20
_LOOK_SECONDS = (0.8, 1.6)
"""At a solved puzzle, and at a missed one."""


def run_puzzles(game_id: str) -> list[Puzzle]:
    """Those that a run is drawn from, the easiest first. All are wins, so that the goal never changes."""
    wins = (puzzle for puzzle in shipped_puzzles(game_id) if puzzle.win_in)
    return sorted(wins, key=lambda puzzle: puzzle.rating or 0)


def run_rules() -> str:
    rules = _("Solve all you can in {seconds} s. Each adds {bonus} s, and {misses} misses end the run.")
    return rules.format(seconds=SECONDS, bonus=BONUS_SECONDS, misses=MISSES)


class PuzzleRun(Attempt):
    """A wrong move loses that puzzle. The clock runs only while a move is awaited."""

    def __init__(self, services: Services, game_id: str) -> None:
        puzzles = run_puzzles(game_id)
        count = min(LONGEST_RUN, len(puzzles))
        # One from each stretch of the list, so that every run rises alike: gently at first, and then steeply.
        ends = [step + (len(puzzles) - count) * step**2 // count**2 for step in range(count + 1)]
        self.puzzles = [services.random.choice(puzzles[start:end]) for start, end in pairwise(ends)]
        exercises = [puzzle_exercise(puzzle, PuzzleJudge(puzzle.goal, Marking()), "") for puzzle in self.puzzles]
        super().__init__(services, exercises)
        self.score = 0
        self.misses = 0
        self.seconds_left = float(SECONDS)
        self.has_ended = False

    def solve(self, seconds: float | None = None) -> None:
        if not self._is_over:
            self.score += 1
            self.seconds_left += BONUS_SECONDS
        super().solve(_LOOK_SECONDS[0])

    def fail(self, retry_from: int) -> None:
        if not self._is_over:
            self.misses += 1
        self.say(_("That does not win in time."), False)
        self._pause_seconds = self.services.delay(_LOOK_SECONDS[1])
        super().fail(retry_from)

    def go_on(self) -> None:
        if self.pause and (self.misses == MISSES or self.number + 1 == len(self.exercises)):
            self._end()
        elif self.pause:
            self.go_to(self.number + 1)

    def _end(self) -> None:
        self.has_ended = True
        self.pause = None
        self.mover = Mover()
        self.judge.stop()
        self._tell(Completed())

    def settled(self) -> None:
        if not self.has_ended:
            super().settled()

    def update(self, seconds: float) -> None:
        if self.takes_moves:
            self.seconds_left = max(0, self.seconds_left - seconds)
            if not self.seconds_left:
                self._end()
        if not self.has_ended:
            super().update(seconds)
