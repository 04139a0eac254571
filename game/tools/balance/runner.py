"""Shares the tasks among processes, and keeps what is done if it is interrupted."""

import os
import signal
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import wait

from tqdm import tqdm

from game.ai.process import WorkerProcess
from game.ai.worker import Pipe
from game.tools.balance.plan import LabSettings, Setup, Task, count_tasks, tasks
from game.tools.balance.trials import PlayedGame, StartProof, carry_out

LONGEST_WAIT_SECONDS = 0.2
"""Windows may not notice Ctrl-C until a wait ends."""
MOST_JOBS_ON_WINDOWS = 60
"""It cannot wait for more pipes at once."""
Result = tuple[int, PlayedGame | StartProof]


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _serve(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the workers too, but ending them is the lab's job.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(carry_out(pipe.recv()))


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A thread that is interrupted as it is started can leave a lock broken, and a worker that nobody ends."""
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _in_workers(to_do: Iterator[Task], jobs: int) -> Generator[Result, None, None]:
    """The results in order: an interrupted run would otherwise hold too many short games.

    A worker has one task at a time, so no pipe is ever full and all can be ended at any moment. That is not so of the
    standard pools, whose threads can wait for ever on Windows for a worker that has been ended.
    """
    workers: list[WorkerProcess] = []
    busy: dict[WorkerProcess, int] = {}
    early: dict[int, Result] = {}
    given = taken = 0
    try:
        with _ctrl_c_held_back():
            workers.extend(WorkerProcess(_serve) for _ in range(jobs))
        while True:
            for worker in workers:
                if worker not in busy and (task := next(to_do, None)):
                    worker.send(task)
                    busy[worker] = given
                    given = given + 1
            if not busy:
                return
            wait([worker.pipe for worker in busy], LONGEST_WAIT_SECONDS)
            for worker in list(busy):
                if result := worker.received():
                    early[busy.pop(worker)] = result
            while taken in early:
                yield early.pop(taken)
                taken += 1
    except (EOFError, OSError):
        print("A worker process has died, so the run ends here.", file=sys.stderr)
    finally:
        for worker in workers:
            worker.end()


def run_tasks(
    setups: Sequence[Setup], settings: LabSettings, jobs: int
) -> tuple[list[list[PlayedGame | StartProof]], bool]:
    """Each set-up's results, and whether they are complete."""
    results: list[list[PlayedGame | StartProof]] = [[] for _ in setups]
    total = count_tasks(setups, settings)
    to_do = tasks(setups, settings)
    jobs = min(jobs, total, MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else jobs)
    finished = _in_workers(to_do, jobs) if jobs > 1 else (carry_out(task) for task in to_do)
    with (
        suppress(KeyboardInterrupt),
        closing(finished),
        tqdm(total=total, unit="game", leave=False, miniters=1, disable=not sys.stderr.isatty()) as bar,
    ):
        for index, result in finished:
            results[index].append(result)
            bar.update()
    return results, sum(map(len, results)) == total
