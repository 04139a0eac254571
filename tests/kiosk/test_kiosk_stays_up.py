"""Real processes: the supervisor with the real game under it, and a short soak."""

import logging
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.tools import supervisor

ROOT = Path(__file__).parents[2]
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class RealKiosk:
    def __init__(self, environment):
        self._environment = environment
        self.logs = Path(environment["KAIRAI_ARCADE_HOME"]) / "kiosk"
        command = [sys.executable, ROOT / "main.py", "kiosk", "--size", "640x360"]
        self.process = subprocess.Popen(
            command, env=environment, stderr=subprocess.PIPE, text=True, start_new_session=True
        )

    def logged(self, words, name="game.log"):
        """The process of each log line that has these words."""
        log = (self.logs / name).read_text() if (self.logs / name).exists() else ""
        return [int(pid) for pid in re.findall(rf"\[(\d+)\] .*{words}", log)]

    def processes(self):
        alive = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            try:
                state, _parent, _group, session = stat.read_text().rpartition(")")[2].split()[:4]
            except OSError:
                continue
            if int(session) == self.process.pid and state != "Z":
                alive.append(int(stat.parent.name))
        return alive

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._environment, timeout=90, text=True, stderr=subprocess.DEVNULL)

    def wake(self, start):
        """Waits for the game's nth start, and shows that it is in attract mode by waking it with a real click."""
        pid = wait_for(lambda: list(dict.fromkeys(self.logged("Attract mode")))[start:])[0]
        window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", pid).split()[0]
        self.xdotool("mousemove", "--window", window, 5, 180)
        wait_for(lambda: self.xdotool("click", 1) or pid in self.logged("A visit begins"))
        return pid

    def close(self):
        for pid in self.processes():
            os.kill(pid, signal.SIGKILL)
        self.process.communicate()


@pytest.fixture
def real_kiosk(xvfb):
    kiosk = RealKiosk(xvfb)
    yield kiosk
    kiosk.close()


@pytest.mark.slow
@needs_linux
def test_a_killed_or_frozen_game_comes_back_and_sigterm_leaves_nothing(real_kiosk):
    blows = (signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM)
    for start, blow in enumerate(blows):
        pid = real_kiosk.wake(start)
        os.kill(pid, blow)
        wait_for(lambda pid=pid: pid not in real_kiosk.processes())
    real_kiosk.wake(len(blows))
    assert re.findall(r"again in (\d+) s", (real_kiosk.logs / "supervisor.log").read_text())[:1] == ["0"]
    assert real_kiosk.logged("frozen", "supervisor.log")
    assert "libSDL" not in Path(f"/proc/{real_kiosk.process.pid}/maps").read_text()
    real_kiosk.process.terminate()
    assert (real_kiosk.process.communicate(timeout=90)[1], real_kiosk.process.returncode) == ("", 0)
    wait_for(lambda: not real_kiosk.processes())


@pytest.mark.slow
@needs_linux
def test_the_operators_key_closes_it_for_good(real_kiosk):
    real_kiosk.wake(0)
    real_kiosk.xdotool("keydown", "F10")
    assert real_kiosk.process.wait(90) == 0
    wait_for(lambda: not real_kiosk.processes())
    assert [path.name for path in real_kiosk.logs.parent.iterdir()] == ["kiosk"]


@pytest.mark.slow
@needs_linux
def test_the_game_does_not_outlive_a_killed_supervisor(real_kiosk):
    real_kiosk.wake(0)
    real_kiosk.process.kill()
    wait_for(lambda: not real_kiosk.processes())


@pytest.mark.slow
def test_a_display_that_cannot_be_opened_is_one_message():
    environment = os.environ | {"SDL_VIDEODRIVER": "no-such-driver"}
    ended = subprocess.run(
        [sys.executable, ROOT / "main.py", "kiosk"], env=environment, capture_output=True, text=True, timeout=90
    )
    (message,) = ended.stderr.splitlines()
    assert ended.returncode == 1 and "cannot open a window" in message


@pytest.mark.slow
@needs_linux
def test_a_short_soak_finds_no_fault(tmp_path, monkeypatch):
    from tests.drivers.driver import HEADLESS
    from tests.drivers.soak import Soak

    for name, value in HEADLESS.items():
        monkeypatch.setenv(name, value)
    soak = Soak(tmp_path, seed=2)
    try:
        assert len(list(soak.run(periods=2, minutes_each=20))) == 2
        assert soak.faults() == []
        assert soak.kiosk.tally.today() and {"ResultScene", "Countdown", "Dialog"} <= soak.driver.seen.keys()
    finally:
        soak.close()


def test_logs_stay_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "LOG_BYTES", 2000)
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    monkeypatch.setattr(logging, "raiseExceptions", True)
    supervisor.log_to(tmp_path / "game.log")
    for _line in range(200):
        logging.getLogger("game").error("again " * 20)
    logging.root.handlers[0].close()
    assert 2000 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 4000
