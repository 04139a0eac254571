"""A backup that the user asks for: one zip file with all that they have stored. For the writer's thread."""

import io
import os
import re
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from sqlite3 import Connection

from game.core.ids import STAMP
from game.storage import tables
from game.storage.errors import NewerFormatError, StorageError
from game.storage.files import MAX_BYTES, check_replaceable, decoded, read_bytes, within, write_bytes
from game.storage.folder import DataFolder
from game.storage.ledger.file import NAME, LedgerFile
from game.storage.ledger.merge import merge
from game.storage.ledger.schema import VERSION, DamagedLedgerError, NewerLedgerError, from_bytes
from game.storage.ledger.settling import is_settled
from game.storage.records import read_record
from game.storage.shelf import RecordFiles
from game.words import _

MOST_BYTES = 500_000_000
MOST_FILES = 500_000
"""In a backup, unpacked."""
_LABEL = "kairai-arcade-backup.toml"
_LITTER = re.compile(r"\..*|thumbs\.db|desktop\.ini", re.IGNORECASE)
_MADE = ("rosters", "levels", "set-ups", "workshop")
_KEPT = ("settings.toml", "kiosk.toml", "saves", "library", "exports", *_MADE, "kiosk", "before-upgrade")
"""The rest of the data folder is the ledger, its automatic backups, caches, locks and what was set aside."""


@dataclass(frozen=True)
class Backup:
    ledger: Connection
    files: dict[str, bytes]
    """By path in the data folder."""

    @property
    def people(self) -> int:
        return int(self.ledger.execute("SELECT count(*) FROM people WHERE status = 'member'").fetchone()[0])

    @property
    def games(self) -> int:
        return len([name for name in self.files if name.startswith(("library/", "saves/"))])


def _own_files(home: Path) -> Iterator[Path]:
    for name in _KEPT:
        for path in [home / name] if (home / name).is_file() else sorted((home / name).rglob("*")):
            if path.is_file() and not path.name.startswith("."):
                yield path


def _is_a_backup(data: bytes) -> bool:
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return _LABEL in archive.namelist()
    return False


def write_backup(path: Path, folder: DataFolder, ledger: LedgerFile) -> None:
    """Raises StorageError, and leaves what was there, if it cannot be written whole or is not ours to replace."""
    with within(path):
        refusal = _("This file is not a backup of this game, so it will not be replaced. Choose another name.")
        check_replaceable(path, _is_a_backup, refusal, MOST_BYTES)
        if (db := ledger.whole()) is None:
            raise StorageError(_("The file of people and results cannot be read, so no backup was made."))
        packed = io.BytesIO()
        size = 0
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(_LABEL, f"format = {VERSION}\n")
            archive.writestr(NAME, db.serialize())
            for file in _own_files(folder.home):
                if os.path.realpath(file) != os.path.realpath(path):
                    name = file.relative_to(folder.home).as_posix().encode("utf-8", "replace").decode()
                    with within(name):
                        archive.writestr(name, data := read_bytes(file, patient=True, limit=MOST_BYTES))
                    size += len(data)
                    _check_size(size + archive.getinfo(NAME).file_size, len(archive.filelist))
        write_bytes(path, packed.getvalue())


def _check_size(size: int, files: int) -> None:
    if size > MOST_BYTES or files > MOST_FILES:
        raise StorageError(_("A backup can hold at most 500 MB, in 500,000 files."))


def _is_safe(name: str) -> bool:
    """It must lead to one of our own places, on every system."""
    parts = name.split("/")
    return parts[0] in _KEPT and all(part.strip(". ") for part in parts) and not re.search(r"[\\:\x00-\x1f]", name)


def read_backup(path: Path) -> Backup:
    """Raises StorageError unless all of it is sound."""
    damaged = StorageError(_("It is not a backup of this game, or it is damaged. Nothing has been restored."))
    with within(path):
        packed = read_bytes(path, patient=True, limit=MOST_BYTES)
        _check_size(len(packed), 0)
        try:
            with zipfile.ZipFile(io.BytesIO(packed)) as archive:
                members = [each for each in archive.infolist() if not each.is_dir()]
                _check_size(sum(each.file_size for each in members), len(members))
                files = {each.filename: archive.read(each) for each in members}
            # Someone who unpacks it and packs it again may leave it inside a folder, with their system's own files.
            [label] = [PurePosixPath(name) for name in files if PurePosixPath(name).name == _LABEL]
            top = "" if label.name == str(label) else f"{label.parent}/"
            files = {
                name.removeprefix(top): data
                for name, data in files.items()
                if name.startswith(top) and not _LITTER.fullmatch(PurePosixPath(name).name)
            }
            tables.parse(decoded(files.pop(_LABEL)), VERSION)
            backup = Backup(from_bytes(files.pop(NAME)), files)
        except NewerLedgerError as error:
            raise NewerFormatError(_("It is from a newer version of the game.")) from error
        except StorageError:
            raise
        except (
            zipfile.BadZipFile,
            zlib.error,
            DamagedLedgerError,
            KeyError,
            ValueError,
            EOFError,
            RuntimeError,
        ) as error:
            raise damaged from error
        if not all(map(_is_safe, backup.files)):
            raise damaged
        return backup


def restore_files(backup: Backup, folder: DataFolder, shelf: RecordFiles, ledger: LedgerFile) -> None:
    """The ledger is to follow. Raises StorageError if it would not take the backup, or the disk a file."""
    if (trial := ledger.whole()) is None:
        raise StorageError(_("The file of people and results cannot be read, so nothing has been restored."))
    shelved = {stamp[0] for name in shelf.names() or () if (stamp := STAMP.match(name))}
    over = {name for name in backup.files if name.startswith("saves/") and _is_over(name, shelved, trial)}
    try:
        merge(backup.ledger, trial)
    except (sqlite3.Error, ValueError, TypeError) as error:
        raise StorageError(
            _("It is not a backup of this game, or it is damaged. Nothing has been restored.")
        ) from error
    ledger.create()  # Beside `before-upgrade/`, a ledger that is not there yet would be taken for lost.
    for name, data in backup.files.items():
        path = folder.home / name
        if name in over or (os.path.lexists(path) and _joins_its_own(name, data, folder, shelf)):
            continue
        if not folder.add_file(path, data):
            raise StorageError(
                _("{file} cannot be written. Make room on the disk, and restore again.").format(file=name)
            )


def _is_over(save: str, shelved: set[str], db: Connection) -> bool:
    game_id = PurePosixPath(save).stem
    return game_id in shelved or is_settled(db, game_id)


def _joins_its_own(name: str, data: bytes, folder: DataFolder, shelf: RecordFiles) -> bool:
    """For a file that is here already: a save stays as it is, and a kept game gains the backup's lines and notes."""
    place, _slash, file_name = name.partition("/")
    if place != "library" or "/" in file_name:
        return place == "saves"
    with suppress(StorageError):
        if read_bytes(folder.home / name, patient=True, limit=MAX_BYTES) == data:
            return True
        theirs = read_record(decoded(data))
        ours = shelf.read(file_name)
        if ours and ours.fingerprint() == theirs.fingerprint():
            shelf.put(file_name, theirs)
            return True
    return False
