"""Entering a result in the ledger. Nothing else ever changes a score or a rating."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from game.core.people import Computer, Person
from game.core.rating import Rating, rated
from game.core.result import Finish, Result, SeatResult, Worth
from game.storage.anchors import anchor, skill_share
from game.storage.ledger.cups import note_cup_match
from game.storage.ledger.progress import award_medal, climb


@dataclass(frozen=True)
class SeatRow:
    person: str | None
    placing: int
    finish: Finish
    worth: Worth
    rival: str
    """"people", "even", or the level of the weakest computer at the table."""
    before: Rating
    after: Rating | None = None
    """If it is None for a rated seat, it is worked out."""


@dataclass(frozen=True)
class ResultRow:
    id: str
    game: str
    day: str
    seats: tuple[SeatRow, ...]


def is_settled(db: Connection, game_id: str) -> bool:
    return db.execute("SELECT 1 FROM results WHERE id = ?", [game_id]).fetchone() is not None


def latest_rating(db: Connection, person_id: str, game: str) -> tuple[int, Rating]:
    """How many rated games they have played, and their rating after the last."""
    query = "SELECT number, points, doubt FROM ratings WHERE person = ? AND game = ? ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (person_id, game)).fetchone()
    return (row[0], Rating(*row[1:])) if row else (0, Rating())


def rival_among(others: list[Computer | None]) -> str:
    """None stands for a person."""
    computers = [other for other in others if other]
    if len(computers) < len(others):
        return "people"
    return "even" if all(other.even for other in computers) else str(min(other.level for other in computers))


def _rated_afresh(db: Connection, row: ResultRow) -> list[SeatRow]:
    """From each rated person's present rating. A rating that was earned from that very one stands as it is."""
    seats = []
    for seat in row.seats:
        present = latest_rating(db, seat.person, row.game)[1] if seat.person and seat.worth is Worth.RATING else None
        seats.append(seat if present in (None, seat.before) else replace(seat, before=present, after=None))
    unrated = [index for index, seat in enumerate(seats) if seat.worth is Worth.RATING and seat.after is None]
    if unrated:
        before = [seat.before for seat in seats]
        placings = [seat.placing for seat in seats]
        after = rated(before, placings, skill_share(row.game, len(seats)))
        for index in unrated:
            seats[index] = replace(seats[index], after=after[index])
    return seats


def enter(db: Connection, row: ResultRow) -> bool:
    """False, and nothing changes, if the ledger has seen its id."""
    if is_settled(db, row.id):
        return False
    number = db.execute("INSERT INTO results VALUES (NULL, ?, ?, ?)", (row.id, row.game, row.day)).lastrowid
    seats = _rated_afresh(db, row)
    for index, seat in enumerate(seats):
        rating_number = None
        if seat.person and seat.after:
            rating_number = latest_rating(db, seat.person, row.game)[0] + 1
            rating = (seat.person, row.game, rating_number, row.day, seat.after.points, seat.after.doubt)
            db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?)", rating)
        facts = (seat.person, seat.placing, seat.finish, seat.worth, seat.rival, seat.before.points, seat.before.doubt)
        db.execute(
            "INSERT INTO result_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (number, index, *facts, rating_number)
        )
    _add_to_the_scores(db, row.game, [seat for seat in seats if seat.person and seat.worth is not Worth.NOTHING])
    return True


def _add_to_the_scores(db: Connection, game: str, counted: list[SeatRow]) -> None:
    """Between two people, to finish ahead is to win, whoever came first."""
    for seat in counted:
        db.execute(
            """INSERT INTO tallies VALUES (?, ?, ?, ?, 1)
            ON CONFLICT (person, game, rival, finish) DO UPDATE SET games = games + 1""",
            (seat.person, game, seat.rival, seat.finish),
        )
        for other in counted:
            if other is not seat:
                db.execute(
                    """INSERT INTO rivalries VALUES (?, ?, ?, 1)
                    ON CONFLICT (person, other, finish) DO UPDATE SET games = games + 1""",
                    (seat.person, other.person, _against(seat.placing, other.placing)),
                )


def _against(placing: int, other: int) -> Finish:
    if placing == other:
        return Finish.DRAWN
    return Finish.WON if placing < other else Finish.LOST


def _rating_before(db: Connection, game: str, seat: SeatResult) -> Rating:
    """Of whoever held the seat at the end. Someone who resigned is rated as themselves."""
    if isinstance(seat.holder, Computer) and not seat.holder.resigned and seat.worth is Worth.NOTHING:
        return Rating.fixed(anchor(game, seat.holder.strength))
    assert isinstance(seat.player, Person)
    return latest_rating(db, seat.player.id, game)[1]


def _seat_row(db: Connection, result: Result, seat: SeatResult) -> SeatRow:
    others = [each.player if isinstance(each.player, Computer) else None for each in result.seats if each is not seat]
    person_id = seat.player.id if isinstance(seat.player, Person) else None
    is_known = db.execute("SELECT 1 FROM people WHERE id = ?", [person_id]).fetchone() is not None
    return SeatRow(
        person_id if is_known else None,
        seat.placing,
        seat.finish,
        seat.worth if is_known else Worth.NOTHING,
        rival_among(others),
        _rating_before(db, result.game, seat),
    )


def settle(result: Result, db: Connection) -> None:
    """The scores, the ratings, a medal, the ladder and the cup, all or none."""
    seats = tuple(_seat_row(db, result, seat) for seat in result.seats)
    if not enter(db, ResultRow(result.id, result.game, str(result.day or ""), seats)):
        return
    for seat, row in zip(result.seats, seats, strict=True):
        if row.person and seat.medal:
            award_medal(db, row.person, result.game, seat.medal)
        if row.person and result.stakes.rung and seat.finish is Finish.WON and seat.worth is not Worth.NOTHING:
            climb(db, row.person, result.stakes.rung)
    if result.stakes.cup:
        note_cup_match(db, result.stakes.cup.cup, result.stakes.cup.round, result.cup_placings)
