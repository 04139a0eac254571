"""The ledger's file under a running game: backups that take its place, changes in the background, and merging."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from functools import partial

import pytest

from game.core.people import Computer, Person
from game.storage.ledger import backups
from game.storage.ledger.file import NAME
from game.storage.ledger.merge import merge
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.ledger.schema import DamagedLedgerError, checked, new_database, stamp_of
from game.storage.ledger.settling import rival_among
from game.storage.ledger.under_way import bring_to_the_front
from game.storage.puzzles import shipped_puzzles
from game.storage.seats import Seat
from game.storage.store import Store
from game.words.goal import win_in
from tests.drivers.history import ANN, decided, played_here, random_match


def with_lessons(home, *names):
    store = Store(home)
    for name in names:
        store.progress.finish(name)
    store.wait()
    return store


def lessons_in(db):
    return {level for (level,) in db.execute("SELECT level FROM finished")}


def run_sql(home, statement):
    with closing(sqlite3.connect(home / NAME)) as db, db:
        db.execute(statement)


@pytest.mark.parametrize("epoch", ["0", "z"])
def test_what_this_run_has_done_is_done_again_when_a_backup_takes_the_files_place(tmp_path, epoch):
    with_lessons(tmp_path, "old").close()
    backup = (tmp_path / NAME).read_bytes()
    store = with_lessons(tmp_path, "new")
    (tmp_path / NAME).write_bytes(backup)
    run_sql(tmp_path, f"UPDATE household SET epoch = '{epoch}'")
    assert lessons_in(store.ledger.file.whole()) == {"old", "new"}
    store.refresh()
    store.wait()
    assert Store(tmp_path).progress.finished == {"old", "new"}


def test_what_another_copy_has_removed_from_the_same_file_is_not_put_back(tmp_path):
    store = with_lessons(tmp_path, "first")
    run_sql(tmp_path, "DELETE FROM finished")
    run_sql(tmp_path, "UPDATE household SET state = 'z'")
    assert lessons_in(store.ledger.file.whole()) == set()
    store.progress.finish("second")
    store.wait()
    assert store.progress.finished == {"second"}


def test_the_window_gets_a_fresh_copy_only_for_what_it_has_not_seen(tmp_path):
    with_lessons(tmp_path, "old").close()
    store = with_lessons(tmp_path, "seen")
    assert store.ledger.copies == 0
    store.ledger.add_in_the_background(lambda db: db.execute("DELETE FROM finished WHERE level = 'old'"))
    for _look in range(2):
        store.refresh()
        store.wait()
        assert (store.ledger.copies, store.progress.finished) == (1, {"seen"})


def test_a_change_about_somebody_whom_the_file_has_lost_is_passed_over(tmp_path):
    store = with_lessons(tmp_path, "first")
    store.ledger.add_in_the_background(lambda db: db.execute("INSERT INTO finished VALUES ('nobody', 'lost')"))
    store.progress.finish("second")
    store.wait()
    assert (store.progress.finished, store.take_notices()) == ({"first", "second"}, [])


def test_a_newer_releases_ledger_is_neither_copied_nor_backed_up(tmp_path):
    with_lessons(tmp_path, "old")
    run_sql(tmp_path, "PRAGMA user_version = 4")
    file = with_lessons(tmp_path).ledger.file
    assert (file.is_newer, file.wants_a_backup, file.whole()) == (True, False, None)


def test_a_backup_is_wanted_only_while_the_newest_is_of_another_state(tmp_path):
    assert not Store(tmp_path).ledger.file.wants_a_backup
    store = with_lessons(tmp_path, "first")
    assert store.ledger.file.wants_a_backup
    with_lessons(tmp_path)
    assert not store.ledger.file.wants_a_backup and len(backups.backups_in(tmp_path)) == 1


def test_the_latest_three_backups_are_kept_and_the_last_of_five_days(tmp_path):
    store = with_lessons(tmp_path)
    for day in (1, 2, 3, 4, 5, 6, 6, 6, 6):
        backups.back_up(store.folder, store.ledger.db, date(2026, 1, day))
    assert [each.number for each in backups.backups_in(tmp_path)] == [9, 8, 7, 5, 4, 3, 2]


@pytest.mark.parametrize(
    "harm", ["CREATE TABLE aaa (a)", "DROP TABLE upgrade_files", "INSERT INTO medals VALUES ('x', 'y', 1)"]
)
def test_a_ledger_with_a_table_too_many_or_too_few_or_a_strangers_row_is_damaged(harm):
    db = new_database()
    assert len(set(stamp_of(checked(db)))) == 2
    db.execute("PRAGMA foreign_keys = OFF")
    db.execute(harm)
    with pytest.raises(DamagedLedgerError):
        checked(db)


def test_merged_games_under_way_come_behind_those_here_and_merged_days_in_order():
    here, there = Store(None), Store(None)

    def solve(store, day):
        moment = datetime(2026, 3, day, 12, tzinfo=UTC)
        store.puzzle_log.note_attempt(shipped_puzzles("swipe")[0], PuzzleMark.CLEAN, moment)

    solve(there, 2)
    here.ledger.change(partial(merge, there.ledger.db))
    here.household = type(here.household)(here.ledger)
    for store, day, games in ((here, 4, ["c"]), (there, 3, ["a", "b"])):
        solve(store, day)
        for game in games:
            bring_to_the_front(store.ledger, game)
    here.ledger.change(partial(merge, there.ledger.db))
    assert here.ledger.column("SELECT id FROM under_way ORDER BY turn") == ["a", "b", "c"]
    assert here.puzzle_log.best_streak == 3


def test_a_rival_is_people_if_any_other_seat_is_a_persons():
    others = [[None, Computer(1)], [Computer(3), Computer(2)], [Computer(2, even=2.5)]]
    assert list(map(rival_among, others)) == ["people", "2", "even"]


def test_each_rated_game_adds_one_dated_point_to_the_history():
    store = played_here(Store(None), *(decided(3 * day, (ANN, Seat(1)), loser=1) for day in range(2)))
    ann = store.household.playing
    assert [point.day for point in store.results.history(ann, "swipe", 9)] == ["2026-01-01", "2026-01-02"]
    assert store.ledger.column("SELECT number FROM ratings") == [1, 2]
    assert store.results.even_strength([Person(2)], "swipe") < store.results.even_strength([], "swipe")


def test_the_oldest_of_sixty_mistakes_makes_way():
    log, noted = Store(None).puzzle_log, datetime(2026, 3, 1, tzinfo=UTC)
    for moves in range(1, 62):
        log.note_mistake(random_match("swipe", 0, 0), win_in(moves), noted)
    due = log.due_mistakes("swipe", noted.replace(day=2))
    assert [puzzle.win_in for puzzle in due] == list(range(2, 62))


def test_the_ladder_can_be_begun_again_any_number_of_times():
    store = Store(None)
    store.household.keep()
    store.ledger.execute("INSERT INTO ladders VALUES (?, 1, 3, 3)", store.household.playing.id)
    store.progress.climb_again()
    assert (store.progress.ladder_rung, store.progress.ladder_best) == (0, 3)
