"""What the exhibitor has changed in the kiosk's own menu. Of the menu, the file and the flags, the last change wins."""

import logging
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import tomli_w

from game.engines.options import Table
from game.features.kiosk.files.config import KioskConfig, amended
from game.features.kiosk.files.tally import set_aside
from game.storage import tables
from game.storage.errors import NewerFormatError, StorageError, UnreadableFileError
from game.storage.files import read_text, write_text
from game.storage.writer import WRITER

MENU_KEYS = (
    "games",
    "level",
    "visit-minutes",
    "volume",
    "language",
    "name",
    "banner",
    "link",
    "show-picture",
    "show-code",
)
_FORMAT = 2
_log = logging.getLogger(__name__)


def _checked(table: Table) -> tuple[Table, Table]:
    tables.check_keys(table, ("chosen", "instead-of"))
    chosen, instead_of = (tables.tidy(tables.table_at(table, name)) for name in ("chosen", "instead-of"))
    tables.check_keys(chosen, MENU_KEYS)
    amended(KioskConfig(), chosen, Path())
    return chosen, instead_of


@dataclass
class MenuChoices:
    """The exhibitor's own file is never rewritten. With no `path`, nothing is kept."""

    path: Path | None = None
    given: Table = field(default_factory=dict)
    """What the file and the flags say of the menu's keys. A choice holds while they say what they said then."""
    trouble: str = ""
    """Why the choices could not be read or kept; empty if they were."""

    def _read(self, path: Path) -> tuple[Table, Table]:
        return tables.read(read_text(path, patient=True), _checked, _FORMAT) if path.exists() else ({}, {})

    def in_force(self) -> Table:
        try:
            chosen, instead_of = self._read(self.path) if self.path else ({}, {})
        except (OSError, StorageError) as error:
            self.trouble = f"{self.path}: {error}"
            return {}
        return {key: value for key, value in chosen.items() if instead_of.get(key) == self.given.get(key)}

    def applied_to(self, config: KioskConfig) -> KioskConfig:
        return amended(config, self.in_force(), Path())

    def keep(self, key: str, value: object) -> None:
        if self.path:
            WRITER.submit(partial(self._keep, self.path, key, value))

    def _keep(self, path: Path, key: str, value: object) -> None:
        try:
            try:
                chosen, instead_of = self._read(path)
            except (UnreadableFileError, NewerFormatError):
                raise
            except StorageError as error:
                set_aside(path, error)
                chosen = {}
                instead_of = {}
            chosen[key] = value
            instead_of[key] = self.given.get(key)
            instead_of = {key: value for key, value in instead_of.items() if value is not None}
            path.parent.mkdir(parents=True, exist_ok=True)
            write_text(path, tomli_w.dumps({"format": _FORMAT, "chosen": chosen, "instead-of": instead_of}))
        except (OSError, StorageError) as error:
            self.trouble = f"{path}: {error}"
            _log.warning("%s", self.trouble)
        else:
            self.trouble = ""
