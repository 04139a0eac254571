"""A data folder and a backup of format 3, which every later release must open. Never regenerate them."""

from datetime import UTC, datetime
from functools import partial

import pytest

from game.features.progress.command import totals_of
from game.storage import transfer
from game.storage.archive import read_backup
from game.storage.store import Store
from tests.drivers.history import answer, shelved
from tests.drivers.samples import FIXTURES, old_home


@pytest.fixture(params=["home", "backup"])
def store(request, tmp_path):
    store = Store(old_home(tmp_path, 3) if request.param == "home" else tmp_path)
    if request.param == "backup":
        backup = read_backup(FIXTURES.with_name("format-3") / "backup.zip")
        assert answer(store, partial(transfer.restore, store, backup)) is None
    yield store
    store.close()
    assert store.take_notices() == []


def test_people_and_their_totals(store):
    first, second = (totals_of(store, person) for person in store.household.known)
    assert (first["name"], first["lessons"], first["games"]["kairai"]["rating"]) == ("あおい", 1, 1135)
    assert (first["games"]["swipe"]["won"], first["games"]["swipe"]["medal"]) == (1, 3)
    assert (second["name"], second["puzzles"], second["ladder"], store.settings.text_size) == ("Ben", 1, 1, "large")


def test_puzzles(store):
    log, now = store.puzzle_log_of(store.household.known[1]), datetime(2026, 12, 3, tzinfo=UTC)
    assert (log.rating("kairai").points, log.streak(now), len(log.due_mistakes("kairai", now))) == (1163, 2, 1)


def test_games_in_play_and_in_the_library(store):
    cup = store.cups.current
    match, bout = store.saves.game(cup.id), store.saves.game(store.household.known[1].id)
    assert (cup.totals(), match.stakes.cup.round, match.match.turns, bout.stakes.rung) == ([3, 5, 1], 1, 2, 2)
    assert (match.seats[1].stepped_out, match.seats[1].shared_since) == (True, 1)
    assert match.clock_readings[:2] == ((300, 300), (298, 300))
    assert store.saves.game().match.game.id == "void"
    assert [[seat.name for seat in game.seats] for game in shelved(store)] == [["Ben", "あおい"], ["あおい", ""]]
