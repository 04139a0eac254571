"""The ledger's tables, and how to tell a sound ledger from any other file."""

import re
import sqlite3
from collections.abc import Callable
from datetime import datetime
from sqlite3 import Connection

from game.core.ids import random_id
from game.core.people import Warnings
from game.core.result import Finish
from game.engines.catalog import find_game

VERSION = 3
"""The data folder's format, kept in `user_version`."""
Change = Callable[[Connection], object]
"""It is applied to more than one copy of the ledger, and perhaps twice, so it reads no clock and draws no id."""

_SCHEMA = f"""
PRAGMA user_version = {VERSION};

-- One row. `state` is drawn afresh at every write, and `epoch` whenever a backup takes the ledger's place.
CREATE TABLE household (epoch TEXT NOT NULL, state TEXT NOT NULL, playing TEXT REFERENCES people);

-- A guest has played here, but is in no list. A deleted person's row stays, for the results of those who met them.
CREATE TABLE people (
    id TEXT PRIMARY KEY, number INT NOT NULL, name TEXT NOT NULL, portrait TEXT NOT NULL, colour TEXT NOT NULL,
    warnings INT NOT NULL, hints INT NOT NULL, free_undo INT NOT NULL, timed INT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('member', 'guest', 'deleted'))
);

CREATE TABLE results (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, day TEXT NOT NULL
);
-- `points` and `doubt` are the seat's rating before the game. `person` is null for a computer.
CREATE TABLE result_seats (
    result INT REFERENCES results, seat INT, person TEXT REFERENCES people, placing INT NOT NULL,
    finish TEXT NOT NULL, worth TEXT NOT NULL, rival TEXT NOT NULL, points REAL NOT NULL, doubt REAL NOT NULL,
    rating_number INT,
    PRIMARY KEY (result, seat)
) WITHOUT ROWID;
-- After each of a person's rated games, numbered from 1.
CREATE TABLE ratings (
    person TEXT REFERENCES people, game TEXT, number INT, day TEXT NOT NULL, points REAL NOT NULL, doubt REAL NOT NULL,
    PRIMARY KEY (person, game, number)
) WITHOUT ROWID;
-- Sums of `result_seats`, so that no screen has to add them up.
CREATE TABLE tallies (
    person TEXT REFERENCES people, game TEXT, rival TEXT, finish TEXT, games INT NOT NULL,
    PRIMARY KEY (person, game, rival, finish)
) WITHOUT ROWID;
CREATE TABLE rivalries (
    person TEXT REFERENCES people, other TEXT REFERENCES people, finish TEXT, games INT NOT NULL,
    PRIMARY KEY (person, other, finish)
) WITHOUT ROWID;

CREATE TABLE medals (person TEXT REFERENCES people, game TEXT, level INT NOT NULL, PRIMARY KEY (person, game));
-- `climb` counts how often they have started again from the bottom.
CREATE TABLE ladders (
    person TEXT PRIMARY KEY REFERENCES people, climb INT NOT NULL, rung INT NOT NULL, best INT NOT NULL
);
CREATE TABLE finished (person TEXT REFERENCES people, level TEXT, PRIMARY KEY (person, level));
CREATE TABLE offered_lessons (person TEXT REFERENCES people, game TEXT, PRIMARY KEY (person, game));
CREATE TABLE usual_levels (
    person TEXT REFERENCES people, game TEXT, level INT NOT NULL, PRIMARY KEY (person, game)
);

CREATE TABLE puzzle_marks (
    person TEXT REFERENCES people, puzzle TEXT, mark INT NOT NULL CHECK (mark BETWEEN 1 AND 4),
    PRIMARY KEY (person, puzzle)
);
CREATE TABLE puzzle_ratings (
    person TEXT REFERENCES people, game TEXT, puzzles INT NOT NULL, points INT NOT NULL, doubt INT NOT NULL,
    PRIMARY KEY (person, game)
);
-- In the order in which they were done.
CREATE TABLE dailies (person TEXT REFERENCES people, day TEXT, opened TEXT NOT NULL, PRIMARY KEY (person, day));
-- `puzzle` is null once the mistake has been put right, so that another look at the game does not bring it back.
CREATE TABLE mistakes (
    person TEXT REFERENCES people, name TEXT, noted TEXT NOT NULL, puzzle TEXT, PRIMARY KEY (person, name)
);

-- `games` is the programme, parted by spaces.
CREATE TABLE cups (id TEXT PRIMARY KEY, games TEXT NOT NULL, open INT NOT NULL);
CREATE TABLE cup_entrants (
    cup TEXT REFERENCES cups, place INT, person TEXT REFERENCES people,
    level INT NOT NULL, portrait TEXT NOT NULL, even REAL NOT NULL,
    PRIMARY KEY (cup, place)
);
-- `meeting` is the places of those who played, in order, and `placings` is how each of them finished.
CREATE TABLE cup_matches (
    cup TEXT REFERENCES cups, round INT, meeting TEXT, placings TEXT NOT NULL, PRIMARY KEY (cup, round, meeting)
);

-- The games and cups that Continue may offer, in the order in which they were last taken up. No clock has a say.
CREATE TABLE under_way (id TEXT PRIMARY KEY, turn INT NOT NULL);

-- A file that has gone keeps its row, in case it comes back: a record of format 1 or 2 cannot say whose it is.
CREATE TABLE library (
    name TEXT PRIMARY KEY, game TEXT NOT NULL, fingerprint TEXT NOT NULL, finish TEXT NOT NULL, present INT NOT NULL
) WITHOUT ROWID;
CREATE INDEX library_by_fingerprint ON library (fingerprint);
CREATE INDEX library_gone ON library (name) WHERE NOT present;
CREATE TABLE library_seats (
    name TEXT REFERENCES library ON DELETE CASCADE, seat INT, person TEXT NOT NULL, finish TEXT NOT NULL,
    PRIMARY KEY (name, seat)
) WITHOUT ROWID;

-- What an upgrade has still to do to the old files. A null `text` removes the file.
CREATE TABLE upgrade_files (path TEXT PRIMARY KEY, text TEXT);
"""
_LATER_TABLES = (
    # Who came late, and the index of their first round.
    """cup_arrivals (
        cup TEXT REFERENCES cups, place INT CHECK (place >= 2), round INT NOT NULL, PRIMARY KEY (cup, place)
    )""",
    # The day of its last match.
    "cup_days (cup TEXT PRIMARY KEY REFERENCES cups, day TEXT NOT NULL)",
    # What the awards are given for. `game` is the id of the match.
    """cup_feats (
        cup TEXT REFERENCES cups, game TEXT, place INT, round INT NOT NULL,
        won INT NOT NULL, moves INT NOT NULL, escapes INT NOT NULL,
        PRIMARY KEY (cup, game, place)
    )""",
    # The most puzzles solved in one run.
    "best_runs (person TEXT REFERENCES people, game TEXT, solved INT NOT NULL, PRIMARY KEY (person, game))",
)
"""A ledger of this format may lack these. They are added to it, empty."""
_GROW_WITH_EVERY_GAME = ("results", "result_seats", "ratings", "library", "library_seats")
_VALUES: dict[str, Callable[[str], object]] = {
    "SELECT finish FROM tallies UNION SELECT finish FROM rivalries": Finish,
    "SELECT warnings FROM people": lambda number: Warnings(int(number)),
    "SELECT opened FROM dailies UNION SELECT noted FROM mistakes": datetime.fromisoformat,
    "SELECT day FROM cup_days": datetime.fromisoformat,
    "SELECT round FROM cup_arrivals UNION SELECT solved FROM best_runs": int,
    "SELECT moves FROM cup_feats UNION SELECT escapes FROM cup_feats UNION SELECT place FROM cup_feats": int,
    "SELECT games FROM cups": lambda games: [find_game(game) for game in games.split()],
    "SELECT meeting || ' ' || placings FROM cup_matches": lambda numbers: [int(word) for word in numbers.split()],
}
"""Texts that the program parses, each with what raises if it cannot."""


class DamagedLedgerError(Exception):
    """It is missing, empty, cut short, garbled, or not a ledger at all."""


class NewerLedgerError(Exception):
    """It is from a later release, and must be left as it is."""


def connect(where: str = ":memory:") -> Connection:
    """A copy in memory is made on one thread and may then be handed to another, which alone uses it from then on."""
    db = sqlite3.connect(where, timeout=5, check_same_thread=False)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def add_later_tables(db: Connection) -> None:
    for table in _LATER_TABLES:
        db.execute(f"CREATE TABLE IF NOT EXISTS {table}")


def new_database() -> Connection:
    db = connect()
    db.executescript(_SCHEMA)
    add_later_tables(db)
    with db:
        db.execute("INSERT INTO household VALUES (?, ?, NULL)", (random_id(), random_id()))
    return db


def copy_of(db: Connection) -> Connection:
    copy = connect()
    db.backup(copy)
    return copy


def is_damage(error: sqlite3.Error) -> bool:
    """As opposed to a disk that is full, locked or failing, which says nothing about the file."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def stamp_of(db: Connection) -> tuple[str, str]:
    """The ledger's epoch and state. A file of no length opens as a valid database, but has no version."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise NewerLedgerError
    row = db.execute("SELECT epoch, state FROM household").fetchone() if version == VERSION else None
    if row is None:
        raise DamagedLedgerError
    return row[0], row[1]


def _check_values(db: Connection, tables: list[str]) -> None:
    """SQLite checks only the file's structure. A changed byte must not crash a screen later."""
    for table in tables:
        db.execute(f"SELECT * FROM {table}").fetchall()
        if db.execute(f"PRAGMA foreign_key_check({table})").fetchone():
            raise DamagedLedgerError
    for query, parse in _VALUES.items():
        for (value,) in db.execute(query):
            parse(value)


def checked(db: Connection) -> Connection:
    """For a copy in memory. Raises DamagedLedgerError or NewerLedgerError unless it is sound."""
    try:
        stamp_of(db)
        add_later_tables(db)
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        expected = [*re.findall(r"CREATE TABLE (\w+)", _SCHEMA), *(table.split()[0] for table in _LATER_TABLES)]
        if sorted(tables) == sorted(expected) and db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
            _check_values(db, [name for name in tables if name not in _GROW_WITH_EVERY_GAME])
            db.text_factory = lambda data: data.decode("utf-8", "replace")  # For the tables that were not read.
            return db
    except (sqlite3.Error, ValueError, TypeError, AttributeError) as error:
        raise DamagedLedgerError from error
    raise DamagedLedgerError


def from_bytes(data: bytes) -> Connection:
    if not data:
        raise DamagedLedgerError
    db = connect()
    db.deserialize(data)
    return checked(db)
