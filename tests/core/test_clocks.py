"""The two clocks, and what an undo gives back."""

import pytest

from game.core.clocks import Clocks
from game.core.people import Person
from game.core.referee import Referee
from game.core.terms import Terms
from tests.drivers.history import random_match


def after_moves(*seconds):
    clocks = Clocks(Terms(minutes=1), 2)
    for turn, spent in enumerate(seconds):
        clocks.run(turn % 2, spent)
        clocks.moved(turn % 2, turn + 1, timed=True, keeps_redo=False)
    return clocks


@pytest.mark.parametrize(("keeps_redo", "later"), [(True, [(59, 58), (56, 58)]), (False, [])])
def test_a_move_after_an_undo_keeps_the_later_readings_only_while_redo_can_reach_them(keeps_redo, later):
    clocks = after_moves(1, 2, 3)
    clocks.set_to(0, [0, 1])
    clocks.run(0, 7)
    clocks.moved(0, 1, timed=True, keeps_redo=keeps_redo)
    assert clocks.readings == [(60, 60), (53, 60), *later]


def test_a_redo_past_the_last_reading_has_that_readings_time():
    clocks = after_moves(1, 2)
    clocks.set_to(3, [0, 1])
    assert clocks.left == [59, 58]


def test_the_turn_clock_counts_down_from_its_whole_length_and_stops_at_nothing():
    clocks = Clocks(Terms(), 2)
    clocks.turn_seconds, seen = 10, []
    for seconds in (0, 3, 20):
        clocks.run(0, seconds)
        seen.append(clocks.turn_left)
    assert seen == [10, 7, 0]


def test_without_readings_each_earlier_turn_loses_its_increment_but_keeps_ten_seconds():
    clocks = Clocks(Terms(minutes=1, increment=5), 2)
    clocks.take_up((12, 40), (), [0, 1])
    assert clocks.readings == [(10, 35), (12, 35), (12, 40)]


def test_a_game_that_is_under_way_has_a_reading_for_every_turn():
    referee = Referee("id", random_match("swipe", 0, 3).copy(), [Person(1), Person(2)], Terms(minutes=1))
    assert referee.clocks.readings == [(60, 60)] * 4


def test_the_game_clock_counts_down_its_last_ten_seconds():
    referee, seen = Referee("id", random_match("swipe", 0, 0).copy(), [Person(1), Person(2)], Terms(minutes=1)), []
    for seconds in (49.5, 0.5):
        referee.pass_time(seconds)
        seen.append(referee.seconds_left)
    assert seen == [None, 10]
