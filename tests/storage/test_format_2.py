"""Files written in format 2, which every later release must open. Never regenerate them."""

import shutil
from datetime import UTC, datetime

import pytest

from game.core.cup import Round
from game.core.people import Aids
from game.features.kiosk.files.choices import MenuChoices
from game.features.kiosk.files.report import GameFigures, read_report
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.store import Store
from tests.drivers.history import person, shelved
from tests.drivers.samples import FIXTURES, moves_of


@pytest.fixture
def store(tmp_path):
    store = Store(shutil.copytree(FIXTURES.with_name("format-2") / "home", tmp_path / "home"))
    yield store
    store.close()
    assert store.take_notices() == []


def test_people_and_their_progress(store):
    first, second = store.household.known
    assert (first.name, second.name, second.colour) == ("あおい", "Ben", "magenta")
    assert second.aids == Aids(warnings=True, timed=False)
    progress = store.progress_of(second)
    assert (progress.beaten, progress.levels, progress.ladder_rung) == ({"void": 2}, {"void": 3}, 1)


def test_settings(store):
    settings = store.settings
    assert (settings.text_size, settings.game_clock, settings.swap_rule) == ("large", "5+5", ["kairai"])
    assert settings.seats == {"void": ["human", "even"]}


def test_saved_games(store):
    saved, bout = store.saves.game(), store.saves.game(person(store, 2).id)
    assert [(seat.stand_in, seat.even) for seat in saved.seats] == [(0, 0), (3, 0), (0, 2.4)]
    assert [seat.person for seat in saved.seats[:2]] == [each.id for each in store.household.known]
    assert (moves_of(saved), moves_of(bout), bout.stakes.rung) == ("s@c3n", "c1c4", 2)


def test_library_and_the_ratings_that_follow_from_it(store):
    [kept] = shelved(store)
    assert (kept.swapped, kept.match.out_of_time, kept.seconds_left) == (True, True, (0, 280))
    assert [kept.match.game.write_move(*each.moves) for each in kept.variations] == ["e5e2"]
    winner, loser = (round(store.results.rating(each, "kairai").points) for each in store.household.known)
    assert (winner, loser) == (1135, 865)


def test_cup(store):
    assert store.cups.current.people == store.household.known
    assert store.cups.current.entrants[2].level == 3
    assert store.cups.current.rounds == [Round("void", ((2, 1, 3),)), Round("kairai"), Round("avoid")]


def test_puzzle_log(store):
    log, now = store.puzzle_log_of(person(store, 2)), datetime(2026, 12, 3, tzinfo=UTC)
    assert (log.marks["puzzles/kairai/01"], log.rating("kairai").points, log.streak(now)) == (PuzzleMark.CLEAN, 1163, 2)
    assert [str(puzzle.goal) for puzzle in log.due_mistakes("kairai", now)] == ["win in 2"]


def test_kiosk(store):
    summary = read_report(store.home / "kiosk" / "tally.csv").summary()
    assert (summary.hours, summary.median_seconds) == ({14: 1}, 200)
    assert summary.games == {"void": GameFigures(begun=1, finished=1, abandoned=0, won=1, puzzles=0, solved=0)}
    assert MenuChoices(store.home / "kiosk" / "menu.toml").in_force() == {"level": 2}
