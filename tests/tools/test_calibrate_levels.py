"""The script that plays the matches behind the levels' ratings."""

import math
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from scripts.assets import calibrate_levels
from scripts.assets.calibrate_levels import STRENGTHS, Rung, doubt, move_at, pairings, play_on


@pytest.fixture
def played(tmp_path, monkeypatch):
    """The numbers of the games that are played, of each of which the stronger side takes three quarters."""
    numbers = []

    def points_won(game_id, seats, weaker, stronger, number):
        numbers.append(number)
        return 0.75

    monkeypatch.setattr(calibrate_levels, "points_won", points_won)
    monkeypatch.setattr(calibrate_levels, "FILE", tmp_path / "anchors.toml")
    calibrate_levels.FILE.write_text("[seats-2.void]\n4-5 = {points = 75, games = 100}\n3-4 = {points = 1, games = 2}")
    return numbers


def stored(pair, game="void"):
    return tomllib.loads(calibrate_levels.FILE.read_text())["seats-2"][game][pair]


def test_a_lopsided_or_short_match_leaves_more_doubt():
    assert [round(doubt(points, games)) for points, games in [(100, 200), (180, 200), (400, 800)]] == [48, 80, 24]
    assert doubt(20, 20) == doubt(0, 0) == math.inf


def test_a_match_goes_on_from_its_stored_games_until_it_is_sure_enough(played):
    play_on(ThreadPoolExecutor(1), "void", 2, *pairings("void", 4, 5), most_games=2000, anew=False)
    assert played == list(range(100, 260))
    assert (stored("4-5"), stored("3-4")) == ({"points": 195, "games": 260}, {"points": 1, "games": 2})


def test_a_match_begun_anew_drops_its_games_and_stops_at_the_limit(played):
    play_on(ThreadPoolExecutor(1), "void", 2, *pairings("void", 4, 5), most_games=40, anew=True)
    assert (played, stored("4-5")) == (list(range(40)), {"points": 30, "games": 40})


def test_a_step_by_a_rung_is_two_matches_that_together_are_sure_enough(played):
    lower, upper = pairings("zbg", 4, 5)
    assert (lower.weaker, lower.stronger, upper.stronger) == (4, upper.weaker, 5)
    for pairing in (lower, upper):
        play_on(ThreadPoolExecutor(1), "zbg", 2, pairing, most_games=2000, anew=False)
    step = stored("4-5", "zbg")
    assert step.keys() == {"to-rung", "from-rung"}
    assert 48 < math.hypot(*(doubt(**match) for match in step.values())) <= 50


def test_a_rung_is_level_4_with_its_own_work(monkeypatch):
    monkeypatch.setattr(calibrate_levels, "choose_move", lambda match, level, seed, meter: (level, meter.budget.nodes))
    assert move_at(Rung(nodes=1234), Match(load_game("zbg")), seed=0) == (4, 1234)


@pytest.mark.parametrize("game", GAMES)
def test_every_stored_step_for_two_is_good_to_50_points(game):
    for weaker, stronger in pairwise(STRENGTHS):
        step = stored(f"{weaker:g}-{stronger:g}", game)
        matches = [step] if "games" in step else [step["to-rung"], step["from-rung"]]
        assert math.hypot(*(doubt(**match) for match in matches)) <= 50, (weaker, stronger)
