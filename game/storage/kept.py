"""Keeps a dataclass, such as the settings, in a file that two copies of the game may both change."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any, Generic

import tomli_w

from game.engines.options import Table
from game.storage.folder import DataFolder
from game.storage.salvage import D, Salvage
from game.storage.tables import FORMAT

Settle = Callable[[Any, Any, Any], Any]
"""Chooses a value that both copies changed, from what it was, what ours is and what theirs is."""


def ours_wins(before: Any, ours: Any, theirs: Any) -> Any:
    return ours


def both_count(before: Any, ours: Any, theirs: Any) -> Any:
    if isinstance(ours, list):
        return ours + [item for item in theirs if item not in ours and item not in (before or [])]
    return max(ours, theirs) if isinstance(ours, int) else ours


def _merge(before: Any, ours: Any, theirs: Any, settle: Settle) -> Any:
    """Our changes on top of theirs. None is an absent key."""
    if ours == before:
        return theirs
    if theirs == before or ours is None or theirs is None:
        return ours
    if isinstance(ours, dict):
        merged = {key: _merge((before or {}).get(key), ours.get(key), theirs.get(key), settle) for key in ours | theirs}
        return {key: value for key, value in merged.items() if value is not None}
    return settle(before, ours, theirs)


class KeptFile(Generic[D]):
    def __init__(self, folder: DataFolder, name: str, kind: type[D], settle: Settle, version: int = FORMAT) -> None:
        """`version` is the format that is written, and the newest that is read."""
        self._version = version
        self._folder, self._path, self._settle = folder, folder.home / name, settle
        self._kind: type[D] = kind
        self._before: Table = asdict(kind())

    def load(self) -> D:
        self._folder.writer.wait()
        value = self._read() or self._kind()
        self._before = asdict(value)
        return value

    def save(self, value: D) -> None:
        """Writes the value as it is now, in the background."""
        self._folder.writer.submit(partial(self._save, asdict(value)))

    def _save(self, ours: Table) -> None:
        with self._folder.taking_turns(self._path):
            theirs = self._read()
            merged = _merge(self._before, ours, asdict(theirs), self._settle) if theirs else ours
            if self._folder.write(self._path, self._text(merged)):
                self._before = ours

    def _text(self, table: Table) -> str:
        given = {key: value for key, value in table.items() if value is not None}
        return tomli_w.dumps({"format": self._version, **given})

    def _read(self) -> D | None:
        """A file with a mistake is set aside, and the rest of it carries over into a new one."""
        found = self._folder.read_with(self._path, lambda text: Salvage(text, self._kind, self._version), patient=True)
        if found and found.mistakes:
            self._folder.mend(self._path, self._text(asdict(found.value)), found.cause)
        return found.value if found else None
