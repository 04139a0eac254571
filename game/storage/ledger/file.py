"""`ledger.sqlite` itself. Once it is open, only the writer's thread calls these methods."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.core.ids import random_id
from game.storage.files import toml_names
from game.storage.folder import OLD_FILES, DataFolder
from game.storage.ledger import backups
from game.storage.ledger.schema import (
    Change,
    DamagedLedgerError,
    NewerLedgerError,
    add_later_tables,
    checked,
    connect,
    copy_of,
    is_damage,
    new_database,
    stamp_of,
)
from game.storage.notices import Notice, Trouble
from game.words import _, ngettext

NAME = "ledger.sqlite"
_LOCK_SECONDS = 10


class FreshCopy(NamedTuple):
    db: Connection
    changes: int
    """How many of this run's changes it holds."""


def what_is_missing(day: str, games: int) -> str:
    if not day:
        return _("No backup of it can be read, so people and results begin again. Your games are still in the library.")
    told = _("The backup of {day} has taken its place. Any results and progress since then are missing.")
    uncounted = ngettext("{count} game in the library is newer.", "{count} games in the library are newer.", games)
    return " ".join([told.format(day=day), uncounted.format(count=games)] if games else [told.format(day=day)])


class LedgerFile:
    """It keeps every change of this run, so that none is lost to a failing disk, or to a file that must be replaced."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.path = folder.home / NAME
        self._changes: list[Change] = []
        self._written = 0
        self._stamp = ("", "")
        """The file's epoch and state, as we last saw them."""
        self._window_is_behind = False
        self.is_newer = False
        self.was_read = True
        """False while the window has only an empty ledger in place of this one."""

    @property
    def is_up_to_date(self) -> bool:
        return self._written == len(self._changes)

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        """Briefly, so that the file can be replaced, copied or synced between two uses."""
        if not os.path.lexists(self.path):
            raise DamagedLedgerError
        try:
            # If it goes just now, this creates an empty file, which counts as damaged.
            with closing(connect(str(self.path))) as db:
                yield db
        except sqlite3.Error as error:
            if is_damage(error):
                raise DamagedLedgerError from error
            raise

    def _read(self) -> Connection:
        with self._connected() as db:
            db.execute("BEGIN")
            stamp_of(db)  # This takes the lock or times out, where `backup` would wait for ever.
            return checked(copy_of(db))

    def open(self) -> Connection:
        """A copy in memory, whatever is wrong with the file. Nothing is created for a new household."""
        try:
            db = self._read_or_recover() or new_database()
        except NewerLedgerError:
            self._leave_to_a_newer_release()
            db = new_database()
            self.was_read = False
        except sqlite3.Error:
            self._folder.tell(Notice(Trouble.UNREADABLE, NAME))
            self._folder.has_failed = True
            db = new_database()
            self.was_read = False
        self._stamp = stamp_of(db)
        return db

    def _leave_to_a_newer_release(self) -> None:
        self.is_newer = True
        self._folder.tell(Notice(Trouble.NEWER, NAME))

    def _is_lost(self) -> bool:
        home = self._folder.home
        return os.path.lexists(self.path) or bool(backups.backups_in(home)) or (home / OLD_FILES).exists()

    def _read_or_recover(self) -> Connection | None:
        with suppress(DamagedLedgerError):
            return self._read()
        if not self._is_lost():
            return None
        with self._folder.taking_turns(self.path, _LOCK_SECONDS):
            with suppress(DamagedLedgerError):
                return self._read()  # Another running copy has just recovered it.
            return self._recover()

    def _recover(self) -> Connection:
        found = backups.newest_sound_backup(self._folder.home)
        day, db = (found[0].day, found[1]) if found else ("", new_database())
        with db:
            db.execute("UPDATE household SET epoch = ?, state = ?", (random_id(), random_id()))
        indexed = {name for (name,) in db.execute("SELECT name FROM library")}
        newer = len((toml_names(self._folder.home / "library") or set()) - indexed)
        # A journal that was left beside the old file would be played into the new one.
        if all(map(self._folder.move_aside, (self.path.with_name(f"{NAME}-journal"), self.path))):
            self._folder.write_bytes(self.path, db.serialize())
        self._folder.tell(Notice(Trouble.RECOVERED, NAME, partial(what_is_missing, day, newer)))
        return db

    def create(self) -> None:
        """Whole or not at all, so that an empty file is never a new ledger."""
        with self._folder.taking_turns(self.path, _LOCK_SECONDS):
            if not os.path.lexists(self.path):
                self._folder.write_bytes(self.path, new_database().serialize())

    # Writing

    def add(self, change: Change, seen_by_the_window: bool = True) -> None:
        self._changes.append(change)
        if not seen_by_the_window:
            self._window_is_behind = True
        self.write()

    def write(self) -> None:
        """All that is unwritten, in one transaction. If the disk refuses, it waits for the next call."""
        if self.is_newer or self.is_up_to_date:
            return
        try:
            try:
                self._apply()
            except DamagedLedgerError:
                if self._read_or_recover() is None:
                    self.create()
                self._apply()
        except NewerLedgerError:
            self._leave_to_a_newer_release()
        except (DamagedLedgerError, sqlite3.Error):
            self._folder.tell_unwritable()

    def _apply(self) -> None:
        with self._connected() as db:
            db.execute("BEGIN IMMEDIATE")
            epoch, state = stamp_of(db)
            add_later_tables(db)
            first = self._written if epoch == self._stamp[0] else 0
            for change in self._changes[first:]:
                _apply_one(db, change)
            new_state = random_id()
            db.execute("UPDATE household SET state = ?", (new_state,))
            db.commit()
        if (epoch, state) != self._stamp:
            self._window_is_behind = True
        self._stamp = epoch, new_state
        self._written = len(self._changes)

    # Reading

    def fresh_copy(self) -> FreshCopy | None:
        """If the file holds anything that the window's copy lacks, such as another running copy's results."""
        with suppress(DamagedLedgerError, NewerLedgerError, sqlite3.Error):
            with self._connected() as db:
                stamp = stamp_of(db)
            if stamp[0] != self._stamp[0] and self._written:
                self._written = 0  # A backup has taken its place.
                self.write()
            if self._window_is_behind or stamp != self._stamp:
                copy = self._read()
                self._stamp = stamp_of(copy)
                self._window_is_behind = False
                self.was_read = True
                return FreshCopy(copy, self._written)
        return None

    def whole(self) -> Connection | None:
        """A copy with all of this run's changes, written or not. None if the file cannot be read."""
        try:
            db = self._read_or_recover() or new_database()
        except (NewerLedgerError, sqlite3.Error):
            return None
        with db:
            db.execute("BEGIN")
            for change in self._changes[self._written if stamp_of(db)[0] == self._stamp[0] else 0 :]:
                _apply_one(db, change)
        return db

    def library_names(self) -> set[str]:
        with suppress(DamagedLedgerError, sqlite3.Error), self._connected() as db:
            return {name for (name,) in db.execute("SELECT name FROM library WHERE present")}
        return set()

    @property
    def wants_a_backup(self) -> bool:
        return not self.is_newer and self.path.is_file() and not backups.is_backed_up(self._folder.home, self._stamp[1])

    def back_up(self) -> None:
        """Unless the newest backup is of this very state."""
        if self.wants_a_backup:
            with suppress(NewerLedgerError, sqlite3.Error):
                db = self._read_or_recover()
                if db and not backups.is_backed_up(self._folder.home, stamp_of(db)[1]):
                    backups.back_up(self._folder, db, date.today())


def _apply_one(db: Connection, change: Change) -> None:
    """A change is passed over if it speaks of someone whom the file has lost, as it can after a recovery."""
    db.execute("SAVEPOINT change")
    try:
        change(db)
    except sqlite3.IntegrityError:
        db.execute("ROLLBACK TO change")
    db.execute("RELEASE change")
