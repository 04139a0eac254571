"""A hold on one worker process. Nothing here blocks, apart from `end`."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing import resource_tracker
from typing import Any

from game.ai.worker import Pipe


class WorkerProcess:
    def __init__(self, serve: Callable[[Pipe], None]) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, self._far_end = context.Pipe()
        self._process = context.Process(target=serve, args=(self._far_end,), name="worker", daemon=True)
        self._starter = threading.Thread(target=self._start, name="start worker")
        self._starter.start()

    def _start(self) -> None:
        # Closing our copy of the far end is what lets a failed start, or a death, show as the end of the pipe.
        with self._far_end:
            if sys.platform != "win32":
                # The worker inherits this thread's mask, which covers it until it ignores Ctrl-C itself.
                # Starting the tracker would clear the mask, so that comes first.
                resource_tracker.ensure_running()
                signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            self._process.start()

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def send(self, message: object) -> None:
        self.pipe.send(message)

    def received(self) -> Any:
        """The next message, or None if none is waiting. Raises EOFError or OSError once the worker is gone."""
        return self.pipe.recv() if self.pipe.poll() else None

    def end(self) -> None:
        self._starter.join()
        self.pipe.close()
        if self._process.pid is not None:
            self._process.kill()
            self._process.join()
