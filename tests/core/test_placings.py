"""Who is placed where, by the board."""

from random import Random

import pytest

from game.core.result import board_placings
from game.match import Match
from game.storage.games import load_game


@pytest.mark.parametrize("seed", range(5))
def test_in_avoid_those_who_go_out_one_by_one_share_no_place(seed):
    match, chance = Match(load_game("avoid", {"players": "4"})), Random(seed)
    while not match.outcome:
        match.play(chance.choice(match.legal))
    placings = board_placings(match)
    assert sorted(placings) == [1, 2, 3, 4] and (placings.index(1),) == match.outcome.winners


def test_where_threes_decide_the_losers_are_placed_by_theirs():
    game = load_game("tic-tac-void", {"players": "3", "size": "5", "stock": "6"})
    match = Match(game, game.read_position("1se1se1se../2se2se.../3se3se3se../...../1se1se1se.. out=1,2,3"))
    assert board_placings(match) == [1, 3, 2]


def test_a_draw_places_everybody_first_whoever_had_gone_out():
    match, chance = Match(load_game("void", {"players": "4"})), Random(1)
    while not match.state.out:
        match.play(chance.choice(match.legal))
    assert not match.outcome
    match.agree_draw()
    assert board_placings(match) == [1, 1, 1, 1]
