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
