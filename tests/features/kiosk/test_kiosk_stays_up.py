"""Real processes: the supervisor with the real game under it, and a short soak."""

import logging
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.features.kiosk import supervisor
from game.features.kiosk.files.config import KioskConfig
from tests.drivers.places import ROOT

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class RealKiosk:
    def __init__(self, environment, *flags):
        self._environment = environment
        self.logs = Path(environment["KAIRAI_ARCADE_HOME"]) / "kiosk"
        command = [sys.executable, ROOT / "main.py", "kiosk", *flags]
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
    kiosk = RealKiosk(xvfb, "--size", "640x360")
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
def test_holding_the_exhibitors_key_on_closes_it_for_good(real_kiosk):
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


OTHER_PROGRAM = "import pygame, time; window = pygame.Window('Other', (1200, 650)); window.get_surface()\n"
OTHER_PROGRAM += "while True: pygame.event.get(); time.sleep(0.2)"
SHORTCUTS = [
    *("super+d", "alt+Tab", "alt+shift+Tab", "ctrl+alt+Tab", "alt+F4", "alt+Escape", "alt+space", "super+F2"),
    *("ctrl+alt+Right", "shift+alt+Right", "super+shift+Left", "super", "ctrl+Escape", "alt+Return", "F11"),
]


@pytest.fixture
def desktop(xvfb, openbox):
    """Openbox with its own shortcuts, and another program's window. Gives that program's process."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", OTHER_PROGRAM], env=xvfb, **quiet) as other:
        yield other
        other.kill()


@pytest.mark.slow
@needs_linux
def test_under_a_window_manager_no_shortcut_hides_it_and_it_comes_back_from_anything_else(desktop, xvfb):
    """With `-s` it prints how long each return took."""

    def ask(*words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=xvfb, capture_output=True, text=True, timeout=90
        ).stdout

    def at_the_middle():
        return ask("mousemove", 640, 360, "getmouselocation").split()[-1]

    def window():
        return ask("search", "--onlyvisible", "--pid", pid).strip()

    def in_front():
        return (shown := window()) and ask("getactivewindow").strip() == shown and at_the_middle() != others_frame

    other = ask("search", "--sync", "--onlyvisible", "--pid", desktop.pid).strip()
    others_frame, kiosk = at_the_middle(), RealKiosk(xvfb)
    try:
        pid = kiosk.wake(0)
        for blow in ("windowminimize {}", f"windowactivate {other}", "set_desktop 1", "set_desktop_for_window {} 2"):
            wait_for(in_front)
            returns, start = len(kiosk.logged("brought back")), time.monotonic()
            ask(*blow.format(window()).split())
            wait_for(lambda returns=returns: kiosk.logged("brought back")[returns:] and in_front())
            print(f"{blow.split()[0]}: back in {time.monotonic() - start:.1f} s")
        hidings = kiosk.logged("is hidden")
        for shortcut in SHORTCUTS:
            ask("key", shortcut, "sleep", 0.2)
            assert in_front(), shortcut
        assert kiosk.logged("is hidden") == hidings and not kiosk.logged("ERROR")
        ask("keydown", "alt", "sleep", 2, "keydown", "F10")  # Two keys in one frame would be a child leaning.
        assert wait_for(lambda: kiosk.logged("menu is open")) == [pid]
    finally:
        kiosk.close()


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
        assert soak.kiosk.tally.today() and {"ResultCard", "Countdown", "Dialog"} <= soak.driver.seen.keys()
    finally:
        soak.close()


@pytest.mark.parametrize(("dragged_ticks", "killed_after"), [(0, 20), (100, 120), (10_000, 500)])
def test_a_window_that_is_being_dragged_is_not_taken_for_frozen(tmp_path, monkeypatch, dragged_ticks, killed_after):
    ticks = []
    monkeypatch.setattr(supervisor, "is_in_modal_loop", lambda pid: len(ticks) <= dragged_ticks + 1)
    watcher, process = supervisor.Supervisor(print, tmp_path), SimpleNamespace(pid=1, is_alive=lambda: True)
    watcher._watch(process, lambda seconds: ticks.append(seconds) or len(ticks) == 1, lambda: supervisor.ALIVE)
    assert len(ticks) - 1 == killed_after


def test_a_signal_ends_the_game_at_its_next_frame_and_not_inside_a_library():
    heartbeat = supervisor._Heartbeat(SimpleNamespace(send=print))
    heartbeat()
    heartbeat.stop(signal.SIGTERM, None)
    with pytest.raises(SystemExit, match="143"):
        heartbeat()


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


def test_a_kiosk_that_is_taken_out_of_full_screen_goes_back(driver):
    from tests.drivers.tours.kiosk import open_kiosk

    driver.app.window.set_fullscreen(True)
    kiosk = open_kiosk(driver, KioskConfig())
    kiosk.window.set_fullscreen(False)
    driver.until(lambda: kiosk.window.fullscreen, seconds=1)
