"""Everything that the game keeps for the player. Nothing here raises for disk trouble: see `take_notices`."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from game.core.people import Person
from game.storage.creations import Creations
from game.storage.files import free_path
from game.storage.folder import DataFolder
from game.storage.ledger.cups import Cups
from game.storage.ledger.household import Household
from game.storage.ledger.ledger import Ledger
from game.storage.ledger.progress import Progress
from game.storage.ledger.puzzle_log import PuzzleLog, local_now
from game.storage.ledger.results import Results
from game.storage.library import Library
from game.storage.notices import Notice
from game.storage.records import Record, write_record
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.storage.upgrade import ShowProgress, upgrade_if_needed
from game.storage.writer import WRITER

RETRY_SECONDS = 3.0


class Store:
    """With no `home`, no file is touched and there is no library. Only opening, `wait` and `close` ever wait."""

    def __init__(self, home: Path | None, show_progress: ShowProgress = lambda done, total: None) -> None:
        """`show_progress` is called during an upgrade from an older format."""
        self.home = home
        self.folder = DataFolder(home) if home else None
        if self.folder:
            WRITER.wait()
        self.ledger = Ledger(self.folder)
        self._settings_file = SettingsFile(self.folder) if self.folder else None
        upgraded_settings = upgrade_if_needed(self.folder, self.ledger, show_progress) if self.folder else None
        self.settings = upgraded_settings or (self._settings_file.load() if self._settings_file else Settings())
        self.household = Household(self.ledger)
        self.results = Results(self.household)
        self.cups = Cups(self.household)
        self.library = Library(self.folder, self.household, self.results)
        self.saves = Saves(self.folder, self.household, self.results, self.library)
        self.creations = Creations(self.folder)
        self.now: Callable[[], datetime] = local_now
        """The time, as puzzles see it."""
        self._since_retry = 0.0
        if self.folder and self.ledger.file and self.ledger.file.wants_a_backup:
            self.folder.submit(self.ledger.file.back_up)  # The last run was killed, or this one has upgraded.

    def save_settings(self) -> None:
        if self._settings_file:
            self._settings_file.save(self.settings)

    def read_settings_again(self) -> None:
        """In the background. A restore brings settings only to a folder that had none."""

        def adopt(settings: Settings) -> None:
            vars(self.settings).update(vars(settings))

        if self.folder and self._settings_file:
            self.folder.ask(self._settings_file.load, adopt)

    def progress_of(self, person: Person) -> Progress:
        return Progress(self.household, person)

    def puzzle_log_of(self, person: Person) -> PuzzleLog:
        return PuzzleLog(self.household, person)

    @property
    def progress(self) -> Progress:
        """Of the person who is playing."""
        return self.progress_of(self.household.playing)

    @property
    def puzzle_log(self) -> PuzzleLog:
        return self.puzzle_log_of(self.household.playing)

    def delete_person(self, person: Person) -> None:
        """Their games stay in the library. In a cup, a computer takes their place."""
        self.saves.vacate(person.id)
        self.household.delete(person)

    def export(self, record: Record, then: Callable[[Path | None], object]) -> None:
        name = f"{record.match.game.id}-{record.date or datetime.now():%Y-%m-%d-%H%M}.toml"
        self.export_file(name, write_record(record.for_others()).encode("utf-8", "replace"), then)

    def export_file(self, name: str, data: bytes, then: Callable[[Path | None], object]) -> None:
        """Numbered, if the name is taken. Tells where it is, once it is there, or None if it cannot be written."""
        folder = self.folder
        if folder is None:
            then(None)
            return

        def write() -> Path | None:
            with folder.taking_turns(folder.home / "exports"):
                path = free_path(folder.home / "exports" / name)
                return path if folder.write_bytes(path, data) else None

        folder.ask(write, then)

    # The background

    def take_notices(self) -> list[Notice]:
        return self.folder.take_notices() if self.folder else []

    def refresh(self) -> None:
        """Looks, in the background, for what another running copy has done."""
        self.ledger.refresh()
        self.saves.refresh()

    def poll(self, seconds: float) -> None:
        """Call it every step. It hands over what the disk has answered, and tries again what the disk has refused."""
        if self.folder:
            self.folder.deliver()
            self._since_retry += seconds
            if self.folder.has_failed and self._since_retry >= RETRY_SECONDS and not WRITER.busy:
                self._since_retry = 0
                self._retry()

    def _retry(self) -> None:
        def write_what_waits() -> None:
            assert self.folder and self.ledger.file and self.library.shelf and self.saves.files and self._settings_file
            self.folder.has_failed = False
            self.ledger.file.write()
            self.library.shelf.write()
            self.saves.files.write()
            self._settings_file.write()
            self.creations.write()

        WRITER.submit(write_what_waits)
        self.ledger.refresh()

    def wait(self) -> None:
        """Until all that was asked of the disk has been answered. For commands; the window never calls it."""
        while self.folder:
            WRITER.wait()
            if not self.folder.deliver():
                return

    def close(self) -> None:
        """Returns once everything is written, or has been refused once more."""
        self.library.unindexed = []
        self.wait()
        if self.folder and self.ledger.file and self.saves.files:
            if self.folder.has_failed:
                self._retry()
            self.folder.submit(self.saves.files.close)
            self.folder.submit(self.ledger.file.back_up)
            self.wait()
