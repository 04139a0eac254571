"""The worker process: answers questions from a pipe, one at a time, until the pipe closes."""

import os
import signal
import sys
import time
from contextlib import suppress
from typing import Any, Protocol

from game.ai.memory import SearchMemory
from game.ai.questions import Question, Snapshot
from game.engines.catalog import AnyGame, build_game

READY, ALIVE, ANSWER, CANCEL = "ready", "alive", "answer", "cancel"
HEARTBEAT_SECONDS = 0.5
NICENESS = 5
BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Pipe(Protocol):
    """One end of a multiprocessing pipe, whose class differs between platforms."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


def lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(NICENESS)


def serve(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority()
    last_beat = time.monotonic()

    def interrupted() -> bool:
        nonlocal last_beat
        if time.monotonic() - last_beat > HEARTBEAT_SECONDS:
            last_beat = time.monotonic()
            pipe.send((ALIVE, None))
        # All that can arrive mid-search is a cancellation, or the end of the pipe when the window's process dies.
        return pipe.poll()

    # Importing these loads the search before READY, while the window still counts the time as start-up.
    question: Question
    snapshot: Snapshot
    game: AnyGame | None = None
    memory = SearchMemory()
    with suppress(EOFError, OSError):
        pipe.send((READY, None))
        while True:
            message = pipe.recv()
            if message != CANCEL:
                question, snapshot = message
                if game is None or game.recipe != snapshot.recipe:
                    game = build_game(snapshot.recipe)
                pipe.send((ANSWER, question.answer(snapshot.replayed(game), interrupted, memory=memory)))
