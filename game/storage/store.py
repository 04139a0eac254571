"""Everything that the game keeps for the player. Nothing here raises for disk trouble: see `take_notices`."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Thread

from game.storage.files import toml_files
from game.storage.folder import DataFolder, unique_stamp
from game.storage.kept import KeptFile, both_count, ours_wins
from game.storage.notices import Notice
from game.storage.records import Record, read_record, record_from, write_record
from game.storage.saves import Saves
from game.storage.settings import Progress, Settings

__all__ = ["Notice", "Store"]


class Store:
    """With no `home`, everything is kept in memory and no file is touched."""

    def __init__(self, home: Path | None) -> None:
        self.home = home
        self.settings, self.progress = Settings(), Progress()
        self._folder = None if home is None else DataFolder(home)
        self._in_play: str | None = None
        """Our own game, so that Continue works even when the disk does not."""
        self._writer: Thread | None = None
        self._memory_library: dict[Path, str] = {}
        if self._folder:
            self._settings_file = KeptFile(self._folder, "settings.toml", Settings, ours_wins)
            self._progress_file = KeptFile(self._folder, "progress.toml", Progress, both_count)
            self.settings, self.progress = self._settings_file.load(), self._progress_file.load()
        self._saves = Saves(self._folder) if self._folder else None

    def save_settings(self) -> None:
        if self._folder:
            self._settings_file.save(self.settings)

    def save_progress(self) -> None:
        if self._folder:
            self._progress_file.save(self.progress)

    def take_notices(self) -> list[Notice]:
        if not self._folder or (self._writer and self._writer.is_alive()):
            return []
        notices, self._folder.notices = self._folder.notices, []
        return notices

    def rosters(self) -> list[Path]:
        return toml_files(self.home / "rosters") if self.home else []

    # The game in play.

    def autosave(self, record: Record) -> None:
        self.start_autosave(record)
        self.finish_autosave()

    def start_autosave(self, record: Record) -> None:
        """Writes in the background, since a disk may take many frames to sync. Only one write is ever under way."""
        self.finish_autosave()
        self._in_play = write_record(record)
        if self._saves:
            self._writer = Thread(target=self._saves.write, args=(self._in_play,), name="autosave")
            self._writer.start()

    def finish_autosave(self) -> None:
        if self._writer:
            self._writer.join()

    def has_saved_game(self) -> bool:
        return self._in_play is not None or bool(self._saves and self._saves.exists())

    def saved_game(self) -> Record | None:
        if self._in_play is not None:
            return read_record(self._in_play)
        return self._saves.load() if self._saves else None

    def clear_autosave(self) -> None:
        self.finish_autosave()
        self._in_play = None
        if self._saves:
            self._saves.clear()

    # Finished games.

    def shelve(self, record: Record, replacing: Path | None = None) -> Path | None:
        """`replacing` is the earlier path of a game that was undone and finished again."""
        path = replacing or (self.home or Path()) / "library" / f"{unique_stamp()}-{record.match.game.id}.toml"
        if not self._folder:
            self._memory_library[path] = write_record(record)
            return path
        return path if self._folder.write(path, write_record(record)) else None

    def library(self) -> list[Path]:
        """Newest first. No file is opened."""
        if not self._folder:
            return list(reversed(self._memory_library))
        paths = toml_files(self._folder.home / "library")
        return [path for path in reversed(paths) if path not in self._folder.left_alone]

    def open_shelved(self, path: Path) -> Record | None:
        if self._folder:
            return self._folder.read(path, record_from)
        return read_record(self._memory_library[path]) if path in self._memory_library else None

    def remove_shelved(self, path: Path) -> None:
        self._memory_library.pop(path, None)
        if self._folder:
            self._folder.remove(path)

    def export(self, record: Record) -> Path | None:
        if not self._folder:
            return None
        name, exports = (
            f"{record.match.game.id}-{record.date or datetime.now():%Y-%m-%d-%H%M}",
            self._folder.home / "exports",
        )
        with self._folder.taking_turns(exports):
            paths = (exports / (f"{name}-{number}.toml" if number > 1 else f"{name}.toml") for number in count(1))
            path = next(path for path in paths if not os.path.lexists(path))
            return path if self._folder.write(path, write_record(record), marked=False) else None
