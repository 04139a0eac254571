"""The arcade ladder's rungs, from `levels/ladder.toml`."""

import tomllib
from dataclasses import dataclass

from game.paths import asset_folder
from game.storage.files import read_text
from game.storage.settings import Progress


@dataclass(frozen=True)
class Rung:
    rival: str
    game: str
    level: int


RUNGS = tuple(Rung(**rung) for rung in tomllib.loads(read_text(asset_folder("levels") / "ladder.toml"))["rung"])


def rungs_climbed(progress: Progress) -> int:
    """The file may hold any number."""
    return max(0, min(progress.ladder_rung, len(RUNGS)))
