"""Plays per game per day, in a CSV file that the exhibitor may open, add to and save again from a spreadsheet."""

import csv
import io
import logging
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import permutations
from pathlib import Path

from game.core.ids import unique_stamp
from game.engines.catalog import GAMES
from game.storage.errors import StorageError, UnreadableFileError
from game.storage.files import check_replaceable, read_bytes, read_text, within, write_text
from game.storage.patience import patiently
from game.storage.tables import plain
from game.storage.writer import WRITER
from game.words import _

COLUMNS = ["date", "game", "plays"]
SPREADSHEETS_DAY_ZERO = date(1899, 12, 30)
_log = logging.getLogger(__name__)


def _is_day(cell: str, day: date) -> bool:
    """However a spreadsheet has spelled it. A cell that could mean two days, like 01/02/2026, is taken for neither."""
    if re.fullmatch(r"[0-9]{5}([.,][0-9]+)?", cell):
        return int(cell[:5]) == (day - SPREADSHEETS_DAY_ZERO).days
    numbers = tuple(map(int, re.findall("[0-9]{1,4}", cell)[:3]))
    spellings: list[tuple[int, ...]] = [(day.year, day.month, day.day)]
    if f"{day:%b}".lower() in cell:
        spellings += [(day.day, day.year), (day.day, day.year % 100), (day.year, day.day)]
    if day.day > 12 or day.day == day.month:
        for year in (day.year, day.year % 100):
            spellings += [(day.day, day.month, year), (day.month, day.day, year)]
    return numbers in spellings


def _day_of(cell: str) -> date | None:
    """The one day that the cell can mean."""
    numbers = list(map(int, re.findall("[0-9]{1,5}", cell)[:3]))
    days = {SPREADSHEETS_DAY_ZERO + timedelta(number) for number in numbers[:1]}
    for year, day in permutations(numbers, 2):
        for month in range(1, 13):
            with suppress(ValueError):
                days.add(date(year + 2000 * (year < 100), month, day))
    days = {day for day in days if day.year >= 2000 and _is_day(cell, day)}
    return days.pop() if len(days) == 1 else None


def _plays(cell: str) -> int | None:
    """With or without separators for thousands and noughts for decimals, or with an exponent."""
    if re.fullmatch(r"[0-9](?:[.,][0-9]+)?e\+?0?[0-8]", cell):
        return round(float(cell.replace(",", ".")))
    whole = re.fullmatch(r"([0-9]{1,9}(?:[,. '][0-9]{3})?)(?:[.,]00?)?", cell)
    return int(re.sub("[^0-9]", "", whole[1])) if whole else None


@dataclass
class _Sheet:
    """Every row as it was found, so that those which we do not understand are written back unchanged."""

    rows: list[list[str]]
    delimiter: str = ","
    columns: tuple[int, ...] = (0, 1, 2)

    def cells(self, row: list[str]) -> list[str]:
        """Its date, game and plays."""
        return [plain(row[column]) if column < len(row) else "" for column in self.columns]

    def entries(self, day: date) -> list[tuple[str, int, list[str]]]:
        """The game, plays and row of each line for that day."""
        found = []
        for row in self.rows:
            when, game, plays = self.cells(row)
            if _is_day(when, day) and (number := _plays(plays)) is not None:
                found.append((game, number, row))
        return found

    def add(self, day: date, game: str, plays: int) -> None:
        for name, before, row in self.entries(day):
            if name == game:
                row[self.columns[2]] = str(before + plays)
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


Plays = Counter[tuple[date, str]]


def read_tally(path: Path) -> tuple[Plays, list[str]]:
    """Every day's plays, and a message for each count that cannot be used. Nothing is moved or mended."""
    plays: Plays = Counter()
    try:
        # The three columns are ASCII, whatever encoding a spreadsheet has given the notes beside them.
        text = read_bytes(path, patient=True).decode("utf-8-sig", "replace") if path.exists() else ""
        sheet = _read_sheet(text) if text.strip() else _Sheet([])
    except (OSError, StorageError, csv.Error) as error:
        return plays, [f"{path}: {error}"]
    problems = []
    for line, (when, game, count) in enumerate(map(sheet.cells, sheet.rows), 1):
        if game not in GAMES:
            continue
        if (day := _day_of(when)) and (number := _plays(count)) is not None:
            plays[day, game] += number
        else:
            message = _("Row {row} is left out. Write its date like 2026-03-25, and its plays as a whole number.")
            problems.append(f"{path}: {message.format(row=line)}")
    return plays, problems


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
        self._on_disk: tuple[_Sheet, Plays] = _Sheet([COLUMNS.copy()]), Counter()
        """The file, and which of the counted plays are in it. The writer's thread replaces the two together."""
        self.save()
        WRITER.wait()

    def count(self, game: str) -> None:
        self._counted[self._today(), game] += 1
        self.save()

    @property
    def unwritten(self) -> Plays:
        return self._counted - self._on_disk[1]

    def today(self) -> Counter[str]:
        sheet, written = self._on_disk
        unwritten = self._counted - written
        plays = Counter({game: count for (day, game), count in unwritten.items() if day == self._today()})
        for game, count, _row in sheet.entries(self._today()):
            plays[game] += count
        return plays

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
            self._on_disk, self.trouble = (sheet, counted), ""

    def _load(self, path: Path) -> _Sheet:
        try:
            if path.exists() and (text := read_text(path, patient=True)).strip():
                return _read_sheet(text)
        except UnreadableFileError:
            raise
        except (StorageError, csv.Error) as error:
            set_aside(path, error)
        return _Sheet([COLUMNS.copy()])
