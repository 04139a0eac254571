import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test may reach the real player's data."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("KAIRAI_ARCADE_HOME", str(home))
    return home


@pytest.fixture
def start_driver(monkeypatch):
    """Starts the real app on its title screen, with the arguments of `Driver.start`. Only one runs at a time."""
    from scripts.driver import HEADLESS, Driver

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
