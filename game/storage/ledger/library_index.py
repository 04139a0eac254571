"""What filters need to know of each file in the library, so that only the page on screen is ever opened."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from game.core.people import Person
from game.core.result import Finish, finish_of
from game.storage.ledger.ledger import Ledger
from game.storage.records import Record
from game.storage.seats import players_of

UNFINISHED = "unfinished"


class IndexEntry(NamedTuple):
    name: str
    game: str
    fingerprint: str
    finish: str
    """For the people in it: a win if any of them won, and a loss if only computers did."""
    people: tuple[tuple[int, str, str], ...]
    """Each known person's seat, id and finish."""


def entry_of(name: str, record: Record) -> IndexEntry:
    outcome = record.match.outcome
    referee = record.referee(players_of(record.seats))
    finishes = [finish_of(referee, seat) if outcome else UNFINISHED for seat in range(len(record.seats))]
    if outcome is None:
        overall = UNFINISHED
    elif not outcome.winners:
        overall = Finish.DRAWN
    elif any(finishes[seat] == Finish.WON and not record.seats[seat].level for seat in outcome.winners):
        overall = Finish.WON
    else:
        overall = Finish.LOST
    people = tuple((index, seat.person, finishes[index]) for index, seat in enumerate(record.seats) if seat.person)
    return IndexEntry(name, record.match.game.id, record.fingerprint(), overall, people)


def index(entries: list[IndexEntry], db: Connection) -> None:
    for name, game, fingerprint, finish, people in entries:
        db.execute(
            """INSERT INTO library VALUES (?, ?, ?, ?, 1)
            ON CONFLICT (name) DO UPDATE SET game = ?2, fingerprint = ?3, finish = ?4, present = 1""",
            (name, game, fingerprint, finish),
        )
        db.executemany("INSERT OR REPLACE INTO library_seats VALUES (?, ?, ?, ?)", [(name, *each) for each in people])


def note_gone(names: set[str], db: Connection) -> None:
    db.executemany("UPDATE library SET present = 0 WHERE name = ?", [(name,) for name in names])


@dataclass(frozen=True)
class Filter:
    game: str = ""
    person: Person | None = None
    finish: str = ""
    """A `Finish`, or `UNFINISHED`."""

    def __bool__(self) -> bool:
        return self != Filter()


def _where(chosen: Filter) -> tuple[str, list[str]]:
    tables = "library"
    conditions = ["present"]
    values = []
    if chosen.person:
        tables += " JOIN library_seats USING (name)"
        conditions.append("person = ?")
        values.append(chosen.person.id)
    if chosen.game:
        conditions.append("game = ?")
        values.append(chosen.game)
    if chosen.finish:
        conditions.append("library_seats.finish = ?" if chosen.person else "finish = ?")
        values.append(chosen.finish)
    return f"FROM {tables} WHERE {' AND '.join(conditions)}", values


def count_games(ledger: Ledger, chosen: Filter) -> int:
    if not chosen:  # SQLite counts a whole table without reading its rows.
        return int(ledger.value("SELECT (SELECT count(*) FROM library) - count(*) FROM library WHERE NOT present"))
    where, values = _where(chosen)
    return int(ledger.value(f"SELECT count(*) {where}", *values))


def names_of_games(ledger: Ledger, chosen: Filter, first: int, most: int) -> list[str]:
    """Newest first."""
    where, values = _where(chosen)
    return ledger.column(f"SELECT name {where} ORDER BY name DESC LIMIT ? OFFSET ?", *values, most, first)
