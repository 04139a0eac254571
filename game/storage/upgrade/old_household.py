"""People, their progress and their puzzles, from the files of formats 1 and 2."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from sqlite3 import Connection

from game.core.people import MOST_SEATS, Aids, Person, Warnings
from game.core.rating import FIRST_DOUBT
from game.storage.errors import StorageError, UnreadableFileError
from game.storage.files import decoded, read_bytes, toml_names
from game.storage.folder import DataFolder
from game.storage.ledger.household import Status, add_person, choices_of
from game.storage.ledger.puzzle_log import PuzzleMark, local_now
from game.storage.lenient import D, LenientReading
from game.storage.notices import Cause, Notice, Trouble, cause_of
from game.storage.seats import HIGHEST_NUMBER, Seat, clean_name
from game.storage.settings import Settings
from game.storage.tables import quoted
from game.storage.tidying import plain
from game.storage.upgrade import HOUSEHOLD_FILE
from game.words import _

FIRST = 1
_PERSON_KEYS = ("name", "portrait", "colour", "former-name", "former-portrait", "deleted", *asdict(Aids()))


@dataclass
class OldSettings(Settings):
    names: list[str] = field(default_factory=list)
    portraits: list[str] = field(default_factory=list)
    """Format 1's four players."""


@dataclass
class _Register:
    playing: int = field(default=FIRST, metadata={"values": range(FIRST, HIGHEST_NUMBER + 1)})
    people: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass
class _OldProgress:
    finished: list[str] = field(default_factory=list)
    offered: list[str] = field(default_factory=list)
    beaten: dict[str, int] = field(default_factory=dict)
    levels: dict[str, int] = field(default_factory=dict)
    ladder_rung: int = 0
    ladder_best: int = 0


@dataclass
class _OldPuzzleLog:
    daily: list[str] = field(default_factory=list)
    learnt: list[str] = field(default_factory=list)
    ratings: dict[str, dict[str, int]] = field(default_factory=dict)
    results: dict[str, str] = field(default_factory=dict)
    mistakes: dict[str, dict[str, str]] = field(default_factory=dict)


def tell(folder: DataFolder, path: Path, cause: Cause) -> None:
    folder.tell(Notice(Trouble.NOT_UPGRADED, path.name, cause))


def salvaged(folder: DataFolder, name: str, kind: type[D], newest: int = 2) -> D | None:
    """A mistake costs only its own key, and is told. None if the file is missing or too far gone.

    Raises UnreadableFileError, since the file may be sound, and the upgrade must then wait for another start.
    """
    path = folder.home / name
    if not path.is_file():
        return None
    data = b""
    try:
        data = read_bytes(path, patient=True)
        found = LenientReading(decoded(data), kind, newest)
    except UnreadableFileError:
        raise
    except StorageError:
        if kind is not OldSettings:  # They stay where they are, and are told of when they are next read.
            tell(folder, path, cause_of(lambda: LenientReading(decoded(data), kind, newest)))
        return None
    if found.mistakes:
        tell(folder, path, found.cause)
    return found.value


def _moment(text: str) -> datetime | None:
    """A date that was typed with no time zone is taken as local."""
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(plain(text).upper())
        if 1 < moment.year < 9999:
            return moment if moment.tzinfo else moment.replace(tzinfo=local_now().tzinfo)
    return None


class OldHousehold:
    """There, a person was a number from 1 to 999, which every household shared."""

    def __init__(self, folder: DataFolder, settings: OldSettings) -> None:
        self._folder = folder
        self._settings = settings
        self.files = sorted(name for name in toml_names(folder.home) or () if HOUSEHOLD_FILE.fullmatch(name))
        register = salvaged(folder, "people.toml", _Register) or _Register()
        self._entries = self._checked(register.people)
        players = zip_longest(settings.names[:HIGHEST_NUMBER], settings.portraits[:HIGHEST_NUMBER], fillvalue="")
        for number, (name, portrait) in enumerate(players, FIRST):
            self._adopt(number, name, portrait)
        self._people: dict[int, Person] = {}
        owners = (HOUSEHOLD_FILE.fullmatch(name) for name in self.files)
        self._members = set(self._entries) | {int(each[2] or FIRST) for each in owners if each and each[1]}
        self._playing = register.playing
        self._appearances = list(self._each_appearance())

    def _checked(self, people: dict[str, dict[str, str]]) -> dict[int, dict[str, str]]:
        entries = {}
        unknown = []
        for number, entry in people.items():
            if plain(number).isdecimal() and len(number) < 9 and FIRST <= int(plain(number)) <= HIGHEST_NUMBER:
                keys = {key.replace("_", "-"): key for key in _PERSON_KEYS}
                spelled = {plain(key).replace("_", "-"): value for key, value in entry.items()}
                entries[int(plain(number))] = {keys[key]: value for key, value in spelled.items() if key in keys}
                unknown += [key for key in spelled if key not in keys]
            else:
                unknown.append(f"people.{number}")
        if unknown:
            named = ", ".join(map(quoted, unknown[:5]))
            tell(self._folder, Path("people.toml"), lambda: _("There is no key {key}.").format(key=named))
        return entries

    def _adopt(self, number: int, name: str, portrait: str) -> None:
        if clean_name(name) or portrait:
            entry = self._entries.setdefault(number, {})
            entry["name"] = entry["former-name"] = clean_name(name) or entry.get("name", "")
            entry["portrait"] = entry["former-portrait"] = portrait or entry.get("portrait", "")

    def _is_deleted(self, number: int) -> bool:
        return plain(self._entries.get(number, {}).get("deleted", "")) == "on"

    def _described(self, number: int) -> Person:
        entry = self._entries.get(number, {})
        given = {aid: plain(entry.get(aid, "")) for aid in asdict(Aids())}
        warnings = Warnings.ALWAYS if given.pop("warnings") == "on" else Warnings.WHILE_NEW
        aids = Aids(warnings, **{aid: value == "on" for aid, value in given.items() if value in ("on", "off")})
        return Person(
            number, clean_name(entry.get("name", "")), entry.get("portrait", ""), entry.get("colour", ""), aids
        )

    def person(self, number: int, first_game: str = "") -> Person:
        """Their id follows from their first game's, so that two upgraded copies of one folder hold the same people."""
        if number not in self._people:
            self._people[number] = self._described(number)
            if first_game:
                self._people[number].id = hashlib.sha256(f"{number} {first_game}".encode()).hexdigest()[:16]
        return self._people[number]

    def note_appearance(self, number: int, seat: Seat) -> None:
        """A guest or a deleted person is known only by how they looked in their last game."""
        if number not in self._members or self._is_deleted(number):
            person = self.person(number)
            person.name = seat.name
            person.portrait = seat.portrait
            person.colour = Person(number, colour=seat.colour).colour

    # Whose seat is whose

    def _each_appearance(self) -> Iterator[Person]:
        """Format 1's four players as they were then, and everyone as they are."""
        for number in range(FIRST, MOST_SEATS + 1):
            entry = self._entries.get(number, {})
            yield Person(number, clean_name(entry.get("former-name", "")), entry.get("former-portrait", ""))
        for number in (*sorted(self._entries), *range(FIRST, MOST_SEATS + 1)):
            if not self._is_deleted(number):
                yield self._described(number)

    def _may_be(self, seat: Seat, begun_here: bool) -> bool:
        """A name other than the person's own is an earlier one of theirs only in a game that was begun here."""
        entry = self._entries.get(seat.number, {})
        return begun_here or seat.name in (
            "",
            clean_name(entry.get("name", "")),
            clean_name(entry.get("former-name", "")),
        )

    def numbers_in(self, seats: Sequence[Seat], begun_here: bool) -> list[int]:
        """Of the people in a stored game. 0 is a computer or a stranger."""
        numbers = [seat.number if not seat.level and self._may_be(seat, begun_here) else 0 for seat in seats]
        # Format 1 has no numbers. It tells unnamed people apart only by their portraits.
        unknown = [index for index, seat in enumerate(seats) if not (seat.level or seat.number)]
        people = [index for index, seat in enumerate(seats) if not seat.level]
        for by_portrait in (True, False):
            for index in unknown:
                for person in self._appearances:
                    alike = person.name == seats[index].name and (
                        person.face == seats[index].portrait or not by_portrait
                    )
                    if alike and not numbers[index] and person.number not in numbers:
                        numbers[index] = person.number
            # Somebody who played alone before giving a name is the first person, who has format 1's progress too.
            if len(people) == 1 and not any(numbers) and not seats[people[0]].name:
                numbers[people[0]] = FIRST
        return numbers

    # Into a ledger

    def _status(self, number: int) -> Status:
        if self._is_deleted(number):
            return "deleted"
        return "member" if number in self._members or number == self._playing else "guest"

    def write_people(self, db: Connection) -> None:
        """Call it once every game has been read."""
        for number in sorted({*self._members, *self._people, *([self._playing] if self._members else [])}):
            person = self.person(number)
            add_person(db, person.id, number, [*choices_of(person).values()], self._status(number))
            if self._status(number) == "member":
                suffix = ".toml" if number == FIRST else f"-{number}.toml"
                progress = salvaged(self._folder, f"progress{suffix}", _OldProgress) or _OldProgress()
                if number == FIRST:
                    progress.levels = self._levels_in_the_settings() | progress.levels
                _write_progress(db, person.id, progress)
                _write_puzzles(
                    db, person.id, salvaged(self._folder, f"puzzles{suffix}", _OldPuzzleLog) or _OldPuzzleLog()
                )
        if self._playing in self._people:
            db.execute("UPDATE household SET playing = ?", [self.person(self._playing).id])

    def _levels_in_the_settings(self) -> dict[str, int]:
        """Format 1 kept the first person's level only among the seats."""
        levels = {}
        for game, seats in self._settings.seats.items():
            if found := [
                int(kind[3]) for kind in map(plain, seats) if kind in ("cpu1", "cpu2", "cpu3", "cpu4", "cpu5")
            ]:
                levels[game] = found[0]
        return levels


def _write_progress(db: Connection, person_id: str, progress: _OldProgress) -> None:
    db.executemany("INSERT OR IGNORE INTO finished VALUES (?, ?)", [(person_id, each) for each in progress.finished])
    db.executemany(
        "INSERT OR IGNORE INTO offered_lessons VALUES (?, ?)", [(person_id, each) for each in progress.offered]
    )
    medals = [(person_id, game, min(level, 5)) for game, level in progress.beaten.items() if level > 0]
    db.executemany("INSERT INTO medals VALUES (?, ?, ?)", medals)
    db.executemany(
        "INSERT INTO usual_levels VALUES (?, ?, ?)", [(person_id, *each) for each in progress.levels.items()]
    )
    rung = max(0, progress.ladder_rung)
    db.execute("INSERT INTO ladders VALUES (?, 0, ?, ?)", (person_id, rung, max(rung, progress.ladder_best)))


def _write_puzzles(db: Connection, person_id: str, log: _OldPuzzleLog) -> None:
    for puzzle, text in log.results.items():
        mark = PuzzleMark.__members__.get(plain(text).upper(), PuzzleMark.TRIED)
        db.execute("INSERT INTO puzzle_marks VALUES (?, ?, ?)", (person_id, puzzle, int(mark)))
        if mark > PuzzleMark.TRIED:
            db.execute("INSERT OR IGNORE INTO finished VALUES (?, ?)", (person_id, puzzle))
    for game, kept in log.ratings.items():
        if "points" in kept:
            tried = len([puzzle for puzzle in log.results if puzzle.startswith(f"puzzles/{game}/")])
            points = max(0, min(kept["points"], 4000))
            doubt = max(1, min(kept.get("doubt", FIRST_DOUBT), FIRST_DOUBT))
            db.execute("INSERT INTO puzzle_ratings VALUES (?, ?, ?, ?, ?)", (person_id, game, tried, points, doubt))
    for moment in filter(None, map(_moment, log.daily)):
        db.execute(
            "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", (person_id, str(moment.date()), moment.isoformat())
        )
    long_ago = "2000-01-01T00:00:00+00:00"
    for name, mistake in log.mistakes.items():
        noted = _moment(mistake.get("noted", ""))
        row = (person_id, name, noted.isoformat() if noted else long_ago, mistake.get("puzzle", ""))
        db.execute("INSERT INTO mistakes VALUES (?, ?, ?, ?)", row)
    db.executemany(
        "INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, NULL)", [(person_id, name, long_ago) for name in log.learnt]
    )
