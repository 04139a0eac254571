"""Keeps one game safe as it is played: the autosave, the library, a `--record` file, and medals."""

from pathlib import Path

from game.shell.app import App
from game.shell.party import Member
from game.storage.errors import StorageError
from game.storage.record_file import save_record
from game.storage.records import Record


class Keeper:
    def __init__(self, app: App, members: list[Member]) -> None:
        self._app = app
        self.members = members
        self.file: Path | None = None
        self._begun = False
        self._shelved: Path | None = None
        self._file_failed = False

    def keep(self, record: Record) -> None:
        store, match = self._app.store, record.match
        self._write_file(record)
        if not self._begun:
            self._begun = True
            return
        if match.outcome:
            self._shelved = store.shelve(record, self._shelved)
            self._award_medal(record)
            if self._app.saved_by is self:
                store.clear_autosave()
        elif any(seat.level == 0 for seat in record.seats):
            # The game that Continue held makes way at this one's first move, and goes to the library.
            if self._app.saved_by is not self and (unfinished := store.saved_game()):
                store.shelve(unfinished)
            self._app.saved_by = self
            store.start_autosave(record)

    def _write_file(self, record: Record) -> None:
        try:
            if self.file:
                save_record(self.file, record)
        except StorageError as error:
            if not self._file_failed:
                self._app.notices.append(str(error))
            self._file_failed = True

    def _award_medal(self, record: Record) -> None:
        """For a person who has beaten computers alone: the level of the weakest of them."""
        match, progress = record.match, self._app.store.progress
        winners = match.outcome.winners if match.outcome else ()
        if not record.practice and len(winners) == 1 and record.seats[winners[0]].level == 0:
            level = min(seat.level for number, seat in enumerate(record.seats) if number != winners[0])
            if level > progress.beaten.get(match.game.id, 0):
                progress.beaten[match.game.id] = level
                self._app.store.save_progress()
