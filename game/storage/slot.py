"""A place for one unfinished game, as the window's thread sees it."""

from collections.abc import Callable
from functools import partial

from game.storage.folder import DataFolder
from game.storage.records import Record
from game.storage.saves import Saves
from game.storage.writer import WRITER


class SaveSlot:
    def __init__(self, folder: DataFolder | None, place: str) -> None:
        self._saves = folder and Saves(folder, place)
        self._in_play: Record | None = None
        """Our own game, so that it can be continued even when the disk fails."""
        self._last_found: Record | None = None
        self._jobs_given = self._jobs_done = 0

    def _submit(self, job: Callable[[], object]) -> None:
        def counted() -> None:
            try:
                job()
            finally:
                self._jobs_done += 1

        self._jobs_given += 1
        WRITER.submit(counted)

    def keep(self, record: Record) -> None:
        """A finished game goes to the library. Any other takes the slot, and sends the last one there."""
        if not record.match.outcome:
            self._in_play, self._last_found = record, None
        elif (last := self._in_play or self._last_found) and last.id == record.id:
            self._in_play = self._last_found = None
        if self._saves:
            self._submit(partial(self._saves.keep, record))

    def game(self, take: bool = False) -> Record | None:
        """To `take` it is to keep other running copies from offering it. Only that may wait for the writer."""
        if self._saves and not self._in_play:
            if take and self._jobs_done < self._jobs_given:
                WRITER.wait()
            if self._jobs_done == self._jobs_given:
                self._last_found = self._saves.newest(take)
                self._in_play = self._last_found if take else None
        record = self._in_play or self._last_found
        return record and record.snapshot()

    def vacate(self) -> None:
        """Sends the game to the library, unfinished."""
        self._in_play = self._last_found = None
        if self._saves:
            self._submit(self._saves.shelve_all)

    def close(self) -> None:
        if self._saves:
            self._submit(self._saves.close)
