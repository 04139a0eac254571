"""A real window on X11, under other keyboard layouts and a window manager."""

import shutil
import subprocess
import sys

import pytest

from tests.drivers.places import ROOT
from tests.journeys.test_real_window import wait_for, xdotool

GAME = """
import select, sys
from game.launch import arcade
from game.shell.intents import Action
from game.shell.scene import Watcher
from game.shell.window import Window
from game.storage.store import Store
from tests.drivers.instant_thinker import InstantThinker

heard = []

class Listener(Watcher):
    def intercept(self, intent):
        heard.append(intent.action)
        return intent.action is Action.PASTE

    def update(self, seconds):
        if select.select([sys.stdin], [], [], 0)[0]:
            print(eval(input()), flush=True)

app = arcade(Window((640, 600), fullscreen=False), Store(None), InstantThinker())
app.watchers.insert(0, Listener())
app.run()
"""


def need(program):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")


@pytest.fixture
def start_game(xvfb):
    """Gives a function that evaluates an expression inside the running game, and the game's window."""
    games = []

    def start(**variables):
        environment = xvfb | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"} | variables
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        game = subprocess.Popen([sys.executable, "-c", GAME], cwd=ROOT, env=environment, **pipes)
        games.append(game)

        def ask(expression):
            print(expression, file=game.stdin, flush=True)
            return game.stdout.readline().strip()

        assert ask("app.running") == "True"
        return ask, xdotool(xvfb, "search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]

    yield start
    for game in games:
        game.kill()
        game.communicate()


@pytest.mark.parametrize(
    ("layout", "labels", "place_of_v"),
    [
        ("de", "Q Y H", 55),
        ("us -variant dvorak", "' ; D", 60),
        pytest.param("fr", "A W H", 55, marks=pytest.mark.slow),
        pytest.param("jp", "Q Z H", 55, marks=pytest.mark.slow),
        pytest.param("ru", "Q Z H", 55, marks=pytest.mark.slow),
    ],
)
def test_prompts_and_paste_follow_what_is_printed_on_the_keys(xvfb, start_game, layout, labels, place_of_v):
    need("setxkbmap")
    xdotool(xvfb, "key", "shift")  # Its first key makes xdotool's keyboard the server's, with a layout of its own.
    subprocess.run(["setxkbmap", *layout.split()], env=xvfb, check=True)
    ask, window = start_game()
    shown = "' '.join(app.devices.label(Action(name), app.devices.keyboard) for name in ('previous', 'undo', 'hint'))"
    assert ask(shown) == labels
    xdotool(xvfb, "windowfocus", "--sync", window)
    wait_for(lambda: ask("app.window.focused") == "True")
    left_ctrl, space = 37, 65
    for place in (55, 60):
        ask("heard.clear()")
        xdotool(xvfb, "keydown", left_ctrl, "key", place, "keyup", left_ctrl, "key", space)
        wait_for(lambda: ask("Action.CONFIRM in heard") == "True")
        assert ask("Action.PASTE in heard") == str(place == place_of_v)


def test_on_a_steam_deck_typing_a_name_does_not_call_steams_keyboard(xvfb, start_game, tmp_path):
    opener, calls = tmp_path / "xdg-open", tmp_path / "calls"
    opener.write_text(f'#!/bin/sh\necho "$1" >> "{calls}"\n')
    opener.chmod(0o755)
    ask, window = start_game(SteamDeck="1", PATH=str(tmp_path))
    xdotool(xvfb, "windowfocus", "--sync", window)
    wait_for(lambda: ask("app.window.focused") == "True")
    ask("app.devices.listen_for_text(True)")
    ask("sys.modules['game.shell.sdl'].library().SDL_OpenURL(b'the-end')")
    wait_for(lambda: calls.exists() and "the-end" in calls.read_text())
    assert "steam://open" not in calls.read_text()


def test_f11_and_the_setting_keep_step_with_the_window_manager(xvfb, openbox, start_game):
    need("wmctrl")
    ask, window = start_game()

    def by_the_manager():
        subprocess.run(["wmctrl", "-i", "-r", window, "-b", "toggle,fullscreen"], env=xvfb, check=True)

    def by_f11():
        xdotool(xvfb, "key", "F11")

    wait_for(lambda: ask("app.window.focused") == "True")
    for enter, leave in [(by_the_manager, by_f11), (by_f11, by_the_manager), (by_f11, by_f11)]:
        for switch, state in [(enter, "(True, (1280, 720))"), (leave, "(False, (640, 600))")]:
            switch()
            wait_for(lambda state=state: ask("app.settings.fullscreen, app.window.canvas.size") == state, 20)
