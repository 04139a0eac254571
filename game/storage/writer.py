"""Writes in the background and in order, since a disk may take many frames to sync or to let go of a file."""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future


class Writer:
    """A job deals with disk trouble itself. Anything that it raises is a bug, which the next call here raises again."""

    def __init__(self) -> None:
        self._jobs: deque[Future[object]] = deque()

    @cached_property
    def _thread(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # Loading it would slow every start.

        return ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")

    def submit(self, job: Callable[[], object]) -> None:
        self._forget_finished()
        self._jobs.append(self._thread.submit(job))

    def wait(self) -> None:
        """Until every job so far is done. A job must not call this."""
        while self._jobs:
            self._jobs.popleft().result()

    @property
    def busy(self) -> bool:
        self._forget_finished()
        return bool(self._jobs)

    def _forget_finished(self) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()


WRITER = Writer()
"""One for the whole process, so that no write overtakes another. Python finishes its jobs before it exits."""
