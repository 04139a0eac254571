"""The shipped presets, held against the search."""

import tomllib
from random import Random
from typing import Any

import pytest

from game.ai.analysis import prove
from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.match import Match
from game.storage.games import load_game
from game.storage.paths import asset_folder
from game.storage.presets import fair_match, fair_starts, proved_win

PROVED = tomllib.loads((asset_folder("levels") / "presets.toml").read_text(encoding="utf-8"))["proved"]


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
