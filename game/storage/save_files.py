"""The files in `saves/`, for the writer's thread.

A game has a file of its own, named by its id, and a running copy of the program holds the lock of each game that it is
playing. A save is removed only once the ledger has its result and the library has its record.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.ids import STAMP, STAMP_TIME
from game.storage.files import toml_files
from game.storage.folder import DataFolder
from game.storage.records import Record, read_record, record_from, write_record
from game.storage.shelf import RecordFiles, shelf_name

if TYPE_CHECKING:
    from filelock import FileLock


def id_of(path: Path) -> str:
    """A file that the game did not name takes its id from its time and its name."""
    if STAMP.fullmatch(path.stem):
        return path.stem
    changed = 0.0
    with suppress(OSError):
        changed = max(0, path.stat().st_mtime)
    return f"{datetime.fromtimestamp(changed, UTC):{STAMP_TIME}}-{zlib.crc32(bytes(path)) & 0xFFFF:04x}"


@dataclass
class _Held:
    record: Record
    path: Path
    lock: "FileLock"
    stored: bool = True
    """Whether the disk has this very state."""
    leaving: bool = False
    """For the library."""


class SaveFiles:
    def __init__(self, folder: DataFolder, shelf: RecordFiles, ledger_is_written: Callable[[], bool]) -> None:
        self._folder = folder
        self._shelf = shelf
        self._ledger_is_written = ledger_is_written
        self._held: dict[str, _Held] = {}
        self._paths: dict[str, Path] = {}
        self.unwritten: dict[Path, str | None] = {}
        """Saves as an upgrade would have left them, had the disk let it. None is for one that would have gone."""

    def _read(self, path: Path) -> Record | None:
        """A file that the game did not name was put there by hand, and is nobody's."""
        if path in self.unwritten:
            text = self.unwritten[path]
            record = read_record(text) if text else None
        else:
            record = self._folder.read(path, record_from, patient=True)
        if record is None:
            return None
        return replace(record if STAMP.fullmatch(path.stem) else record.for_others(), id=id_of(path))

    def free_games(self) -> list[Record]:
        """Those that neither we nor another running copy hold."""
        held = {each.path for each in self._held.values()}
        games = []
        for path in dict.fromkeys([*toml_files(self._folder.home / "saves"), *self.unwritten]):
            if path not in held and not self._is_in_use(path) and (record := self._read(path)):
                self._paths[record.id] = path
                games.append(record)
        return games

    def _is_in_use(self, path: Path) -> bool:
        # Loading the lock's library is slow, and a copy that closed properly has left no lock to try.
        if not self._folder.lock_path(path.stem).exists():
            return False
        lock = self._lock(path)
        self._unlock(lock)
        return lock is None

    def take(self, game_id: str) -> Record | None:
        """As the disk has it now. None if another copy is playing it, or has finished it."""
        if game_id not in self._held and (path := self._paths.get(game_id)) and (lock := self._lock(path)):
            if record := self._read(path):
                self._held[game_id] = _Held(replace(record, id=game_id), path, lock)
            else:
                self._unlock(lock)
        return self._held[game_id].record.snapshot() if game_id in self._held else None

    def save(self, record: Record) -> None:
        if record.id not in self._held:
            path = self._folder.home / "saves" / f"{record.id}.toml"
            self._held[record.id] = _Held(record, path, self._lock(path) or self._folder.lock(path.stem))
        self._held[record.id].record = record
        self._held[record.id].stored = False
        self.write()

    def shelve(self, game_id: str) -> Record | None:
        """Gives the game as it went to the library, or None if another copy has it."""
        record = self.take(game_id)
        if record:
            self._held[game_id].leaving = True
            self._shelf.put(shelf_name(record), record)
            self.write()
        return record

    def write(self) -> None:
        """Does whatever the disk has not yet allowed."""
        for game_id, held in list(self._held.items()):
            held.stored = held.stored or self._folder.write(held.path, write_record(held.record))
            may_go = held.leaving and self._ledger_is_written() and self._shelf.is_written(shelf_name(held.record))
            if may_go and self._folder.remove(held.path):
                self.unwritten.pop(held.path, None)
                self._unlock(self._held.pop(game_id).lock)

    def close(self) -> None:
        """Lets other copies have our games."""
        while self._held:
            self._unlock(self._held.popitem()[1].lock)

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
