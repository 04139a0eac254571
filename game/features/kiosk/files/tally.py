"""Plays per game per day, in a CSV file that the exhibitor may open, add to and save again from a spreadsheet."""

import csv
import io
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from game.core.ids import unique_stamp
from game.engines.catalog import GAMES
from game.features.kiosk.files.sheet_cells import possible_days, whole_number
from game.storage.errors import StorageError, UnreadableFileError
from game.storage.files import check_replaceable, read_bytes, read_text, within, write_text
from game.storage.games import game_named
from game.storage.patience import patiently
from game.storage.tables import quoted
from game.storage.tidying import plain
from game.storage.writer import WRITER
from game.words import _

COLUMNS = ["date", "game", "plays"]
_log = logging.getLogger(__name__)

Plays = Counter[tuple[date, str]]


class _PlaysRow(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    day: date
    game: str
    plays: int


@lru_cache(maxsize=64)
def _game_of(cell: str) -> str | None:
    try:
        return game_named(cell, "game")
    except StorageError:
        return None


@dataclass
class _Sheet:
    """Every row as it was found, so that those which we do not understand are written back unchanged."""

    rows: list[list[str]]
    delimiter: str = ","
    columns: tuple[int, ...] = (0, 1, 2)

    def cells(self, row: list[str]) -> list[str]:
        """Its date, game and plays."""
        return [plain(row[column]) if column < len(row) else "" for column in self.columns]

    def read(self) -> tuple[list[_PlaysRow], list[str]]:
        """The rows that count, and a message for each that seems meant to but cannot."""
        cells = [self.cells(row) for row in self.rows]
        days_of = possible_days(when for when, _name, _count in cells)
        counted = []
        problems = []
        for number, (when, name, count) in enumerate(cells, 1):
            days = days_of[when]
            game = _game_of(name)
            plays = whole_number(count)
            if game and len(days) == 1 and plays is not None:
                counted.append(_PlaysRow(number, min(days), game, plays))
            elif game:
                message = _("Row {row} is left out. Write its date like 2026-03-25, and its plays as a whole number.")
                problems.append(message.format(row=number))
            elif days and (name or count):
                message = _("Row {row} is left out, because there is no game {game}. The games are: {games}.")
                problems.append(message.format(row=number, game=quoted(name), games=", ".join(GAMES)))
        return counted, problems

    def add(self, day: date, game: str, plays: int) -> None:
        for row in self.read()[0]:
            if (row.day, row.game) == (day, game):
                self.rows[row.number - 1][self.columns[2]] = str(row.plays + plays)
                return
        cells = dict(zip(self.columns, (day.isoformat(), game, str(plays)), strict=True))
        self.rows.append([cells.get(column, "") for column in range(max(self.columns) + 1)])

    def text(self) -> str:
        # The byte-order mark is how Excel knows that notes in the file are UTF-8.
        out = io.StringIO()
        csv.writer(out, delimiter=self.delimiter).writerows(self.rows)
        return "\ufeff" + out.getvalue()


def _read_sheet(text: str) -> _Sheet:
    for delimiter in ",;\t":
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        for row in rows:
            names = list(map(plain, row))
            if set(COLUMNS) <= set(names):
                return _Sheet(rows, delimiter, tuple(map(names.index, COLUMNS)))
    raise StorageError(f"No row has the headings {', '.join(COLUMNS)}.")


def check_tally_path(path: Path) -> None:
    """Refuses a file that is not a tally. One that is merely locked for now must not keep the kiosk shut."""

    def is_tally(data: bytes) -> bool:
        try:
            return bool(_read_sheet(data.decode("utf-8-sig", "replace")))
        except (StorageError, csv.Error):
            return False

    refusal = _("This file is not a tally: no row has the headings date, game and plays. Choose another name.")
    with within(path), suppress(UnreadableFileError):
        check_replaceable(path, is_tally, refusal)


def _added_up(rows: list[_PlaysRow]) -> Plays:
    plays: Plays = Counter()
    for row in rows:
        plays[row.day, row.game] += row.plays
    return plays


def read_tally(path: Path) -> tuple[Plays, list[str]]:
    """Every day's plays, and a message for each count that cannot be used. Nothing is moved or mended."""
    try:
        # The three columns are ASCII, whatever encoding a spreadsheet has given the notes beside them.
        text = read_bytes(path, patient=True).decode("utf-8-sig", "replace") if path.exists() else ""
        sheet = _read_sheet(text) if text.strip() else _Sheet([])
    except (OSError, StorageError, csv.Error) as error:
        return Counter(), [f"{path}: {error}"]
    rows, problems = sheet.read()
    return _added_up(rows), [f"{path}: {problem}" for problem in problems]


def set_aside(path: Path, cause: Exception) -> None:
    """Keeps a file that cannot be understood under another name, so that a new one may begin."""
    aside = path.with_stem(f"{path.stem}-{unique_stamp()}")
    patiently(lambda: path.rename(aside), "set aside", path)
    _log.warning("%s: %s It is kept as %s, and a new one begins.", path, cause, aside.name)


class Tally:
    """With no `path` it counts in memory. Disk trouble is logged, and the plays are written with the next one."""

    def __init__(self, path: Path | None, today: Callable[[], date] = date.today) -> None:
        self._path = path
        self._today = today
        self.trouble = ""
        """Why the last plays could not be written; empty if they were."""
        self._counted: Plays = Counter()
        self._on_disk: tuple[Plays, Plays] = Counter(), Counter()
        """The file's plays, and which of the counted are among them. The writer's thread replaces the two together."""
        self.save()
        WRITER.wait()

    def count(self, game: str) -> None:
        self._counted[self._today(), game] += 1
        self.save()

    @property
    def unwritten(self) -> Plays:
        return self._counted - self._on_disk[1]

    def today(self) -> Counter[str]:
        """Each game's plays, written or not."""
        in_file, written = self._on_disk
        unwritten = self._counted - written
        day = self._today()
        return +Counter({game: in_file[day, game] + unwritten[day, game] for game in GAMES})

    def save(self) -> None:
        if self._path:
            WRITER.submit(partial(self._save, self._path, self._counted.copy()))

    def _save(self, path: Path, counted: Plays) -> None:
        """Adds the unwritten plays to the file as it stands now, since the exhibitor may have changed it."""
        try:
            sheet = self._load(path)
            if unwritten := counted - self._on_disk[1]:
                for (day, game), plays in unwritten.items():
                    sheet.add(day, game, plays)
                path.parent.mkdir(parents=True, exist_ok=True)
                write_text(path, sheet.text())
        except (OSError, StorageError) as error:
            self.trouble = f"{path}: {error}"
            _log.warning("%s", self.trouble)
        else:
            self._on_disk = _added_up(sheet.read()[0]), counted
            self.trouble = ""

    def _load(self, path: Path) -> _Sheet:
        try:
            if path.exists() and (text := read_text(path, patient=True)).strip():
                return _read_sheet(text)
        except UnreadableFileError:
            raise
        except (StorageError, csv.Error) as error:
            set_aside(path, error)
        return _Sheet([COLUMNS.copy()])
