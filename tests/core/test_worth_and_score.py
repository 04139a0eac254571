"""What a finished game is worth, the evening's score, form and the clocks."""

from dataclasses import replace

import pytest

from game.core.clocks import Clocks
from game.core.people import Computer, Person
from game.core.rating import Rating, present_form
from game.core.referee import Referee
from game.core.result import CupTie, Finish, Stakes, result_of
from game.core.score import Score
from game.core.terms import Terms
from game.match import Match
from game.storage.games import load_game
from tests.drivers.history import random_match

ANN, BEN = Person(1, "Ann"), Person(2, "Ben")


def resigned_by(seat, *players):
    match = Match(load_game("swipe"))
    match.resign(seat)
    return result_of(Referee("id", match, players), Stakes(), None)


def test_a_shared_win_earns_no_medal():
    game = load_game("tic-tac-void", {"players": "3", "size": "4"})
    match = Match(game, game.read_position("1se1se1se./2se2se2se./3se.../.... out=1,2,3"))
    result = result_of(Referee("id", match, [ANN, Computer(3), Computer(4)]), Stakes(), None)
    assert match.outcome.winners == (0, 1) and result.seats[0].medal == 0


def test_a_medal_is_for_beating_computers_alone():
    assert [resigned_by(1, ANN, rival).seats[0].medal for rival in (Computer(3), BEN)] == [3, 0]


@pytest.mark.parametrize(("losers", "lost"), [((0, 0), True), ((0,), False), ((1, 0), False), ((1, 0, 0), True)])
def test_losing_quickly_twice_running_is_noticed(losers, lost):
    score, results = Score(), [resigned_by(seat, ANN, BEN) for seat in losers]
    for result in results:
        score.note(result)
    assert score.lost_quickly(ANN, results[-1], times=2) == lost


def test_form_runs_ahead_by_half_the_trend_and_a_step_for_each_game_of_a_run():
    assert present_form([Rating(1020), Rating(1040), Rating(1060)]) == 1060 + 30 + 200
    assert present_form([Rating(1020), Rating(1010), Rating(980)]) == 980 - 10 - 100


def test_only_the_clock_that_has_run_out_is_spent():
    clocks = Clocks(Terms(minutes=1), 2)
    clocks.run(0, 61)
    assert [clocks.is_spent(seat) for seat in (0, 1)] == [True, False] and not Clocks(Terms(), 2).is_spent(0)


@pytest.mark.parametrize(("turns", "quick"), [(24, True), (25, False)])
def test_a_game_is_quick_while_each_seat_has_had_fewer_turns_than_half_the_squares(turns, quick):
    match = next(each for seed in range(20) if not (each := random_match("swipe", seed, turns)).outcome).copy()
    match.resign(0)
    assert result_of(Referee("id", match, [ANN, BEN]), Stakes(), None).quick == quick


def test_a_cups_placings_follow_its_entrants_through_a_swap():
    match = Match(load_game("swipe"))
    match.resign(0)
    referee = Referee("id", match, [ANN, BEN])
    referee.swapped = True
    assert result_of(referee, Stakes(cup=CupTie("cup", 0, (3, 2))), None).cup_placings == {3: 1, 2: 2}


def test_a_stand_ins_win_goes_to_the_best_of_those_who_stayed():
    match = random_match("avoid", 1).copy()
    seating = [ANN, BEN]
    [winner] = match.outcome.winners
    seating[winner] = Computer(2, stands_in_for=seating[winner], resigned=True)
    result = result_of(Referee("id", match, seating), Stakes(), None)
    assert [result.seats[seat].finish for seat in (winner, 1 - winner)] == [Finish.LOST, Finish.WON]


def test_a_computers_wins_are_its_own_but_an_even_match_is_one_rival_at_any_strength():
    score = Score()
    for rival in (Computer(2), Computer(2).evened(2.4), Computer(2).evened(3.1)):
        score.note(resigned_by(0, ANN, rival))
    assert [score.wins(each) for each in (Computer(2), Computer(3), Computer(1).evened(1.5))] == [1, 0, 2]


def test_quick_losses_at_another_game_or_to_somebody_else_do_not_count():
    score, latest = Score(), resigned_by(0, ANN, BEN)
    for result in (replace(latest, game="void"), resigned_by(0, ANN, Computer(1)), latest):
        score.note(result)
    assert not score.lost_quickly(ANN, latest, times=2)
