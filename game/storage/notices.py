"""What the player is told about trouble with the data folder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from game.storage.errors import StorageError
from game.words import _, later


class Trouble(Enum):
    SET_ASIDE = later("{file}: {cause} The file has been put in the folder named damaged.")
    UNREADABLE = later("{file} cannot be read. It has been left as it is. {cause}")
    NEWER = later("{file} is from a newer version of the game. It has been left as it is.")
    UNWRITABLE = later("The disk cannot be written to. You can play on, and the game will keep trying to save.")
    RECOVERED = later("{file}, which holds people and results, was damaged or missing. {cause}")
    UPGRADE_WAITS = later(
        "A file from the last version cannot be opened. Your people and results will be back once it can."
    )
    NOT_UPGRADED = later("{file}: {cause} The file is kept in the folder named before-upgrade.")


Cause = Callable[[], str]
"""Worded only when it is shown, because the player's language is itself in a file."""


@dataclass(frozen=True)
class Notice:
    trouble: Trouble
    file: str = ""
    cause: Cause = field(default=str, compare=False)

    @property
    def text(self) -> str:
        return _(self.trouble.value).format(file=self.file, cause=self.cause()).strip()


def cause_of(attempt: Callable[[], object]) -> Cause:
    """For something that has failed, and will fail in the same way when it is tried again."""

    def cause() -> str:
        try:
            attempt()
        except StorageError as error:
            return str(error)
        return ""

    return cause
