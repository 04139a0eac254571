"""What one person has done with puzzles: marks, ratings, daily puzzles, and mistakes still to come back."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum, auto
from functools import partial
from sqlite3 import Connection
from typing import Any

from game.core.people import Person
from game.core.rating import Rating, rated
from game.core.streak import streak_at, streaks
from game.engines.reasons import RulesError
from game.match import Match
from game.storage import tables
from game.storage.errors import StorageError
from game.storage.ledger.household import Household
from game.storage.ledger.schema import Change
from game.storage.levels import LEVEL_FORMAT, level_from
from game.storage.puzzles import Puzzle
from game.storage.records import Record, write_record
from game.words.goal import Goal

MISTAKE_RESTS = timedelta(days=1)
MOST_MISTAKES = 60
MISTAKES = "mistakes/"
"""How the id of a puzzle from a person's own game begins."""


class PuzzleMark(IntEnum):
    """From the worst to the best."""

    TRIED = auto()
    SHOWN = auto()
    SOLVED = auto()
    """After a wrong move or a hint."""
    CLEAN = auto()


def local_now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _as_a_level(position: Match[Any], goal: Goal) -> str:
    """A mistake is known by this text, so it must not change with the format of records."""
    _format, _, record = write_record(Record(Match(position.game, position.state))).partition("\n")
    return f'goal = "{goal}"\nformat = {LEVEL_FORMAT}\n{record}'


def _rating(db: Connection, person_id: str, game: str) -> Rating | None:
    query = "SELECT points, doubt FROM puzzle_ratings WHERE person = ? AND game = ?"
    row = db.execute(query, (person_id, game)).fetchone()
    return Rating(*row) if row else None


@dataclass(frozen=True)
class _LoggedAttempt:
    """A change. Only the first meeting with a shipped puzzle is rated, and the best mark stands."""

    person_id: str
    puzzle: Puzzle
    mark: PuzzleMark
    daily: datetime | None

    def __call__(self, db: Connection) -> None:
        key = (self.person_id, self.puzzle.id)
        marked = db.execute("SELECT 1 FROM puzzle_marks WHERE person = ? AND puzzle = ?", key).fetchone()
        finished = db.execute("SELECT 1 FROM finished WHERE person = ? AND level = ?", key).fetchone()
        if self.puzzle.rating is not None and not (marked or finished):
            self._rate(db, self.puzzle.rating)
        db.execute(
            "INSERT INTO puzzle_marks VALUES (?, ?, ?) ON CONFLICT (person, puzzle) DO UPDATE SET mark = max(mark, ?3)",
            (*key, int(self.mark)),
        )
        if self.mark > PuzzleMark.TRIED:
            db.execute("INSERT OR IGNORE INTO finished VALUES (?, ?)", key)
            if self.daily:
                done = (self.person_id, self.daily.date().isoformat(), self.daily.isoformat())
                db.execute("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", done)

    def _rate(self, db: Connection, against: int) -> None:
        before = _rating(db, self.person_id, self.puzzle.game) or Rating()
        after = rated([before, Rating.fixed(against)], [1, 2] if self.mark is PuzzleMark.CLEAN else [2, 1])[0]
        db.execute(
            """INSERT INTO puzzle_ratings VALUES (?, ?, 1, ?, ?)
            ON CONFLICT (person, game) DO UPDATE SET puzzles = puzzles + 1, points = ?3, doubt = ?4""",
            (self.person_id, self.puzzle.game, round(after.points), round(after.doubt)),
        )


def _add_mistake(person_id: str, name: str, noted: str, text: str, db: Connection) -> None:
    """The oldest makes way, once there are too many."""
    db.execute("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?)", (person_id, name, noted, text))
    db.execute(
        """DELETE FROM mistakes WHERE rowid IN (
            SELECT rowid FROM mistakes WHERE person = ? AND puzzle NOT NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        (person_id, MOST_MISTAKES),
    )


class PuzzleLog:
    def __init__(self, household: Household, person: Person) -> None:
        self._household = household
        self._ledger = household.ledger
        self._person = person

    def _change(self, change: Change) -> None:
        if self._household.lives_here(self._person):
            self._household.enrol(self._person)
            self._ledger.change(change)

    # Marks and ratings

    @property
    def marks(self) -> dict[str, PuzzleMark]:
        """The best for each puzzle that has been tried."""
        rows = self._ledger.rows("SELECT puzzle, mark FROM puzzle_marks WHERE person = ?", self._person.id)
        return {puzzle: PuzzleMark(mark) for puzzle, mark in rows}

    def forget_everyones(self, puzzle: Puzzle) -> None:
        """Marks, for a puzzle that is not the one that had its id."""
        self._ledger.execute("DELETE FROM puzzle_marks WHERE puzzle = ?", puzzle.id)
        self._ledger.execute("DELETE FROM finished WHERE level = ?", puzzle.id)

    def note_attempt(self, puzzle: Puzzle, mark: PuzzleMark, daily: datetime | None = None) -> None:
        """`daily` is when it was opened as that day's puzzle."""
        self._change(_LoggedAttempt(self._person.id, puzzle, mark, daily))

    def rating(self, game_id: str) -> Rating | None:
        """None until a puzzle of that game has been tried."""
        return _rating(self._ledger.db, self._person.id, game_id)

    # Runs

    def best_run(self, game_id: str) -> int:
        query = "SELECT solved FROM best_runs WHERE person = ? AND game = ?"
        return self._ledger.value(query, self._person.id, game_id) or 0

    def note_run(self, game_id: str, solved: int) -> None:
        statement = """INSERT INTO best_runs VALUES (?, ?, ?)
            ON CONFLICT (person, game) DO UPDATE SET solved = max(solved, excluded.solved)"""
        if solved > self.best_run(game_id):
            self._change(lambda db: db.execute(statement, (self._person.id, game_id, solved)))

    # The daily puzzle

    def _days_done(self) -> list[datetime]:
        opened = self._ledger.column("SELECT opened FROM dailies WHERE person = ? ORDER BY rowid", self._person.id)
        return [datetime.fromisoformat(moment) for moment in opened]

    def did_daily(self, now: datetime) -> bool:
        query = "SELECT 1 FROM dailies WHERE person = ? AND day = ?"
        return bool(self._ledger.value(query, self._person.id, now.date().isoformat()))

    def streak(self, now: datetime) -> int:
        days = streak_at(self._days_done(), now)
        return max(days, 1) if self.did_daily(now) else days

    @property
    def best_streak(self) -> int:
        return max(streaks(self._days_done()), default=0)

    # A person's own mistakes

    def note_mistake(self, position: Match[Any], goal: Goal, now: datetime) -> None:
        text = _as_a_level(position, goal)
        name = f"{MISTAKES}{position.game.id}/{zlib.crc32(text.encode()):08x}"
        if not self._ledger.value("SELECT 1 FROM mistakes WHERE person = ? AND name = ?", self._person.id, name):
            self._change(partial(_add_mistake, self._person.id, name, now.isoformat(), text))

    def due_mistakes(self, game_id: str, now: datetime) -> list[Puzzle]:
        """Oldest first. One that was noted far in the future is due as well, since a clock was wrong."""
        query = "SELECT name, noted, puzzle FROM mistakes WHERE person = ? AND puzzle NOT NULL ORDER BY rowid"
        due = []
        for name, noted, text in self._ledger.rows(query, self._person.id):
            if name.startswith(f"{MISTAKES}{game_id}/") and abs(now - datetime.fromisoformat(noted)) >= MISTAKE_RESTS:
                with suppress(StorageError, RulesError):
                    due.append(tables.read(text, partial(level_from, level_id=name)))
        return [level for level in due if isinstance(level, Puzzle)]

    def rest_mistake(self, name: str, now: datetime) -> None:
        statement = "UPDATE mistakes SET noted = ? WHERE person = ? AND name = ?"
        self._ledger.execute(statement, now.isoformat(), self._person.id, name)

    def drop_mistake(self, name: str) -> None:
        self._ledger.execute("UPDATE mistakes SET puzzle = NULL WHERE person = ? AND name = ?", self._person.id, name)
