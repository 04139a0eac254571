"""Adding one ledger to another. Nothing is removed or made worse, and adding the same one twice changes nothing."""

from collections.abc import Iterator
from itertools import groupby
from sqlite3 import Connection

from game.core.rating import Rating
from game.core.result import Finish, Worth
from game.storage.ledger.household import add_person
from game.storage.ledger.settling import ResultRow, SeatRow, enter

_ON_CONFLICT = {
    "medals": "(person, game) DO UPDATE SET level = max(level, excluded.level)",
    "ladders": """(person) DO UPDATE SET best = max(best, excluded.best), climb = max(climb, excluded.climb),
        rung = CASE WHEN (excluded.climb, excluded.rung) > (climb, rung) THEN excluded.rung ELSE rung END""",
    "finished": "DO NOTHING",
    "offered_lessons": "DO NOTHING",
    "usual_levels": "DO NOTHING",
    "puzzle_marks": "(person, puzzle) DO UPDATE SET mark = max(mark, excluded.mark)",
    "puzzle_ratings": """(person, game) DO UPDATE
        SET puzzles = excluded.puzzles, points = excluded.points, doubt = excluded.doubt
        WHERE excluded.puzzles > puzzles""",
    "mistakes": "(person, name) DO UPDATE SET puzzle = NULL WHERE excluded.puzzle IS NULL",
    "cups": """(id) DO UPDATE SET open = min(open, excluded.open),
        games = CASE WHEN length(excluded.games) < length(games) AND open THEN excluded.games ELSE games END""",
    "cup_entrants": "(cup, place) DO UPDATE SET person = coalesce(person, excluded.person)",
    "cup_matches": "DO NOTHING",
    "cup_arrivals": "DO NOTHING",
    "cup_days": "(cup) DO UPDATE SET day = max(day, excluded.day)",
    "cup_feats": "DO NOTHING",
    "best_runs": "(person, game) DO UPDATE SET solved = max(solved, excluded.solved)",
    "library": "(name) DO UPDATE SET present = max(present, excluded.present)",
    "library_seats": "DO NOTHING",
}


def merge(source: Connection, db: Connection) -> None:
    """A person who was deleted here, and whom the source still has, comes back."""
    for person_id, number, *choices, status in source.execute("SELECT * FROM people ORDER BY number"):
        add_person(db, person_id, number, choices, status)
        if status == "member":
            db.execute("UPDATE people SET status = 'member' WHERE id = ?", [person_id])
    (playing,) = source.execute("SELECT playing FROM household").fetchone()
    db.execute("UPDATE household SET playing = coalesce(playing, ?)", [playing])
    for row in _results(source):
        enter(db, row)
    for table, on_conflict in _ON_CONFLICT.items():
        rows = source.execute(f"SELECT * FROM {table}")
        marks = ", ".join("?" for _column in rows.description)
        db.executemany(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT {on_conflict}", rows)
    _merge_dailies(source, db)
    for (game_or_cup,) in source.execute("SELECT id FROM under_way ORDER BY turn DESC"):
        db.execute("INSERT OR IGNORE INTO under_way SELECT ?, coalesce(min(turn), 0) - 1 FROM under_way", [game_or_cup])


def _results(source: Connection) -> Iterator[ResultRow]:
    rows = source.execute(
        """SELECT id, results.game, results.day, seats.person, placing, finish, worth, rival,
            seats.points, seats.doubt, ratings.points, ratings.doubt
        FROM results JOIN result_seats AS seats ON seats.result = results.number
        LEFT JOIN ratings
            ON (ratings.person, ratings.game, ratings.number) = (seats.person, results.game, rating_number)
        ORDER BY results.number, seat"""
    )
    for (game_id, game, day), group in groupby(rows, key=lambda row: row[:3]):
        seats = []
        for person, placing, finish, worth, rival, points, doubt, *after in (row[3:] for row in group):
            earned = None if after[0] is None else Rating(*after)
            seats.append(SeatRow(person, placing, Finish(finish), Worth(worth), rival, Rating(points, doubt), earned))
        yield ResultRow(game_id, game, day, tuple(seats))


def _merge_dailies(source: Connection, db: Connection) -> None:
    """A streak is read from the order of the days, so those of two machines are put in the calendar's."""
    query = "SELECT person, day, opened FROM dailies WHERE person = ? ORDER BY rowid"
    for (person_id,) in source.execute("SELECT DISTINCT person FROM dailies").fetchall():
        here = db.execute(query, [person_id]).fetchall()
        days = {day for _person, day, _opened in here}
        if added := [row for row in source.execute(query, [person_id]) if row[1] not in days]:
            db.execute("DELETE FROM dailies WHERE person = ?", [person_id])
            db.executemany("INSERT INTO dailies VALUES (?, ?, ?)", sorted(here + added) if here else added)
