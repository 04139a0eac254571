"""On Windows a virus scanner or a sync program holds a file for a moment, and meanwhile nobody else may touch it."""

import time
from collections.abc import Callable, Hashable
from typing import TypeVar

T = TypeVar("T")

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5, 0.5)

_given_up: set[Hashable] = set()
"""Not waited for again until they succeed, or a read-only folder would hold up every write behind it."""


def patiently(attempt: Callable[[], T], *task: Hashable) -> T:
    """Tries for two seconds, so it is not for the thread that draws. `task` tells this attempt from others."""
    for pause in () if task in _given_up else PAUSES:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    _given_up.add(task)
    result = attempt()
    _given_up.discard(task)
    return result
