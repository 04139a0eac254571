"""Everything that the game keeps for the player. Nothing here raises for disk trouble: see `take_notices`."""

import os
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from game.storage.cup_file import CupFile
from game.storage.files import toml_files
from game.storage.folder import DataFolder
from game.storage.household import Household
from game.storage.kept import KeptFile, ours_wins
from game.storage.notebook import Notebook, analysis_path
from game.storage.notices import Notice
from game.storage.records import Record, record_from, write_record
from game.storage.saves import Saves, shelf_name
from game.storage.seats import seat_of
from game.storage.settings import Progress, Settings
from game.storage.writer import WRITER

__all__ = ["Notice", "Store"]


class Store:
    """With no `home`, no file is touched, and there is no library."""

    def __init__(self, home: Path | None) -> None:
        self.home = home
        self._folder = None if home is None else DataFolder(home)
        self._settings_file = self._folder and KeptFile(self._folder, "settings.toml", Settings, ours_wins)
        self.settings = self._settings_file.load() if self._settings_file else Settings()
        self.household = Household(self._folder)
        self.cup = CupFile(self._folder)
        self._saves = self._folder and Saves(self._folder)
        self._in_play: Record | None = None
        """Our own game, so that Continue works even when the disk does not."""
        self._move_names_to_people()

    def _move_names_to_people(self) -> None:
        settings = self.settings
        names, portraits = settings.names or [], settings.portraits or []
        if not any(names + portraits):
            settings.names = settings.portraits = None
        elif self.household.adopt(names, portraits):
            settings.names = settings.portraits = None
            self.save_settings()

    def save_settings(self) -> None:
        if self._settings_file:
            self._settings_file.save(self.settings)

    @property
    def progress(self) -> Progress:
        """Of the person who is playing."""
        return self.household.progress_of(self.household.playing)

    def save_progress(self) -> None:
        self.household.save_progress(self.household.playing)

    def take_notices(self) -> list[Notice]:
        if not self._folder or WRITER.busy:
            return []
        notices, self._folder.notices = self._folder.notices, []
        return notices

    def rosters(self) -> list[Path]:
        return toml_files(self.home / "rosters") if self.home else []

    def close(self) -> None:
        """Returns once everything is written."""
        if self._saves:
            WRITER.submit(self._saves.close)
        WRITER.wait()

    # Games

    def keep(self, record: Record) -> None:
        """A finished game goes to the library. Any other becomes the one to continue, and sends the last one there."""
        record, last = record.snapshot(), self._in_play
        if not record.match.outcome:
            self._in_play = record
        elif last and last.id == record.id:
            self._in_play = None
        if self._saves:
            WRITER.submit(partial(self._saves.keep, record))

    def saved_game(self, take: bool = False) -> Record | None:
        """The game to continue. To `take` it is to keep other running copies from offering it."""
        if self._in_play:
            return self._in_play.snapshot()
        WRITER.wait()
        record = self._saves.newest(take) if self._saves else None
        self._in_play = record if take else None
        return record and record.snapshot()

    def library(self) -> list[Path]:
        """Newest first. No file is opened."""
        if not self._folder:
            return []
        WRITER.wait()
        paths = toml_files(self._folder.home / "library")
        return [path for path in reversed(paths) if path not in self._folder.left_alone]

    def open_shelved(self, path: Path) -> Record | None:
        """With its people under the names and portraits that they have now, in the colours that they had then."""
        record = self._folder.read(path, record_from) if self._folder else None
        if record is None:
            return None
        seats = zip(map(seat_of, self.household.players_of(record.seats)), record.seats, strict=True)
        return replace(record, seats=tuple(replace(now, colour=then.colour) for now, then in seats))

    def notebook(self, record: Record, path: Path | None = None) -> Notebook:
        """`path` is for a game that was opened from the library."""
        return Notebook(self._folder, path or (self.home or Path()) / "library" / shelf_name(record), record)

    def remove_shelved(self, path: Path) -> None:
        if self._folder:
            WRITER.submit(partial(self._folder.remove, path))
            WRITER.submit(partial(self._folder.remove, analysis_path(path)))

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
