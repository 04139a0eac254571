"""The library and the saves of formats 1 and 2, which did not say where a game had been played."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from game.core.ids import STAMP, STAMP_TIME
from game.core.people import MOST_SEATS, Computer
from game.core.rating import Rating
from game.core.result import Worth, finish_of, placings
from game.storage import tables
from game.storage.folder import FIRST_LINE, DataFolder, check_whole
from game.storage.ledger.settling import ResultRow, SeatRow, rival_among
from game.storage.records import Record, record_from
from game.storage.save_files import id_of
from game.storage.seats import players_of
from game.storage.upgrade import TODAYS_FORMAT
from game.storage.upgrade.old_household import OldHousehold
from game.storage.upgrade.old_ratings import old_anchor, old_rating_after

_TIME_ZONE_STEP = timedelta(minutes=15)
_WIDEST_TIME_ZONE = timedelta(hours=15)
_ROUNDING = timedelta(seconds=1)
_SLOW_START = timedelta(seconds=40)


@dataclass(frozen=True)
class OldGame:
    path: Path
    record: Record
    """Each person from here has their new id in it."""
    is_ours: bool


def _was_begun_here(record: Record) -> bool | None:
    """A game took its id and its date at one moment, but a record from elsewhere got its id when it was opened.

    None if they cannot tell, as in a save of format 1, which took its id from its file's time.
    """
    named, _dash, suffix = record.id.rpartition("-")
    try:
        gap = record.date.replace(tzinfo=None) - datetime.strptime(named, STAMP_TIME) if record.date else None
    except ValueError:
        return None
    if gap is not None and abs(gap) <= _WIDEST_TIME_ZONE and (gap + _ROUNDING) % _TIME_ZONE_STEP <= _SLOW_START:
        return True
    return None if gap is None or suffix == "0000" else False


def read_old_game(folder: DataFolder, path: Path, household: OldHousehold) -> OldGame | None:
    """A file that has neither a name that the game gave nor the game's first line was put there by hand."""

    def understand(text: str) -> tuple[Record, str]:
        record = tables.read(text, record_from)
        check_whole(text)
        return record, text

    found = folder.read_with(path, understand, patient=True)
    if found is None:
        return None
    record, text = found
    has_first_line = text.startswith(FIRST_LINE)
    stamp = STAMP.match(path.name)
    record = replace(record, id=stamp[0] if stamp else id_of(path))
    if TODAYS_FORMAT.search(text) or any(seat.person for seat in record.seats) or not (stamp or has_first_line):
        return OldGame(path, record, is_ours=False)
    seats = list(record.seats)
    begun_here = _was_begun_here(record) if stamp else None
    if begun_here is False and has_first_line and any(seat.number for seat in seats if not seat.level):
        return OldGame(path, record, is_ours=False)
    numbers = household.numbers_in(seats, bool(begun_here))
    for index, number in enumerate(numbers):
        if number:
            seats[index] = replace(seats[index], person=household.person(number, record.id).id)
            household.note_appearance(number, seats[index])
    has_only_computers = all(seat.level for seat in seats)
    return OldGame(path, replace(record, seats=tuple(seats)), is_ours=any(numbers) or has_only_computers)


class OldResults:
    """What each finished game counted for. Give it the games in the order of their files' names."""

    def __init__(self) -> None:
        self.rows: dict[str, ResultRow] = {}
        self._ratings: dict[tuple[str, str], Rating] = {}

    def add(self, record: Record) -> None:
        if record.id in self.rows:
            return
        game = record.match.game.id
        seats = record.seats
        stakes = record.stakes
        referee = record.referee(players_of(seats))
        places = [
            MOST_SEATS + 1 if seat.stand_in else place for seat, place in zip(seats, placings(referee), strict=True)
        ]
        before = [
            Rating.fixed(old_anchor(game, seat.even or seat.level))
            if seat.level
            else self._ratings.get((seat.person, game), Rating())
            for seat in seats
        ]
        worth = Worth.RATING if stakes.rated and record.match.turns >= len(seats) else Worth.SCORE
        computers = [Computer(seat.level, even=seat.even) if seat.level else None for seat in seats]
        rows = []
        for index, seat in enumerate(seats):
            own_worth = worth if seat.person and not stakes.practice else Worth.NOTHING
            after = None
            if own_worth is Worth.RATING:
                after = self._ratings[seat.person, game] = old_rating_after(game, before, places, index)
            rival = rival_among(computers[:index] + computers[index + 1 :])
            finish = finish_of(referee, index)
            rows.append(SeatRow(seat.person or None, places[index], finish, own_worth, rival, before[index], after))
        self.rows[record.id] = ResultRow(record.id, game, str(record.date.date()) if record.date else "", tuple(rows))
