"""Files written in format 2, which every later release must open. Never regenerate them."""

import shutil
from datetime import UTC, datetime

import pytest
from samples import FIXTURES, moves_of

from game.people import Aids
from game.storage.cup_file import Round
from game.storage.kiosk_choices import MenuChoices
from game.storage.kiosk_report import GameFigures, read_report
from game.storage.puzzle_log import Result
from game.storage.store import Store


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
    progress = store.household.progress_of(second)
    assert (progress.beaten, progress.levels, progress.ladder_rung) == ({"void": 2}, {"void": 3}, 1)


def test_settings(store):
    settings = store.settings
    assert (settings.text_size, settings.game_clock, settings.swap_rule) == ("large", "5+5", ["kairai"])
    assert settings.seats == {"void": ["human", "even"]}


def test_saved_games(store):
    saved, bout = store.saved_game(), store.bout_slot(2).game(False)
    assert [(seat.id, seat.stand_in, seat.even) for seat in saved.seats] == [(1, 0, 0), (2, 3, 0), (0, 0, 2.4)]
    assert (moves_of(saved), moves_of(bout), bout.rung) == ("s@c3n", "c1c4", 2)


def test_library_and_the_ratings_that_follow_from_it(store):
    [shelved] = map(store.open_shelved, store.library())
    assert (shelved.swapped, shelved.match.out_of_time, shelved.seconds_left) == (True, True, (0, 280))
    assert [shelved.match.game.write_move(*each.moves) for each in shelved.variations] == ["e5e2"]
    store.standings.catch_up("kairai")
    winner, loser = (store.standings.rating(person, "kairai").points for person in store.household.known)
    assert winner > loser


def test_cup(store):
    assert [seat.id for seat in store.cup.record.seats] == [1, 2, 0]
    assert store.cup.record.rounds == (Round("void", ((2, 1, 3),)), Round("kairai"), Round("avoid"))


def test_puzzle_log(store):
    log, now = store.puzzle_logs.of(store.household.person(2)), datetime(2026, 12, 3, tzinfo=UTC)
    assert (log.result("puzzles/kairai/01"), log.rating("kairai").points, log.streak(now)) == (Result.CLEAN, 1163, 2)
    assert [str(puzzle.goal) for puzzle in log.due_mistakes("kairai", now)] == ["win in 2"]


def test_kiosk(store):
    summary = read_report(store.home / "kiosk" / "tally.csv").summary()
    assert (summary.hours, summary.median_seconds) == ({14: 1}, 200)
    assert summary.games == {"void": GameFigures(begun=1, finished=1, abandoned=0, won=1, puzzles=0, solved=0)}
    assert MenuChoices(store.home / "kiosk" / "menu.toml").in_force() == {"level": 2}
