"""The games in play, as the window sees them, and the one way in which a game ends.

The order is: save the last move, settle, move the record to the library. A start settles any finished game that is
still in `saves/`, so a kill at any point costs nothing.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.result import Result, Stakes, result_of
from game.storage.folder import DataFolder
from game.storage.ledger.household import Household
from game.storage.ledger.results import Results
from game.storage.ledger.under_way import bring_to_the_front, recency
from game.storage.library import Library
from game.storage.records import Record
from game.storage.save_files import SaveFiles
from game.storage.shelf import shelf_name

FREE_PLAY = ""
"""A slot holds one unfinished game. Besides this one, each person's ladder and each cup has its own, under its id."""


def slot_of(record: Record) -> str:
    if record.stakes.cup:
        return record.stakes.cup.cup
    if record.stakes.rung:
        return next((seat.person for seat in record.seats if seat.person), FREE_PLAY)
    return FREE_PLAY


class Saves:
    """With no folder, a game can be continued until the program ends."""

    def __init__(self, folder: DataFolder | None, household: Household, results: Results, library: Library) -> None:
        self._folder = folder
        self._household = household
        self._results = results
        self._library = library
        self._ledger = household.ledger
        self._own: dict[str, Record] = {}
        """The unfinished games that this run has played or taken up."""
        self._found: dict[str, Record] = {}
        """Those that were free to continue when the folder was last read."""
        self._leaving: set[str] = set()
        self.files: SaveFiles | None = None
        if folder and library.shelf and (file := self._ledger.file):
            self.files = SaveFiles(folder, library.shelf, lambda: file.is_up_to_date)
            unwritten = self._ledger.rows("SELECT path, text FROM upgrade_files WHERE path LIKE 'saves/%'")
            self.files.unwritten = {folder.home / path: text for path, text in unwritten}
            self._note_found(self.files.free_games())

    def refresh(self) -> None:
        """Looks for games that another running copy has left or taken."""
        if self._folder and self.files:
            self._folder.ask(self.files.free_games, self._note_found)

    def _is_ours(self, record: Record) -> bool:
        return any(self._household.person(seat.person) for seat in record.seats)

    def _vetted(self, record: Record) -> Record:
        """A game that nobody from here was playing can be continued only as practice."""
        return record if self._is_ours(record) else replace(record.for_others(), stakes=Stakes(practice=True))

    def _note_found(self, records: list[Record]) -> None:
        self._found = {}
        file = self._ledger.file
        for record in records:
            if record.id in self._own or record.id in self._leaving:
                continue
            if not (record.match.outcome or self._results.has(record.id)):
                self._found[record.id] = self._vetted(record)
            elif file and file.was_read:  # Or else we cannot tell whose it is.
                if record.match.outcome and self._is_ours(record):
                    referee = record.referee(self._household.players_of(record.seats))
                    self._results.settle(result_of(referee, record.stakes, record.date and record.date.date()))
                self._shelve(record.id)

    def game(self, slot: str = FREE_PLAY) -> Record | None:
        """The one to offer. To play it, `take` it."""
        games = [record for record in (self._found | self._own).values() if slot_of(record) == slot]
        games.sort(key=lambda record: (record.id in self._own, recency(self._ledger, record.id), record.id))
        return games[-1].snapshot() if games else None

    @property
    def on_offer(self) -> list[tuple[str, int]]:
        """Each game that can be continued, with its length."""
        return [(record.id, record.match.turns) for record in (self._found | self._own).values()]

    def is_in_play(self, game_id: str) -> bool:
        return game_id in self._own

    def take(self, slot: str, then: Callable[[Record | None], object]) -> None:
        """Hands over that slot's game as the disk has it, and keeps other running copies from offering it."""
        offered = self.game(slot)
        if not (offered and self._folder and self.files) or offered.id in self._own:
            then(offered)
            return

        def taken(record: Record | None) -> None:
            self._found.pop(offered.id, None)
            if record and (record.match.outcome or self._results.has(record.id)):
                self._note_found([*self._found.values(), record])
            elif record:
                self._own[record.id] = self._vetted(record)
            then(self._own[offered.id].snapshot() if offered.id in self._own else None)

        self._ledger.refresh()
        self._folder.ask(partial(self.files.take, offered.id), taken)

    def keep(self, record: Record) -> None:
        """An unfinished game takes its slot, and sends the one that was offered there to the library."""
        displaced = self.game(slot_of(record)) if record.id not in self._own else None
        self._own[record.id] = record.snapshot()
        bring_to_the_front(self._ledger, record.stakes.cup.cup if record.stakes.cup else record.id)
        self._save(record)
        if displaced and displaced.id != record.id:
            self._shelve(displaced.id)

    def finish(self, record: Record, result: Result) -> None:
        self._save(record)
        self._results.settle(result)
        self._shelve(record.id)
        self._library.note(shelf_name(record), record)

    def vacate(self, slot: str) -> None:
        """Sends its game to the library, unfinished."""
        if record := self.game(slot):
            self._shelve(record.id)

    def _save(self, record: Record) -> None:
        self._household.enrol(*self._household.players_of(record.seats))
        if self._folder and self.files:
            self._folder.submit(partial(self.files.save, record.snapshot()))

    def _shelve(self, game_id: str) -> None:
        def shelved(record: Record | None) -> None:
            self._leaving.discard(game_id)
            if record:
                self._library.note(shelf_name(record), record)

        self._own.pop(game_id, None)
        self._found.pop(game_id, None)
        if self._folder and self.files:
            self._leaving.add(game_id)
            self._folder.ask(partial(self.files.shelve, game_id), shelved)
        if self._ledger.value("SELECT 1 FROM under_way WHERE id = ?", game_id):
            self._ledger.execute("DELETE FROM under_way WHERE id = ?", game_id)
