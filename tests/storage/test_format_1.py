"""Files written in format 1, which every later release must open. Never regenerate them."""

from datetime import UTC, datetime

import pytest

from game.core.people import Computer
from game.engines.reasons import Ending, Outcome
from game.storage.games import has_custom_roster, load_game
from game.storage.levels import load_level
from game.storage.records import load_record
from game.storage.seats import Seat
from game.storage.store import Store
from tests.drivers.history import person, shelved
from tests.drivers.samples import FIXTURES, moves_of, old_home


@pytest.fixture
def store(tmp_path):
    store = Store(old_home(tmp_path, 1))
    yield store
    assert store.take_notices() == []


def test_settings(store):
    settings = store.settings
    assert (settings.language, settings.speed, settings.music_volume, settings.coordinates) == ("ja", "fast", 3, True)
    assert (settings.options, settings.seats) == ({"kairai": {"charges": "1"}}, {"kairai": ["human", "cpu3"]})


def test_names_become_people_who_are_known_in_the_saved_game(store):
    first = person(store, 1)
    assert (first.name, store.household.playing) == ("あおい", first)
    assert store.household.players_of(store.saves.game().seats) == [first, Computer(3)]
    store.close()
    assert "names" not in (store.home / "settings.toml").read_text("utf-8")
    assert Store(store.home).household.playing.name == "あおい"


def test_progress(store):
    progress = store.progress
    assert (progress.finished, progress.offered) == ({"lessons/kairai/01-slide"}, ["kairai"])
    assert (progress.beaten, progress.ladder_rung, progress.ladder_best) == ({"kairai": 3}, 2, 4)


def test_the_level_last_played_and_the_scores(store):
    assert store.progress.levels == {"kairai": 3}
    assert store.results.scores(store.household.playing).by_rival == {"void": {"1": {"lost": 1}}}


def test_saved_game(store):
    saved = store.saves.game()
    assert (moves_of(saved), saved.match.game.options["charges"]) == ("c1c4 b5a4", "1")
    assert (saved.for_others().seats, saved.seed) == ((Seat(0, "あおい", "spy"), Seat(3)), 7)
    assert saved.date == datetime(2026, 1, 2, 3, 4, 5)
    saved.match.redo()
    saved.match.redo()
    assert moves_of(saved) == "c1c4 b5a4 e1e4 d5d2"


def test_library(store):
    [kept] = shelved(store)
    assert (kept.match.states[0].seat, moves_of(kept)) == (1, "d@c3e k@f6s")
    assert kept.match.outcome == Outcome((1, 2), Ending.RESIGNED)
    assert [seat.kind for seat in kept.seats] == ["human", "cpu1", "cpu5"]
    assert kept.date == datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)


def test_roster(store):
    [path] = map(store.creations.rosters.path_of, store.creations.rosters.names())
    game = load_game("zbg", {"roster": str(path)})
    assert game.read_move("c2-a4") in game.moves(game.start())


def test_typed_record():
    assert load_record(FIXTURES / "typed.toml").match.outcome == Outcome((0,), Ending.CENTRE)


def test_record_with_a_custom_roster():
    record = load_record(FIXTURES / "custom-roster.toml")
    assert has_custom_roster(record.match.game)
    assert (moves_of(record), record.match.outcome) == ("c2-a4 a6-a5", Outcome((), Ending.AGREED))


def test_lesson():
    lesson = load_level(FIXTURES / "home/levels/lesson.toml")
    first, second = lesson.steps
    game = first.match().game
    assert (lesson.game, lesson.title.en, lesson.title.ja) == ("swipe", "Two slides", "2回すべる")
    assert (first.accepted, first.replies) == ({game.read_move("c1c4")}, (game.read_move("a5a2"),))
    assert [game.grid.name(square) for square in first.marks] == ["c1", "c4"]
    assert second.match().move_texts() == ["c1c4", "a5a2"]


def test_puzzle():
    puzzle = load_level(FIXTURES / "home/levels/puzzle.toml")
    assert (puzzle.game, puzzle.win_in, puzzle.grade, puzzle.title) == ("swipe", 2, 1, None)
    assert puzzle.match().game.layout(puzzle.match().state)[2][0].kind == "leader"
