import gc
import os
import shutil
import subprocess
from functools import lru_cache

import pytest

from game.storage.writer import WRITER
from game.words import set_language


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test may reach the real player's data, or follow their language."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("KAIRAI_ARCADE_HOME", str(home))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    yield home
    WRITER.wait()
    set_language("en")


@pytest.fixture(scope="session")
def assets_loaded_once():
    """Every test starts an app of its own, and each would rasterise and decode the same files."""
    import pygame

    from game.shell import images

    decode = pygame.mixer.Sound
    samples = lru_cache(maxsize=64)(lambda path, _device: decode(path).get_raw())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(images, "load_sprite", lru_cache(maxsize=1500)(images.load_sprite))
        patch.setattr(pygame.mixer, "Sound", lambda path: decode(buffer=samples(path, pygame.mixer.get_init())))
        yield


@pytest.fixture
def start_driver(monkeypatch, assets_loaded_once):
    """Starts the real app on its title screen, with the arguments of `Driver.start`. Only one runs at a time."""
    from tests.drivers.driver import HEADLESS, Driver

    running = []

    def start(**arguments):
        while running:
            running.pop().close()
        running.append(Driver.start(**arguments))
        return running[0]

    for name, value in HEADLESS.items():
        monkeypatch.setenv(name, value)
    yield start
    while running:
        running.pop().close()


@pytest.fixture
def driver(start_driver):
    """The app in English, in a small window, with nothing stored on disk."""
    return start_driver(size=(480, 270))


@pytest.fixture
def xvfb(data_folder):
    """The environment for a subprocess that opens a real window on a screen of its own, with no audio device."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool for a real window")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND"))}
        display = {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        yield environment | display | {"SDL_AUDIODRIVER": "none"}
        server.terminate()


@pytest.fixture
def openbox(xvfb, tmp_path):
    """A window manager on that screen."""
    from tests.journeys.test_real_window import wait_for

    if not shutil.which("openbox"):
        pytest.skip("needs openbox for a real window manager")
    ready = tmp_path / "ready"
    command = ["openbox", "--sm-disable", "--startup", f"touch {ready}"]
    environment = xvfb | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(tmp_path))
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as manager:
        try:
            wait_for(ready.exists)
            yield
        finally:
            manager.kill()


def pytest_collection_finish():
    gc.freeze()  # So that no collection walks through every test module again.


def pytest_sessionfinish():
    # pymunk can crash if a space is still there to be freed while the interpreter exits.
    gc.collect()
