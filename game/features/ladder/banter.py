"""What a rival says during its game. Each line answers something that has just happened, and is said once."""

from dataclasses import dataclass
from typing import Any

from game.ai.analysis import can_win_at_once, is_threatened
from game.ai.habits import shows_habit
from game.match import Match
from game.storage.ladder import Rung
from game.words.characters import CHARACTERS
from game.words.rivals import RIVALS


@dataclass(frozen=True)
class Saying:
    line: str
    """Marked with `later`."""
    mood: str = ""


class Banter:
    def __init__(self, rung: Rung, seat: int) -> None:
        self._rung = rung
        self._seat = seat
        self._said: set[Saying] = set()

    def saying(self, match: Match[Any]) -> Saying | None:
        """For a turn that has just begun."""
        fresh = [each for each in self._fitting(match) if each not in self._said]
        self._said.update(fresh[:1])
        return next(iter(fresh), None)

    def _fitting(self, match: Match[Any]) -> list[Saying]:
        rung = self._rung
        words = RIVALS[rung.rival]
        if match.outcome:
            return []
        if not match.turns:
            return [Saying(CHARACTERS[rung.rival].challenge, "happy")]
        before = match.until(match.turns - 1)
        if match.seat == self._seat:
            if is_threatened(match):
                return [Saying(words.worry, "worried")]
            was_stopped = before.seat != self._seat and is_threatened(before) and not can_win_at_once(match)
            return [Saying(words.foiled, "surprised")] if was_stopped else []
        fitting = [Saying(words.threat, "happy")] if is_threatened(match) else []
        if before.seat == self._seat and shows_habit(rung.habit, before, match.moves[-1]):
            fitting.append(Saying(words.boast, "happy"))
        return fitting
