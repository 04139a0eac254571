"""Measures frames, rest, launch and memory in software, each beside its yardstick from the same run."""

import multiprocessing
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

import game.tools.compiled  # noqa: F401  (before the engines are imported)
from game.ai.worker_thinker import WorkerThinker
from game.boards.select import SelectScene
from game.core.people import Computer
from game.engines.catalog import GAMES
from game.features.setup.scene import SetupScene
from game.shell.app import STEP
from game.table.host import Host
from game.table.modes.mode import Mode, new_game
from game.table.scene import Table
from tests.drivers.driver import HEADLESS, Driver
from tests.drivers.tours.play import begin_busy_game

SIZE = (1920, 1080)
SIZES = (SIZE, (1080, 1920), (3840, 2160))
FRAMES, LAUNCHES = 1200, 21
FRAMES_IN_A_SCENE = 120
SETTLING_SECONDS, RESTING_SECONDS = 4, 5
_BARE = f"import pygame; pygame.display.init(); w = pygame.Window(size={SIZE}); w.get_surface(); w.flip()"
# The real start, which quits at the end of its first frame: by then the title has read input and been shown.
TITLE = (
    "import os, sys, main; from game.shell.window import Window; flip = Window.flip; "
    "Window.flip = lambda self: (flip(self), os._exit(0)); from game.cli import main; main(['--size', '1920x1080'])"
)


class FrameTimes:
    """In milliseconds: by the clock, and of the window's own thread, which other programs' load hardly changes."""

    def __init__(self) -> None:
        self.elapsed: list[float] = []
        self.own: list[float] = []

    @contextmanager
    def frame(self) -> Iterator[None]:
        start, own_start = time.perf_counter(), time.thread_time()
        yield
        self.elapsed.append(1000 * (time.perf_counter() - start))
        self.own.append(1000 * (time.thread_time() - own_start))

    def forget(self) -> None:
        self.elapsed.clear()
        self.own.clear()

    def print(self, name: str) -> None:
        def spread(times: list[float]) -> str:
            return f"{statistics.median(times):6.1f}{statistics.quantiles(times, n=100)[98]:7.1f}{max(times):6.0f}"

        print(f"  {name:20}{spread(self.elapsed)}   |{spread(self.own)}", flush=True)


def blit_milliseconds(screen: pygame.Surface) -> float:
    picture, times = screen.copy(), []
    for _ in range(200):
        start = time.perf_counter()
        screen.blit(picture, (0, 0))
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def time_play(driver: Driver, name: str) -> FrameTimes:
    """A crowded position in which a random move is animated every second, while level 5 thinks without a pause."""
    begin_busy_game(driver, name, level=5)
    app, scene, chance, times = driver.app, driver.play_scene, random.Random(1), FrameTimes()
    opening = scene.match.copy()
    app.close(scene)

    def begin() -> Table:
        computers = Mode(app.services, new_game(opening.copy(), [Computer(5)] * opening.game.seats))
        table = Table(app, Host(app, computers))
        app.push(table)
        table.view.toggled = True
        return table

    scene = begin()
    for frame in range(-30, FRAMES):
        if frame == 0:
            times.forget()
        with times.frame():
            if frame % 60 == 0 and scene.match.legal:
                driver.play(chance.choice(scene.match.legal))
            driver.step()
            app.draw()
        if scene.match.outcome and not scene.view.busy:
            app.close(scene)
            scene = begin()
        time.sleep(0.002)
    app.close(scene)
    return times


def time_changes_of_scene(driver: Driver, games: Sequence[str]) -> FrameTimes:
    """From the title into each game and back, with a change of scene every two seconds, at the real pace."""
    app, times = driver.app, FrameTimes()

    def show(change: Callable[[], object]) -> None:
        for frame in range(FRAMES_IN_A_SCENE):
            with times.frame():
                if frame == 0:
                    change()
                driver.step()
                app.draw()
            time.sleep(max(0, STEP - times.elapsed[-1] / 1000))

    def choose(name: str) -> None:
        cards = SelectScene(app, lambda game: None)
        app.push(cards)
        cards.focus_on(name)

    def set_up(name: str) -> None:
        app.push(SetupScene(app, name))

    show(lambda: None)
    times.forget()  # That was the launch.
    for name in games:
        show(partial(choose, name))
        show(partial(set_up, name))
        show(partial(driver.begin, name))
        show(partial(driver.key, pygame.KSCAN_P))
        show(partial(app.pop_to, app.scenes[0]))
    return times


def launch_milliseconds(code: str, home: str) -> float:
    start = time.perf_counter()
    # As on a player's second start, Python may keep the bytecode that it has compiled.
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/bytecode"}
    environment = os.environ | HEADLESS | caching | {"KAIRAI_ARCADE_HOME": home}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (time.perf_counter() - start)


def core_percent(driver: Driver) -> float:
    """The processor time of the real loop, with all its threads, once it has been left alone for a while."""
    for seconds in (SETTLING_SECONDS, RESTING_SECONDS):
        threading.Timer(seconds, driver.app.quit).start()  # An event would wake the picture.
        driver.app.running, start = True, time.process_time()
        driver.app.run()
    return 100 * (time.process_time() - start) / RESTING_SECONDS


def report_frames(size: tuple[int, int], games: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as home:
        driver = Driver.start(size, home=Path(home), thinker=WorkerThinker())
        blit = blit_milliseconds(driver.app.window.canvas.surface)
        print(f"At {size[0]}×{size[1]}, where one full-frame blit takes {blit:.2f} ms:")
        time_changes_of_scene(driver, games).print("changes of scene")
        for name in games:
            time_play(driver, name).print(name)
        driver.close()
    print(f"  {'peak memory':20}{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:5.0f} MB", flush=True)


def report_rest(games: Sequence[str]) -> None:
    print("Share of one core, left alone (targets: 3% for a still screen, 1% minimised).")
    driver = Driver.start(SIZE)
    print(f"  {'title':20}{core_percent(driver):5.1f}%")
    driver.click_on("Play")
    print(f"  {'game select':20}{core_percent(driver):5.1f}%")
    for name in games:
        scene = driver.begin(name)
        print(f"  {name:20}{core_percent(driver):5.1f}%")
        driver.app.close(scene)
    driver.post(pygame.WINDOWMINIMIZED)
    print(f"  {'minimised':20}{core_percent(driver):5.1f}%")
    driver.close()


def report_launch() -> None:
    with tempfile.TemporaryDirectory() as home:
        pairs = [(launch_milliseconds(_BARE, home), launch_milliseconds(TITLE, home)) for _ in range(LAUNCHES)]
    bare, title = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"Launch (target: 3 times): {title:.0f} ms, {title / bare:.1f} times a bare window's {bare:.0f} ms.")


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    games = sys.argv[1:] or list(GAMES)
    report_launch()
    print("Update plus draw, in ms: median, 99th percentile and slowest, by the clock | in the thread's own time.")
    print("Targets at 1080p: 4 ms, 8 ms and 250 MB. At 4K: a 99th percentile of 16 ms, and 450 MB.", flush=True)
    for size in SIZES:
        # A process for each size, so that its peak memory is its own.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            process.submit(report_frames, size, games).result()
    report_rest(games)


if __name__ == "__main__":
    main()
