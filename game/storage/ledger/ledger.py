"""The ledger as the window sees it: a copy in memory, so that no screen waits for the disk.

A change is made to the copy at once, and to the file in the background. If the file turns out to hold more, because
another copy of the game is running, the window is handed a fresh copy.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.storage.folder import DataFolder
from game.storage.ledger.file import FreshCopy, LedgerFile
from game.storage.ledger.schema import Change, new_database


class Ledger:
    """With no folder, it lasts as long as this object."""

    def __init__(self, folder: DataFolder | None) -> None:
        self._folder = folder
        self.file = LedgerFile(folder) if folder else None
        self.db = self.file.open() if self.file else new_database()
        self._changes: list[Change] = []
        self.copies = 0
        """How often the copy has been replaced by a fresh one."""
        self.when_replaced: Callable[[], None] = lambda: None

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.db.execute(query, values).fetchall()

    def column(self, query: str, *values: object) -> list[Any]:
        return [first for (first,) in self.rows(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        """None if there is no row."""
        return next(iter(self.column(query, *values)), None)

    def change(self, change: Change) -> None:
        """Whole or not at all."""
        with self.db:
            change(self.db)
        if self._folder and self.file:
            self._changes.append(change)
            self._folder.submit(partial(self.file.add, change))
            self.refresh()

    def execute(self, statement: str, *values: object) -> None:
        self.change(lambda db: db.execute(statement, values))

    def add_in_the_background(self, change: Change) -> None:
        """For a change that is too long for the window's thread. It shows once the disk has it."""
        if self._folder and self.file:
            self._changes.append(lambda db: None)
            self._folder.submit(partial(self.file.add, change, seen_by_the_window=False))
            self.refresh()

    def refresh(self) -> None:
        if self._folder and self.file:
            self._folder.ask(self.file.fresh_copy, self._take)

    def _take(self, fresh: FreshCopy | None) -> None:
        if fresh:
            for change in self._changes[fresh.changes :]:
                with suppress(sqlite3.IntegrityError), fresh.db:
                    change(fresh.db)
            self.db.close()
            self.db = fresh.db
            self.copies += 1
            self.when_replaced()
