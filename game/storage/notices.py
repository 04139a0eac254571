"""What the player is told about trouble with the data folder."""

from dataclasses import dataclass
from enum import Enum

from game.storage.tables import quoted
from game.words import _, later


class Trouble(Enum):
    SET_ASIDE = later("{file} was damaged. It has been moved to the folder named damaged.")
    UNREADABLE = later("{file} cannot be read. It has been left as it is.")
    NEWER = later("{file} is from a newer version of the game. It has been left as it is.")
    UNWRITABLE = later("The disk cannot be written to. You can play on, but nothing will be saved.")


@dataclass(frozen=True)
class Notice:
    trouble: Trouble
    file: str = ""
    bad_key: str = ""

    @property
    def text(self) -> str:
        text = _(self.trouble.value).format(file=self.file)
        return text + " " + _("The mistake is at {key}.").format(key=quoted(self.bad_key)) if self.bad_key else text
