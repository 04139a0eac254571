"""The kept games, as the window sees them: listed from the ledger, and read from the disk in the background."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.core.ids import unique_stamp
from game.core.move_tree import Annotation, Variation, joined_notes
from game.core.result import Stakes
from game.engines.options import Table
from game.storage.folder import DataFolder
from game.storage.ledger.household import Household
from game.storage.ledger.library_index import (
    Filter,
    IndexEntry,
    count_games,
    entry_of,
    index,
    names_of_games,
    note_gone,
)
from game.storage.ledger.results import Results
from game.storage.records import Record
from game.storage.seats import seat_of
from game.storage.shelf import RecordFiles, Replaced, shelf_name

_INDEXED_AT_ONCE = 24
"""So that a game's save never waits long behind a folder of files that were copied in."""


class Library:
    """With no folder, it is always empty."""

    def __init__(self, folder: DataFolder | None, household: Household, results: Results) -> None:
        self._folder = folder
        self._household = household
        self._results = results
        self._ledger = household.ledger
        self.shelf = RecordFiles(folder) if folder else None
        self.unindexed: list[str] | None = []
        """The files that `look` has found and not yet read; None until it has listed the folder."""

    def count(self, chosen: Filter) -> int:
        return count_games(self._ledger, chosen)

    def names(self, chosen: Filter, first: int = 0, most: int = -1) -> list[str]:
        """Newest first."""
        return names_of_games(self._ledger, chosen, first, most)

    def name_of(self, record: Record) -> str | None:
        """Of the file that holds this game, however it came by it."""
        query = "SELECT name FROM library WHERE fingerprint = ? AND present ORDER BY name = ? DESC, name"
        name: str | None = self._ledger.value(query, record.fingerprint(), shelf_name(record))
        return name

    def has_file(self, name: str) -> bool:
        return bool(self._ledger.value("SELECT present FROM library WHERE name = ?", name))

    # Files that were copied in or deleted by hand

    def look(self) -> None:
        """Brings the index into line with the folder, in the background. Nothing that it finds counts for anybody."""
        shelf = self.shelf
        file = self._ledger.file
        if self._folder and shelf and file and self.unindexed == []:
            self.unindexed = None
            self._folder.ask(lambda: _differences(shelf.names(), file.library_names()), self._note_differences)

    def _note_differences(self, differences: tuple[set[str], set[str]]) -> None:
        new, gone = differences
        if gone:
            self._ledger.change(partial(note_gone, gone))
        self.unindexed = sorted(name for name in new if not self.has_file(name))
        self._index_some([])

    def _index_some(self, entries: list[IndexEntry]) -> None:
        if entries:
            self._ledger.change(partial(index, entries))
        if self._folder and self.shelf and self.unindexed:
            self._folder.ask(partial(_entries, self.shelf, self.unindexed[-_INDEXED_AT_ONCE:]), self._indexed)

    def _indexed(self, entries: list[IndexEntry]) -> None:
        self.unindexed = (self.unindexed or [])[:-_INDEXED_AT_ONCE]
        self._index_some(entries)

    # Reading

    def read(self, names: Sequence[str], then: Callable[[dict[str, Record | None]], object]) -> None:
        """A file that will not open gives None, and leaves the list."""
        shelf = self.shelf

        def hand_over(records: dict[str, Record | None]) -> None:
            if gone := {name for name, record in records.items() if record is None}:
                self._ledger.change(partial(note_gone, gone))
            then({name: record and self._as_shown(name, record) for name, record in records.items()})

        if self._folder and shelf:
            self._folder.ask(lambda: {name: shelf.read(name) for name in names}, hand_over)

    def _as_shown(self, name: str, record: Record) -> Record:
        """Its people have the names and portraits that they have now, and the ledger says what it counted for."""
        ids = dict(self._ledger.rows("SELECT seat, person FROM library_seats WHERE name = ?", name))
        seats = list(record.seats)
        for number, seat in enumerate(seats):
            if not seat.level and (person := self._household.person(seat.person or ids.get(number))):
                now = seat_of(person)
                seats[number] = replace(
                    seat, name=now.name, portrait=now.portrait, number=now.number, person=now.person
                )
        is_ours = self._results.has(record.id) or any(self._household.person(seat.person) for seat in seats)
        stakes = record.stakes if is_ours else Stakes(practice=record.stakes.practice)
        shown = replace(record, seats=tuple(seats), stakes=replace(stakes, rated=self._results.was_rated(record.id)))
        if self._ledger.value("SELECT fingerprint FROM library WHERE name = ?", name) != record.fingerprint():
            edited = entry_of(name, shown)._replace(fingerprint=record.fingerprint())
            self._ledger.change(partial(index, [edited]))
        return shown

    def open(self, record: Record, name: str | None, then: Callable[["Notebook"], object]) -> None:
        """Fetches what is kept with a game. `name` is its file, if it was chosen in the library."""
        shelf = self.shelf
        found = name or self.name_of(record)
        if not (self._folder and shelf and found):
            then(Notebook(self, record))
            return

        def fetch() -> Notebook:
            shelved = shelf.read(found)
            if shelved is None or shelved.match.moves != record.match.moves:
                return Notebook(self, record)
            variations = shelved.variations + tuple(
                each for each in record.variations if each not in shelved.variations
            )
            both = replace(shelved, variations=variations, notes=joined_notes(shelved.notes, record.notes))
            kept = shelved if name else both
            return Notebook(self, kept, found, shelf.analysis(found, shelved))

        self._folder.ask(fetch, then)

    # Changes

    def put(self, name: str, record: Record, replacing: Replaced = ()) -> None:
        if self._folder and self.shelf:
            self._folder.submit(partial(self.shelf.put, name, record.snapshot(), replacing))
            self.note(name, record)

    def note(self, name: str, record: Record) -> None:
        """For a game that is on its way to that file."""
        if self.shelf and not self.has_file(name):
            self._ledger.change(partial(index, [entry_of(name, record)]))

    def add(self, record: Record) -> tuple[str, bool]:
        """As somebody else's game. Gives its file's name, and whether it is new; if not, it adds lines and notes."""
        record = replace(record.for_others(), id=unique_stamp())
        there = self.name_of(record)
        self.put(there or shelf_name(record), record)
        return there or shelf_name(record), there is None

    def remove(self, name: str) -> None:
        """Its result stays in the ledger."""
        if self._folder and self.shelf:
            self._folder.submit(partial(self.shelf.remove, name))
            self._ledger.execute("DELETE FROM library WHERE name = ?", name)

    def keep_analysis(self, name: str, record: Record, table: Table) -> None:
        if self._folder and self.shelf:
            self._folder.submit(partial(self.shelf.keep_analysis, name, record, table))


def _differences(files: set[str] | None, indexed: set[str]) -> tuple[set[str], set[str]]:
    """What is new, and what has gone."""
    return (set(), set()) if files is None else (files - indexed, indexed - files)


def _entries(shelf: RecordFiles, names: list[str]) -> list[IndexEntry]:
    return [entry_of(name, record) for name in names if (record := shelf.read(name))]


class Notebook:
    """What is kept with a game under review: variations and notes in its own file, and the coach's work in a cache."""

    def __init__(self, library: Library, record: Record, name: str = "", analysis: Table | None = None) -> None:
        self._library = library
        self._name = name
        self._record = record.snapshot()
        self.analysis = analysis or {}

    @property
    def variations(self) -> tuple[Variation, ...]:
        return self._record.variations

    @property
    def notes(self) -> tuple[Annotation, ...]:
        return self._record.notes

    @property
    def outside_library(self) -> bool:
        return self._library.shelf is not None and not self._name

    def keep_variations(self, variations: tuple[Variation, ...], notes: tuple[Annotation, ...] = ()) -> None:
        """A game that is not in the library is put there."""
        if (variations, notes) != (self.variations, self.notes):
            replacing: Replaced = (*self.variations, *self.notes)
            self._record = replace(self._record, variations=variations, notes=notes)
            if self._name:
                self._library.put(self._name, self._record, replacing)
            else:
                self._name, _is_new = self._library.add(self._record)

    def keep_analysis(self, table: Table) -> None:
        """Only for a game in the library."""
        self.analysis = table
        if self._name:
            self._library.keep_analysis(self._name, self._record, table)
