"""Each game on disk: in `saves/` while it is unfinished, and then in `library/`.

A game has a file of its own in both, named by its id, so no game ever replaces another. Its save is removed only once
the library holds it. A running copy of the program holds the lock of each game that it is playing.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.move_tree import carried_over
from game.storage.files import toml_files
from game.storage.folder import DataFolder, unique_stamp
from game.storage.records import Record, record_from, write_record

if TYPE_CHECKING:
    from filelock import FileLock

_ID = re.compile("[0-9]{8}-[0-9]{6}-[0-9]{6}-[0-9a-f]{4}")


def shelf_name(record: Record) -> str:
    return f"{record.id}-{record.match.game.id}.toml"


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _id_of(path: Path) -> str:
    """A file of any other name, such as format 1's `game-1.toml`, takes its id from its time."""
    if _ID.fullmatch(path.stem):
        return path.stem
    return f"{datetime.fromtimestamp(max(0, _changed_at(path)), UTC):%Y%m%d-%H%M%S-%f}-0000"


@dataclass
class _Held:
    record: Record
    path: Path
    lock: "FileLock"
    stored: bool = True
    """Whether the disk has this very state."""


class Saves:
    """For the writer's thread, or for any while the writer has no job of ours."""

    def __init__(self, folder: DataFolder, place: str) -> None:
        self._folder = folder
        self._place = folder.home / place
        self._held: dict[str, _Held] = {}
        self._passed_over: set[Path] = set()
        """Saves that are in the library, but would not be removed."""

    def newest(self, take: bool = False) -> Record | None:
        """The last game saved that no other running copy is playing. To `take` it is to play it from now on."""
        paths = set(toml_files(self._place)) - self._passed_over - self._folder.left_alone
        for path in sorted(paths - {held.path for held in self._held.values()}, key=_changed_at, reverse=True):
            # Loading the lock's library is slow, and a copy that closed properly has left no lock to try.
            if not take and not self._folder.lock_path(path.stem).exists():
                record = self._read(path)
                if record is None:
                    continue
                if not record.match.outcome:
                    return record
            if record := self._hold(path):
                if not record.match.outcome:
                    if not take:
                        self._unlock(self._held.pop(record.id).lock)
                    return record
                self._shelve(record.id)  # The library would not take it when it ended.
        return None

    def _read(self, path: Path) -> Record | None:
        record = self._folder.read(path, record_from, patient=True)
        return record and replace(record, id=_id_of(path))

    def _hold(self, path: Path) -> Record | None:
        lock = self._lock(path)
        record = self._read(path) if lock else None
        if lock and record:
            self._held[record.id] = _Held(record, path, lock)
        else:
            self._unlock(lock)
        return record

    def keep(self, record: Record) -> None:
        """An unfinished game takes the place of the one that Continue offered, which goes to the library."""
        is_new = record.id not in self._held
        if is_new:
            path = self._place / f"{record.id}.toml"
            self._held[record.id] = _Held(record, path, self._lock(path) or self._folder.lock(path.stem))
        held = self._held[record.id]
        held.record, held.stored = record, False
        self._passed_over.discard(held.path)
        # A finished game is saved too, so that neither a failure nor a kill from here on can bring back an older turn.
        self._save(held)
        if record.match.outcome:
            self._shelve(record.id)
        elif held.stored:
            if is_new and all(other.record.match.outcome for other in self._held.values() if other is not held):
                self.newest(take=True)
            for other in set(self._held) - {record.id}:
                self._shelve(other)

    def shelve_all(self) -> None:
        self.newest(take=True)
        for game_id in list(self._held):
            self._shelve(game_id)

    def close(self) -> None:
        """Tries once more to store what has failed, and lets other copies have our games."""
        for held in list(self._held.values()):
            self._save(held)
            if held.record.match.outcome:
                self._shelve(held.record.id)
        while self._held:
            self._unlock(self._held.popitem()[1].lock)

    def _save(self, held: _Held) -> None:
        held.stored = held.stored or self._folder.write(held.path, write_record(held.record, ids=True))

    def _shelve(self, game_id: str) -> None:
        held = self._held[game_id]
        if self._put_in_library(held.record):
            if held.path.exists() and not self._folder.remove(held.path):
                self._passed_over.add(held.path)
            self._unlock(self._held.pop(game_id).lock)

    def _put_in_library(self, record: Record) -> bool:
        """It replaces its own earlier entry, but neither its variations nor a result that was undone and left."""
        library, match = self._folder.home / "library", record.match
        earlier = self._folder.read(library / shelf_name(record), record_from, patient=True)
        if earlier and earlier.match.outcome and not match.outcome:
            if earlier.match.moves[: match.turns] == match.moves:
                return True
            record = replace(record, id=unique_stamp())
        elif earlier and (earlier.match.game.recipe, earlier.match.keys[0]) == (match.game.recipe, match.keys[0]):
            record = replace(record, variations=carried_over(earlier.variations, earlier.match, match))
        return self._folder.write(library / shelf_name(record), write_record(record, ids=True))

    def _lock(self, path: Path) -> "FileLock | None":
        """None if another copy holds it."""
        lock = self._folder.lock(path.stem)
        try:
            lock.acquire(blocking=False)
        except TimeoutError:
            return None
        except (OSError, NotImplementedError):
            pass  # Where locks cannot be made, the file is still worth a try.
        return lock

    def _unlock(self, lock: "FileLock | None") -> None:
        if lock and lock.is_locked:
            with suppress(OSError):
                lock.release()
                Path(lock.lock_file).unlink()
