"""Runs the game in a process of its own, and starts it again whenever it crashes or stops drawing."""

import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from logging.handlers import RotatingFileHandler
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from game.ai.worker import Pipe
from game.features.kiosk.modal_loop import is_in_modal_loop
from game.shell.errors import NoDisplayError

LOG_BYTES = 250_000
OLD_LOGS = 1
TICK = 0.25
ALIVE = "alive"
CLOSED = "closed"
"""What the game tells the supervisor. Anything else is why it cannot open a window."""
_log = logging.getLogger(__name__)

Game = Callable[[Callable[[], None]], None]
"""Runs until the exhibitor leaves, calling its argument on every frame. It must be picklable."""


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    starting: float = 30
    frozen: float = 5
    dragged: float = 120
    """Longer than anybody drags a window, but a visitor may walk away from its menu."""
    closing: float = 3
    steady: float = 60
    """After running for so long, a game's earlier failures are forgotten."""
    longest_pause: float = 60

    def pause(self, failures: int) -> float:
        """Before the next start, after so many failures in a row.

        >>> [Patience().pause(failures) for failures in (1, 2, 3, 4, 5000)]
        [0, 1, 3, 7, 60]
        """
        return min(self.longest_pause, (1 << failures - 1) - 1)


def log_to(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler: logging.Handler = RotatingFileHandler(path, "a", LOG_BYTES, OLD_LOGS, "utf-8", errors="replace")
    except OSError:
        handler = logging.StreamHandler()  # A read-only disk is no reason to close the exhibit.
    logging.raiseExceptions = False
    layout = "%(asctime)s [%(process)d] %(levelname)s %(message)s"
    logging.basicConfig(level=logging.INFO, format=layout, handlers=[handler], force=True)


class _Heartbeat:
    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._due = 0.0
        self._signal = 0

    def stop(self, number: int, _frame: object) -> None:
        """At the next frame. pygame can turn an exit from inside a handler into an error, which a kiosk survives."""
        self._signal = number

    def __call__(self) -> None:
        if self._signal:
            raise SystemExit(128 + self._signal)
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + TICK
            try:
                self._pipe.send(ALIVE)
            except OSError:
                raise SystemExit(1) from None  # The supervisor is gone.


def _run_game(game: Game, pipe: Pipe, logs: Path) -> None:
    if sys.platform != "win32":
        os.setpgid(0, 0)  # So that its own children can be ended with it.
    heartbeat = _Heartbeat(pipe)
    # Left alone, SDL would turn these into the close button, which a kiosk ignores.
    signal.signal(signal.SIGTERM, heartbeat.stop)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    log_to(logs / "game.log")
    try:
        game(heartbeat)
        pipe.send(CLOSED)
    except NoDisplayError as error:
        _log.error("%s", error)
        pipe.send(str(error))
    except Exception:
        _log.exception("The game cannot go on.")
        sys.exit(1)


class Supervisor:
    def __init__(self, game: Game, logs: Path, patience: Patience = Patience()) -> None:
        self._game = game
        self._logs = logs
        self._patience = patience
        self._stopping = False
        self._has_run = False
        self._last_words = ""

    def run(self) -> int:
        """Until the exhibitor leaves or a signal comes. A display that was never there is not waited for."""
        log_to(self._logs / "supervisor.log")
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)
        failures = 0
        while not self._stopping:
            started = time.monotonic()
            status = self._run_once()
            if self._last_words == CLOSED or self._stopping:
                break
            if self._last_words and not self._has_run:
                print(f"kairai-arcade: {self._last_words}", file=sys.stderr)
                return 1
            failures = 1 if time.monotonic() - started > self._patience.steady else failures + 1
            pause = self._patience.pause(failures)
            _log.warning("The game ended with status %s. Starting it again in %g s.", status, pause)
            resume = time.monotonic() + pause
            while not self._stopping and time.monotonic() < resume:
                time.sleep(TICK)
        _log.info("The kiosk is closed.")
        return 0

    def _stop(self, *_signal: Any) -> None:
        self._stopping = True

    def _run_once(self) -> int | None:
        # Unlike a command line of our own, multiprocessing knows how to start a frozen build too.
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe(duplex=False)
        process = context.Process(target=_run_game, args=(self._game, far_end, self._logs), name="kiosk")
        with pipe:
            with far_end:
                process.start()
            _log.info("Started the game as process %s.", process.pid)
            try:
                self._watch(process, pipe.poll, pipe.recv)
            finally:
                _end(process)
        return process.exitcode

    def _watch(self, process: BaseProcess, poll: Callable[[float], bool], receive: Callable[[], str]) -> None:
        # Silence is counted in ticks and not read from a clock, so a machine that has slept is not taken for frozen.
        left = self._patience.starting
        dragged = 0.0
        with suppress(EOFError, OSError):
            while not self._stopping:
                if poll(TICK):
                    self._last_words, left, dragged = receive(), self._patience.frozen, 0
                    self._has_run |= self._last_words == ALIVE
                elif not process.is_alive():
                    return
                elif dragged < self._patience.dragged and is_in_modal_loop(process.pid):
                    dragged += TICK
                elif (left := left - TICK) <= 0:
                    _log.warning("The game is frozen.")
                    return
            process.terminate()
        process.join(self._patience.closing)


def _end(process: BaseProcess) -> None:
    if sys.platform != "win32" and process.pid:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.join()
