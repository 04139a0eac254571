"""The program as a player starts it: a real process, and a real window with real clicks."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.engines.reasons import Ending, Outcome
from game.storage.records import load_record
from tests.drivers.places import ROOT

MAIN = [sys.executable, str(ROOT / "main.py")]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return found


def xdotool(environment, *words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, env=environment, check=True, capture_output=True, text=True, timeout=60).stdout


def window_of(environment, process):
    return xdotool(environment, "search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]


def children_of(process):
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    return [int(pid) for task in tasks for pid in (task / "children").read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def test_a_game_is_played_to_its_result_with_real_clicks_and_no_audio_device(xvfb, start_driver, tmp_path):
    # A second copy of the same scene, without a screen, tells where the squares are.
    twin = start_driver(size=(960, 540))
    twin.begin("swipe", diagonals="on")
    record, moves = tmp_path / "game.toml", ["a1a4", "e5e2", "a4c2", "c5c3"]
    command = [*MAIN, "play", "swipe", "--set", "diagonals=on", "--seats", "human,human", "--size", "960x540", "--once"]
    with subprocess.Popen([*command, "--record", record], env=xvfb, stderr=subprocess.PIPE, text=True) as game:
        try:
            window = window_of(xvfb, game)
            wait_for(record.exists)
            for turn, move in enumerate(moves, 1):
                for square in (move[:2], move[2:]):
                    x, y = twin.app.window.canvas.to_pixels(twin.square(square))
                    xdotool(xvfb, "mousemove", "--window", window, round(x), round(y), "click", 1)
                wait_for(lambda turn=turn: load_record(record).match.turns == turn)
            assert (game.communicate(timeout=60)[1], game.returncode) == ("", 0)
        finally:
            game.kill()
    assert load_record(record).match.outcome == Outcome((1,), Ending.CENTRE)


@pytest.mark.parametrize("closing", ["terminate", "kill"])
def test_closing_mid_thought_leaves_no_process_behind(xvfb, tmp_path, closing):
    record = tmp_path / "game.toml"
    with subprocess.Popen(
        [*MAIN, "play", "zbg", "--seats", "cpu5,cpu5", "--instant", "--record", record], env=xvfb
    ) as game:
        try:
            wait_for(lambda: record.exists() and load_record(record).match.turns)
            children = children_of(game)
            assert children
            # SDL turns SIGTERM into the same event as the window's close button.
            getattr(game, closing)()
            game.wait(60)
            wait_for(lambda: not any(map(is_running, children)))
        finally:
            game.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_in_one_line():
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("DISPLAY", "WAYLAND", "SDL_"))
    }
    done = subprocess.run(
        MAIN, env=environment | {"XDG_RUNTIME_DIR": os.devnull}, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines() == ["kairai-arcade: cannot open a window: no display was found"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "there is no game 'chess'"),
        ("play void --set size=3", "option size cannot be '3'"),
        ("play swipe --seats human", "has 2 seats"),
        ("play swipe --seats human,cpu9", "cpu9"),
        ("play swipe --set diagonals", "is not KEY=VALUE"),
        ("--size 0x0", "not a size"),
        ("--lang fr", "invalid choice"),
        ("replay missing.toml", "missing.toml"),
    ],
)
def test_a_mistake_in_the_arguments_is_one_line(arguments, cause):
    done = subprocess.run([*MAIN, *arguments.split()], capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1
    assert cause in done.stderr
