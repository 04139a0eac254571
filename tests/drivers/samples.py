"""Records and data folders for the storage tests."""

import shutil
from pathlib import Path

from game.storage.records import read_record
from game.storage.store import Store
from tests.drivers.history import played_here, shelved

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"
STORED_FILES = [
    "settings.toml",
    "saves/20260105-030405-000000-0a1b.toml",
    "library/20260102-030405-000000-0a1b-void.toml",
]


def record(moves="", game="kairai"):
    return read_record(f'game = "{game}"\nmoves = "{moves}"\nids = [1, 2]')


def moves_of(record):
    return " ".join(record.match.move_texts())


def used_home(folder):
    """A data folder that holds one file of every kind."""
    home = old_home(folder, 1)
    (home / "saves" / "game-1.toml").rename(home / STORED_FILES[1])
    Store(home).close()
    return home


def old_home(folder, version):
    """A copy of that format's fixture."""
    return Path(shutil.copytree(FIXTURES.with_name(f"format-{version}") / "home", folder / "home"))


def troubles(store):
    store.wait()
    return [notice.trouble for notice in store.take_notices()]


def finished(moves=""):
    game = record(moves)
    game.match.resign(0)
    return game


def play_on(game, moves):
    game.match.play_texts(moves.split())
    return game


def shelved_moves(store):
    return [moves_of(game) for game in shelved(store)]


def leave(home, game):
    """A run that keeps this game and closes."""
    played_here(Store(home), game).close()
