"""`settings.toml`, which two copies of the game may both change. Each writes only what it changed itself."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import tomli_w

from game.engines.options import Table
from game.storage.folder import DataFolder
from game.storage.lenient import LenientReading, peek
from game.storage.settings import Settings
from game.storage.tables import FORMAT


def _merge(before: Any, ours: Any, theirs: Any) -> Any:
    """Our changes on top of theirs. None is an absent key."""
    if ours == before:
        return theirs
    if isinstance(ours, dict) and isinstance(theirs, dict):
        merged = {key: _merge((before or {}).get(key), ours.get(key), theirs.get(key)) for key in ours | theirs}
        return {key: value for key, value in merged.items() if value is not None}
    return ours


def settings_text(table: Table) -> str:
    return tomli_w.dumps({"format": FORMAT, **table})


class SettingsFile:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._path = folder.home / "settings.toml"
        self._before: Table = asdict(Settings())
        self._unwritten: Table | None = None

    def load(self) -> Settings:
        settings = self._read() or Settings()
        self._before = asdict(settings)
        return settings

    def save(self, settings: Settings) -> None:
        """As they are now, in the background."""
        self._folder.submit(partial(self.write, asdict(settings)))

    def write(self, table: Table | None = None) -> None:
        """With no table, it tries again what the disk has refused."""
        ours = self._unwritten = table or self._unwritten
        if ours is None:
            return
        with self._folder.taking_turns(self._path):
            theirs = self._read()
            merged = _merge(self._before, ours, asdict(theirs)) if theirs else ours
            if self._folder.write(self._path, settings_text(merged)):
                self._before = ours
                self._unwritten = None

    def _read(self) -> Settings | None:
        """A file with a mistake is set aside, and the rest of it carries over into a new one."""
        found = self._folder.read_with(self._path, lambda text: LenientReading(text, Settings, FORMAT), patient=True)
        if found and found.mistakes:
            self._folder.mend(self._path, settings_text(asdict(found.value)), found.cause)
        return found.value if found else None


def owners_settings(home: Path) -> Settings:
    """Read without a trace: not even a damaged file is moved or mended."""
    return peek(home / "settings.toml", Settings)
