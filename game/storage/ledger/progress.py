"""One person's lessons, medals and ladder."""

from sqlite3 import Connection

from game.core.people import Person
from game.storage.ledger.household import Household

EVEN_LEVEL = -1
"""In place of a level, for an even match."""


def award_medal(db: Connection, person_id: str, game: str, level: int) -> None:
    statement = "INSERT INTO medals VALUES (?, ?, ?) ON CONFLICT (person, game) DO UPDATE SET level = max(level, ?3)"
    db.execute(statement, (person_id, game, level))


def climb(db: Connection, person_id: str, rung: int) -> None:
    """For a win on that rung. Only the next one takes them higher."""
    db.execute("INSERT OR IGNORE INTO ladders VALUES (?, 0, 0, 0)", [person_id])
    statement = "UPDATE ladders SET rung = ?2, best = max(best, ?2) WHERE person = ?1 AND rung = ?2 - 1"
    db.execute(statement, (person_id, rung))


class Progress:
    def __init__(self, household: Household, person: Person) -> None:
        self._household = household
        self._ledger = household.ledger
        self._person = person

    def _note(self, statement: str, *values: object) -> None:
        if self._household.lives_here(self._person):
            self._household.enrol(self._person)
            self._ledger.execute(statement, self._person.id, *values)

    @property
    def finished(self) -> set[str]:
        """The ids of the lessons and puzzles that are done."""
        return set(self._ledger.column("SELECT level FROM finished WHERE person = ?", self._person.id))

    def finish(self, level_id: str) -> None:
        if level_id not in self.finished:
            self._note("INSERT OR IGNORE INTO finished VALUES (?, ?)", level_id)

    @property
    def offered(self) -> list[str]:
        """The games whose first lesson has been offered."""
        return self._ledger.column("SELECT game FROM offered_lessons WHERE person = ?", self._person.id)

    def note_offered(self, game: str) -> None:
        if game not in self.offered:
            self._note("INSERT OR IGNORE INTO offered_lessons VALUES (?, ?)", game)

    @property
    def beaten(self) -> dict[str, int]:
        """For each game: the highest computer level beaten."""
        return dict(self._ledger.rows("SELECT game, level FROM medals WHERE person = ?", self._person.id))

    @property
    def levels(self) -> dict[str, int]:
        """For each game: the computer's level when they last played it alone, or `EVEN_LEVEL`."""
        return dict(self._ledger.rows("SELECT game, level FROM usual_levels WHERE person = ?", self._person.id))

    def set_level(self, game: str, level: int) -> None:
        if self.levels.get(game) != level:
            self._note("INSERT OR REPLACE INTO usual_levels VALUES (?, ?, ?)", game, level)

    def _ladder(self, column: str) -> int:
        return self._ledger.value(f"SELECT {column} FROM ladders WHERE person = ?", self._person.id) or 0

    @property
    def ladder_rung(self) -> int:
        return self._ladder("rung")

    @property
    def ladder_best(self) -> int:
        return self._ladder("best")

    def climb_again(self) -> None:
        statement = "UPDATE ladders SET climb = ?2, rung = 0 WHERE person = ?1 AND climb < ?2"
        self._note(statement, self._ladder("climb") + 1)
