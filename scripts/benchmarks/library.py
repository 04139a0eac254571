"""Measures the launch and the library's opening with 30 games and with 3,000. Each should grow by less than half."""

import multiprocessing
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import game.compiled  # noqa: F401  (before the engines are imported)
from game.scenes.library.scene import LibraryScene
from game.scenes.progress.page import PersonPage
from game.shell.scene import Scene
from game.storage.filters import Filter
from game.storage.store import Store
from scripts.benchmarks.frames import SIZE, TITLE, launch_milliseconds
from tests.drivers.driver import Driver
from tests.drivers.history import made_up, shelve

COUNTS, LAUNCHES, OPENINGS = (30, 3000), 11, 5


def indexing_milliseconds(home: Path) -> float:
    store, start = Store(home), time.perf_counter()
    store.shelves.look()
    store.shelves.read_on(store.shelves.unread)
    store.close()
    return 1000 * (time.perf_counter() - start)


def openings(home: Path) -> dict[str, float]:
    """From the press to the first frame, in a process that has opened nothing else."""
    driver = Driver.start(SIZE, home)
    app, title = driver.app, driver.app.scene
    scenes: dict[str, Callable[[], Scene]] = {
        "the library": lambda: LibraryScene(app),
        "then a filter": lambda: LibraryScene(app, Filter("kairai", app.store.household.playing, "won")),
        "then a person's page": lambda: PersonPage(app),
    }
    times = {}
    for name, scene in scenes.items():
        app.pop_to(title)
        app.draw()
        start = time.perf_counter()
        app.push(scene())
        app.draw()
        times[name] = 1000 * (time.perf_counter() - start)
    driver.close()
    return times


def report(name: str, few: list[float], many: list[float]) -> None:
    small, large = statistics.median(few), statistics.median(many)
    print(f"  {name:24}{small:7.0f} ms{large:7.0f} ms{large / small - 1:+8.0%}", flush=True)


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print("With {} games, and with {} (target for the first two: under +50%).".format(*COUNTS))
    with tempfile.TemporaryDirectory() as scratch:
        homes = [Path(scratch, str(count)) for count in COUNTS]
        for home, count in zip(homes, COUNTS, strict=True):
            # Both end with the same games, so that their first pages are the same.
            for number in range(COUNTS[-1] - count, COUNTS[-1]):
                shelve(home, made_up(number))
        rebuilds = [[indexing_milliseconds(home)] for home in homes]
        launches = [[launch_milliseconds(TITLE, str(home)) for home in homes] for _ in range(LAUNCHES)]
        report("launch", *map(list, zip(*launches, strict=True)))
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as process:
            times = list(process.map(openings, homes * OPENINGS))
        for name in times[0]:
            report(name, [each[name] for each in times[::2]], [each[name] for each in times[1::2]])
        report("rebuilding the index", *rebuilds)


if __name__ == "__main__":
    main()
