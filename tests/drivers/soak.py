"""A day at a fair in stepped time: random visitors use the kiosk, and nothing may fail, stick or grow. Linux only."""

import gc
import json
import logging
import os
import random
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame
import pymunk

from game.ai.worker_thinker import WorkerThinker
from game.engines.sliding import Slides
from game.features.kiosk.files.choices import MenuChoices
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.files.report import read_report
from game.features.kiosk.report_text import as_json
from game.shell import text
from game.shell.app import STEP, App
from game.shell.images import SPRITES
from game.shell.scene import Scene
from game.storage.writer import WRITER
from game.words import _
from tests.drivers.driver import Driver, name_of
from tests.drivers.own_count import OwnCount
from tests.drivers.random_visitor import RandomVisitor
from tests.drivers.tours.kiosk import hold_the_exit_key, open_kiosk, type_the_pin

DRAW_EVERY = 600
MEMORY_SLACK = 1.15
"""Resident memory is a high-water mark, which a rare screen can still raise."""
OPENING = datetime(2026, 3, 25, 14)
"""Twelve hours from then pass midnight, so that the report has two days to keep apart."""
OPEN_TO_VISITORS = {
    *("Marquee", "Cast", "Scoreboard", "Credits", "DemoHost", "Lobby", "HowToScene", "JoinScene", "RuleBookScene"),
    *("VisitHost", "ShowMeHost", "VoteScene", "PauseScene", "ResultCard", "Dialog", "PadLostScene"),
    *(
        "Countdown",
        "Farewell",
        "PinScene",
        "PickAKairai",
        "VisitorsRun",
        "BestRuns",
        "Stand",
        "SpeechScene",
        "ContentsScene",
    ),
}
_PIN = "2468"


class Reading(NamedTuple):
    minutes: int
    megabytes: int
    allocations: int
    bodies: int
    children: int
    files: int


class _SamplingDriver(Driver):
    """Draws the first frame of each scene, and few of the rest."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.steps = self.frames = 0
        self.seen: Counter[str] = Counter()
        self._drawn: Scene | None = None
        self.look = lambda: None

    def step(self, count: int = 1) -> None:
        for _step in range(count):
            super().step()
            self.look()
            self.steps += 1
            is_new = self.app.scene is not self._drawn
            if is_new or self.steps % DRAW_EVERY == 0:
                self.seen[name_of(self.app.scene)] += is_new
                self._drawn, self.frames = self.app.scene, self.frames + 1
                self.app.draw()


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.found: Counter[str] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        self.found[self.format(record)] += 1


class Soak:
    def __init__(self, folder: Path, seed: int, tall: bool = False) -> None:
        self.driver = _SamplingDriver(Driver.start((180, 320) if tall else (320, 180)).app)
        self._tally = folder / "tally.csv"
        config = KioskConfig(
            visit_minutes=5,
            pin=_PIN,
            banner="Soak",
            name="Soak",
            picture=SPRITES / "stage" / "logo.svg",
            link="https://example.com",
            tally=self._tally,
        )
        choices = MenuChoices(folder / "menu.toml")
        self.kiosk = open_kiosk(self.driver, config, seed=seed, choices=choices, now=self._now)
        self._own_count = OwnCount(self.kiosk, self._now)
        self.driver.look = self._own_count.look
        self._chance = random.Random(seed)
        self._visitor = RandomVisitor(self.driver, self.kiosk, self._chance)
        self._errors = _Errors()
        logging.getLogger("game").addHandler(self._errors)
        self._worker = WorkerThinker()
        self.readings: list[Reading] = []

    @property
    def minutes(self) -> float:
        return self.driver.steps * STEP / 60

    def _now(self) -> datetime:
        return OPENING + timedelta(minutes=self.minutes)

    def run(self, periods: int, minutes_each: float, with_worker: bool = False) -> Iterator[Reading]:
        self._open_up()
        for period in range(1, periods + 1):
            if with_worker:
                self._visit_with_worker()
            while self.minutes < period * minutes_each:
                self.driver.wait(self._chance.expovariate(1 / 70))
                self._visit()
            self._exhibitor_calls()
            self.readings.append(self._reading())
            yield self.readings[-1]

    def _open_up(self) -> None:
        """The whole reel goes by before the doors open, so that what is loaded on first use is in the first reading."""
        for _act in range(2 * len(self.kiosk.config.games)):
            act = self.kiosk.scene
            while self.kiosk.scene is act:
                self.driver.step()
        # Random visitors might all finish properly or be timed out, so the first one is sure to wander off.
        self.driver.key(pygame.KSCAN_SPACE)
        self._visitor.walk_away()

    def _visit(self) -> None:
        end, skill = self.minutes + self._chance.uniform(0.2, 6), self._chance.choice((0, 0.3, 0.9))
        while self.minutes < end:
            self._visitor.act(skill)
        self._chance.choice((self._visitor.walk_away, self._visitor.find_the_way_out))()

    def _visit_with_worker(self) -> None:
        """So that there is a real child process to count. Its timing differs from run to run."""
        instant, self.kiosk.thinker = self.kiosk.thinker, self._worker
        self._visit()
        self.kiosk.attract()
        self.kiosk.thinker = instant

    def _exhibitor_calls(self) -> None:
        """Past a stuck key, to change the settings and read every page of the figures."""
        driver, chance, seen = self.driver, self._chance, self.driver.seen.copy()
        driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_LALT, mod=0)
        hold_the_exit_key(driver)
        type_the_pin(driver, _PIN)
        for stepper in self.kiosk.scene.menu.widgets[:4]:
            stepper.adjust(chance.choice((-1, 1)))
        driver.click_on(_("Games on show"))
        for _game in range(2):
            driver.click(chance.choice(self.kiosk.scene.menu.widgets[:-1]).rect.center)
        driver.click_on(_("Back"))
        driver.click_on(_("Figures"))
        for _page in range(3):
            driver.post(pygame.MOUSEWHEEL, y=-1)
            self.kiosk.draw()
        for _screen in range(2):
            driver.click_on(_("Back"))
        driver.post(pygame.KEYUP, scancode=pygame.KSCAN_LALT, mod=0)
        driver.seen = seen

    def report(self) -> dict:
        """From the files, as `kiosk --report --json` gives it."""
        WRITER.wait()
        return json.loads(as_json(read_report(self._tally)))

    def _empty_bounded_caches(self) -> None:
        """They fill for days, or with whatever came last, and would hide a slow leak."""
        self.kiosk.window.canvas.forget()
        text._width_in_ems.cache_clear()
        for slides in [thing for thing in gc.get_objects() if type(thing) is Slides]:
            slides.forget()

    def _reading(self) -> Reading:
        """Always on the same screen, so that readings compare."""
        self.kiosk.attract()
        self.driver.wait(1)
        self.kiosk.draw()
        self._empty_bounded_caches()
        WRITER.wait()  # Or a write in progress counts as an open file.
        gc.collect()
        process = Path("/proc/self")
        pages = int((process / "statm").read_text().split()[1])
        return Reading(
            round(self.minutes),
            pages * os.sysconf("SC_PAGE_SIZE") >> 20,
            sys.getallocatedblocks(),
            # isinstance would wake pygame's lazy modules, which load numpy.
            sum(type(thing) is pymunk.Body for thing in gc.get_objects()),
            sum(len(task.read_text().split()) for task in process.glob("task/*/children")),
            len(list((process / "fd").iterdir())),
        )

    def faults(self) -> list[str]:
        first, *later = self.readings
        faults = [f"{count} times: {error}" for error, count in self._errors.found.items()]
        faults += [f"a visitor reached {scene}" for scene in self.driver.seen.keys() - OPEN_TO_VISITORS]
        faults += self._own_count.differences(self.report())
        if not self.kiosk.running or self.kiosk.window.fullscreen:
            faults.append("a visitor closed the window or changed it")
        for reading in later:
            memory_grew = any(now > MEMORY_SLACK * then for now, then in zip(reading[1:3], first[1:3], strict=True))
            if memory_grew or any(now > then for now, then in zip(reading[3:], first[3:], strict=True)):
                faults.append(f"{first} grew to {reading}")
        return faults

    def close(self) -> None:
        logging.getLogger("game").removeHandler(self._errors)
        self._worker.close()
        self.driver.close()


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeatable", action="store_true", help="never think in a child process")
    parser.add_argument("--tall", action="store_true", help="on an upright screen")
    args = parser.parse_args()
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or SIGTERM becomes the close button, which a kiosk ignores.
    with TemporaryDirectory() as folder:
        soak = Soak(Path(folder), args.seed, args.tall)
        try:
            for reading in soak.run(args.hours, 60, with_worker=not args.repeatable):
                print(reading, flush=True)
            print("Report:", {name: figure for name, figure in soak.report()["total"].items() if name != "games"})
            print(f"{soak.driver.frames} frames drawn, {time.process_time():.0f} s of CPU")
            print("Scenes:", dict(soak.driver.seen.most_common()))
            print("\n".join(soak.faults()) or "No faults.")
            return bool(soak.faults())
        finally:
            soak.close()


if __name__ == "__main__":
    sys.exit(main())
