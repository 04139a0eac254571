"""Everything that the game keeps for the player. Nothing here raises for disk trouble: see `take_notices`."""

import os
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from game.people import Person
from game.storage.cup_file import CupFile
from game.storage.files import toml_files
from game.storage.folder import DataFolder
from game.storage.household import Household
from game.storage.kept import KeptFile, ours_wins
from game.storage.notebook import Notebook, analysis_path
from game.storage.notices import Notice
from game.storage.puzzle_log import PuzzleLogs
from game.storage.records import Record, write_record
from game.storage.saves import shelf_name
from game.storage.seats import seat_of
from game.storage.settings import Progress, Settings
from game.storage.slot import SaveSlot
from game.storage.writer import WRITER

if TYPE_CHECKING:
    from game.storage.library import Library
    from game.storage.standings import Standings

__all__ = ["Notice", "Store"]


class Store:
    """With no `home`, no file is touched, and there is no library."""

    def __init__(self, home: Path | None) -> None:
        self.home = home
        self._folder = None if home is None else DataFolder(home)
        self._settings_file = self._folder and KeptFile(self._folder, "settings.toml", Settings, ours_wins)
        self.settings = self._settings_file.load() if self._settings_file else Settings()
        self.household = Household(self._folder)
        self.puzzle_logs = PuzzleLogs(self._folder)
        self.cup = CupFile(self._folder)
        self._continue_slot = SaveSlot(self._folder, "saves")
        self._bout_slots: dict[int, SaveSlot] = {}
        self._move_names_to_people()

    def _move_names_to_people(self) -> None:
        settings = self.settings
        names, portraits = settings.names or [], settings.portraits or []
        if not any(names + portraits):
            settings.names = settings.portraits = None
        elif self.household.adopt(names, portraits):
            settings.names = settings.portraits = None
            self.save_settings()

    def save_settings(self) -> None:
        if self._settings_file:
            self._settings_file.save(self.settings)

    @property
    def progress(self) -> Progress:
        """Of the person who is playing."""
        return self.household.progress_of(self.household.playing)

    def save_progress(self) -> None:
        self.household.save_progress(self.household.playing)

    def take_notices(self) -> list[Notice]:
        if not self._folder or WRITER.busy:
            return []
        notices, self._folder.notices = self._folder.notices, []
        return notices

    def rosters(self) -> list[Path]:
        return toml_files(self.home / "rosters") if self.home else []

    @property
    def is_writing(self) -> bool:
        return WRITER.busy

    def close(self) -> None:
        """Returns once everything is written."""
        for slot in (self._continue_slot, *self._bout_slots.values()):
            slot.close()
        if "shelves" in vars(self):
            self.shelves.save_index()
        WRITER.wait()

    def delete_person(self, person: Person) -> None:
        """Their games stay. A cup that they were in cannot go on."""
        if self.cup.record and person.id in self.household.ids_in(self.cup.record.seats):
            self.cup.clear()
        self.puzzle_logs.forget(person)
        self.bout_slot(person.id).vacate()
        self.household.delete(person)

    # Games

    def bout_slot(self, person_id: int) -> SaveSlot:
        """Each person's game on the ladder waits apart, so that it displaces no other."""
        if person_id not in self._bout_slots:
            self._bout_slots[person_id] = SaveSlot(self._folder, f"ladder/{person_id}")
        return self._bout_slots[person_id]

    def keep(self, record: Record) -> None:
        """A finished game goes to the library. Any other becomes the one to continue, and sends the last one there."""
        record = record.snapshot()
        climber = next((seat.id for seat in record.seats if record.rung and not seat.level), 0)
        (self.bout_slot(climber) if climber else self._continue_slot).keep(record)
        if record.match.outcome:
            self.shelves.expect(record)

    def saved_game(self, take: bool = False) -> Record | None:
        """The game to continue. To `take` it is to keep other running copies from offering it."""
        return self._continue_slot.game(take)

    @cached_property
    def shelves(self) -> "Library":
        from game.storage.library import Library  # Loading it would slow every start.

        return Library(self._folder)

    @cached_property
    def standings(self) -> "Standings":
        from game.storage.standings import Standings

        return Standings(self.shelves, self.household)

    def library(self) -> list[Path]:
        """The files, newest first, once all is written. A scene cannot wait for that, and uses `shelves`."""
        WRITER.wait()
        return [path for path in map(self.shelves.path_of, self.shelves.names()) if path.exists()]

    def open_shelved(self, path: Path) -> Record | None:
        """With its people under the names and portraits that they have now, in the colours that they had then."""
        record = self.shelves.record(path.name)
        if record is None:
            return None
        seats = zip(map(seat_of, self.household.players_of(record.seats)), record.seats, strict=True)
        return replace(record, seats=tuple(replace(now, colour=then.colour) for now, then in seats))

    def notebook(self, record: Record, path: Path | None = None) -> Notebook:
        """`path` is for a game that was opened from the library."""
        return Notebook(self._folder, path or (self.home or Path()) / "library" / shelf_name(record), record)

    def remove_shelved(self, path: Path) -> None:
        if self._folder:
            WRITER.submit(partial(self._folder.remove, path))
            self.shelves.expect_gone(path.name)
            WRITER.submit(partial(self._folder.remove, analysis_path(path)))

    def export(self, record: Record) -> Path | None:
        if not self._folder:
            return None
        name, exports = (
            f"{record.match.game.id}-{record.date or datetime.now():%Y-%m-%d-%H%M}",
            self._folder.home / "exports",
        )
        with self._folder.taking_turns(exports):
            paths = (exports / (f"{name}-{number}.toml" if number > 1 else f"{name}.toml") for number in count(1))
            path = next(path for path in paths if not os.path.lexists(path))
            return path if self._folder.write(path, write_record(record), marked=False) else None
