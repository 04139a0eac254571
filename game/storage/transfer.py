"""Backing up and restoring, for the window and for the commands. Each answers through `then`, and neither waits."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.storage.archive import Backup, read_backup, restore_files, write_backup
from game.storage.errors import StorageError
from game.storage.ledger.merge import merge
from game.storage.store import Store
from game.words import _

T = TypeVar("T")
Answer = Callable[[T | StorageError], object]


def _ask(store: Store, job: Callable[[], T], then: Answer[T]) -> None:
    def attempt() -> T | StorageError:
        try:
            return job()
        except StorageError as error:
            return error

    if store.folder:
        store.folder.ask(attempt, then)
    else:
        then(StorageError(_("There is no data folder.")))


def back_up(store: Store, path: Path, then: Answer[None]) -> None:
    def write() -> None:
        assert store.folder and store.ledger.file
        write_backup(path, store.folder, store.ledger.file)

    _ask(store, write, then)


def open_backup(store: Store, path: Path, then: Answer[Backup]) -> None:
    _ask(store, partial(read_backup, path), then)


def restore(store: Store, backup: Backup, then: Answer[None]) -> None:
    """Adds it to what is here, and removes nothing. If it is cut off, another restore completes it."""
    file = store.ledger.file

    def add_the_files() -> None:
        assert store.folder and store.library.shelf and file
        restore_files(backup, store.folder, store.library.shelf, file)

    def check_the_ledger() -> None:
        if not (file and file.is_up_to_date):
            raise StorageError(
                _("{file} cannot be written. Make room on the disk, and restore again.").format(
                    file=file and file.path.name
                )
            )

    def add_the_ledger(failure: StorageError | None) -> None:
        if failure:
            then(failure)
            return
        store.ledger.add_in_the_background(partial(merge, backup.ledger))
        store.saves.refresh()
        store.read_settings_again()
        _ask(store, check_the_ledger, then)

    _ask(store, add_the_files, add_the_ledger)
