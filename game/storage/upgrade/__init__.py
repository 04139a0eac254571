"""Formats 1 and 2 are read here, once. The rest of the program knows only today's.

Everything goes into the ledger in one transaction, with a list of what is then to be done to the old files. An upgrade
that is killed before that runs again, and one that is killed after it goes on with the list.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage.errors import StorageError, UnreadableFileError
from game.storage.files import read_bytes, toml_files, toml_names
from game.storage.folder import OLD_FILES, DataFolder
from game.storage.ledger.ledger import Ledger
from game.storage.notices import Notice, Trouble
from game.storage.settings import Settings
from game.storage.writer import WRITER

ShowProgress = Callable[[int, int], None]
"""Is given how many games have been read, and how many there are."""
TODAYS_FORMAT = re.compile(r"(?m)^format = 3\r?$")
HOUSEHOLD_FILE = re.compile(r"people\.toml|cup\.toml|(progress|puzzles)(?:-([1-9][0-9]{0,2}))?\.toml")
_LOCK_SECONDS = 3600


def _has_old_files(home: Path, ledger: Ledger) -> bool:
    if any(HOUSEHOLD_FILE.fullmatch(name) for name in toml_names(home) or ()):
        return True
    if ledger.value("SELECT EXISTS (SELECT 1 FROM people) OR EXISTS (SELECT 1 FROM library)"):
        return False
    if (home / OLD_FILES).exists():  # The ledger has been lost since, and the library alone cannot say who played.
        return False
    if toml_names(home / "library") or toml_names(home / "saves") or toml_files(home / "ladder", "*/*"):
        return True
    with suppress(StorageError):
        return bool(re.search(rb"(?im)^\W*(names|portraits)\W*=", read_bytes(home / "settings.toml")))
    return False


def _files_to_change(ledger: Ledger) -> list[tuple[str, str | None]]:
    """Those to be written come first, since a save may be moving from one name to another."""
    return ledger.rows("SELECT path, text FROM upgrade_files ORDER BY text IS NULL")


def upgrade_if_needed(folder: DataFolder, ledger: Ledger, show_progress: ShowProgress) -> Settings | None:
    """Gives the old settings if the disk has not let their file be brought up to date."""
    file = ledger.file
    if not (file and file.was_read and (_files_to_change(ledger) or _has_old_files(folder.home, ledger))):
        return None
    from game.storage.upgrade.conversion import add_to_the_ledger, convert  # Loading it would slow every start.

    def wait() -> None:
        ledger.refresh()
        WRITER.wait()
        folder.deliver()

    settings = None
    with folder.taking_turns(folder.home / "upgrade", _LOCK_SECONDS):
        wait()  # Another running copy may have done it meanwhile.
        if not _files_to_change(ledger) and _has_old_files(folder.home, ledger):
            try:
                converted = convert(folder, show_progress)
            except UnreadableFileError:
                folder.tell(Notice(Trouble.UPGRADE_WAITS))
                return None
            settings = converted.settings
            ledger.change(partial(add_to_the_ledger, converted))
            wait()
        for name, text in _files_to_change(ledger) if file.is_up_to_date else ():
            if not _replace_old_file(folder, name, text):
                break
            ledger.execute("DELETE FROM upgrade_files WHERE path = ?", name)
        wait()
    return settings if _files_to_change(ledger) else None


def _replace_old_file(folder: DataFolder, name: str, text: str | None) -> bool:
    """It is kept in `before-upgrade/` first. A file that is in today's format already is left as it is."""
    path = folder.home / name
    if path.is_file():
        try:
            old = read_bytes(path, patient=True)
        except StorageError:
            return False
        if text and TODAYS_FORMAT.search(old.decode("utf-8", "replace")):
            return True
        if not folder.add_file(folder.home / OLD_FILES / name, old):
            return False
    return folder.write(path, text) if text else folder.remove(path)
