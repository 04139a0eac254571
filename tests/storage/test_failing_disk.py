"""A whole journey, run again and again with a failure at each of its file operations in turn."""

import errno
import os
import pathlib
import time
from itertools import count
from random import Random

import pytest

from game.match import Match
from game.shell.services import Services
from game.storage.games import load_game
from game.storage.records import load_record
from game.storage.store import Store
from game.storage.writer import WRITER
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import new_game
from tests.drivers.history import continue_game, shelved
from tests.drivers.instant_thinker import InstantThinker

OPERATIONS = [(os, name) for name in ("fsync", "replace", "rename", "unlink", "mkdir")] + [(pathlib.Path, "open")]


class Disk:
    """Fails one operation, or with `stays_broken` every one of that kind in that folder until the run ends."""

    def __init__(self, monkeypatch):
        self.fail_at, self.done, self.broken = -1, 0, None
        monkeypatch.setattr(time, "sleep", lambda seconds: None)
        for owner, name in OPERATIONS:
            real = (lambda descriptor: None) if name == "fsync" else getattr(owner, name)
            monkeypatch.setattr(owner, name, self._failing(name, real))

    def _failing(self, name, real):
        def operation(target, *arguments, **keywords):
            kind = name, None if name == "fsync" else pathlib.Path(target).parent
            self.done += 1
            if self.done == self.fail_at or kind == self.broken:
                self.broken = kind if self.stays_broken else None
                raise OSError(self.error, os.strerror(self.error))
            return real(target, *arguments, **keywords)

        return operation

    def arm(self, fail_at, stays_broken, error):
        self.fail_at, self.stays_broken, self.error, self.done, self.broken = fail_at, stays_broken, error, 0, None


def on_disk(home):
    return [load_record(path).match for path in (*home.glob("saves/*.toml"), *home.glob("library/*.toml"))]


def longest(matches, game):
    return max((match.turns + bool(match.outcome) for match in matches if match.game.id == game), default=0)


def journey(home, disk, chance):
    """Play, quit, continue, finish, start another, quit; then a third game. Yields the turns played after each step."""
    played = {}

    def launch():
        disk.broken = None
        return Services(Store(home), InstantThinker(), chance)

    def begin(services, game):
        people = services.store.household.first_few(2)
        return FreePlay(services, new_game(Match(load_game(game)), people))

    def play(mode, turns):
        mode.begin()
        for _turn in range(turns):
            mode.move(mode.referee.on_turn, chance.choice(sorted(mode.match.legal)))
            played[mode.match.game.id] = mode.match.turns
            yield played, False

    services = launch()
    yield from play(begin(services, "avoid"), 2)
    services.store.close()
    yield played, True
    services = launch()
    if mode := continue_game(services):
        played["avoid"] = mode.match.turns
        yield from play(mode, 1)
        mode.resign(mode.referee.on_turn)
        played["avoid"] += 1
        yield played, False
    yield from play(begin(services, "void"), 2)
    services.store.close()
    yield played, True
    services = launch()
    yield from play(begin(services, "swipe"), 1)
    services.store.close()
    yield played, True


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("stays_broken", "error"), [(False, errno.EIO), (False, errno.EACCES), (True, errno.ENOSPC)])
def test_no_failure_loses_a_finished_turn(tmp_path, monkeypatch, stays_broken, error, stride):
    """What has once reached the disk never leaves it, and after a passing failure every turn gets there."""
    disk = Disk(monkeypatch)
    for fail_at in count(1, stride):
        home, stored = tmp_path / str(fail_at), {}
        disk.arm(fail_at, stays_broken, error)
        for played, has_quit in journey(home, disk, Random(fail_at)):
            WRITER.wait()
            state, disk.fail_at, disk.broken = (disk.fail_at, disk.done, disk.broken), -1, None
            matches = on_disk(home)
            disk.fail_at, disk.done, disk.broken = state
            for game, turns in played.items():
                assert longest(matches, game) >= (turns if has_quit and not stays_broken else stored.get(game, 0))
                stored[game] = longest(matches, game)
        if disk.done < fail_at:
            break
    assert fail_at > 50, "the failures must reach the file operations"


def test_a_game_that_the_library_would_not_take_waits_in_its_save(tmp_path):
    def launch():
        return Services(Store(tmp_path), InstantThinker(), Random(1))

    services = launch()
    (tmp_path / "library").write_text("a file in the folder's way")
    for game in ("avoid", "void"):
        mode = FreePlay(services, new_game(Match(load_game(game)), services.store.household.first_few(2)))
        mode.begin()
        mode.move(mode.referee.on_turn, mode.match.legal[0])
    mode.resign(mode.referee.on_turn)
    services.store.close()
    (tmp_path / "library").unlink()
    store = launch().store
    assert store.saves.game().match.game.id == "avoid"
    assert [record.match.resigned for record in shelved(store)] == [1]
