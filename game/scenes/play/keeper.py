"""Keeps one game safe as it is played: the autosave, the library, a `--record` file, and medals."""

from pathlib import Path

from game.shell.app import App
from game.storage.errors import StorageError
from game.storage.records import Record, save_record


class Keeper:
    def __init__(self, app: App) -> None:
        self._app = app
        self.file: Path | None = None
        self.owns_autosave = False
        """Whether Continue is this game yet. Another stays there until a move is played in this one."""
        self._turns_at_first: int | None = None
        self._shelved: Path | None = None
        self._file_failed = False

    def keep(self, record: Record) -> None:
        store, match = self._app.store, record.match
        self._write_file(record)
        if self._turns_at_first is None:
            self._turns_at_first = match.turns
            if match.outcome is None:
                return
        if match.outcome:
            self._shelved = store.shelve(record, self._shelved)
            self._award_medal(record)
            if self.owns_autosave:
                store.clear_autosave()
            self.owns_autosave = False
        elif any(seat.level == 0 for seat in record.seats):
            if not self.owns_autosave and (unfinished := store.saved_game()):
                store.shelve(unfinished)
            self.owns_autosave = True
            store.autosave(record)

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
        if len(winners) == 1 and record.seats[winners[0]].level == 0:
            level = min(seat.level for number, seat in enumerate(record.seats) if number != winners[0])
            if level > progress.beaten.get(match.game.id, 0):
                progress.beaten[match.game.id] = level
                self._app.store.save_progress()
