"""What the workshop makes and keeps: rosters, set-ups, puzzles, and the drafts on its bench.

Each is a small text file that is known by its name. A change counts at once, and is written in the background.
"""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Lock
from urllib.parse import unquote

from game.storage.errors import StorageError
from game.storage.files import DEVICE_NAME, read_text, toml_files
from game.storage.folder import FIRST_LINE, LAST_LINE, DataFolder

LONGEST_NAME = 24
_NOT_IN_A_FILE_NAME = re.compile(r'[%<>:"/\\|?*\x00-\x1f]|^\.')


def _file_name(name: str) -> str:
    """
    >>> _file_name("3/4: fair?"), _file_name("con")
    ('3%2F4%3A fair%3F.toml', '%63on.toml')
    """
    unsafe = re.compile(f"^.|{_NOT_IN_A_FILE_NAME.pattern}") if DEVICE_NAME.fullmatch(name) else _NOT_IN_A_FILE_NAME
    return unsafe.sub(lambda found: f"%{ord(found[0]):02X}", name) + ".toml"


class Drawer:
    """One folder of them. With no data folder, they last for the run."""

    def __init__(self, folder: DataFolder | None, place: str) -> None:
        self._folder = folder
        self._place = place
        self._unwritten: dict[str, str | None] = {}
        """None for one that is to be removed."""
        self._lock = Lock()

    def _files(self) -> dict[str, Path]:
        files = toml_files(self._folder.home / self._place) if self._folder else []
        return {unquote(path.stem): path for path in files}

    def path_of(self, name: str) -> Path:
        home = self._folder.home if self._folder else Path()
        return self._files().get(name) or home / self._place / _file_name(name)

    def names(self) -> list[str]:
        with self._lock:
            unwritten = dict(self._unwritten)
        names = {*self._files(), *unwritten} - {name for name, text in unwritten.items() if text is None}
        return sorted(names, key=lambda name: (name.casefold(), name))

    def text(self, name: str) -> str:
        """Raises StorageError."""
        return self._unwritten.get(name) or read_text(self.path_of(name))

    def is_ours(self, name: str) -> bool:
        """Whether the game wrote it, so that writing it again loses nothing that somebody typed."""
        with suppress(StorageError):
            return self.text(name).startswith(FIRST_LINE)
        return False

    def free_name(self, wanted: str) -> str:
        """That, or that with a number. Letter case makes no difference on some systems."""
        taken = {name.casefold() for name in self.names()}
        names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def add(self, wanted: str, text: str) -> str:
        """Replaces nothing, and gives the name that it got."""
        name = self.free_name(wanted)
        self.put(name, text)
        return name

    def put(self, name: str, text: str) -> None:
        self._change(name, f"{FIRST_LINE}\n{text}{LAST_LINE}\n")

    def remove(self, name: str) -> None:
        self._change(name, None)

    def _change(self, name: str, text: str | None) -> None:
        with self._lock:
            self._unwritten[name] = text
        if self._folder:
            self._folder.submit(self.write)

    def write(self) -> None:
        """For the writer's thread. What the disk refuses is kept for the next time."""
        assert self._folder
        with self._lock:
            changes = dict(self._unwritten)
        for name, text in changes.items():
            path = self.path_of(name)
            if self._folder.remove(path) if text is None else self._folder.write(path, text, marked=False):
                with self._lock:
                    if self._unwritten[name] == text:
                        del self._unwritten[name]


class Creations:
    def __init__(self, folder: DataFolder | None) -> None:
        self.rosters = Drawer(folder, "rosters")
        self.set_ups = Drawer(folder, "set-ups")
        self.puzzles = Drawer(folder, "levels/workshop")
        self.drafts = Drawer(folder, "workshop")

    def write(self) -> None:
        for drawer in (self.rosters, self.set_ups, self.puzzles, self.drafts):
            drawer.write()
