"""Measures frames, launch and memory at 1920×1080 in software, each beside its yardstick from the same run."""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame

import game.compiled  # noqa: F401  (before the engines are imported)
from game.ai.thinker import WorkerThinker
from game.engines.catalog import GAMES
from tests.drivers.driver import HEADLESS, Driver
from tests.drivers.tours.play import begin_busy_game

SIZE = (1920, 1080)
FRAMES, LAUNCHES = 1200, 21
_BARE = f"import pygame; pygame.display.init(); w = pygame.Window(size={SIZE}); w.get_surface(); w.flip()"
# The real start, which quits at the end of its first frame: by then the title has read input and been shown.
_TITLE = (
    "import os, sys, main; from game.shell.window import Window; flip = Window.flip; "
    "Window.flip = lambda self: (flip(self), os._exit(0)); from game.cli import main; main(['--size', '1920x1080'])"
)


def blit_milliseconds(screen: pygame.Surface) -> float:
    picture, times = screen.copy(), []
    for _ in range(200):
        start = time.perf_counter()
        screen.blit(picture, (0, 0))
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def frame_milliseconds(driver: Driver, name: str) -> list[float]:
    """A crowded position in which a random move is animated every second, while level 5 thinks without a pause."""
    begin_busy_game(driver, name, level=5)
    app, scene, chance, times = driver.app, driver.play_scene, random.Random(1), []
    for member in scene.mode.members:
        member.level = 5
    scene.view.toggled, start_turns = True, scene.match.turns
    scene.refresh()
    for frame in range(-30, FRAMES):
        start = time.perf_counter()
        if frame % 60 == 0 and scene.match.legal:
            scene.play(chance.choice(scene.match.legal))
        driver.step()
        app.draw()
        times.append(1000 * (time.perf_counter() - start))
        if scene.match.outcome and not scene.view.busy:
            while scene.match.turns > start_turns:
                scene.match.undo()
            scene.refresh()
        time.sleep(0.002)
    app.close(scene)
    return times[30:]


def launch_milliseconds(code: str, home: str) -> float:
    start = time.perf_counter()
    # As on a player's second start, Python may keep the bytecode that it has compiled.
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/bytecode"}
    environment = os.environ | HEADLESS | caching | {"KAIRAI_ARCADE_HOME": home}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as home:
        pairs = [(launch_milliseconds(_BARE, home), launch_milliseconds(_TITLE, home)) for _ in range(LAUNCHES)]
        bare, title = (statistics.median(times) for times in zip(*pairs, strict=True))
        driver = Driver.start(SIZE, home=Path(home), thinker=WorkerThinker())
        blit = blit_milliseconds(driver.app.window.canvas.surface)
        print(f"Update plus draw (targets: median 4 ms, 99th percentile 8 ms). One full-frame blit: {blit:.2f} ms.")
        for name in sys.argv[1:] or GAMES:
            times = frame_milliseconds(driver, name)
            median, worst = statistics.median(times), statistics.quantiles(times, n=100)[98]
            print(
                f"  {name:20}{median:5.1f} ms ({median / blit:4.1f} blits)  {worst:5.1f} ms ({worst / blit:4.1f} blits)"
            )
        driver.close()
    print(f"Launch (target: 3 times): {title:.0f} ms, {title / bare:.1f} times a bare window's {bare:.0f} ms.")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory of the window's process (target: 250 MB): {peak:.0f} MB.")


if __name__ == "__main__":
    main()
