"""The arcade ladder's rungs, from `levels/ladder.toml`."""

import tomllib
from dataclasses import dataclass

from game.storage.files import read_text
from game.storage.ledger.progress import Progress
from game.storage.paths import asset_folder
from game.storage.records import Record
from game.storage.store import Store


@dataclass(frozen=True)
class Rung:
    rival: str
    game: str
    level: int
    habit: str


RUNGS = tuple(Rung(**rung) for rung in tomllib.loads(read_text(asset_folder("levels") / "ladder.toml"))["rung"])


def rungs_climbed(progress: Progress) -> int:
    """The file may hold any number."""
    return max(0, min(progress.ladder_rung, len(RUNGS)))


def fits_its_rung(record: Record) -> bool:
    if not 1 <= record.stakes.rung <= len(RUNGS):
        return False
    rung = RUNGS[record.stakes.rung - 1]
    return (record.match.game.id, sorted(seat.level for seat in record.seats)) == (rung.game, [0, rung.level])


def saved_bout(store: Store) -> Record | None:
    """The game that the person who is playing has left on the ladder."""
    record = store.saves.game(store.household.playing.id)
    return record if record and fits_its_rung(record) else None
