"""How much a search may do, and the meter that stops it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from game.engines.vectors import COMPILED

UNLIMITED: Final = 1 << 60
MAX_DEPTH: Final = 300
LOOK_EVERY_SECONDS: Final = 0.001


@dataclass(frozen=True)
class Budget:
    """A search ends at the first limit that it meets. With no `seconds` it repeats exactly."""

    nodes: int = UNLIMITED
    depth: int = MAX_DEPTH
    seconds: float | None = None


class BudgetSpentError(Exception):
    """Unwinds a search whose budget has run out."""


def never() -> bool:
    return False


def is_compiled() -> bool:
    return COMPILED


class Meter:
    """Counts a search's nodes, and about once a millisecond looks at the clock and asks whether to stop."""

    def __init__(
        self, budget: Budget, interrupted: Callable[[], bool] = never, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.budget: Final = budget
        self.nodes: i64 = 0
        self.depth = 0
        """The most turns ahead that any search has finished looking."""
        self._interrupted: Final = interrupted
        self._clock: Final = clock
        self._began: Final = clock()
        self._looked = 0.0
        self._stride = 1
        self._next_look: i64 = 1
        self._share = 1.0
        self._stopped = False

    def seconds(self) -> float:
        return self._clock() - self._began

    def expected_nodes(self) -> int:
        """Roughly, for sizing tables."""
        seconds, pace = self.budget.seconds, 2_000_000 if COMPILED else 200_000
        by_clock = UNLIMITED if seconds is None else int(min(seconds, 1e6) * pace)
        return min(self.budget.nodes, by_clock, 1 << min(60, 8 + self.budget.depth))

    def used(self) -> float:
        """The part of the budget that is gone, from 0 to 1."""
        limit = self.budget.seconds
        if self._stopped or (limit is not None and limit <= 0):
            return 1.0
        by_clock = 0.0 if limit is None else self.seconds() / limit
        return min(1.0, max(by_clock, int(self.nodes) / max(self.budget.nodes, 1)))

    def allow(self, share: float) -> None:
        """Makes `tick` raise once this part of the whole budget is gone, so that searches can take turns."""
        self._share = min(share, 1.0)
        self._next_look = self.nodes + 1

    def reached(self, depth: int) -> None:
        self.depth = max(self.depth, depth)

    def tick(self) -> None:
        if self.nodes + 1 >= self._next_look:
            self._look()
        self.nodes += 1

    def _look(self) -> None:
        self._stopped = self._stopped or self._interrupted()
        if self.used() >= self._share:
            raise BudgetSpentError
        now = self.seconds()
        self._stride = self._stride * 2 if now - self._looked < LOOK_EVERY_SECONDS / 2 else self._stride * 2 // 3 + 1
        self._stride = min(self._stride, 1024 if COMPILED else 64)
        self._looked = now
        self._next_look = min(int(self.nodes) + self._stride, int(self.budget.nodes * self._share))
