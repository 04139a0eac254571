"""The computer as the window sees it: ask, get a ticket, and find the answer on it some frames later."""

import logging
import os
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.ai.analysis import Assessment, Threat
from game.ai.jobs import Job, ProcessJob, SteppedJob, Work
from game.ai.levels import LEVELS
from game.ai.line import Line
from game.ai.questions import Question, Snapshot
from game.ai.worker import ANSWER, CANCEL, READY, serve
from game.engines.catalog import build_game
from game.match import Match
from game.words.goal import Goal
from game.words.why import Reason

if TYPE_CHECKING:
    from game.ai.process import WorkerProcess
    from game.ai.themes import Explanation

__all__ = ["Assessment", "Line", "Thinker", "Threat", "Ticket", "WorkerThinker"]

T = TypeVar("T")
INSTANT_NODES = 100
INSTANT_PROOF_NODES = 200_000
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


class Ticket(Generic[T]):
    """`result` is there once `done` is true. A ticket cancelled before that never becomes done."""

    result: T

    def __init__(self) -> None:
        self.done = False
        self.cancelled = False
        self.weakened = False
        """The worker failed, so the result was made with a tiny budget, far below the level that was asked for."""

    def cancel(self) -> None:
        self.cancelled = True

    def deliver(self, result: T, weakened: bool = False) -> None:
        if not self.cancelled:
            self.result, self.weakened, self.done = result, weakened, True


class Thinker(ABC):
    """Every method returns at once, and the match may change afterwards."""

    def choose(self, match: Match[Any], level: int, seed: int, habit: str = "") -> Ticket[int]:
        if match.outcome or level not in LEVELS:
            raise ValueError("a move needs a running game and a level from 1 to 5")
        return self._ask(match, Question("choose", level=level, seed=seed, habit=habit))

    def even_opening(self, match: Match[Any], level: int, seed: int) -> Ticket[int]:
        """A first move for the swap rule."""
        return self._ask(match, Question("even opening", level=level, seed=seed))

    def should_swap(self, match: Match[Any], level: int) -> Ticket[bool]:
        return self._ask(match, Question("swap", level=level))

    def assess(self, match: Match[Any]) -> Ticket[Assessment]:
        return self._ask(match, Question("assess"))

    def settle(self, match: Match[Any]) -> Ticket[Assessment]:
        """A long search for who wins a running game. It may fail to prove it."""
        return self._ask(match, Question("settle"))

    def assess_on_spare_core(self, match: Match[Any]) -> Ticket[Assessment] | None:
        """The answer of `assess`, without delaying any other; None if no core is free."""
        return None

    def best_lines(self, match: Match[Any], count: int) -> Ticket[list[Line]]:
        """The best few moves, each with its score and the play expected to follow."""
        if count < 1:
            raise ValueError("ask for at least one line")
        return self._ask(match, Question("best lines", count=count))

    def threats(self, match: Match[Any]) -> Ticket[list[Threat]]:
        """How a rival would win, or put the seat to move out, if that seat did nothing."""
        return self._ask(match, Question("threats"))

    def prove(self, match: Match[Any], turns: int) -> Ticket[Assessment]:
        """Whether a seat forces a win within so many turns, with the quickest win or the longest defence."""
        return self._ask(match, Question("prove", turns=turns))

    def hint(self, match: Match[Any]) -> Ticket[Reason]:
        """Why the best move is good. That move is the first of the reason's line."""
        if match.outcome:
            raise ValueError("a hint needs a running game")
        return self._ask(match, Question("hint"))

    def why_bad(self, match: Match[Any], played: int, better: int, is_proved: bool = False) -> Ticket[Reason]:
        """Of two legal moves, why the search thinks less of the first. `is_proved` if `settle` has shown it."""
        return self._compare(match, Question("why bad", moves=(played, better), is_proved=is_proved))

    def why_better(self, match: Match[Any], played: int, better: int, is_proved: bool = False) -> Ticket[Reason]:
        """The same, told of the second."""
        return self._compare(match, Question("why better", moves=(played, better), is_proved=is_proved))

    def _compare(self, match: Match[Any], question: Question) -> Ticket[Reason]:
        if len(set(question.moves).intersection(match.legal)) != 2:
            raise ValueError("compare two different legal moves")
        return self._ask(match, question)

    def why_solved(self, match: Match[Any], start: int, goal: Goal) -> "Ticket[Explanation]":
        """For a match in which a puzzle that began after `start` turns has been solved."""
        return self._ask(match, Question("solution", turns=start, goal=goal))

    def start_job(self, work: Work[T]) -> Job[T]:
        """Long work that is no question about a match. Its owner polls it, and cancels it on leaving."""
        return ProcessJob(work)

    @abstractmethod
    def _ask(self, match: Match[Any], question: Question) -> Ticket[Any]: ...

    @abstractmethod
    def poll(self) -> None:
        """Delivers answers. Call it every frame."""

    @abstractmethod
    def close(self) -> None: ...


def answer_at_once(match: Match[Any], question: Question) -> Any:
    """With a budget so small that the window can wait for it."""
    return question.answer(match, max_nodes=INSTANT_PROOF_NODES if question.kind == "prove" else INSTANT_NODES)


class BlockingThinker(Thinker):
    """Thinks in this process, and answers before it returns: for a command with no window."""

    def _ask(self, match: Match[Any], question: Question) -> Ticket[Any]:
        ticket = Ticket[Any]()
        ticket.deliver(self._answer(match, question))
        return ticket

    def _answer(self, match: Match[Any], question: Question) -> Any:
        return question.answer(match)

    def start_job(self, work: Work[T]) -> Job[T]:
        return SteppedJob(work)

    def poll(self) -> None:
        pass

    def close(self) -> None:
        pass


@dataclass
class _Job:
    question: Question
    snapshot: Snapshot
    ticket: Ticket[Any]
    sent: bool = False
    cancel_sent: bool = False
    failures: int = 0


class WorkerThinker(Thinker):
    """Thinks in one process, started at the first question. Questions are answered in order."""

    def __init__(self, hung_after: float = HUNG_AFTER_SECONDS, longest_start: float = LONGEST_START_SECONDS) -> None:
        self._hung_after = hung_after
        self._longest_start = longest_start
        self._jobs: deque[_Job] = deque()
        self._worker: WorkerProcess | None = None
        self._ready = False
        self._silence = 0.0
        self._polled = time.monotonic()

    @property
    def pid(self) -> int | None:
        return self._worker.pid if self._worker else None

    @property
    def is_idle(self) -> bool:
        return not self._jobs

    def _ask(self, match: Match[Any], question: Question) -> Ticket[Any]:
        self._jobs.append(_Job(question, Snapshot.of(match), Ticket()))
        return self._jobs[-1].ticket

    def poll(self) -> None:
        # A long gap between polls means that the machine slept, which is not the worker's fault.
        now = time.monotonic()
        awaited = self._worker is not None and (bool(self._jobs) or not self._ready)
        self._silence = self._silence + min(now - self._polled, LONGEST_FRAME_SECONDS) if awaited else 0.0
        self._polled = now
        try:
            self._receive()
            self._send()
        except (EOFError, OSError):
            self._drop_worker()
        if self._ready and self._silence > self._hung_after:
            self._drop_worker()
        elif not self._ready and self._silence > self._longest_start and self._jobs:
            # Another worker would start no sooner, so this one is kept, and takes over once it is ready.
            self._answer_without_worker()

    def _receive(self) -> None:
        while self._worker and (message := self._worker.received()):
            self._silence = 0.0
            if message[0] == READY:
                self._ready = True
            elif message[0] == ANSWER:
                self._jobs.popleft().ticket.deliver(message[1])

    def _send(self) -> None:
        while self._jobs and self._jobs[0].ticket.cancelled and not self._jobs[0].sent:
            self._jobs.popleft()
        if not self._jobs:
            return
        job = self._jobs[0]
        if self._worker is None:
            from game.ai.process import WorkerProcess  # Loading it would slow every start.

            self._worker = WorkerProcess(serve)
        elif self._ready and not job.sent:
            self._worker.send((job.question, job.snapshot))
            job.sent = True
        elif job.sent and job.ticket.cancelled and not job.cancel_sent:
            self._worker.send(CANCEL)
            job.cancel_sent = True

    def _drop_worker(self) -> None:
        """The next poll starts another, and asks again."""
        if self._worker:
            threading.Thread(target=self._worker.end, name="end thinker").start()
        self._worker, self._ready, self._silence = None, False, 0.0
        if self._jobs:
            job = self._jobs[0]
            job.sent, job.failures = False, job.failures + 1
            if job.failures >= MAX_FAILURES:
                self._answer_without_worker()

    def _answer_without_worker(self) -> None:
        logging.getLogger(__name__).warning("The worker process does not answer; thinking a little without it.")
        job = self._jobs.popleft()
        match = job.snapshot.replayed(build_game(job.snapshot.recipe))
        # Threats are listed, not searched for, so they need no budget.
        job.ticket.deliver(answer_at_once(match, job.question), weakened=job.question.kind != "threats")

    def close(self) -> None:
        self._jobs.clear()
        if self._worker:
            self._worker.end()
        self._worker, self._ready, self._silence = None, False, 0.0


class PooledThinker(WorkerThinker):
    """Has helper processes too. Each starts at its first question, and ends when it has been idle for a while."""

    def __init__(self, helpers: int) -> None:
        super().__init__()
        self._busy_at = {WorkerThinker(): 0.0 for _ in range(helpers)}

    def assess_on_spare_core(self, match: Match[Any]) -> Ticket[Assessment] | None:
        return next((helper.assess(match) for helper in self._busy_at if helper.is_idle), None)

    def poll(self) -> None:
        super().poll()
        for helper, busy_at in self._busy_at.items():
            if not helper.is_idle:
                self._busy_at[helper] = time.monotonic()
                helper.poll()
            elif time.monotonic() - busy_at > HELPER_IDLE_SECONDS:
                helper._drop_worker()

    def close(self) -> None:
        super().close()
        for helper in self._busy_at:
            helper.close()
