"""Plays per game per day, in a CSV file that the operator may open, add to and save again from a spreadsheet."""

import csv
import io
import logging
import os
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from game.storage.errors import StorageError, UnreadableFileError
from game.storage.files import read_text, write_text
from game.storage.folder import unique_stamp
from game.storage.tables import plain

COLUMNS = ["date", "game", "plays"]
_log = logging.getLogger(__name__)


def _is_day(cell: str, day: date) -> bool:
    """However a spreadsheet has spelled it. A cell that could mean two days, like 01/02/2026, is taken for neither."""
    numbers = tuple(map(int, re.findall("[0-9]{1,4}", cell)[:3]))
    spellings: list[tuple[int, ...]] = [(day.year, day.month, day.day)]
    if f"{day:%b}".lower() in cell:
        spellings += [(day.day, day.year), (day.day, day.year % 100), (day.year, day.day)]
    if day.day > 12 or day.day == day.month:
        for year in (day.year, day.year % 100):
            spellings += [(day.day, day.month, year), (day.month, day.day, year)]
    return numbers in spellings


def _plays(cell: str) -> int | None:
    """With or without separators for thousands and noughts for decimals."""
    whole = re.fullmatch(r"([0-9]{1,9}(?:[,. '][0-9]{3})?)(?:[.,]00?)?", cell)
    return int(re.sub("[^0-9]", "", whole[1])) if whole else None


@dataclass
class _Sheet:
    """Every row as it was found, so that those which we do not understand are written back unchanged."""

    rows: list[list[str]]
    delimiter: str = ","
    columns: tuple[int, ...] = (0, 1, 2)

    def entries(self, day: date) -> list[tuple[str, int, list[str]]]:
        """The game, plays and row of each line for that day."""
        found = []
        for row in self.rows:
            when, game, plays = (plain(row[column]) if column < len(row) else "" for column in self.columns)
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
        return out.getvalue() if out.getvalue().isascii() else "\ufeff" + out.getvalue()


def _read_sheet(text: str) -> _Sheet:
    for delimiter in ",;\t":
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        for row in rows:
            names = list(map(plain, row))
            if set(COLUMNS) <= set(names):
                return _Sheet(rows, delimiter, tuple(map(names.index, COLUMNS)))
    raise StorageError(f"No row has the headings {', '.join(COLUMNS)}.")


class Tally:
    """With no `path` it counts in memory. Disk trouble is logged, and the plays are written with the next one."""

    def __init__(self, path: Path | None, today: Callable[[], date] = date.today) -> None:
        self._path = path
        self._today = today
        self._sheet = _Sheet([COLUMNS.copy()])
        self._unwritten: Counter[tuple[date, str]] = Counter()
        self.save()

    def count(self, game: str) -> None:
        self._unwritten[self._today(), game] += 1
        self.save()

    def today(self) -> Counter[str]:
        plays = Counter({game: count for (day, game), count in self._unwritten.items() if day == self._today()})
        for game, count, _row in self._sheet.entries(self._today()):
            plays[game] += count
        return plays

    def save(self) -> None:
        """Adds the unwritten plays to the file as it stands now, since the operator may have changed it."""
        if self._path is None:
            return
        try:
            sheet = self._load(self._path)
            if self._unwritten:
                for (day, game), plays in self._unwritten.items():
                    sheet.add(day, game, plays)
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_text(self._path, sheet.text())
        except (OSError, StorageError) as error:
            _log.warning("%s: %s", self._path, error)
        else:
            self._sheet = sheet
            self._unwritten.clear()

    def _load(self, path: Path) -> _Sheet:
        try:
            if os.path.lexists(path):
                return _read_sheet(read_text(path))
        except UnreadableFileError:
            raise
        except (StorageError, csv.Error) as error:
            aside = path.rename(path.with_stem(f"{path.stem}-{unique_stamp()}"))
            _log.warning("%s: %s It is kept as %s, and a new tally begins.", path, error, aside.name)
        return _Sheet([COLUMNS.copy()])
