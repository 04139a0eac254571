"""The arcade ladder's rungs, from `levels/ladder.toml`."""

import tomllib
from dataclasses import dataclass

from game.paths import asset_folder
from game.storage.files import read_text
from game.storage.records import Record
from game.storage.settings import Progress
from game.storage.store import Store


@dataclass(frozen=True)
class Rung:
    rival: str
    game: str
    level: int


RUNGS = tuple(Rung(**rung) for rung in tomllib.loads(read_text(asset_folder("levels") / "ladder.toml"))["rung"])


def rungs_climbed(progress: Progress) -> int:
    """The file may hold any number."""
    return max(0, min(progress.ladder_rung, len(RUNGS)))


def saved_bout(store: Store, take: bool = False) -> Record | None:
    """The game that the person who is playing has left on the ladder, if it still fits its rung."""
    record = store.bout_slot(store.household.playing.id).game(take)
    if record and 1 <= record.rung <= len(RUNGS):
        rung, levels = RUNGS[record.rung - 1], sorted(seat.level for seat in record.seats)
        return record if (record.match.game.id, levels) == (rung.game, [0, rung.level]) else None
    return None
