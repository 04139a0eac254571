"""The thinker that the window uses: it asks other processes, and replaces one that hangs or dies."""

import logging
import os
import threading
import time
from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.ai.analysis import Assessment
from game.ai.questions import Question, Snapshot
from game.ai.thinker import Thinker, Ticket, answer_at_once
from game.ai.worker import ANSWER, CANCEL, READY, serve
from game.engines.catalog import build_game
from game.match import Match

if TYPE_CHECKING:
    from game.ai.process import WorkerProcess

HUNG_AFTER_SECONDS = 8.0
LONGEST_START_SECONDS = 120.0
LONGEST_FRAME_SECONDS = 0.5
MAX_FAILURES = 3
MOST_HELPERS = 3
HELPER_IDLE_SECONDS = 10.0


def spare_cores() -> int:
    """Those that are left when the window and the worker have one each."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(0, min(cores - 2, MOST_HELPERS))


@dataclass
class _Asked:
    question: Question
    snapshot: Snapshot
    ticket: Ticket[Any]
    sent: bool = False
    cancel_sent: bool = False
    failures: int = 0


class _Queue:
    """The questions for one process, which is started at the first and answers them in order."""

    def __init__(self, hung_after: float, longest_start: float) -> None:
        self._hung_after = hung_after
        self._longest_start = longest_start
        self._asked: deque[_Asked] = deque()
        self._worker: WorkerProcess | None = None
        self._ready = False
        self._silence = 0.0
        self._polled = time.monotonic()

    @property
    def pid(self) -> int | None:
        return self._worker.pid if self._worker else None

    @property
    def is_idle(self) -> bool:
        return not self._asked

    def ask(self, match: Match[Any], question: Question) -> Ticket[Any]:
        self._asked.append(_Asked(question, Snapshot.of(match), Ticket()))
        return self._asked[-1].ticket

    def poll(self) -> None:
        # A long gap between polls means that the machine slept, which is not the worker's fault.
        now = time.monotonic()
        awaited = self._worker is not None and (bool(self._asked) or not self._ready)
        self._silence = self._silence + min(now - self._polled, LONGEST_FRAME_SECONDS) if awaited else 0.0
        self._polled = now
        try:
            self._receive()
            self._send()
        except (EOFError, OSError):
            self.drop_worker()
        if self._ready and self._silence > self._hung_after:
            self.drop_worker()
        elif not self._ready and self._silence > self._longest_start and self._asked:
            # Another worker would start no sooner, so this one is kept, and takes over once it is ready.
            self._answer_without_worker()

    def _receive(self) -> None:
        while self._worker and (message := self._worker.received()):
            self._silence = 0.0
            if message[0] == READY:
                self._ready = True
            elif message[0] == ANSWER:
                self._asked.popleft().ticket.deliver(message[1])

    def _send(self) -> None:
        while self._asked and self._asked[0].ticket.cancelled and not self._asked[0].sent:
            self._asked.popleft()
        if not self._asked:
            return
        asked = self._asked[0]
        if self._worker is None:
            from game.ai.process import WorkerProcess  # Loading it would slow every start.

            self._worker = WorkerProcess(serve)
        elif self._ready and not asked.sent:
            self._worker.send((asked.question, asked.snapshot))
            asked.sent = True
        elif asked.sent and asked.ticket.cancelled and not asked.cancel_sent:
            self._worker.send(CANCEL)
            asked.cancel_sent = True

    def drop_worker(self) -> None:
        """The next poll starts another, and asks again."""
        if self._worker:
            threading.Thread(target=self._worker.end, name="end thinker").start()
        self._worker = None
        self._ready = False
        self._silence = 0.0
        if self._asked:
            asked = self._asked[0]
            asked.sent = False
            asked.failures += 1
            if asked.failures >= MAX_FAILURES:
                self._answer_without_worker()

    def _answer_without_worker(self) -> None:
        logging.getLogger(__name__).warning("The worker process does not answer; thinking a little without it.")
        asked = self._asked.popleft()
        match = asked.snapshot.replayed(build_game(asked.snapshot.recipe))
        # Threats are listed, not searched for, so they need no budget.
        asked.ticket.deliver(answer_at_once(match, asked.question), weakened=asked.question.kind != "threats")

    def close(self) -> None:
        self._asked.clear()
        if self._worker:
            self._worker.end()
        self._worker = None
        self._ready = False
        self._silence = 0.0


class WorkerThinker(Thinker):
    """It has one worker. Each of any `helpers` starts at its first question, and ends when it has long been idle."""

    def __init__(
        self, helpers: int = 0, hung_after: float = HUNG_AFTER_SECONDS, longest_start: float = LONGEST_START_SECONDS
    ) -> None:
        self._main = _Queue(hung_after, longest_start)
        self._busy_at = {_Queue(hung_after, longest_start): 0.0 for _ in range(helpers)}

    @property
    def pid(self) -> int | None:
        return self._main.pid

    def _ask(self, match: Match[Any], question: Question) -> Ticket[Any]:
        return self._main.ask(match, question)

    def assess_on_spare_core(self, match: Match[Any]) -> Ticket[Assessment] | None:
        return next((helper.ask(match, Question("assess")) for helper in self._busy_at if helper.is_idle), None)

    def poll(self) -> None:
        self._main.poll()
        for helper, busy_at in self._busy_at.items():
            if not helper.is_idle:
                self._busy_at[helper] = time.monotonic()
                helper.poll()
            elif time.monotonic() - busy_at > HELPER_IDLE_SECONDS:
                helper.drop_worker()

    def close(self) -> None:
        for queue in (self._main, *self._busy_at):
            queue.close()
