"""Makes a ledger in memory from a data folder of format 1 or 2. It changes no file that can be read."""

import hashlib
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from sqlite3 import Connection

from game.core.cup import Cup
from game.core.ids import unique_stamp
from game.core.people import Computer
from game.core.result import CupTie, Stakes
from game.storage.files import toml_files
from game.storage.folder import DataFolder
from game.storage.ledger.cups import add_cup, entrant_rows, note_cup_match
from game.storage.ledger.file import NAME, what_is_missing
from game.storage.ledger.library_index import entry_of, index
from game.storage.ledger.merge import merge
from game.storage.ledger.schema import new_database
from game.storage.ledger.settling import enter
from game.storage.notices import Notice, Trouble
from game.storage.records import Record, write_record
from game.storage.seats import Seat, players_of
from game.storage.settings import Settings
from game.storage.settings_file import settings_text
from game.storage.tables import FORMAT
from game.storage.upgrade import ShowProgress
from game.storage.upgrade.old_cup import OldCup, cup_from
from game.storage.upgrade.old_games import OldGame, OldResults, read_old_game
from game.storage.upgrade.old_household import OldHousehold, OldSettings, salvaged


@dataclass(frozen=True)
class Converted:
    db: Connection
    settings: Settings | None
    files: dict[str, str | None]
    """Each file's new text, by its path in the data folder; None for one that is to go."""


def add_to_the_ledger(converted: Converted, db: Connection) -> None:
    merge(converted.db, db)
    db.executemany("INSERT OR REPLACE INTO upgrade_files VALUES (?, ?)", converted.files.items())


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def convert(folder: DataFolder, show_progress: ShowProgress) -> Converted:
    home = folder.home
    db = new_database()
    old_settings = salvaged(folder, "settings.toml", OldSettings, FORMAT)
    household = OldHousehold(folder, old_settings or OldSettings())
    old_cup = folder.read(home / "cup.toml", cup_from, patient=True)
    shelved = toml_files(home / "library")
    results = OldResults()
    entries = []
    unfinished_match = None
    for done, path in enumerate(shelved):
        show_progress(done, len(shelved))
        if game := read_old_game(folder, path, household):
            entries.append(entry_of(path.name, game.record))
            if game.is_ours and game.record.match.outcome:
                results.add(game.record)
            elif game.is_ours and old_cup and game.record.id == old_cup.last_game:
                unfinished_match = game.record
            elif any(seat.person for seat in game.record.seats) and not (game.is_ours or household.files):
                folder.tell(Notice(Trouble.RECOVERED, NAME, lambda: what_is_missing("", 0)))
    paths = sorted([*toml_files(home / "saves"), *toml_files(home / "ladder", "*/*")], key=_changed_at)
    saves = [game for path in paths if (game := read_old_game(folder, path, household)) and game.is_ours]
    for game in saves:
        if game.record.match.outcome:
            results.add(game.record)
    cup = _cup_of(old_cup, household) if old_cup else None
    files: dict[str, str | None] = dict.fromkeys(
        name for name in household.files if home / name not in folder.left_alone
    )
    under_way = _move_saves(home, saves, results, files, old_cup, cup)
    if cup and old_cup:
        if unfinished_match and all(game.record.id != old_cup.last_game for game in saves):
            tied = _as_a_cup_match(replace(unfinished_match, id=unique_stamp()), cup)
            if tied.stakes.cup:
                files[f"saves/{tied.id}.toml"] = write_record(tied)
        under_way.insert(0 if any(each > old_cup.last_game for each in under_way[-1:]) else len(under_way), cup.id)
    with db:
        household.write_people(db)
        for row in results.rows.values():
            enter(db, row)
        index(entries, db)
        if cup:
            _write_cup(db, cup)
        db.executemany(
            "INSERT OR REPLACE INTO under_way VALUES (?, ?)", [(each, turn) for turn, each in enumerate(under_way)]
        )
    settings = old_settings and Settings(**{each.name: getattr(old_settings, each.name) for each in fields(Settings)})
    if settings:
        files["settings.toml"] = settings_text(asdict(settings))
    return Converted(db, settings, files)


def _move_saves(
    home: Path,
    saves: list[OldGame],
    results: OldResults,
    files: dict[str, str | None],
    old_cup: OldCup | None,
    cup: Cup | None,
) -> list[str]:
    """Lists each save's new file in `files`. Gives the ids of the ordinary unfinished games, from the oldest."""
    under_way = []
    for game in saves:
        record = game.record
        if not record.match.outcome:
            if cup and old_cup and record.id == old_cup.last_game:
                record = _as_a_cup_match(record, cup)
            if record.stakes.practice:  # In format 2 stepping out made a game practice, and resigning did not.
                record = replace(record, seats=tuple(replace(seat, stepped_out=True) for seat in record.seats))
            if record.id in results.rows:  # Its result was undone.
                record = replace(record, id=unique_stamp(), stakes=Stakes(practice=True, cup=record.stakes.cup))
            if not (record.stakes.cup or record.stakes.rung):
                under_way.append(record.id)
        files.setdefault(game.path.relative_to(home).as_posix(), None)
        files[f"saves/{record.id}.toml"] = write_record(record)
    return under_way


def _cup_of(old: OldCup, household: OldHousehold) -> Cup:
    people = {}
    for place, number in enumerate(household.numbers_in(old.seats, begun_here=True)):
        if number:
            household.note_appearance(number, old.seats[place])
            people[place] = household.person(number)
    entrants = [
        player if isinstance(player, Computer) or place in people else Computer(2)
        for place, player in enumerate(players_of(old.seats, people))
    ]
    cup_id = hashlib.sha256(repr((old, [person.id for person in people.values()])).encode()).hexdigest()[:16]
    return Cup(entrants, old.rounds, cup_id)


def _as_a_cup_match(record: Record, cup: Cup) -> Record:
    """Unchanged if it is not the match that the cup is waiting for."""

    def place_of(seat: Seat) -> int:
        known = [player.portrait if isinstance(player, Computer) else player.id for player in cup.entrants]
        wanted = seat.portrait if seat.level else seat.person
        return known.index(wanted) if wanted in known else -1

    places = tuple(map(place_of, record.seats[::-1] if record.swapped else record.seats))
    if cup.is_over or cup.tied or record.match.game.id != cup.next_game or set(places) != set(cup.meetings()[0]):
        return record
    return replace(record, stakes=replace(record.stakes, cup=CupTie(cup.id, cup.current, places)))


def _write_cup(db: Connection, cup: Cup) -> None:
    add_cup(cup.id, [each.game for each in cup.rounds], entrant_rows(cup.entrants), db)
    for number, played in enumerate(cup.rounds):
        for placings in played.results:
            note_cup_match(db, cup.id, number, {place: placing for place, placing in enumerate(placings) if placing})
