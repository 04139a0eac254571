"""The engine command's input: lines that arrive while it thinks, and the limits that `go` sets."""

import math
import os
import re
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue

from game.ai.budget import MAX_DEPTH, UNLIMITED, Budget

SCRIPT_SECONDS = 0.1
"""A `quit` that comes this soon after `go` is the end of a piped script, which still wants its answer."""
LAST_SEARCH_SECONDS = 3.0
REPLY_SECONDS = 0.005
THINKING_SHARE = 0.96
MOVES_TO_GO = 20
CLOCK_WORDS = [f"p{seat}{what}" for seat in range(1, 5) for what in ("time", "inc")]
GO_WORDS = ["movetime", "depth", "nodes", "movestogo", *CLOCK_WORDS]


class ProtocolError(ValueError):
    """A line that cannot be obeyed. The message names the cause."""


def read_number(name: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,20}", text) or not least <= int(text) <= most:
        span = f"from {least} to {most}" if most < UNLIMITED else f"from {least} up" if least >= 0 else "of 18 digits"
        raise ProtocolError(f"{name} cannot be {text[:40]!r}: use a whole number {span}")
    return int(text)


def read_go(words: list[str], seat: int, level_budget: Budget) -> Budget:
    """Levels 1 to 4 never do more than their own work; level 5 does as much as the line allows."""
    if not words:
        return level_budget
    own = level_budget if level_budget.seconds is None else Budget()
    if words == ["infinite"]:
        return own
    given: dict[str, int] = {}
    for name, value in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in GO_WORDS:
            raise ProtocolError(f"go has no {name[:40]!r}: use movetime, depth, nodes, or p1time p2time p1inc p2inc")
        # A runner may report a clock that has just run out.
        least = -UNLIMITED if name in CLOCK_WORDS[::2] else 1 if name in ("depth", "nodes") else 0
        given[name] = read_number(name, value, least, UNLIMITED)
    limits = [given["movetime"] / 1000] if "movetime" in given else []
    if (clock := f"p{seat + 1}time") in given:
        left, increment = given[clock] / 1000, given.get(f"p{seat + 1}inc", 0) / 1000
        limits.append(min(left / (given.get("movestogo") or MOVES_TO_GO) + 0.75 * increment, left / 2))
    elif not given.keys() & {"movetime", "depth", "nodes"}:
        raise ProtocolError(f"go needs {clock}, the clock of the seat to move")
    return replace(
        own,
        nodes=min(own.nodes, given.get("nodes", UNLIMITED)),
        depth=min(own.depth, given.get("depth", MAX_DEPTH)),
        seconds=max(0.0, THINKING_SHARE * min(limits) - REPLY_SECONDS) if limits else None,
    )


class Inbox:
    """Commands in order. A thread reads them, so that `stop` can be seen during a search."""

    def __init__(self, descriptor: int, say: Callable[[str], None]) -> None:
        self._say = say
        self._arrivals: SimpleQueue[list[str]] = SimpleQueue()
        self._waiting: deque[list[str]] = deque()
        threading.Thread(target=self._read, args=(descriptor,), daemon=True).start()

    def _read(self, descriptor: int) -> None:
        # Not sys.stdin: a thread blocked in it holds a lock that the interpreter needs in order to exit.
        unfinished = b""
        with suppress(OSError):
            while chunk := os.read(descriptor, 1 << 16):
                *lines, unfinished = (unfinished + chunk).split(b"\n")
                for line in lines:
                    self._accept(line)
        self._accept(unfinished)
        self._accept(b"quit")

    def _accept(self, line: bytes) -> None:
        if words := line.decode("utf-8-sig", "replace").lower().split():
            self._arrivals.put(words)

    def next_command(self) -> list[str]:
        """Waits for a line's words. They are empty at `quit` or the end of input."""
        words = self._waiting.popleft() if self._waiting else self._arrivals.get()
        return [] if words[0] == "quit" else words

    def watch(self, budget: Budget) -> Callable[[], bool]:
        """What a search starting now calls to learn whether it must stop."""
        began, cut_off = time.monotonic(), math.inf
        can_finish = budget.seconds is None or budget.seconds <= LAST_SEARCH_SECONDS

        def interrupted() -> bool:
            nonlocal cut_off
            while not self._arrivals.empty():
                self._waiting.append(self._arrivals.get())
            while self._waiting and self._waiting[0][0] == "isready":
                self._waiting.popleft()
                self._say("readyok")
            now, names = time.monotonic(), [words[0] for words in self._waiting]
            if "quit" in names and cut_off == math.inf:
                cut_off = began + LAST_SEARCH_SECONDS if can_finish and now - began < SCRIPT_SECONDS else now
            # A `stop` behind another `go` is meant for that search.
            return now >= cut_off or "stop" in names[: names.index("go") if "go" in names else None]

        return interrupted
