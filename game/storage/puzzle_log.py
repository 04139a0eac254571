"""What each person has done with puzzles: results, ratings, daily puzzles, and mistakes still to come back."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto
from functools import partial
from typing import Any

from game.engines.reasons import RulesError
from game.goal import Goal
from game.match import Match
from game.people import Person
from game.rating import FIRST_DOUBT, Rating, rated
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.folder import DataFolder
from game.storage.household import FIRST_ID
from game.storage.kept import KeptFile, both_count
from game.storage.levels import level_from
from game.storage.puzzles import Puzzle
from game.storage.records import Record, write_record
from game.streak import streak_at, streaks

MISTAKE_RESTS = timedelta(days=1)
MOST_MISTAKES = 60
MOST_REMEMBERED = 1000
MISTAKES = "mistakes/"
"""How the id of a puzzle from a person's own game begins."""
_POINTS, _DOUBTS = (0, 4000), (1, FIRST_DOUBT)


class Result(StrEnum):
    """From the worst to the best."""

    TRIED = auto()
    SHOWN = auto()
    SOLVED = auto()
    """After a wrong move or a hint."""
    CLEAN = auto()


def local_now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _moment(text: str) -> datetime | None:
    """A date that was typed with no time zone is taken as local."""
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(tables.plain(text).upper())
        if 1 < moment.year < 9999:
            return moment if moment.tzinfo else moment.replace(tzinfo=local_now().tzinfo)
    return None


def _between(value: int, limits: tuple[int, int]) -> int:
    return max(limits[0], min(value, limits[1]))


@dataclass
class PuzzleLog:
    daily: list[str] = field(default_factory=list)
    """When each daily puzzle that was finished had been opened, by the local clock."""
    learnt: list[str] = field(default_factory=list)
    """The mistakes that have been put right, so that another look at the game does not bring them back."""
    ratings: dict[str, dict[str, int]] = field(default_factory=dict)
    results: dict[str, str] = field(default_factory=dict)
    """The best for each puzzle."""
    mistakes: dict[str, dict[str, str]] = field(default_factory=dict)

    # Results and ratings

    def result(self, puzzle_id: str) -> Result | None:
        text = self.results.get(puzzle_id)
        return None if text is None else next((each for each in Result if each == tables.plain(text)), Result.TRIED)

    def note_result(self, puzzle_id: str, result: Result) -> None:
        self.results[puzzle_id] = max(result, self.result(puzzle_id) or result, key=list(Result).index).value

    def count(self, game_id: str, result: Result) -> int:
        """Of the game's shipped puzzles."""
        return sum(self.result(each) is result for each in self.results if each.startswith(f"puzzles/{game_id}/"))

    def rating(self, game_id: str) -> Rating | None:
        """None until a puzzle of that game has been tried."""
        if "points" not in (kept := self.ratings.get(game_id, {})):
            return None
        return Rating(_between(kept["points"], _POINTS), _between(kept.get("doubt", FIRST_DOUBT), _DOUBTS))

    def rate(self, game_id: str, against: int, won: bool) -> None:
        new = rated([self.rating(game_id) or Rating(), Rating.fixed(against)], [1, 2] if won else [2, 1])[0]
        self.ratings[game_id] = {"points": round(new.points), "doubt": round(new.doubt)}

    # The daily puzzle

    def _days_done(self) -> list[datetime]:
        moments = list(filter(None, map(_moment, self.daily)))
        first = {moment.date(): moment for moment in reversed(moments)}
        return [moment for moment in moments if first[moment.date()] is moment]

    def did_daily(self, now: datetime) -> bool:
        return any(moment.date() == now.date() for moment in self._days_done())

    def note_daily(self, opened: datetime) -> None:
        if not self.did_daily(opened):
            self.daily.append(opened.isoformat())

    def streak(self, now: datetime) -> int:
        return max(streak_at(self._days_done(), now), int(self.did_daily(now)))

    @property
    def best_streak(self) -> int:
        return max(streaks(self._days_done()), default=0)

    # A person's own mistakes

    def note_mistake(self, position: Match[Any], goal: Goal, now: datetime) -> None:
        """The oldest makes way, once there are too many."""
        text = f'goal = "{goal}"\n{write_record(Record(Match(position.game, position.state)))}'
        name = f"{MISTAKES}{position.game.id}/{zlib.crc32(text.encode()):08x}"
        if name not in self.mistakes and name not in self.learnt:
            self.mistakes[name] = {"noted": now.isoformat(), "puzzle": text}
            self.mistakes = dict(list(self.mistakes.items())[-MOST_MISTAKES:])

    def due_mistakes(self, game_id: str, now: datetime) -> list[Puzzle]:
        """Oldest first. One that was noted far in the future is due as well, since a clock was wrong."""
        due = []
        for name, kept in self.mistakes.items():
            noted = _moment(kept.get("noted", ""))
            if name.startswith(f"{MISTAKES}{game_id}/") and (noted is None or abs(now - noted) >= MISTAKE_RESTS):
                with suppress(StorageError, RulesError):
                    due.append(tables.read(kept.get("puzzle", ""), partial(level_from, level_id=name)))
        return [level for level in due if isinstance(level, Puzzle)]

    def rest_mistake(self, name: str, now: datetime) -> None:
        if name in self.mistakes:
            self.mistakes[name]["noted"] = now.isoformat()

    def drop_mistake(self, name: str) -> None:
        if self.mistakes.pop(name, None) is not None:
            self.learnt = [*self.learnt, name][-MOST_REMEMBERED:]


class PuzzleLogs:
    """Each is read when it is first wanted. With no folder, nothing is kept."""

    def __init__(self, folder: DataFolder | None) -> None:
        self.now: Callable[[], datetime] = local_now
        self._folder = folder
        self._logs: dict[int, tuple[PuzzleLog, KeptFile[PuzzleLog] | None]] = {}

    @staticmethod
    def _name(person: Person) -> str:
        return "puzzles.toml" if person.id == FIRST_ID else f"puzzles-{person.id}.toml"

    def of(self, person: Person) -> PuzzleLog:
        if person.id not in self._logs:
            folder = self._folder
            file = KeptFile(folder, self._name(person), PuzzleLog, both_count, version=2) if folder else None
            self._logs[person.id] = (file.load() if file else PuzzleLog(), file)
        return self._logs[person.id][0]

    def save(self, person: Person) -> None:
        log = self.of(person)
        if file := self._logs[person.id][1]:
            file.save(log)

    def forget(self, person: Person) -> None:
        self._logs.pop(person.id, None)
        if self._folder:
            self._folder.writer.submit(partial(self._folder.remove, self._folder.home / self._name(person)))
