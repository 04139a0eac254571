"""The engine command's lines, in order. A thread reads them, so that `stop` can be seen during long work."""

import math
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue

MAX_LINE_BYTES = 65_536
"""The longest game, from a position of its own, takes about 4,000."""
TOO_LONG = "(line too long)"
"""Stands in for such a line. It holds spaces, so no typed word equals it."""
SCRIPT_SECONDS = 0.1
"""A `quit` that comes this soon after work began is the end of a piped script, which still wants its answer."""
GRACE_SECONDS = 3.0


def read_lines(descriptor: int) -> Iterator[bytes | None]:
    """None for a line over the limit, as soon as it is over. The rest of that line is never kept."""
    # Not sys.stdin: a thread blocked in it holds a lock that the interpreter needs in order to exit.
    unfinished: bytes | None = b""
    with suppress(OSError):
        while chunk := os.read(descriptor, MAX_LINE_BYTES):
            for index, part in enumerate(chunk.split(b"\n")):
                if index:
                    if unfinished:
                        yield unfinished
                    unfinished = b""
                if unfinished is not None:
                    unfinished += part
                    if len(unfinished.removesuffix(b"\r")) > MAX_LINE_BYTES:
                        unfinished = None
                        yield None
    if unfinished:
        yield unfinished


class Inbox:
    def __init__(self, descriptor: int) -> None:
        self._arrivals: SimpleQueue[list[str]] = SimpleQueue()
        self._waiting: deque[list[str]] = deque()
        self._quit_is_waiting = False
        threading.Thread(target=self._read, args=(descriptor,), daemon=True).start()

    def _read(self, descriptor: int) -> None:
        for line in read_lines(descriptor):
            if words := [TOO_LONG] if line is None else line.decode("utf-8-sig", "replace").lower().split():
                self._arrivals.put(words)
        self._arrivals.put(["quit"])

    def _collect(self) -> None:
        while not self._arrivals.empty():
            self._waiting.append(self._arrivals.get())
            self._quit_is_waiting |= self._waiting[-1][0] == "quit"

    def next_command(self) -> list[str]:
        """Waits for a line's words. They are empty at `quit` or the end of input."""
        words = self._waiting.popleft() if self._waiting else self._arrivals.get()
        return [] if words[0] == "quit" else words

    def take_isready(self) -> bool:
        """Removes an `isready`, if that is the next line."""
        self._collect()
        found = bool(self._waiting) and self._waiting[0][0] == "isready"
        if found:
            self._waiting.popleft()
        return found

    def _take_stop(self) -> bool:
        for index, words in enumerate(self._waiting):
            if words[0] == "stop":
                del self._waiting[index]
                return True
            if words[0] in ("go", "quit"):
                break  # A `stop` behind another `go` is meant for that search.
        return False

    def watch(self, may_finish: bool) -> Callable[[], bool]:
        """What work that starts now calls to learn whether it must end. If it may finish, a script lets it try."""
        began = time.monotonic()
        cut_off = math.inf

        def must_end() -> bool:
            nonlocal cut_off
            self._collect()
            now = time.monotonic()
            if now < cut_off and self._take_stop():
                cut_off = now
            elif self._quit_is_waiting and cut_off == math.inf:
                cut_off = began + GRACE_SECONDS if may_finish and now - began < SCRIPT_SECONDS else now
            return now >= cut_off

        return must_end
