"""The worker process, as the window uses it."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import Mock

import pytest

from game.ai.coach import Coach
from game.ai.levels import choose_move
from game.ai.questions import Question, Snapshot
from game.ai.thinker import Thinker, Ticket
from game.ai.worker import ANSWER, READY
from game.ai.worker_thinker import WorkerThinker
from game.engines.catalog import build_game
from game.match import Match
from game.storage.games import load_game
from tests.drivers.instant_thinker import InstantThinker

PATIENCE_SECONDS = 60
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /proc")


@pytest.fixture
def thinker() -> Iterator[WorkerThinker]:
    thinker = WorkerThinker()
    yield thinker
    thinker.close()


def wait_until(condition: Callable[[], object], thinker: Thinker | None = None) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
        if thinker:
            thinker.poll()


def answer(thinker: Thinker, ticket: Ticket[Any]) -> Any:
    wait_until(lambda: ticket.done, thinker)
    return ticket.result


def endless_question(thinker: Thinker) -> Ticket[Any]:
    """Has been sent to the worker by the time this returns."""
    match = Match(load_game("zbg"))
    first, endless = thinker.threats(match), thinker.prove(match, 99)
    answer(thinker, first)
    return endless


def is_running(pid: int | None) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_the_worker_answers_in_order_about_the_match_as_it_was(thinker: WorkerThinker) -> None:
    match = Match(load_game("kairai"))
    match.play_texts(["a1a4"])
    expected = choose_move(match, 3, 5)
    first, second = thinker.choose(match, 3, 5), thinker.threats(match)
    assert thinker.pid is None
    match.play(expected)
    match.resign(0)
    last = thinker.assess(match)
    assert answer(thinker, last).shares == (0.0, 1.0)
    assert (first.result, second.result) == (expected, [])


def test_cancelling_stops_a_search_without_replacing_the_worker(thinker: WorkerThinker) -> None:
    endless, match = endless_question(thinker), Match(load_game("void"))
    pid, waiting = thinker.pid, thinker.prove(match, 99)
    endless.cancel()
    waiting.cancel()
    assert answer(thinker, thinker.choose(match, 1, 0)) in match.legal
    assert (endless.done, waiting.done, thinker.pid) == (False, False, pid)


@on_linux
@pytest.mark.parametrize("trouble", ["SIGKILL", "SIGSTOP"])
def test_a_dead_or_hung_worker_is_replaced(trouble: str) -> None:
    thinker, match = WorkerThinker(hung_after=3), Match(load_game("swipe"))
    try:
        answer(thinker, thinker.threats(match))
        pid = thinker.pid or 0
        assert pid
        os.kill(pid, getattr(signal, trouble))
        assert answer(thinker, thinker.choose(match, 2, 1)) == choose_move(match, 2, 1)
        assert thinker.pid != pid
        wait_until(lambda: not is_running(pid))
    finally:
        thinker.close()


class StartingWorker:
    """Stands in for the process. It says nothing until a test lets it."""

    def __init__(self) -> None:
        self.messages: list[tuple[str, Any]] = []
        self.asked: list[tuple[str, tuple[int, ...]]] = []
        self.ended = threading.Event()

    def send(self, message: tuple[Question, Snapshot]) -> None:
        question, snapshot = message
        self.asked.append((question.kind, snapshot.moves))
        self.messages.append((ANSWER, question.answer(snapshot.replayed(build_game(snapshot.recipe)))))

    def received(self) -> tuple[str, Any] | None:
        return self.messages.pop(0) if self.messages else None

    def end(self) -> None:
        self.ended.set()


@pytest.fixture
def workers(monkeypatch: pytest.MonkeyPatch) -> list[StartingWorker]:
    """Every worker that has been started. Each poll takes half a second."""
    started: list[StartingWorker] = []
    monkeypatch.setattr("game.ai.process.WorkerProcess", lambda _: started.append(StartingWorker()) or started[-1])
    monkeypatch.setattr("game.ai.worker_thinker.time", SimpleNamespace(monotonic=count(step=0.5).__next__))
    return started


def poll_for(thinker: Thinker, seconds: float) -> None:
    for _ in range(round(2 * seconds)):
        thinker.poll()


def test_a_worker_that_starts_slowly_is_waited_for(workers: list[StartingWorker]) -> None:
    thinker, match = WorkerThinker(), Match(load_game("swipe"))
    ticket = thinker.choose(match, 3, 0)
    poll_for(thinker, 100)
    assert (ticket.done, len(workers)) == (False, 1)
    workers[0].messages.append((READY, None))
    poll_for(thinker, 1)
    assert (ticket.result, ticket.weakened) == (choose_move(match, 3, 0), False)


def test_answers_are_marked_as_weakened_only_until_a_stuck_worker_starts(workers: list[StartingWorker]) -> None:
    thinker, match = WorkerThinker(), Match(load_game("swipe"))
    first = thinker.choose(match, 3, 0)
    poll_for(thinker, 130)
    second, warning = thinker.choose(match, 3, 0), thinker.threats(match)
    poll_for(thinker, 1)
    workers[0].messages.append((READY, None))
    third = thinker.choose(match, 3, 0)
    poll_for(thinker, 1)
    assert [ticket.weakened for ticket in (first, second, warning, third)] == [True, True, False, False]
    assert ({first.result, second.result, third.result} <= set(match.legal), warning.result) == (True, [])


def test_an_answer_is_marked_as_weakened_when_every_worker_dies(
    workers: list[StartingWorker], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(StartingWorker, "received", Mock(side_effect=EOFError))
    thinker, match = WorkerThinker(), Match(load_game("swipe"))
    ticket = thinker.choose(match, 3, 0)
    poll_for(thinker, 5)
    assert (ticket.result in match.legal, ticket.weakened, len(workers)) == (True, True, 3)


def test_spare_cores_share_the_coachs_work_and_then_go(
    workers: list[StartingWorker], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("game.ai.analysis.ASSESS_NODES", 400)
    match, coaches = Match(load_game("swipe")), []
    while match.turns < 12:
        match.play(choose_move(match, 2, 0))
    for helpers in (0, 2):
        workers.clear()
        thinker = WorkerThinker(helpers)
        coaches.append(Coach(match, thinker))
        coaches[-1].update()
        coaches[-1].pause()
        while not coaches[-1].finished:
            coaches[-1].update()
            thinker.poll()
            for worker in workers:
                worker.messages += [] if worker.asked else [(READY, None)][len(worker.messages) :]
    assert coaches[1].verdicts == coaches[0].verdicts
    assessed = [moves for worker in workers for kind, moves in worker.asked if kind == "assess"]
    assert len(assessed) == len(set(assessed))
    assert [len(worker.asked) > 2 for worker in workers[1:]] == [True, True]
    poll_for(thinker, 20)
    assert [worker.ended.wait(PATIENCE_SECONDS) for worker in workers[1:]] == [True, True]
    assert not workers[0].ended.is_set()


@on_linux
def test_the_worker_is_polite_and_goes_when_closed(thinker: WorkerThinker) -> None:
    match = Match(load_game("swipe"))
    answer(thinker, thinker.threats(match))
    pid = thinker.pid or 0
    assert pid
    os.kill(pid, signal.SIGINT)
    answer(thinker, thinker.threats(match))
    assert thinker.pid == pid
    assert os.getpriority(os.PRIO_PROCESS, pid) >= min(19, os.getpriority(os.PRIO_PROCESS, 0) + 1)
    assert "pygame" not in Path(f"/proc/{pid}/maps").read_text()
    thinker.close()
    assert not is_running(pid)


@on_linux
def test_the_worker_exits_when_the_window_is_killed_mid_thought() -> None:
    window = """
import os, time
from game.ai.worker_thinker import WorkerThinker
from game.match import Match
from game.storage.games import load_game
thinker, match = WorkerThinker(), Match(load_game("zbg"))
first, endless = thinker.threats(match), thinker.prove(match, 99)
while not first.done:
    thinker.poll()
    time.sleep(0.005)
print(thinker.pid, flush=True)
os.kill(os.getpid(), 9)
"""
    root = Path(__file__).parents[2]
    ran = subprocess.run([sys.executable, "-c", window], cwd=root, capture_output=True, timeout=PATIENCE_SECONDS)
    wait_until(lambda: not is_running(int(ran.stdout)))
    assert not ran.stderr


def test_the_instant_thinker_is_done_at_once() -> None:
    thinker, match = InstantThinker(), Match(load_game("swipe", {"diagonals": "on"}))
    assert thinker.choose(match, 5, 0).result in match.legal
    assert thinker.assess(match).done
    assert thinker.prove(match, 7).result.turns == 7
    with pytest.raises(ValueError, match="level"):
        thinker.choose(match, 6, 0)
