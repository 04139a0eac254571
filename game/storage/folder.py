"""The data folder's files. Trouble becomes a notice, and a file that cannot be understood is never overwritten."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.engines.options import Table
from game.storage.errors import NewerFormatError, StorageError, UnreadableFileError
from game.storage.files import read_text, write_text
from game.storage.notices import Notice, Trouble
from game.storage.tables import NEWEST_FORMAT, parse
from game.storage.writer import WRITER

if TYPE_CHECKING:
    from filelock import FileLock

T = TypeVar("T")

# TOML that is cut at the end of a line is still TOML, so a stored file marks its own end.
FIRST_LINE = "# Kairai Arcade. Keep the last line, which shows that this file is whole."
LAST_LINE = "# end"
LOCK_SECONDS = 1


def unique_stamp() -> str:
    """Sorts by time, and differs between two copies of the game."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}"


class DataFolder:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.writer = WRITER
        self.notices: list[Notice] = []
        self.left_alone: set[Path] = set()
        self._told_unwritable = False

    def read(self, path: Path, reader: Callable[[Table], T], newest: int = NEWEST_FORMAT) -> T | None:
        """What `reader` makes of the file, or None if it is missing or cannot be used."""
        if not os.path.lexists(path):
            return None
        try:
            text = read_text(path)
            table = parse(text, newest)
            if not table or (text.startswith(FIRST_LINE) and LAST_LINE not in map(str.strip, text.splitlines())):
                raise StorageError("cut short")
            return reader(table)
        except NewerFormatError:
            self._leave_alone(path, Trouble.NEWER)
        except UnreadableFileError:
            self._leave_alone(path, Trouble.UNREADABLE)
        except StorageError:
            self.set_aside(path)
        return None

    def set_aside(self, path: Path, bad_key: str = "") -> None:
        aside = self.home / "damaged" / f"{path.stem}-{unique_stamp()}{path.suffix}"
        try:
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside)
        except OSError:
            self._leave_alone(path, Trouble.UNREADABLE)
        else:
            self.notices.append(Notice(Trouble.SET_ASIDE, self._name(path), bad_key))

    def _leave_alone(self, path: Path, trouble: Trouble) -> None:
        # Another copy of the game may have moved it meanwhile.
        if path not in self.left_alone and os.path.lexists(path):
            self.left_alone.add(path)
            self.notices.append(Notice(trouble, self._name(path)))

    def _name(self, path: Path) -> str:
        return path.relative_to(self.home).as_posix()

    def write(self, path: Path, text: str, marked: bool = True) -> bool:
        if path in self.left_alone:
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_text(path, f"{FIRST_LINE}\n{text}{LAST_LINE}\n" if marked else text)
        except (OSError, StorageError):
            self.tell_unwritable()
            return False
        return True

    def remove(self, path: Path) -> bool:
        try:
            path.unlink(missing_ok=True)
        except OSError:
            self.tell_unwritable()
            return False
        return True

    def tell_unwritable(self) -> None:
        if not self._told_unwritable:
            self._told_unwritable = True
            self.notices.append(Notice(Trouble.UNWRITABLE))

    def lock(self, name: str) -> "FileLock":
        """Not yet acquired. The system frees it when its process dies."""
        from filelock import FileLock  # Loading it would slow every start.

        return FileLock(self.home / "locks" / f"{name}.lock", thread_local=False)

    @contextmanager
    def taking_turns(self, path: Path) -> Iterator[None]:
        """Keeps other copies of the game from changing a file. Goes ahead regardless if locking fails."""
        lock = self.lock(path.stem)
        with suppress(OSError, NotImplementedError):
            lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.005)
        try:
            yield
        finally:
            lock.release()
