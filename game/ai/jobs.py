"""Long work beside the window, such as a hundred games or a GIF, which reports as it goes."""

import logging
import signal
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from game.ai.worker import Pipe, lower_priority

T = TypeVar("T")
Work = Callable[[], Iterator[T]]
"""It yields its reports, none of which is None. It must be fit to pickle, as a partial of a function is."""
_FINISHED = "finished"
_REPORT = "report"


class Job(ABC, Generic[T]):
    def __init__(self) -> None:
        self.running = True
        self.failed = False

    @abstractmethod
    def poll(self) -> list[T]:
        """The reports since the last call. Call it every frame."""

    def cancel(self) -> None:
        self.running = False


class SteppedJob(Job[T]):
    """In this process, one report for each poll."""

    def __init__(self, work: Work[T]) -> None:
        super().__init__()
        self._reports = work()

    def poll(self) -> list[T]:
        report = next(self._reports, None) if self.running else None
        self.running = report is not None
        return [] if report is None else [report]


def _serve(work: Work[Any], pipe: Pipe) -> None:
    """It ends at its next report once the window has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority()
    with suppress(EOFError, ConnectionError):
        for report in work():
            pipe.send((_REPORT, report))
        pipe.send((_FINISHED, None))


class ProcessJob(Job[T]):
    """In a process of its own, so that it holds up neither the window nor the computer player."""

    def __init__(self, work: Work[T]) -> None:
        from game.ai.process import WorkerProcess  # Loading it would slow every start.

        super().__init__()
        self._worker = WorkerProcess(partial(_serve, work))

    def poll(self) -> list[T]:
        reports = []
        try:
            while self.running and (message := self._worker.received()):
                if message[0] == _FINISHED:
                    self.cancel()
                else:
                    reports.append(message[1])
        except (EOFError, OSError):
            logging.getLogger(__name__).warning("A job's process has ended before its work.")
            self.failed = True
            self.cancel()
        return reports

    def cancel(self) -> None:
        if self.running:
            threading.Thread(target=self._worker.end, name="end job").start()
        super().cancel()
