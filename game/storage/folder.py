"""The data folder's files. Trouble becomes a notice, and a file that cannot be understood is never overwritten."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.engines.options import Table
from game.storage import tables
from game.storage.drafts import clear_stale_drafts
from game.storage.errors import NewerFormatError, StorageError, UnreadableFileError
from game.storage.files import decoded, read_bytes, write_bytes, write_text
from game.storage.notices import Cause, Notice, Trouble, cause_of
from game.storage.patience import patiently
from game.storage.tables import NEWEST_FORMAT
from game.storage.writer import WRITER
from game.words import _

if TYPE_CHECKING:
    from filelock import FileLock

T = TypeVar("T")

# TOML that is cut at the end of a line is still TOML, so a stored file marks its own end.
FIRST_LINE = "# Kairai Arcade. Keep the last line, which shows that this file is whole."
LAST_LINE = "# end"
LOCK_SECONDS = 1
WRITTEN_FOLDERS = (".", "saves", "library", "analysis", "exports", "damaged")


def unique_stamp() -> str:
    """Sorts by time, and differs between two copies of the game."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}"


def check_whole(text: str) -> None:
    lines = [line.strip() for line in text.splitlines()]
    if text.startswith(FIRST_LINE) and LAST_LINE not in lines:
        raise StorageError(_("It was cut short: its last line, # end, is missing."))
    if all(not line or line.startswith("#") for line in lines):
        raise StorageError(_("It is empty."))


class DataFolder:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.writer = WRITER
        self.notices: list[Notice] = []
        self.left_alone: set[Path] = set()
        self._told: set[Notice] = set()
        for folder in WRITTEN_FOLDERS:
            clear_stale_drafts(home / folder, r".+\.toml")

    def read(
        self, path: Path, reader: Callable[[Table], T], newest: int = NEWEST_FORMAT, patient: bool = False
    ) -> T | None:
        """What `reader` makes of the file, or None if it is missing or cannot be used."""

        def understand(text: str) -> T:
            value = tables.read(text, reader, newest)
            check_whole(text)
            return value

        return self.read_with(path, understand, patient)

    def read_with(self, path: Path, understand: Callable[[str], T], patient: bool = False) -> T | None:
        """The same, for a reader of text. It must change nothing, since it is run again to word its mistake."""
        if not os.path.lexists(path):
            return None
        try:
            data = read_bytes(path, patient)
            value = understand(decoded(data))
        except NewerFormatError:
            self._leave_alone(path, Trouble.NEWER)
        except UnreadableFileError:
            self._leave_alone(path, Trouble.UNREADABLE, cause_of(lambda: read_bytes(path)))
        except StorageError:
            self._set_aside(path, cause_of(lambda: understand(decoded(data))), path.rename, patient)
        else:
            self.left_alone.discard(path)
            return value
        return None

    def mend(self, path: Path, text: str, cause: Cause) -> None:
        """Replaces a file that has a mistake in it, once a copy is safe."""
        self._set_aside(path, cause, lambda aside: write_bytes(aside, read_bytes(path, patient=True)), patient=True)
        self.write(path, text)

    def _set_aside(self, path: Path, cause: Cause, put_at: Callable[[Path], object], patient: bool) -> None:
        aside = self.home / "damaged" / f"{path.stem}-{unique_stamp()}{path.suffix}"
        try:
            aside.parent.mkdir(exist_ok=True)
            if patient:
                patiently(lambda: put_at(aside), "set aside", path)
            else:
                put_at(aside)
        except (OSError, StorageError):
            self._leave_alone(path, Trouble.UNREADABLE, cause)
        else:
            self._tell(Notice(Trouble.SET_ASIDE, self._name(path), cause))

    def _leave_alone(self, path: Path, trouble: Trouble, cause: Cause = str) -> None:
        # Another copy of the game may have moved it meanwhile.
        if os.path.lexists(path):
            self.left_alone.add(path)
            notice = Notice(trouble, self._name(path), cause)
            if notice not in self._told:
                self._tell(notice)

    def _tell(self, notice: Notice) -> None:
        self._told.add(notice)
        self.notices.append(notice)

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
            patiently(lambda: path.unlink(missing_ok=True), "remove", path)
        except OSError:
            self.tell_unwritable()
            return False
        return True

    def tell_unwritable(self) -> None:
        if Notice(Trouble.UNWRITABLE) not in self._told:
            self._tell(Notice(Trouble.UNWRITABLE))

    def lock_path(self, name: str) -> Path:
        return self.home / "locks" / f"{name}.lock"

    def lock(self, name: str) -> "FileLock":
        """Not yet acquired. The system frees it when its process dies."""
        from filelock import FileLock  # Loading it would slow every start.

        return FileLock(self.lock_path(name), thread_local=False)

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
