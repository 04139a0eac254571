"""The files in `library/` and their cached analysis, for the writer's thread. No game ever replaces another."""

import os
import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import tomli_w

from game import __version__
from game.core.ids import STAMP, unique_stamp
from game.core.move_tree import MOST_MOVES, Annotation, Variation, joined_notes
from game.engines.options import Table
from game.storage.errors import StorageError
from game.storage.files import read_text, toml_names, write_text
from game.storage.folder import DataFolder
from game.storage.records import Record, record_from, write_record

Replaced = tuple[Variation | Annotation, ...]


def shelf_name(record: Record) -> str:
    return f"{record.id}-{record.match.game.id}.toml"


def _analysis_key(record: Record) -> str:
    return f"{__version__} {record.fingerprint()}"


class RecordFiles:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._waiting: dict[str, tuple[Record, Replaced]] = {}
        """What the disk has refused so far, by file name, each with the variations and notes that it replaces."""

    def path_of(self, name: str) -> Path:
        return self._folder.home / "library" / name

    def names(self) -> set[str] | None:
        """None if the folder cannot be read."""
        found = toml_names(self._folder.home / "library")
        return None if found is None else found | self._waiting.keys()

    def _read_file(self, name: str) -> Record | None:
        record = self._folder.read(self.path_of(name), record_from, patient=True)
        stamp = STAMP.match(name)
        return replace(record, id=stamp[0]) if record and stamp else record

    def read(self, name: str) -> Record | None:
        return self._waiting[name][0].snapshot() if name in self._waiting else self._read_file(name)

    def is_written(self, name: str) -> bool:
        return name not in self._waiting

    def put(self, name: str, record: Record, replacing: Replaced = ()) -> None:
        """If the game is there already, its variations and notes take the place of those that it is `replacing`."""
        earlier = self._waiting[name][1] if name in self._waiting else ()
        self._waiting[name] = record, earlier + replacing
        self.write()

    def write(self) -> None:
        for name, (record, replacing) in list(self._waiting.items()):
            with self._folder.taking_turns(self.path_of(name).parent):
                if self._write(name, record, replacing):
                    del self._waiting[name]

    def _write(self, name: str, record: Record, replacing: Replaced) -> bool:
        there = self._read_file(name)
        if there and there.fingerprint() == record.fingerprint():
            others = tuple(each for each in there.variations if each not in replacing + record.variations)
            both = record.variations + others
            if sum(len(each.moves) for each in both) > MOST_MOVES:
                both = record.variations if replacing else there.variations
            if not replacing and set(both) == set(there.variations):
                both = there.variations
            notes = joined_notes([each for each in there.notes if each not in replacing], record.notes)
            if (both, notes) == (there.variations, there.notes):
                return True
            record = replace(there, variations=both, notes=notes)
        elif os.path.lexists(self.path_of(name)):
            name = shelf_name(replace(record, id=unique_stamp()))
        return self._folder.write(self.path_of(name), write_record(record))

    def remove(self, name: str) -> None:
        self._waiting.pop(name, None)
        self._folder.remove(self.path_of(name))
        self._folder.remove(self._analysis_path(name))

    def _analysis_path(self, name: str) -> Path:
        return self._folder.home / "analysis" / name

    def analysis(self, name: str, record: Record) -> Table:
        """Empty if there is none, or it is damaged, or it was made for another game or by another version."""
        with suppress(StorageError, ValueError, RecursionError):
            table = tomllib.loads(read_text(self._analysis_path(name)))
            if table.pop("of", None) == _analysis_key(record):
                return table
        return {}

    def keep_analysis(self, name: str, record: Record, table: Table) -> None:
        with suppress(OSError, StorageError):  # It can be worked out again.
            if self.path_of(name).exists():
                self._analysis_path(name).parent.mkdir(exist_ok=True)
                write_text(self._analysis_path(name), tomli_w.dumps({"of": _analysis_key(record), **table}))
