"""The ledger's own backups, and what happens when its file is not as it was left."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from game.storage.ledger import backups
from game.storage.ledger import file as ledger_file
from game.storage.notices import Trouble
from game.storage.seats import Seat
from game.storage.store import RETRY_SECONDS, Store
from tests.drivers.history import ANN, decided, played_here, shelved
from tests.drivers.samples import old_home, troubles


def win(store, number):
    return played_here(store, decided(number, (ANN, Seat(2)), 1))


def wins(store):
    return store.results.scores(store.household.playing).total["won"]


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def garble_the_middle(path):
    data = bytearray(path.read_bytes())
    data[20_000:60_000] = b"\xff" * 40_000
    path.write_bytes(data)


HARMS = {
    "missing": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:30_000]),
    "not a database": lambda path: path.write_text("Dear Ann," * 100),
    "garbled": garble_the_middle,
    "a byte of a name": lambda path: path.write_bytes(path.read_bytes().replace(b"Ann", b"A\xffn")),
    "a byte of a result": lambda path: run_sql(path, "UPDATE tallies SET finish = 'xon'"),
    "without a table": lambda path: run_sql(path, "DROP TABLE medals"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_the_newest_backup_takes_a_lost_ledgers_place_and_the_notice_says_what_is_missing(tmp_path, harm):
    for number in range(2):
        win(Store(tmp_path), number).close()
    win(Store(tmp_path), 2)  # And it is killed.
    HARMS[harm](tmp_path / "ledger.sqlite")
    left = [path.read_bytes() for path in tmp_path.glob("ledger.sqlite")]
    store = Store(tmp_path)
    [notice] = store.take_notices()
    assert f"The backup of {date.today()}" in notice.text and "1 game in the library is newer" in notice.text
    assert (store.household.playing.name, wins(store), len(shelved(store))) == ("Ann", 2, 3)
    assert [path.read_bytes() for path in tmp_path.glob("damaged/*")] == left
    win(store, 3).close()
    store = Store(tmp_path)
    assert (wins(store), troubles(store)) == (3, [])


def test_a_damaged_backup_is_passed_over_and_with_none_the_loss_is_still_told(tmp_path):
    for number in range(2):
        win(Store(tmp_path), number).close()
    backups.backups_in(tmp_path)[0].path.write_bytes(b"")
    (tmp_path / "ledger.sqlite").write_bytes(b"")
    store = Store(tmp_path)
    assert wins(store) == 1
    store.close()
    for path in (tmp_path / "ledger.sqlite", *tmp_path.glob("backups/*")):
        path.unlink()
    store = Store(tmp_path)
    assert "No backup of it can be read" in store.take_notices()[0].text
    assert (wins(store), len(shelved(store))) == (0, 2)


@pytest.mark.parametrize("harm", ["missing", "emptied", "not a database"])
def test_a_ledger_that_is_lost_while_the_game_runs_costs_nothing(tmp_path, harm):
    win(Store(tmp_path), 0).close()
    store = win(Store(tmp_path), 1)
    HARMS[harm](tmp_path / "ledger.sqlite")
    win(store, 2).close()
    assert wins(store) == wins(Store(tmp_path)) == 3


def test_with_no_backup_the_old_files_bring_back_what_there_was_at_the_upgrade(tmp_path):
    home = old_home(tmp_path, 2)
    Store(home).close()
    (home / "ledger.sqlite").unlink()
    shutil.rmtree(home / "backups")
    store = Store(home)
    assert (troubles(store), store.household.known) == ([Trouble.RECOVERED], [])
    store.close()
    shutil.copytree(home / "before-upgrade", home, dirs_exist_ok=True)
    store = Store(home)
    assert ([each.name for each in store.household.known], wins(store)) == (["あおい", "Ben"], 1)


def test_a_backup_is_made_only_after_a_change_and_after_a_kill(tmp_path):
    win(Store(tmp_path), 0).close()
    Store(tmp_path).close()
    assert len(backups.backups_in(tmp_path)) == 1
    win(Store(tmp_path), 1)
    Store(tmp_path).wait()
    assert len(backups.backups_in(tmp_path)) == 2


def test_a_few_days_of_backups_are_kept_whatever_the_clock_says(tmp_path):
    store = win(Store(tmp_path), 0)
    for days in (9000, 0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5):
        backups.back_up(store.folder, store.ledger.db, date(2026, 1, 1) + timedelta(days))
    kept = [(backup.number, backup.day[-1]) for backup in backups.backups_in(tmp_path)]
    assert kept == [(13, "6"), (12, "6"), (11, "6"), (9, "5"), (7, "4"), (5, "3"), (4, "2")]


def test_a_newer_ledger_is_told_of_and_left_as_it_is(tmp_path):
    win(Store(tmp_path), 0).close()
    run_sql(tmp_path / "ledger.sqlite", "PRAGMA user_version = 4")
    before = (tmp_path / "ledger.sqlite").read_bytes()
    store = win(Store(tmp_path), 1)
    store.close()
    assert (troubles(store), (tmp_path / "ledger.sqlite").read_bytes()) == ([Trouble.NEWER], before)


def test_a_ledger_that_is_locked_is_not_taken_for_damaged(tmp_path, monkeypatch):
    def impatient(where, connect=ledger_file.connect):
        db = connect(where)
        db.execute("PRAGMA busy_timeout = 0")
        return db

    win(Store(tmp_path), 0).close()
    monkeypatch.setattr(ledger_file, "connect", impatient)
    with closing(sqlite3.connect(tmp_path / "ledger.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = Store(tmp_path)
        assert troubles(store) == [Trouble.UNREADABLE]
    store.poll(RETRY_SECONDS)
    store.wait()
    assert (wins(store), (tmp_path / "damaged").exists()) == (1, False)
