"""The ledger's automatic backups, in `backups/`. They are numbered, since the clock may be wrong."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.storage.folder import DataFolder
from game.storage.ledger.schema import DamagedLedgerError, NewerLedgerError, from_bytes, stamp_of

LATEST_KEPT = 3
DAYS_KEPT = 5
_NAME = re.compile(r"ledger-([0-9]{6,})-([0-9]{4}-[0-9]{2}-[0-9]{2})-(\w+)\.sqlite")


class DailyCopy(NamedTuple):
    number: int
    day: str
    state: str
    path: Path


def backups_in(home: Path) -> list[DailyCopy]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in (home / "backups").iterdir():
            if name := _NAME.fullmatch(path.name):
                found.append(DailyCopy(int(name[1]), name[2], name[3], path))
    return sorted(found, reverse=True)


def is_backed_up(home: Path, state: str) -> bool:
    return any(backup.state == state for backup in backups_in(home)[:1])


def back_up(folder: DataFolder, db: Connection, today: date) -> None:
    """Keeps the latest few, and the last of each of the last few days on which there was one."""
    earlier = backups_in(folder.home)
    number = earlier[0].number + 1 if earlier else 1
    path = folder.home / "backups" / f"ledger-{number:06}-{today}-{stamp_of(db)[1]}.sqlite"
    if folder.write_bytes(path, db.serialize()):
        for backup in _surplus(backups_in(folder.home)):
            folder.remove(backup.path)


def _surplus(backups: list[DailyCopy]) -> Iterator[DailyCopy]:
    days: set[str] = set()
    for rank, backup in enumerate(backups):
        is_last_of_a_recent_day = backup.day not in days and len(days) < DAYS_KEPT
        days.add(backup.day)
        if rank >= LATEST_KEPT and not is_last_of_a_recent_day:
            yield backup


def newest_sound_backup(home: Path) -> tuple[DailyCopy, Connection] | None:
    for backup in backups_in(home):
        with suppress(OSError, DamagedLedgerError, NewerLedgerError):
            return backup, from_bytes(backup.path.read_bytes())
    return None
