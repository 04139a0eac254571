"""Assessments and threats."""

from random import Random
from typing import Any

import pytest

from game.ai.analysis import Assessment, assess, prove, threats
from game.ai.budget import Budget, Meter
from game.engines.catalog import GAMES
from game.match import Match
from scripts.benchmarks.contest import game_named
from tests.ai.positions import after


def threat_texts(match: Match[Any]) -> list[tuple[int, str, str]]:
    game = match.game
    return [(threat.seat, game.write_move(threat.move), game.grid.name(threat.square)) for threat in threats(match)]


@pytest.mark.parametrize("set_up", [*GAMES, "avoid players=3", "four-in-a-row-void players=4"])
def test_an_estimate_claims_no_certainty(set_up: str) -> None:
    match = after(set_up)
    assessment = assess(match, Meter(Budget(nodes=1500)))
    assert assessment.move in match.legal
    assert len(assessment.shares) == match.game.seats
    assert sum(assessment.shares) == pytest.approx(1)
    assert all(0 < share < 1 for share in assessment.shares)
    assert (assessment.proved_winner, assessment.turns) == (None, None)


def test_a_proved_win_has_its_length_for_both_seats() -> None:
    match = after("swipe diagonals=on")
    assert assess(match) == Assessment(match.game.read_move("c1c4"), (1.0, 0.0), 0, 7)
    assert prove(match, 6).proved_winner is None
    match.play_texts(["c1c4"])
    assert (assess(match).proved_winner, assess(match).turns) == (0, 6)


def test_a_finished_match_is_assessed_by_its_result() -> None:
    match = after("swipe")
    match.resign(0)
    assert assess(match) == prove(match, 3) == Assessment(None, (0.0, 1.0), 1, 0)
    assert threats(match) == []
    match.undo()
    match.agree_draw()
    assert assess(match) == Assessment(None, (0.5, 0.5), proved_draw=True)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_threatens_at_the_start(name: str) -> None:
    assert threats(after(name)) == []


def test_a_leader_with_a_stop_behind_the_centre_threatens() -> None:
    game = game_named("swipe")
    match = Match(game, game.read_position("2s2s2l2s2s/..1s../...../...../1s1s1l1s. turn=2"))
    assert threat_texts(match) == [(0, "c1c3", "c3")]


def test_any_rival_may_threaten_a_four() -> None:
    match = after("four-in-a-row-void players=3", "s@a1s s@a6n s@f6n s@b1s s@c6n s@f4e s@c1s")
    assert {(seat, square) for seat, _, square in threat_texts(match)} == {(0, "d1")}


def test_in_zbg_a_threat_is_marked_where_the_life_would_be_lost() -> None:
    """The wolf can crush the skill piece beneath it, or capture it by stepping off in any direction."""
    game = game_named("zbg")
    match = Match(game, game.read_position(".2o.2o./...../...../..2w^1a../...../...../1w1o... turn=1 wolves=0,6"))
    found = threat_texts(match)
    assert {"c4xc4", "c4-c5", "c4-b4"} <= {move for _, move, _ in found}
    assert {square for _, _, square in found} == {"c4"}


@pytest.mark.parametrize("name", ["void", "avoid"])
def test_in_void_and_avoid_a_threat_is_a_move_that_would_put_the_seat_out(name: str) -> None:
    game, found = game_named(f"{name} size=4"), 0
    for seed in range(20):
        dice, match = Random(seed), Match(game)
        while not match.outcome:
            passed = game.read_position(
                game.write_position(match.state).replace(f"turn={match.seat + 1}", f"turn={2 - match.seat}")
            )
            fatal = [move for move in game.moves(passed) if not game.moves(game.play(passed, move))]
            assert [threat.move for threat in threats(match)] == fatal
            found += len(fatal)
            match.play(dice.choice(match.legal))
    assert found
