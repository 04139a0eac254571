"""An exercise is a position, a goal and a judge. Lessons, puzzles, own mistakes and the coach's drills all set them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from game.core.marks import Marks
from game.core.people import Computer, Person, Player
from game.core.referee import Referee
from game.match import Match
from game.shell.services import Services
from game.table.modes.mode import Completed, Mode, Objection, new_game
from game.table.modes.movers import ByHand, Mover


class Judge:
    """Follows the attempt at one exercise, and tells it to `say`, `reply`, `solve` or `fail`."""

    def objection(self, attempt: "Attempt", move: int) -> str | None:
        """Why a legal move is not even played."""
        return None

    def awaits_the_learner(self, attempt: "Attempt") -> bool:
        """On a turn of the learner's."""
        return True

    def turn_began(self, attempt: "Attempt") -> None: ...

    def went_back(self, attempt: "Attempt") -> None:
        """Just before the turn begins again."""

    def update(self, attempt: "Attempt") -> None:
        """Every step, for a judge who waits for a search."""

    def hint(self, attempt: "Attempt") -> None: ...

    def progress(self, attempt: "Attempt") -> tuple[int, int] | None:
        """How many parts of this one exercise are done, and how many there are, if it has parts."""
        return None

    def stop(self) -> None:
        """Drops any search."""


@dataclass(frozen=True)
class Exercise:
    position: Match[Any]
    goal: str
    """In words, for the learner."""
    judge: Judge
    seats: tuple[int, ...]
    """The learner's."""
    marks: Marks = ()
    """Shown until the first move."""
    level: int = 1
    """That the other seats are shown as."""


class Pause(Enum):
    """What ending it does."""

    NEXT = auto()
    RETRY = auto()


class Attempt(Mode):
    """One learner works through a list of exercises, with words to read and pauses that they end."""

    def __init__(self, services: Services, exercises: Sequence[Exercise]) -> None:
        self.exercises = exercises
        self.number = 0
        self._person = services.store.household.playing
        super().__init__(services, self._referee_for(self.exercise.position.copy()))
        self.words = ""
        self.verdict: bool | None = None
        """Whether the words praise a move or fault it. None while they only instruct."""
        self._forget_the_turn()

    def _forget_the_turn(self) -> None:
        self.pause: Pause | None = None
        self.solved = False
        self._retry_from: int | None = None
        self._pause_seconds: float | None = None
        self._is_replying = False
        self._is_still = False

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.number]

    @property
    def judge(self) -> Judge:
        return self.exercise.judge

    @property
    def learner(self) -> int:
        """A seat."""
        return self.exercise.seats[0]

    @property
    def first_turn(self) -> int:
        return self.exercise.position.turns

    @property
    def played(self) -> int:
        """Moves made in this exercise, by either side."""
        return self.match.turns - self.first_turn

    def progress(self) -> tuple[int, int]:
        """How many parts are done, and how many there are."""
        done = self.number + 1 if self.solved and self.played else self.number
        return self.judge.progress(self) or (done, len(self.exercises))

    def _referee_for(self, match: Match[Any]) -> Referee:
        seating: list[Player] = [Computer(self.exercise.level)] * match.game.seats
        for seat in self.exercise.seats:
            seating[seat] = self._person if seat == self.learner else Person(seat + 1)
        return new_game(match, seating)

    # For the judge

    def say(self, words: str, verdict: bool | None = None) -> None:
        self.words = words
        self.verdict = verdict

    def reply(self, move: int) -> None:
        """Plays it for the seat on turn, after a moment."""
        self._is_replying = True
        self.mover = self._script(move)

    def solve(self, seconds: float | None = None) -> None:
        """With `seconds`, the pause that follows also ends by itself."""
        self.solved = True
        self._pause_seconds = None if seconds is None else self.services.delay(seconds)
        self._pause_once_still()

    def fail(self, retry_from: int) -> None:
        """The learner will try again from that turn."""
        self._retry_from = retry_from
        self._pause_once_still()

    @property
    def _is_over(self) -> bool:
        return self.solved or self._retry_from is not None

    def _pause_once_still(self) -> None:
        if self._is_over:
            self.mover = Mover()
            if self._is_still:
                self.pause = Pause.NEXT if self.solved else Pause.RETRY

    # Commands

    def go_on(self) -> None:
        """Ends the pause, if there is one."""
        self._pause_seconds = None
        if self.pause is Pause.RETRY and self._retry_from is not None:
            self.go_back_to(self._retry_from)
        elif self.pause and self.number + 1 < len(self.exercises):
            self.go_to(self.number + 1)
        elif self.pause:
            self._tell(Completed())

    def go_to(self, number: int) -> None:
        """To the beginning of that exercise."""
        self.judge.stop()
        self.number = number
        self._start_from(self.exercise.position.copy())

    def restart(self) -> None:
        self.go_to(self.number)

    def go_back_to(self, turn: int) -> None:
        self._start_from(self.match.until(turn))

    def ask_for_hint(self) -> None:
        self.judge.hint(self)

    def _start_from(self, match: Match[Any]) -> None:
        self.referee = self._referee_for(match)
        self.judge.went_back(self)
        self._begin_turn()

    # Turns

    def _turn_began(self) -> None:
        self._forget_the_turn()
        self.judge.stop()
        if not self.played:
            self.marks = self.exercise.marks
            self.say(self.exercise.goal)
        self.judge.turn_began(self)

    def _find_mover(self) -> Mover:
        if self._is_replying:
            return self.mover
        is_theirs = self.match.seat in self.exercise.seats and self.judge.awaits_the_learner(self)
        return ByHand() if is_theirs and not self._is_over else Mover()

    def _accepts(self, move: int) -> bool:
        objection = self.judge.objection(self, move)
        if objection is not None:
            self._tell(Objection(objection))
        return objection is None

    def settled(self) -> None:
        self._is_still = True
        self._pause_once_still()

    def update(self, seconds: float) -> None:
        self.judge.update(self)
        if self.pause and self._pause_seconds is not None:
            self._pause_seconds -= seconds
            if self._pause_seconds <= 0:
                self.go_on()

    def close(self) -> None:
        super().close()
        self.judge.stop()
