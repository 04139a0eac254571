"""What is measured of a start, which is a text such as `kairai row1=pilsg row2=lisgp`. Each thing is measured once."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.ai.analysis import assess
from game.ai.budget import Budget, Meter
from game.tools.solve import Report, recalled_report, solve
from scripts.benchmarks.contest import level_player, match_named, play_out
from scripts.benchmarks.journal import Journal

BATCH = 10
"""Games are played and noted so many at a time."""


@dataclass(frozen=True)
class Tally:
    games: list[list[float]]
    """Each seat's points in each game."""

    @property
    def shares(self) -> list[float]:
        return [sum(points) / len(self.games) for points in zip(*self.games, strict=True)]

    @property
    def lean(self) -> float:
        """How far the seat that is furthest from an even share is from it."""
        return round(max(abs(share - 1 / len(self.shares)) for share in self.shares), 6)

    @property
    def drawn(self) -> float:
        """The part of the games that nobody won alone."""
        return len([points for points in self.games if max(points) < 1]) / len(self.games)


def _play_batch(start: str, level: int, first_seed: int) -> list[list[float]]:
    match = match_named(start)
    players = [level_player(level)] * match.game.seats
    return [play_out(match, players, seed) for seed in range(first_seed, first_seed + BATCH)]


def _solve(start: str, budget: Budget) -> Report:
    match = match_named(start)
    # Processor time, so that a busy machine does not make the test easier.
    return recalled_report(match) or solve(match, Meter(budget, clock=time.process_time))


def _estimate(start: str, nodes: int) -> list[float]:
    return [round(share, 4) for share in assess(match_named(start), Meter(Budget(nodes=nodes))).shares]


class Measures:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def self_play(self, start: str, level: int, games: int, first_seed: int) -> Tally:
        played = []
        for seed in range(first_seed, first_seed + games, BATCH):
            step = f"{start}: level {level} from seed {seed}"
            played += self._journal.result(step, partial(_play_batch, start, level, seed))
        return Tally(played)

    def estimate(self, start: str, nodes: int) -> list[float]:
        """Each seat's chance."""
        return self._journal.result(f"{start}: estimate in {nodes} nodes", partial(_estimate, start, nodes))

    def proof(self, start: str, **limit: Any) -> Report:
        """What `solve` reports within so many `nodes` or `seconds`."""
        return self._journal.result(f"{start}: solve with {limit}", partial(_solve, start, Budget(**limit)))
