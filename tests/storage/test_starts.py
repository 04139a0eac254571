"""Fair starts, head starts, proved wins and the computer's anchors, as they are read."""

from random import Random

import pytest

from game.core.rating import lead_for
from game.match import Match
from game.storage import anchors, presets
from game.storage.games import load_game, options_to_try
from game.storage.head_starts import head_start_for, head_start_in, match_from
from game.storage.positions import match_from_position, rules_that_may_spell
from game.storage.presets import Preset, fair_match, fair_starts, is_a_fresh_game, opening_match, proved_win


@pytest.fixture
def matches(monkeypatch):
    """Made-up anchors: level 2 took 3 of 4 from level 1 at `a`, and among three 1 of 2."""
    played = {2: {"a": {"1-2": {"points": 3, "games": 4}}}, 3: {"a": {"1-2": {"points": 2.5, "games": 4}}}}
    monkeypatch.setattr(anchors, "_matches", lambda seats: played.get(seats, {}))
    for name in ("_steps", "skill_share"):
        monkeypatch.setattr(anchors, name, getattr(anchors, name).__wrapped__)


def test_an_anchor_is_steadied_by_four_games_at_the_usual_score(matches):
    usual = (3 + 1) / (4 + 2)
    lead = lead_for((3 + 4 * usual) / 8)
    assert [anchors.anchor("a", strength) - 800 for strength in (1, 1.5, 2, 3)] == pytest.approx(
        [0, lead / 2, lead, lead]
    )
    assert anchors.anchor("unplayed", 2) == pytest.approx(800 + lead_for(usual))
    crowded = lead_for((2.5 + 4 * 3.5 / 6) / 8) / lead
    assert [anchors.skill_share("a", seats) for seats in (2, 3, 4)] == pytest.approx([1, crowded, 1])


def test_a_step_by_a_rung_is_the_sum_of_its_two_leads_and_moves_no_other_game(matches):
    before = anchors.anchor("a", 2)
    by_a_rung = {"to-rung": {"points": 89, "games": 98}, "from-rung": {"points": 74, "games": 98}}
    anchors._matches(2)["b"] = {"1-2": by_a_rung}
    odds = 9 * 3
    assert anchors.anchor("b", 2) == pytest.approx(800 + lead_for(odds / (odds + 1)))
    assert anchors.anchor("a", 2) == before


def test_a_start_that_is_only_the_nearest_makes_no_claim_to_be_fair():
    assert "not shown" in Preset("void", {}, nearest=True).claim and "no forced win" in Preset("void", {}).claim


def test_a_fair_start_is_chosen_before_the_nearest_and_neither_if_it_is_drawish(monkeypatch):
    def size_chosen(*entries):
        listed = [{"options": {"size": size}, **marks} for size, marks in entries]
        monkeypatch.setattr(presets, "_entries", lambda kind, game: listed)
        return {fair_match("void", Random(seed)).game.options["size"] for seed in range(6)}

    assert size_chosen(("4", {"drawish": True}), ("6", {"nearest": True}), ("7", {})) == {"7"}
    assert size_chosen(("6", {"nearest": True})) == {"6"} and size_chosen(("4", {"drawish": True})) == {"5"}


def test_a_proved_win_names_its_seat_from_0_and_its_length_if_that_is_known():
    games = [load_game("kairai"), load_game("void"), load_game("void", {"stock": "1"})]
    assert [proved_win(game)[0] for game in games] == [0, 1, 1] and proved_win(games[1])[1] == 0
    match = Match(games[0])
    match.play(match.legal[0])
    assert (presets.proved_winner(match), presets.proved_winner(Match(match.game, match.state))) == (0, None)


def test_a_fair_starts_opening_is_fresh_only_under_its_own_options():
    [start] = fair_starts("four-in-a-row-void")
    games = [load_game(start.game, start.options | change) for change in ({}, {"stock": "3"})]
    assert [is_a_fresh_game(opening_match(game, start.moves)) for game in games] == [True, False]


def test_a_head_start_is_known_by_its_position_under_its_own_options():
    head_start = head_start_for("swipe")
    assert (head_start_in(match_from(head_start)), head_start.wolves) == (head_start, 0)
    other = load_game("swipe", {"diagonals": "on"})
    assert head_start_in(Match(other, other.read_position(head_start.position))) is None


def test_a_change_of_seats_lets_the_board_follow_and_any_other_change_keeps_it():
    game, chosen = load_game("void"), {"size": "5", "stock": "3"}
    assert options_to_try(game, chosen, "players", "3")[0] == {"stock": "3", "players": "3"}
    assert options_to_try(game, chosen, "stock", "2")[0] == {"size": "5", "stock": "2"}


def test_a_bare_position_is_tried_for_every_number_of_players():
    diagram = "/".join(["......"] * 6)
    assert [game.seats for game in rules_that_may_spell("void", diagram)] == [2, 3, 4]
    assert match_from_position("void", diagram).game.grid.files == 6
