"""What is kept with a game in the library: its variations, in its own file, and the coach's analysis, in a cache."""

import hashlib
import tomllib
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import tomli_w

from game import __version__
from game.engines.options import Table
from game.move_tree import MOST_MOVES, Variation
from game.storage.errors import StorageError
from game.storage.files import read_text, write_text
from game.storage.folder import DataFolder, unique_stamp
from game.storage.records import Record, record_from, write_record
from game.storage.saves import shelf_name
from game.storage.writer import WRITER


def analysis_path(shelved: Path) -> Path:
    return shelved.parent.parent / "analysis" / shelved.name


def _game_text(record: Record) -> str:
    """Equal for records of the same rules, start and moves."""
    return write_record(Record(record.match.copy()))


class Notebook:
    """For the game at `path`, which need not be there yet. With no folder, it keeps nothing."""

    def __init__(self, folder: DataFolder | None, path: Path, record: Record) -> None:
        self._folder, self._path, self._record = folder, path, record.snapshot()
        self._game = _game_text(record)
        self._fingerprint = hashlib.sha256(f"{__version__}\n{self._game}".encode()).hexdigest()
        WRITER.wait()
        shelved = self._read(patient=False)
        self.outside_library = folder is not None and shelved is None
        self.variations = (shelved or record).variations
        self._written = self.variations

    def _read(self, patient: bool) -> Record | None:
        """None also if the file now holds another game."""
        shelved = self._folder.read(self._path, record_from, patient=patient) if self._folder else None
        return shelved if shelved and _game_text(shelved) == self._game else None

    def keep_variations(self, variations: tuple[Variation, ...]) -> None:
        """In the background. A game that is not in the library is put there."""
        if variations != self.variations:
            self.variations, self.outside_library = variations, False
            if self._folder:
                WRITER.submit(partial(self._write_variations, self._folder, variations))

    def _write_variations(self, folder: DataFolder, ours: tuple[Variation, ...]) -> None:
        with folder.taking_turns(self._path.parent):
            shelved = self._read(patient=True)
            if shelved is None and self._path.exists():
                self._path = self._path.with_name(shelf_name(replace(self._record, id=unique_stamp())))
            # Another running copy may have added some meanwhile.
            theirs = [each for each in (shelved.variations if shelved else ()) if each not in self._written + ours]
            both = (*ours, *theirs) if sum(len(each.moves) for each in (*ours, *theirs)) <= MOST_MOVES else ours
            if folder.write(self._path, write_record(replace(shelved or self._record, variations=both), ids=True)):
                self._written = ours

    def analysis(self) -> Table:
        """Empty if there is none, or it is damaged, or it was made for another game or by another version."""
        with suppress(StorageError, ValueError, RecursionError):
            table = tomllib.loads(read_text(analysis_path(self._path))) if self._folder else {}
            if table.pop("of", None) == self._fingerprint:
                return table
        return {}

    def keep_analysis(self, table: Table) -> None:
        """In the background, and only for a game in the library."""
        if self._folder:
            WRITER.submit(partial(self._write_analysis, table))

    def _write_analysis(self, table: Table) -> None:
        with suppress(OSError, StorageError):  # It can be worked out again.
            if self._path.exists():
                analysis_path(self._path).parent.mkdir(exist_ok=True)
                write_text(analysis_path(self._path), tomli_w.dumps({"of": self._fingerprint, **table}))
