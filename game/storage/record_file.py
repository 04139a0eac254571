"""Writing a record to a path that the user has named."""

import os
from pathlib import Path

from game.storage import tables
from game.storage.errors import NewerFormatError, StorageError
from game.storage.files import read_text, within, write_text
from game.storage.records import Record, write_record
from game.words import _


def save_record(path: Path, record: Record) -> None:
    """Raises StorageError, and leaves what was there, if it cannot be written or is from a newer version."""
    with within(path):
        target = Path(os.path.realpath(path))
        if os.path.lexists(target):
            _check_replaceable(target)
        write_text(target, write_record(record))


def _check_replaceable(path: Path) -> None:
    if not path.is_file():
        raise StorageError(_("A record can only be written to an ordinary file."))
    try:
        tables.parse(read_text(path))
    except NewerFormatError:
        raise
    except StorageError:
        pass
