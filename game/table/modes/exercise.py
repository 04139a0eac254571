"""What lessons and puzzles share: one learner, words to read, and pauses that the learner ends."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from game.core.people import Computer, Person, Player
from game.core.referee import Referee
from game.match import Match
from game.table.modes.mode import Mode, Services, new_game


class Pause(Enum):
    """What ending it does."""

    NEXT = auto()
    RETRY = auto()


def against(rival: Computer, person: Person, seat: int, match: Match[Any]) -> Referee:
    """The person takes that seat, and the computer all the others."""
    seating: list[Player] = [person if number == seat else rival for number in range(match.game.seats)]
    return new_game(match, seating)


class Exercise(Mode):
    def __init__(self, services: Services, match: Match[Any], learner: int, level: int) -> None:
        super().__init__(services, against(Computer(level), services.store.household.playing, learner, match))
        self.learner = learner
        """A seat."""
        self.words = ""
        self.verdict: bool | None = None
        """Whether the words praise a move or fault it. None while they only instruct."""
        self.pause: Pause | None = None
        self._after_pause: Callable[[], object] = lambda: None
        self._pause_left: float | None = None

    def progress(self) -> tuple[int, int]:
        """How many parts are done, and how many there are."""
        raise NotImplementedError

    def go_on(self) -> None:
        """Ends the pause, if there is one."""
        if self.pause:
            self._pause_left = None
            self._after_pause()

    def update(self, seconds: float) -> None:
        if self._pause_left is not None:
            self._pause_left -= seconds
            if self._pause_left <= 0:
                self.go_on()

    def _say(self, words: str, verdict: bool | None = None) -> None:
        self.words, self.verdict = words, verdict

    def _wait(self, pause: Pause, then: Callable[[], object], seconds: float | None = None) -> None:
        """With `seconds`, the pause also ends by itself."""
        self.pause, self._after_pause = pause, then
        self._pause_left = None if seconds is None else self.services.delay(seconds)

    def _start_from(self, match: Match[Any]) -> None:
        self.referee = new_game(match, self.referee.seating)
        self.pause = self._pause_left = None
        self._begin_turn()
