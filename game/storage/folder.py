"""The data folder's files. Trouble becomes a notice, and a file that cannot be understood is never overwritten."""

import os
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.core.ids import unique_stamp
from game.engines.options import Table
from game.storage import tables
from game.storage.drafts import clear_stale_drafts
from game.storage.errors import NewerFormatError, StorageError, UnreadableFileError
from game.storage.files import decoded, read_bytes, write_bytes
from game.storage.notices import Cause, Notice, Trouble, cause_of
from game.storage.patience import patiently
from game.storage.tables import FORMAT
from game.storage.writer import WRITER
from game.words import _

if TYPE_CHECKING:
    from filelock import FileLock

T = TypeVar("T")

# TOML that is cut at the end of a line is still TOML, so a stored file marks its own end.
FIRST_LINE = "# Kairai Arcade. Keep the last line, which shows that this file is whole."
LAST_LINE = "# end"
LOCK_SECONDS = 1
OLD_FILES = "before-upgrade"
WRITTEN_FOLDERS = (".", "saves", "library", "analysis", "exports", "damaged", "backups", "workshop")


def check_whole(text: str) -> None:
    lines = [line.strip() for line in text.splitlines()]
    if text.startswith(FIRST_LINE) and LAST_LINE not in lines:
        raise StorageError(_("It was cut short: its last line, # end, is missing."))
    if all(not line or line.startswith("#") for line in lines):
        raise StorageError(_("It is empty."))


class DataFolder:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: list[Notice] = []
        self.has_failed = False
        """Whether the disk has refused something that should be tried again."""
        self._answers: deque[Callable[[], object]] = deque()
        self.left_alone: set[Path] = set()
        self._told: set[Notice] = set()
        for folder in WRITTEN_FOLDERS:
            clear_stale_drafts(home / folder, r".+\.(?:toml|sqlite|png|gif|pdf)")

    def submit(self, job: Callable[[], object]) -> None:
        """It is done in the background, after every job before it."""
        WRITER.submit(job)

    def ask(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """The same, and `deliver` then passes its answer on, on the thread that asked."""
        WRITER.submit(lambda: self._answers.append(partial(then, job())))

    def deliver(self) -> bool:
        """Whether there was any answer."""
        count = len(self._answers)
        for _answer in range(count):
            if self._answers:  # An answer may itself have waited for the others.
                self._answers.popleft()()
        return count > 0

    def take_notices(self) -> list[Notice]:
        return [self.notices.pop(0) for _notice in range(len(self.notices))]

    def read(self, path: Path, reader: Callable[[Table], T], newest: int = FORMAT, patient: bool = False) -> T | None:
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

    def _aside(self, path: Path) -> Path:
        return self.home / "damaged" / f"{path.stem}-{unique_stamp()}{path.suffix}"

    def move_aside(self, path: Path) -> bool:
        """Whether its place is now free."""
        with suppress(OSError):
            if os.path.lexists(path):
                (self.home / "damaged").mkdir(exist_ok=True)
                patiently(lambda: path.rename(self._aside(path)), "set aside", path)
        return not os.path.lexists(path)

    def _set_aside(self, path: Path, cause: Cause, put_at: Callable[[Path], object], patient: bool) -> None:
        aside = self._aside(path)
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
            self.tell(Notice(trouble, self._name(path), cause))

    def tell(self, notice: Notice) -> None:
        """Once in a run."""
        if notice not in self._told:
            self._tell(notice)

    def _tell(self, notice: Notice) -> None:
        self._told.add(notice)
        self.notices.append(notice)

    def _name(self, path: Path) -> str:
        return path.relative_to(self.home).as_posix()

    def write(self, path: Path, text: str, marked: bool = True) -> bool:
        text = f"{FIRST_LINE}\n{text}{LAST_LINE}\n" if marked else text
        return self.write_bytes(path, text.encode("utf-8", "replace"))

    def write_bytes(self, path: Path, data: bytes) -> bool:
        if path in self.left_alone:
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_bytes(path, data, swept=any(path.parent == self.home / each for each in WRITTEN_FOLDERS))
        except (OSError, StorageError):
            self.tell_unwritable()
            return False
        return True

    def add_file(self, path: Path, data: bytes) -> bool:
        """Replaces nothing. If another file has that name, this one is named for what it holds, so it is added once."""
        beside = path.with_stem(f"{path.stem}-{zlib.crc32(data):08x}")
        for place in (path, beside):
            if not os.path.lexists(place):
                return self.write_bytes(place, data)
            with suppress(StorageError):
                if read_bytes(place, patient=True, limit=len(data)) == data:
                    return True
        return False

    def remove(self, path: Path) -> bool:
        try:
            patiently(lambda: path.unlink(missing_ok=True), "remove", path)
        except OSError:
            self.tell_unwritable()
            return False
        return True

    def tell_unwritable(self) -> None:
        self.has_failed = True
        self.tell(Notice(Trouble.UNWRITABLE))

    def lock_path(self, name: str) -> Path:
        return self.home / "locks" / f"{name}.lock"

    def lock(self, name: str) -> "FileLock":
        """Not yet acquired. The system frees it when its process dies."""
        from filelock import FileLock  # Loading it would slow every start.

        return FileLock(self.lock_path(name), thread_local=False)

    @contextmanager
    def taking_turns(self, path: Path, seconds: float = LOCK_SECONDS) -> Iterator[None]:
        """Keeps other copies of the game from changing a file. Goes ahead regardless if locking fails."""
        lock = self.lock(path.stem)
        with suppress(OSError, NotImplementedError):
            lock.acquire(timeout=seconds, poll_interval=0.005)
        try:
            yield
        finally:
            lock.release()
