"""What a kiosk counts beyond its tally: one small file of totals for each day, with no row for any one visitor."""

import logging
import re
from collections import Counter
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import tomli_w

from game.core.people import PORTRAITS
from game.engines.options import Table
from game.features.kiosk.files.tally import Tally, set_aside
from game.storage import tables
from game.storage.errors import NewerFormatError, StorageError, UnreadableFileError
from game.storage.files import read_text, toml_files, within, write_text
from game.storage.writer import WRITER
from game.words import _

Kind = Literal["visits", "visit-seconds", "begun", "finished", "won", "puzzles", "solved", "runs"]
_BY_NUMBER = {"visits": ("[01]?[0-9]|2[0-3]", 23), "visit-seconds": ("[0-9]{1,6}", 999_999)}
"""The kinds that are counted by the hour and by length, with their keys and the greatest. The rest go by game."""
_FORMAT = 2
_log = logging.getLogger(__name__)


class Count(NamedTuple):
    day: date
    kind: Kind
    of: str
    """An hour, a length in seconds, or a game; for a run, its game, Kairai and score, parted by spaces."""


Counts = Counter[Count]


def figures_folder(tally: Path) -> Path:
    """Beside the tally, so that a fair with a tally of its own has figures of its own."""
    return tally.with_name(f"{tally.stem}-figures")


def _counts_in(day: date, table: Table) -> Counts:
    tables.check_keys(table, get_args(Kind))
    counts: Counts = Counter()
    for kind in get_args(Kind):
        entries = tables.tidy(tables.table_at(table, kind))
        for key in entries:
            if kind in _BY_NUMBER and not re.fullmatch(_BY_NUMBER[kind][0], key):
                wanted = _("a whole number from {least} to {most}").format(least=0, most=_BY_NUMBER[kind][1])
                raise tables.wrong_value(kind, key, wanted)
            of = str(int(key)) if kind in _BY_NUMBER else key
            counts[Count(day, kind, of)] += tables.number_at(entries, key, 0, 999_999) or 0
    return counts


def _read_day(path: Path, day: date) -> Counts:
    return tables.read(read_text(path, patient=True), partial(_counts_in, day), _FORMAT)


def _text_of(counts: Counts) -> str:
    """In order of size, so that not even the order of the day's visits is kept."""
    table: dict[str, dict[str, int]] = {kind: {} for kind in get_args(Kind)}
    for count in sorted(counts, key=lambda count: count.of.zfill(40) if count.of.isdecimal() else count.of):
        table[count.kind][count.of] = counts[count]
    return tomli_w.dumps({"format": _FORMAT, **table})


def read_figures(tally: Path) -> tuple[Counts, list[str]]:
    """Every day's, and a message for each file that cannot be used. Nothing is moved or mended."""
    counts: Counts = Counter()
    problems = []
    for path in toml_files(figures_folder(tally), "????-??-??.*"):
        try:
            with within(path):
                counts.update(_read_day(path, date.fromisoformat(path.stem)))
        except StorageError as error:
            problems.append(str(error))
        except ValueError:
            continue  # Its name is no date, so it is not ours.
    return counts, problems


class KioskCounter:
    """Counts into the tally and the figures. With no `path` it counts in memory, and so it does while a disk fails."""

    def __init__(self, path: Path | None, now: Callable[[], datetime] = datetime.now) -> None:
        self.path = path
        self.now = now
        self.tally = Tally(path, lambda: now().date())
        self.in_play: Count | None = None
        """The game that is begun, and neither finished nor abandoned yet."""
        self._trouble = ""
        self._counted: Counts = Counter()
        self._on_disk: tuple[Counts, Counts] = Counter(), Counter()
        """The days' files, and which of the counted are in them. The writer's thread replaces the two together."""
        self.save()
        WRITER.wait()

    @property
    def trouble(self) -> str:
        """Why the last counts could not be written; empty if they were."""
        return self.tally.trouble or self._trouble

    @property
    def unwritten(self) -> Counts:
        return self._counted - self._on_disk[1]

    def counts(self) -> Counts:
        """Of the days since the start, written or not."""
        found, written = self._on_disk
        return found + (self._counted - written)

    def count(self, kind: Kind, of: object, day: date | None = None) -> Count:
        """`day` is for the end of something, which belongs to the day on which it began."""
        count = Count(day or self.now().date(), kind, str(of))
        self._counted[count] += 1
        self._save_figures()
        return count

    def begin_game(self, game: str) -> Count:
        self.tally.count(game)
        self.in_play = self.count("begun", game)
        return self.in_play

    def count_run(self, game: str, face: str, score: int) -> None:
        self.count("runs", f"{game} {face} {score}")

    def best_runs(self, game: str) -> dict[str, int]:
        """Today's, for each Kairai that has one."""
        today = self.now().date()
        runs = (
            re.fullmatch(rf"{game} (\S+) ([0-9]{{1,2}})", each.of)
            for each in self.counts()
            if each[:2] == (today, "runs")
        )
        scores = sorted((int(run[2]), run[1]) for run in runs if run and run[1] in PORTRAITS)
        return {face: score for score, face in scores if score}

    def save(self) -> None:
        self.tally.save()
        self._save_figures()

    def _save_figures(self) -> None:
        if self.path:
            WRITER.submit(partial(self._save, figures_folder(self.path), self.now().date(), self._counted.copy()))

    def _save(self, folder: Path, today: date, counted: Counts) -> None:
        """Adds to each file as it stands now, since another kiosk may share it."""
        trouble = ""
        for day in sorted({today, *(count.day for count in counted - self._on_disk[1])}):
            found, written = self._on_disk
            path = folder / f"{day}.toml"
            unwritten = Counter({count: more for count, more in (counted - written).items() if count.day == day})
            try:
                total = self._load(path, day) + unwritten
                if unwritten:
                    folder.mkdir(parents=True, exist_ok=True)
                    write_text(path, _text_of(total))
            except (OSError, StorageError) as error:
                trouble = f"{path}: {error}"
                _log.warning("%s", trouble)
            else:
                self._on_disk = found | total, written + unwritten
        self._trouble = trouble

    def _load(self, path: Path, day: date) -> Counts:
        try:
            if path.exists():
                return _read_day(path, day)
        except (UnreadableFileError, NewerFormatError):
            raise
        except StorageError as error:
            set_aside(path, error)
        return Counter()
