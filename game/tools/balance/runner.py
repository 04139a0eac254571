"""Shares the tasks among processes, and keeps what is done if it is interrupted."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from tqdm import tqdm

from game.tools.balance.plan import Settings, Setup, count_tasks, tasks
from game.tools.balance.trials import Played, Proof, carry_out

SECONDS_BETWEEN_LOGGED_BARS = 5.0


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _handling(number: signal.Signals, handler: Any) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


def run_tasks(setups: Sequence[Setup], settings: Settings, jobs: int) -> tuple[list[list[Played | Proof]], bool]:
    """Each set-up's results, and whether they are complete."""
    results: list[list[Played | Proof]] = [[] for _ in setups]
    total = count_tasks(setups, settings)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        finished: Iterator[tuple[int, Played | Proof]] = map(carry_out, tasks(setups, settings))
        if min(jobs, total) > 1:
            # Ctrl-C reaches the workers too. They inherit deafness to it, and the initializer does that for Windows.
            deaf = (signal.SIGINT, signal.SIG_IGN)
            with _handling(*deaf):
                context = multiprocessing.get_context("spawn")
                pool = stack.enter_context(context.Pool(min(jobs, total), signal.signal, deaf))
            # Taken in order: an interrupted run would otherwise hold too many short games.
            finished = pool.imap(carry_out, tasks(setups, settings))
        pause = 0.1 if sys.stderr.isatty() else SECONDS_BETWEEN_LOGGED_BARS
        bar = stack.enter_context(tqdm(total=total, unit="game", leave=False, mininterval=pause, miniters=1))
        for index, result in finished:
            results[index].append(result)
            bar.update()
    return results, sum(map(len, results)) == total
