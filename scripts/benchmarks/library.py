"""Measures what might slow down as games pile up, with 30 games and with 30,000, side by side."""

import multiprocessing
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from sqlite3 import Connection

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.core.result import Result, result_of
from game.features.library.scene import LibraryScene
from game.features.progress.page import PersonPage
from game.storage.ledger.library_index import Filter, IndexEntry, entry_of, index
from game.storage.ledger.settling import settle
from game.storage.store import Store
from game.table.result_card import ResultCard
from scripts.benchmarks.frames import SIZE, TITLE, launch_milliseconds
from tests.drivers.driver import Driver
from tests.drivers.history import copy_in, made_up, seated_here

COUNTS, LAUNCHES, OPENINGS = (30, 30_000), 11, 7


def _enter_all(results: list[Result], entries: list[IndexEntry], db: Connection) -> None:
    for result in results:
        settle(result, db)
    index(entries, db)


def fill(home: Path, numbers: range) -> None:
    """As if those games had been played here, but in one transaction."""
    store = Store(home)
    results, entries = [], []
    for number in numbers:
        record = seated_here(store, made_up(number))
        referee = record.referee(store.household.players_of(record.seats))
        results.append(result_of(referee, record.stakes, record.date and record.date.date()))
        entries.append(entry_of(copy_in(home, record).name, record))
    store.ledger.change(partial(_enter_all, results, entries))
    store.close()


def openings(home: Path) -> dict[str, float]:
    """From the press to the first whole frame, with the disk's part in it, in a process that has done nothing else."""
    driver = Driver.start(SIZE, home)
    app, title = driver.app, driver.app.scene
    app.instant = True
    times = {}

    def timed(name: str, action: Callable[[], object]) -> None:
        app.store.wait()
        app.draw()
        start = time.perf_counter()
        action()
        app.store.wait()
        app.draw()
        times[name] = 1000 * (time.perf_counter() - start)
        app.pop_to(title)

    def end_the_game() -> None:
        driver.resign(1)
        driver.until(lambda: isinstance(app.scene, ResultCard))

    timed("the library", lambda: app.push(LibraryScene(app)))
    timed("a person's page", lambda: app.push(PersonPage(app)))
    scene = driver.begin("swipe")
    for _turn in range(2):
        driver.play(scene.match.legal[0])
    timed("ending a rated game", end_the_game)
    app.store.library.remove(app.store.library.names(Filter(), most=1)[0])  # So that the first page stays the same.
    driver.close()
    return times


def report(name: str, few: list[float], many: list[float]) -> None:
    small, large = statistics.median(few), statistics.median(many)
    print(f"  {name:24}{small:7.0f} ms{large:7.0f} ms{large / small:7.2f} times", flush=True)


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print("With {} games, and with {:,}.".format(*COUNTS))
    with tempfile.TemporaryDirectory() as scratch:
        homes = [Path(scratch, str(count)) for count in COUNTS]
        for home, count in zip(homes, COUNTS, strict=True):
            # Both end with the same games, so that their first pages are the same.
            fill(home, range(COUNTS[-1] - count, COUNTS[-1]))
        launches = [[launch_milliseconds(TITLE, str(home)) for home in homes] for _ in range(LAUNCHES)]
        report("launch", *map(list, zip(*launches, strict=True)))
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as process:
            times = list(process.map(openings, homes * OPENINGS))
        for name in times[0]:
            report(name, [each[name] for each in times[::2]], [each[name] for each in times[1::2]])
        print(f"  The larger ledger takes {(homes[-1] / 'ledger.sqlite').stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
