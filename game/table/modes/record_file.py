"""The file that `play --record` keeps up to date."""

from functools import partial
from pathlib import Path

from game.storage.errors import StorageError
from game.storage.record_file import save_record
from game.storage.records import Record
from game.storage.writer import WRITER


class RecordFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._failure = ""
        self._told = False

    def write(self, record: Record) -> None:
        WRITER.submit(partial(self._write, record.snapshot()))

    def _write(self, record: Record) -> None:
        try:
            save_record(self._path, record)
        except StorageError as error:
            self._failure = str(error)

    def take_failure(self) -> str:
        """Only the first is told."""
        failure = "" if self._told else self._failure
        self._told |= bool(failure)
        return failure
