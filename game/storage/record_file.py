"""Writing a record to a path that the user has named."""

from pathlib import Path

from game.storage import tables
from game.storage.errors import NewerFormatError, StorageError
from game.storage.files import check_replaceable, decoded, within, write_text
from game.storage.games import game_named
from game.storage.matches import RECORD_KEYS
from game.storage.records import Record, write_record
from game.storage.tidying import lines_of, unwrapped
from game.words import _


def save_record(path: Path, record: Record) -> None:
    """Raises StorageError, and leaves what was there, if it cannot be written or is not ours to replace."""
    check_record_path(path)
    with within(path):
        write_text(path, write_record(record.for_others()))


def check_record_path(path: Path) -> None:
    refusal = _("This file is not a game's record, so it will not be replaced. Choose another name.")
    with within(path):
        check_replaceable(path, _is_record, refusal)


def _is_record(data: bytes) -> bool:
    """A letter with a record in it can be opened as one, but is not one."""
    try:
        text = decoded(data)
        table = tables.parse(text)
        tables.check_keys(table, RECORD_KEYS, needed=["game"])
        game_named(tables.text_at(table, "game"), "game")
    except NewerFormatError:
        raise
    except StorageError:
        return False
    return unwrapped(text).split("\n") == lines_of(text)
