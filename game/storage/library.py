"""The kept games, by file name. The records are the truth: an entry is used only while its file has not changed.

Nothing here waits for the writer. A game that is on its way to the disk, or off it, already counts as there or gone.
"""

import os
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from game.engines.catalog import GAMES
from game.storage.entries import Entry, Stamp, entry_of, read_index, write_index
from game.storage.folder import DataFolder
from game.storage.records import Record, record_from
from game.storage.saves import shelf_name

INDEX = "library-index.cache"
_UNWRITTEN = (0, 0)


def _is_of_another_game(name: str, game: str) -> bool:
    """As far as a name that we gave can tell."""
    named = name.removesuffix(".toml").split("-", 4)[-1]
    return named in GAMES and named != game and name.count("-") >= 4


class Library:
    """With no folder, it is always empty."""

    def __init__(self, folder: DataFolder | None) -> None:
        self._folder = folder
        self._place = (folder.home if folder else Path()) / "library"
        self._coming: dict[str, Record] = {}
        self._going: set[str] = set()
        self._stamps: dict[str, Stamp] = {}
        self._unread: list[str] = []
        """From the oldest."""
        self._index_is_stale = False

    def path_of(self, name: str) -> Path:
        return self._place / name

    def expect(self, record: Record) -> None:
        """A finished game that the writer has been given."""
        if self._folder:
            self._coming[shelf_name(record)] = record
            self._going.discard(shelf_name(record))

    def expect_gone(self, name: str) -> None:
        self._coming.pop(name, None)
        self._going.add(name)

    def _files(self) -> dict[str, os.DirEntry[str] | None]:
        """None for a game that is not written yet. One that the disk refuses counts until the program ends."""
        if not self._folder:
            return {}
        settled, files = not self._folder.writer.busy, dict[str, os.DirEntry[str] | None]()
        with suppress(OSError), os.scandir(self._place) as found:
            listed = (each for each in found if each.name.lower().endswith(".toml") and each.name[0] != ".")
            files = {each.name: each for each in listed if each.is_file()}
        if settled:
            self._coming = {name: record for name, record in self._coming.items() if name not in files}
            self._going.clear()
        for name in (*self._going, *(path.name for path in [*self._folder.left_alone] if path.parent == self._place)):
            files.pop(name, None)
        return files | dict.fromkeys(self._coming)

    def names(self) -> list[str]:
        """Newest first. No file is opened, not even the index."""
        return sorted(self._files(), key=str.lower, reverse=True)

    def record(self, name: str) -> Record | None:
        if not self._folder:
            return None
        if name in self._coming and (self._folder.writer.busy or not os.path.lexists(self.path_of(name))):
            return self._coming[name].snapshot()
        return self._folder.read(self.path_of(name), record_from)

    # Entries

    @cached_property
    def _index(self) -> dict[str, tuple[Stamp, Entry]]:
        return read_index(self._folder.home / INDEX) if self._folder else {}

    def look(self) -> None:
        """Finds the files that are new, changed or gone since their entries were made."""
        self._stamps = {}
        for name, file in self._files().items():
            with suppress(OSError):
                self._stamps[name] = (file.stat().st_mtime_ns, file.stat().st_size) if file else _UNWRITTEN
        for name, (stamp, _entry) in list(self._index.items()):
            if stamp == _UNWRITTEN or self._stamps.get(name) != stamp:
                del self._index[name]
        self._unread = sorted(self._stamps.keys() - self._index.keys(), key=str.lower)

    @property
    def unread(self) -> int:
        """How many games that `look` found have no entry yet."""
        return len(self._unread)

    def read_on(self, count: int) -> None:
        """Makes so many of the missing entries, from the newest."""
        for name in self._unread[-count:]:
            self._read(name)
        del self._unread[-count:]
        if not self._unread:
            self.save_index()

    def read_all(self, game: str) -> None:
        """Makes every missing entry of one game."""
        others = {name for name in self._unread if _is_of_another_game(name, game)}
        for name in self._unread:
            if name not in others:
                self._read(name)
        self._unread = [name for name in self._unread if name in others]

    def _read(self, name: str) -> None:
        if record := self.record(name):
            self._index[name] = self._stamps[name], entry_of(record)
            self._index_is_stale = True

    def entries(self) -> dict[str, Entry]:
        """Those that have been made, from the oldest."""
        return {name: self._index[name][1] for name in sorted(self._index, key=str.lower)}

    def save_index(self) -> None:
        if self._folder and self._index_is_stale:
            self._folder.writer.submit(partial(write_index, self._folder.home / INDEX, dict(self._index)))
            self._index_is_stale = False
