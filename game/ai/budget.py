"""How much a search may do, and the meter that stops it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

UNLIMITED: Final = 1 << 60
MAX_DEPTH: Final = 200
LOOK_EVERY_SECONDS: Final = 0.001


@dataclass(frozen=True)
class Budget:
    """A search ends at the first limit that it meets. With no `seconds` it repeats exactly."""

    nodes: int = UNLIMITED
    depth: int = MAX_DEPTH
    seconds: float | None = None


class SpentError(Exception):
    """Unwinds a search whose budget has run out."""


def never() -> bool:
    return False


class Meter:
    """Counts a search's nodes, and about once a millisecond looks at the clock and asks whether to stop."""

    def __init__(self, budget: Budget, interrupted: Callable[[], bool] = never) -> None:
        self.budget: Final = budget
        self.nodes = 0
        self._interrupted: Final = interrupted
        self._began: Final = time.perf_counter()
        self._looked = 0.0
        self._stride = 1
        self._next_look = 1
        self._share = 1.0
        self._stopped = False

    def seconds(self) -> float:
        return time.perf_counter() - self._began

    def used(self) -> float:
        """The part of the budget that is gone, from 0 to 1."""
        if self._stopped:
            return 1.0
        limit = self.budget.seconds
        by_clock = 0.0 if limit is None else self.seconds() / max(limit, 1e-9)
        return min(1.0, max(by_clock, self.nodes / max(self.budget.nodes, 1)))

    def allow(self, share: float) -> None:
        """Makes `tick` raise once this part of the whole budget is gone, so that searches can take turns."""
        self._share = min(share, 1.0)
        self._next_look = self.nodes + 1

    def tick(self) -> None:
        self.nodes += 1
        if self.nodes >= self._next_look:
            self._look()

    def _look(self) -> None:
        self._stopped = self._stopped or self._interrupted()
        if self.used() >= self._share:
            raise SpentError
        now = self.seconds()
        self._stride = self._stride * 2 if now - self._looked < LOOK_EVERY_SECONDS / 2 else self._stride * 3 // 4 + 1
        self._stride = min(self._stride, 1024)
        self._looked = now
        self._next_look = min(self.nodes + self._stride, int(self.budget.nodes * self._share))
