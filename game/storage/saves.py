"""The game in play. Each running copy of the game writes a numbered file of its own, and holds its lock."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.files import remove_drafts, toml_files
from game.storage.folder import DataFolder
from game.storage.records import Record, record_from

if TYPE_CHECKING:
    from filelock import FileLock

MOST_SAVES = 100


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


class Saves:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._saves = folder.home / "saves"
        self._own: Path | None = None
        self._lock: FileLock | None = None
        self._passed_over: set[Path] = set()
        """Files that a running copy holds, or that would not be removed."""
        self._offer: tuple[Path, int] | None = None
        """The game on offer as Continue, and when it was written. Our next game takes its place."""
        self.load()

    def _waiting(self) -> list[Path]:
        """Newest first."""
        paths = set(toml_files(self._saves)) - self._passed_over - self._folder.left_alone
        return sorted(paths, key=_changed_at, reverse=True)

    def exists(self) -> bool:
        return bool(self._waiting())

    def load(self) -> Record | None:
        for path in self._waiting():
            changed_at = _changed_at(path)
            if record := self._folder.read(path, record_from):
                self._offer = (path, changed_at)
                return record
        return None

    def write(self, text: str) -> None:
        self._take_offer()
        if self._own is None:
            self._claim_unused()
        if self._own and self._folder.write(self._own, text):
            self._passed_over.discard(self._own)

    def clear(self) -> None:
        if self._own is None or not _changed_at(self._own):
            self._take_offer()
        if self._own and not self._folder.remove(self._own):
            self._passed_over.add(self._own)

    def _take_offer(self) -> None:
        offer, self._offer = self._offer, None
        if offer and offer[0] != self._own:
            self._claim(*offer)

    def _claim_unused(self) -> None:
        for number in range(1, MOST_SAVES + 1):
            if self._claim(self._saves / f"game-{number}.toml", changed_at=0):
                return
        self._folder.tell_unwritable()

    def _claim(self, path: Path, changed_at: int) -> bool:
        """Makes a file ours, unless another copy holds it or has written it since. 0 stands for no file."""
        lock = self._folder.lock(path.stem)
        try:
            lock.acquire(blocking=False)
        except TimeoutError:
            if changed_at:
                self._passed_over.add(path)
            return False
        except (OSError, NotImplementedError):
            pass  # Where locks cannot be made, writing is still worth a try.
        if _changed_at(path) != changed_at or (not changed_at and os.path.lexists(path)):
            lock.release()
            return False
        if self._lock:
            self._lock.release()
        self._own, self._lock = path, lock
        remove_drafts(path)
        return True
