from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import shipped_puzzles
from game.storage.store import Store


def at(text):
    """A day of March 2026 at noon in London, or a whole moment."""
    return datetime.fromisoformat(text if "-" in text else f"2026-03-{int(text):02}T12:00+00:00")


def log_of(moments):
    log = Store(None).puzzle_log
    for moment in moments:
        log.note_attempt(shipped_puzzles("swipe")[0], PuzzleMark.CLEAN, daily=moment)
    return log


@pytest.mark.parametrize(
    ("done", "now", "streak"),
    [
        ("", "1", 0),
        ("1 2 3", "3", 3),
        ("1 2 3", "4", 3),
        ("1 2 3", "5", 0),
        ("1 2 3 5", "5", 1),
        ("1 1 2 2", "2", 2),
        ("1 3 5 7", "7", 1),
        ("1 2 4 6", "6", 1),
        # The 4th was done early, by a clock that was ahead.
        ("4 1 2 3 5", "5", 5),
        # Honolulu to Tokyo skips the 3rd; Tokyo to Honolulu has the 2nd twice.
        ("2026-03-01T20:00-10:00 2026-03-02T20:00-10:00", "2026-03-04T09:00+09:00", 2),
        ("2026-03-01T20:00-10:00 2026-03-02T20:00-10:00 2026-03-04T09:00+09:00 2026-03-05T09:00+09:00", "5", 4),
        ("2026-03-02T20:00-10:00", "2026-03-06T09:00+09:00", 0),
        ("2026-03-02T09:00+09:00 2026-03-03T01:00+09:00", "2026-03-02T15:00-10:00", 2),
        # A clock that is wrong for two days, and then put right.
        ("1 2 3 2099-01-01T12:00+00:00 2099-01-02T12:00+00:00", "6", 5),
        ("1 2 3 2099-01-01T12:00+00:00 2099-01-02T12:00+00:00 6 7", "7", 7),
        ("1 2 3 2024-01-01T12:00+00:00 2024-01-02T12:00+00:00 6 7", "7", 7),
        ("1 5 3 4", "5", 4),
        ("1 5 3 4 6", "6", 5),
        # A flat battery, and a clock that was never set.
        ("1 2 3 2000-01-01T00:10+00:00", "9", 4),
        ("2000-01-01T12:00+00:00 2000-01-02T12:00+00:00 20", "20", 3),
        ("1 2 3 2099-01-01T12:00+00:00 5", "9", 0),
    ],
)
def test_streak(done, now, streak):
    assert log_of(map(at, done.split())).streak(at(now)) == streak


@given(st.sets(st.integers(0, 40)))
def test_with_a_sound_clock_it_is_the_days_in_a_row(days):
    first, runs = at("1"), {}
    log = log_of(first + timedelta(day) for day in sorted(days))
    for day in sorted(days):
        runs[day] = runs.get(day - 1, 0) + 1
    assert log.streak(first + timedelta(40)) == runs.get(40, runs.get(39, 0))
    assert log.best_streak == max(runs.values(), default=0)


def test_dates_that_were_typed_or_are_nonsense_do_no_harm(tmp_path):
    days = ["2026-03-01", " 2026-03-02t10:00:00z ", "soon", "9999-12-31T23:59-23:00", "2026-03-02"]
    (tmp_path / "puzzles.toml").write_text(f"daily = {days}")
    assert Store(tmp_path).puzzle_log.streak(at("3")) == 2
