"""Keeps a dataclass, such as the settings, in a file that two copies of the game may both change."""

from collections.abc import Callable
from dataclasses import asdict, fields
from functools import partial
from types import UnionType
from typing import TYPE_CHECKING, Any, Generic, TypeVar, get_args, get_origin, get_type_hints

import tomli_w

from game.engines.options import Table
from game.storage.folder import DataFolder
from game.storage.tables import FORMAT, as_number, plain

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

D = TypeVar("D", bound="DataclassInstance")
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


def _fits(value: object, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(_fits(item, parts[1]) for item in value.values())
    if origin is UnionType:
        return any(_fits(value, part) for part in parts)
    if type(value) is int:
        return hint in (int, float) and abs(value) < 2**63
    return type(value) is hint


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
            if self._write(_merge(self._before, ours, asdict(theirs), self._settle) if theirs else ours):
                self._before = ours

    def _write(self, table: Table) -> bool:
        given = {key: value for key, value in table.items() if value is not None}
        return self._folder.write(self._path, tomli_w.dumps({"format": self._version, **given}))

    def _read(self) -> D | None:
        """One bad key sets the file aside, and the good ones carry over into a new file."""
        table = self._folder.read(self._path, dict, self._version)
        if table is None:
            return None
        hints, good = get_type_hints(self._kind), {}
        for field in fields(self._kind):
            key, allowed = field.name.replace("_", "-"), field.metadata.get("values")
            value: Any = as_number(table.get(key)) if hints[field.name] is int else table.get(key)
            if allowed and isinstance(value, str) and value not in allowed:
                value = plain(value)
            if value is not None and _fits(value, hints[field.name]) and (not allowed or value in allowed):
                good[field.name] = value
                del table[key]
        kept = self._kind(**good)
        if table:
            self._folder.set_aside(self._path, bad_key=next(iter(table)))
            self._write(asdict(kept))
        return kept
