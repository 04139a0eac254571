"""The shipped presets, held against the search."""

import tomllib
from random import Random
from typing import Any

import pytest

from game.ai.analysis import prove
from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.features.setup.choices import OWN, Choices
from game.match import Match
from game.storage.games import load_game
from game.storage.paths import asset_folder
from game.storage.presets import Preset, fair_match, fair_starts, opening_match, proved_win
from game.storage.records import Record, read_record, write_record
from scripts.assets.starts.trial import FIRST_SEED, GAMES, MOST_LEAN
from scripts.benchmarks.contest import level_player, play_out

SHIPPED = tomllib.loads((asset_folder("levels") / "presets.toml").read_text(encoding="utf-8"))
PROVED = SHIPPED["proved"]
FAIR = [(name, entry) for name, entries in SHIPPED["fair"].items() for entry in entries]


def test_the_authors_starts_are_recorded_wins() -> None:
    assert proved_win(load_game("swipe", {"diagonals": "on"})) == (0, 7)
    assert proved_win(load_game("kairai")) == (0, 11)
    assert proved_win(load_game("tic-tac-void")) == (0, 0)
    assert proved_win(load_game("zbg")) is None


def test_soldiers_may_be_listed_in_any_order_but_the_leader_comes_first() -> None:
    assert proved_win(load_game("swipe", {"diagonals": "on", "layout": "c1,e1,d1,b1,a1"})) == (0, 7)
    assert proved_win(load_game("swipe", {"diagonals": "on", "layout": "a1,c1,b1,d1,e1"})) != (0, 7)


@pytest.mark.parametrize("name", ["swipe", "kairai"])
def test_fair_starts_have_no_quick_win(name: str) -> None:
    assert fair_starts(name)
    assert fair_starts(name, seats=3) == []
    for preset in fair_starts(name):
        game = load_game(preset.game, preset.options)
        assert proved_win(game) is None
        assert prove(Match(game), 7).proved_winner is None


def figures_of(entry: dict[str, Any]) -> list[list[float]]:
    return [[float(percent) / 100 for percent in level.split(":")] for level in entry["points"].split(", ")]


@pytest.mark.parametrize(("name", "entry"), FAIR)
def test_a_start_is_called_fair_only_if_its_figures_pass_the_test(name: str, entry: dict[str, Any]) -> None:
    (preset,) = [each for each in fair_starts(name, len(figures_of(entry)[0])) if each.options == entry["options"]]
    lean = max(abs(share - 1 / len(shares)) for shares in figures_of(entry) for share in shares)
    passed = round(lean, 6) <= MOST_LEAN and entry["games"] == f"{GAMES}, {GAMES}, {GAMES}"
    assert preset.title == ("Fair start" if passed else "Fairest yet")
    assert ("not shown" in preset.claim) != passed


@pytest.mark.slow
@pytest.mark.parametrize("name", ["kairai", "swipe"])
def test_the_figures_are_those_of_todays_level_2(name: str) -> None:
    """If this fails, the computer has changed, and `find_presets` must test the starts again. The rest take minutes."""
    entry = SHIPPED["fair"][name][0]
    start = opening_match(load_game(name, entry["options"]), entry.get("moves", "").split())
    players = [level_player(2)] * start.game.seats
    points = sum(play_out(start, players, FIRST_SEED + game)[0] for game in range(GAMES))
    assert points / GAMES == pytest.approx(figures_of(entry)[0][0], abs=0.001)


def test_the_nearest_start_is_played_unasked_only_where_none_is_fair(monkeypatch: pytest.MonkeyPatch) -> None:
    offered = [Preset("void", {"stock": "2"}, nearest=True), Preset("void", {"stock": "3"})]
    monkeypatch.setattr("game.storage.presets.fair_starts", lambda game, seats: offered)
    assert {fair_match("void", Random(seed)).game.options["stock"] for seed in range(10)} == {"3"}
    offered.pop()
    assert fair_match("void", Random(0)).game.options["stock"] == "2"


def test_a_set_up_that_remembers_a_withdrawn_start_keeps_it_as_the_players_own() -> None:
    choices = Choices("kairai", {"row1": "lpisg", "row2": "ispgl"})
    assert (choices.start, proved_win(choices.game)) == (OWN, (0, 15))


def test_a_game_begun_from_a_withdrawn_start_still_opens() -> None:
    begun = opening_match(load_game("four-in-a-row-void"), ["s@b1n"])
    begun.play_texts(["s@c3n"])
    assert read_record(write_record(Record(begun))).match.keys == begun.keys


def test_a_drawish_fair_start_is_played_only_when_chosen() -> None:
    assert [preset.options["stock"] for preset in fair_starts("tic-tac-void")] == ["2"]
    assert fair_match("tic-tac-void", Random(0)).game.options["stock"] == "4"


@pytest.mark.slow
def test_the_first_seat_wins_tic_tac_void() -> None:
    search = CombinedSearch(Match(load_game("tic-tac-void")), Meter(Budget(nodes=1_000_000)), Random(0))
    search.estimate(0.1)
    search.meter.allow(1.0)
    search.solver.solve_outright([0])
    assert search.solver.winner == 0


def sample(name: str) -> list[dict[str, Any]]:
    """Proving them all again takes minutes, and is what the script that writes the file does."""
    cheap = [entry for entry in PROVED[name] if 0 < entry.get("turns", 0) <= 7]
    return Random(0).sample(cheap, min(4, len(cheap)))


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in PROVED if sample(name)])
def test_recorded_wins_are_proved_again(name: str) -> None:
    for entry in sample(name):
        match = Match(load_game(name, entry["options"]))
        search = CombinedSearch(match, Meter(Budget(nodes=2_000_000)), Random(0))
        search.solve(0.01)
        assert proved_win(match.game) == (search.solver.winner, search.solver.turns)
