"""Times the kiosk's report over a month, a year and three years, and the window's frames while it is read."""

import random
import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

import tomli_w

from game.engines.catalog import GAMES
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.files.figures import figures_folder
from game.features.kiosk.files.report import read_report
from game.features.kiosk.menu import ExhibitorMenu
from game.features.kiosk.report_text import as_text
from game.storage.writer import WRITER
from tests.drivers.driver import Driver
from tests.drivers.tours.kiosk import open_kiosk

DAYS = (30, 365, 1095)
VISITS_A_DAY = 80
RUNS = 3


def write_days(tally: Path, days: int) -> None:
    chance = random.Random(1)
    rows = ["date,game,plays"]
    figures_folder(tally).mkdir()
    for number in range(days):
        day = date(2023, 1, 1) + timedelta(number)
        begun = {game: chance.randint(5, 20) for game in GAMES}
        rows += [f"{day},{game},{plays}" for game, plays in begun.items()]
        figures = {
            "visits": {str(hour): VISITS_A_DAY // 8 for hour in range(10, 18)},
            "visit-seconds": {str(seconds): 1 for seconds in chance.sample(range(20, 900), VISITS_A_DAY)},
            "begun": begun,
            "finished": {game: plays // 2 for game, plays in begun.items()},
        }
        (figures_folder(tally) / f"{day}.toml").write_text(tomli_w.dumps({"format": 2, **figures}), "utf-8")
    tally.write_text("\n".join(rows), "utf-8")


def report_seconds(tally: Path) -> float:
    start = time.perf_counter()
    as_text(read_report(tally))
    return time.perf_counter() - start


def menu_frame_seconds(tally: Path) -> list[float]:
    """From opening the exhibitor's menu until every day has been read."""
    driver = Driver.start()
    kiosk = open_kiosk(driver, KioskConfig(tally=tally))
    kiosk.reel.wake()
    kiosk.draw()
    WRITER.wait()
    frames: list[float] = []
    while not frames or WRITER.busy:
        start = time.perf_counter()
        if not frames:
            kiosk.push(ExhibitorMenu(kiosk, kiosk.exhibit, kiosk.attract, kiosk.quit))
        driver.step()
        kiosk.draw()
        frames.append(time.perf_counter() - start)
        time.sleep(0.01)
    driver.close()
    return frames


def main() -> None:
    print(f"The kiosk's report, at {VISITS_A_DAY} visits a day.")
    print("  days  --report  for each day  the menu's longest frame")
    for days in DAYS:
        with tempfile.TemporaryDirectory() as folder:
            tally = Path(folder, "tally.csv")
            write_days(tally, days)
            seconds = statistics.median(report_seconds(tally) for _run in range(RUNS))
            longest = max(menu_frame_seconds(tally))
        print(f"{days:6}{seconds:8.2f} s{1000 * seconds / days:11.2f} ms{1000 * longest:23.0f} ms", flush=True)


if __name__ == "__main__":
    main()
