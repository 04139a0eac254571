"""Records and data folders for the storage tests."""

import shutil
from pathlib import Path

from game.storage.records import read_record
from game.storage.store import Store
from game.storage.writer import WRITER

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"
STORED_FILES = [
    "settings.toml",
    "progress.toml",
    "saves/game-1.toml",
    "library/20260102-030405-000000-0a1b-void.toml",
]


def record(moves="", game="kairai"):
    return read_record(f'game = "{game}"\nmoves = "{moves}"')


def moves_of(record):
    return " ".join(record.match.move_texts())


def used_home(folder):
    """A copy of a data folder that holds one file of every kind."""
    return Path(shutil.copytree(FIXTURES / "home", folder / "home"))


def troubles(store):
    WRITER.wait()
    return [notice.trouble for notice in store.take_notices()]


def finished(moves=""):
    game = record(moves)
    game.match.resign(0)
    return game


def play_on(game, moves):
    game.match.play_texts(moves.split())
    return game


def shelved_moves(store):
    return [moves_of(store.open_shelved(path)) for path in store.library()]


def leave(home, game):
    """A run that keeps this game and closes."""
    store = Store(home)
    store.keep(game)
    store.close()
