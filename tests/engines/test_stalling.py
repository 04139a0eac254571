import random

import pytest
from drawn import after, at, result

from game.engines.reasons import Ending, Outcome

AT_TURN_300 = {
    "swipe": Ending.TURN_LIMIT,
    "kairai": Ending.TURN_LIMIT,
    "four-in-a-row-void": Ending.STALLED_THREES,
    "zbg": Ending.TURN_LIMIT,
}


@pytest.mark.parametrize("game_id", AT_TURN_300)
def test_ruling_turn_300_ends_the_game_level(game_id):
    game = at(game_id).game
    assert game.outcome(game.start(), turns=299) is None
    assert game.outcome(game.start(), turns=300) == Outcome((), AT_TURN_300[game_id])


def test_a_match_played_to_turn_300_stops_there():
    match, chance = at("zbg"), random.Random(1)
    while not match.outcome:
        quiet = [move for move in match.legal if "-" in match.game.write_move(move)]
        match.play(chance.choice(quiet))
        if match.outcome and match.turns < 300:
            match.undo()
    assert (match.turns, result(match)) == (300, ([], Ending.TURN_LIMIT))


@pytest.mark.parametrize("game_id", ["void", "tic-tac-void", "avoid"])
def test_games_that_only_place_tiles_never_stall(game_id):
    game = at(game_id).game
    assert game.outcome(game.start(), occurrences=3, turns=300) is None


def test_ruling_any_other_ending_on_the_same_turn_comes_first():
    won = after(at("kairai"), "p@c4 a5a2 c1c3")
    assert won.game.outcome(won.state, occurrences=3, turns=300) == Outcome((0,), Ending.CENTRE)
    stuck = at("swipe", "2l2s1s../2s2s1s../2s1s.../1s..../....1l turn=2")
    assert stuck.game.outcome(stuck.state, occurrences=3, turns=300) == Outcome((0,), Ending.NO_MOVE)


def test_ruling_the_seat_to_move_is_part_of_the_position():
    opening = "2s2s2l2s2s/...../...../...../1s1s1l1s1s"
    assert at("swipe", opening).keys != at("swipe", f"{opening} turn=2").keys
