"""Consent, seats and the clock, with no window."""

import pytest

from game.core.happenings import Asked, Declined, Denial, Granted, Joined, Moved, Request, Resigned, TimeRanOut
from game.core.people import Computer, Person
from game.core.referee import Deed, Referee
from game.core.terms import Terms
from game.engines.reasons import Ending, Outcome, Refusal
from game.match import Match
from game.storage.games import load_game

ANN, BEN, CAI, DEE = (Person(number, name) for number, name in enumerate(("Ann", "Ben", "Cai", "Dee"), 1))


def seated(*players, turns=0):
    game = load_game("avoid", {"players": str(len(players))})
    return played(Referee("id", Match(game), players), turns)


def played(referee, turns):
    for _ in range(turns):
        assert isinstance(referee.move(referee.on_turn, min(referee.match.legal))[0], Moved)
    return referee


def test_only_the_player_on_turn_moves_and_only_legally():
    referee = seated(ANN, BEN)
    move = referee.match.legal[0]
    assert referee.move(BEN, move) is Denial.NOT_ON_TURN
    assert referee.move(CAI, move) is Denial.NOT_SEATED
    assert referee.move(ANN, move) == [Moved(ANN, move)]
    assert isinstance(referee.move(BEN, move), Refusal)
    assert referee.match.moves == [move]


def test_a_draw_among_four_needs_every_other_vote():
    referee = seated(ANN, BEN, CAI, DEE)
    referee.ask(BEN, Request.DRAW)
    assert referee.vote(BEN, True) is Denial.NOT_ASKED
    assert isinstance(referee.vote(DEE, True)[0], Asked)
    assert referee.vote(DEE, True) is Denial.NOT_ASKED
    referee.vote(ANN, True)
    assert (referee.match.outcome, referee.question.asker, referee.question.waiting) == (None, BEN, (CAI,))
    assert referee.vote(CAI, True) == [Granted(Request.DRAW)]
    assert referee.match.outcome == Outcome((), Ending.AGREED)


@pytest.mark.parametrize("objector", [ANN, CAI])
def test_one_no_or_a_withdrawal_closes_the_question(objector):
    referee = seated(ANN, BEN, CAI, turns=1)
    referee.ask(ANN, Request.UNDO)
    referee.vote(BEN, True)
    question = referee.question
    assert referee.vote(objector, False) == [Declined(question, objector)]
    assert (referee.question, referee.match.turns) == (None, 1)


def test_nothing_else_happens_while_a_question_is_open():
    referee = seated(ANN, BEN, Computer(1), turns=1)
    referee.clocks.turn_seconds = 10
    referee.ask(ANN, Request.UNDO)
    assert referee.question.waiting == (BEN,)
    answers = [
        referee.move(BEN, referee.match.legal[0]),
        referee.resign(BEN),
        referee.ask(BEN, Request.DRAW),
        referee.ask(ANN, Request.UNDO),
        referee.hand_over(2, CAI),
    ]
    assert answers == [Denial.QUESTION_OPEN] * 5
    assert (referee.pass_time(60), referee.seconds_left) == ([], 10)


def test_an_undo_goes_back_to_the_askers_own_last_move_and_a_redo_needs_consent_too():
    referee = seated(ANN, BEN, CAI, turns=5)
    referee.ask(CAI, Request.UNDO)
    referee.vote(ANN, True)
    referee.vote(BEN, True)
    assert (referee.match.turns, referee.on_turn) == (2, CAI)
    assert referee.ask(DEE, Request.REDO) is Denial.NOT_SEATED
    referee.ask(ANN, Request.REDO)
    referee.vote(BEN, True)
    assert referee.match.turns == 2
    referee.vote(CAI, True)
    assert referee.match.turns == 3


def test_against_computers_undo_and_redo_are_granted_at_once_and_span_their_moves():
    referee = seated(Computer(1), ANN, Computer(1), turns=1)
    assert referee.ask(ANN, Request.UNDO) is Denial.NOTHING_TO_UNDO
    assert referee.ask(ANN, Request.REDO) is Denial.NOTHING_TO_REDO
    played(referee, 3)
    assert (referee.ask(ANN, Request.UNDO), referee.match.turns) == ([Granted(Request.UNDO)], 1)
    assert (referee.ask(ANN, Request.REDO), referee.match.turns) == ([Granted(Request.REDO)], 4)


def test_a_lone_persons_draw_is_put_to_every_computer():
    referee = seated(ANN, Computer(1), Computer(1))
    referee.ask(ANN, Request.DRAW)
    assert referee.question.waiting == (Computer(1, number=1), Computer(1, number=2))


def test_resigning_among_three_seats_a_stand_in_and_can_be_undone():
    referee = seated(ANN, BEN, CAI, turns=1)
    assert referee.resign(BEN) == [Resigned(BEN)]
    assert (referee.match.outcome, referee.people, referee.entrants) == (None, [ANN, CAI], [ANN, BEN, CAI])
    assert referee.seating[1].title == "Computer for Ben (level 2)"
    assert referee.resign(BEN) is Denial.NOT_SEATED
    played(referee, 2)
    referee.ask(BEN, Request.UNDO)
    referee.vote(ANN, True)
    referee.vote(CAI, True)
    assert (referee.seating, referee.match.turns) == ([ANN, BEN, CAI], 1)


def test_anothers_undo_does_not_bring_back_one_who_resigned():
    referee = seated(ANN, BEN, CAI, turns=2)
    referee.resign(CAI)
    referee.ask(ANN, Request.UNDO)
    referee.vote(BEN, True)
    assert (referee.people, referee.match.turns, referee.seating[2].since) == ([ANN, BEN], 0, 0)


@pytest.mark.parametrize("players", [(ANN, BEN), (ANN, Computer(1), Computer(2))])
def test_the_last_resignation_ends_the_game_and_undoing_it_takes_back_no_move(players):
    referee = seated(*players, turns=2)
    referee.resign(ANN)
    assert (referee.winners, referee.on_turn) == (referee.seating[1:], None)
    assert referee.resign(ANN) is Denial.GAME_OVER
    referee.ask(ANN, Request.UNDO)
    referee.vote(BEN, True)
    assert (referee.match.outcome, referee.match.turns) == (None, 2)


def test_undoing_an_agreed_draw_takes_back_no_move():
    referee = seated(ANN, BEN, turns=2)
    for asker, voter, request in ((ANN, BEN, Request.DRAW), (ANN, BEN, Request.UNDO)):
        referee.ask(asker, request)
        referee.vote(voter, True)
    assert (referee.match.outcome, referee.match.turns) == (None, 2)


def test_only_a_computers_seat_is_handed_over_and_only_to_someone_with_no_other():
    referee = seated(ANN, Computer(1))
    assert [referee.hand_over(0, BEN), referee.hand_over(1, ANN)] == [Denial.SEAT_TAKEN] * 2
    assert (referee.hand_over(1, BEN), referee.seating) == ([Joined(BEN)], [ANN, BEN])


def test_the_clock_runs_out_once_a_turn_and_only_for_people():
    referee = seated(ANN, BEN, Computer(1))
    assert (referee.pass_time(99), referee.seconds_left) == ([], None)
    referee.clocks.turn_seconds = 10
    assert (referee.pass_time(4), referee.seconds_left) == ([], 6)
    assert [referee.pass_time(7), referee.pass_time(7)] == [[TimeRanOut()], []]
    assert played(referee, 1).seconds_left == 10
    referee.pass_time(3)
    referee.ask(ANN, Request.UNDO)
    referee.vote(BEN, True)
    assert referee.seconds_left == 10
    assert played(referee, 2).seconds_left is None


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_whoever_stepped_out_gets_their_own_seat_back_and_nobody_gets_a_second(seat):
    people = [ANN, BEN, CAI]
    referee = seated(*people)
    referee.step_out(people[seat])
    assert referee.hand_over(seat, people[seat - 1]) is Denial.SEAT_TAKEN
    assert referee.hand_over(seat, people[seat]) == [Joined(people[seat])]


def with_the_swap_rule(*players, turns, start=None):
    game = load_game("swipe")
    match = Match(game, game.read_position(start) if start else None)
    return played(Referee("id", match, players, Terms(swap_rule=True)), turns)


@pytest.mark.parametrize("opener", [1, 2])
def test_the_swap_is_open_after_the_first_move_alone_and_is_the_second_players_act(opener):
    start = f"2s2s2l2s2s/...../...../...../1s1s1l1s1s turn={opener}"
    opens = [with_the_swap_rule(ANN, BEN, turns=turns, start=start).swap_is_open for turns in range(4)]
    assert opens == [False, True, False, False]
    referee = with_the_swap_rule(ANN, BEN, turns=1, start=start)
    first, second = (ANN, BEN) if opener == 1 else (BEN, ANN)
    referee.swap(second)
    assert [(act.author, act.deed) for act in referee.acts()] == [(first, Deed.MOVE), (second, Deed.SWAP)]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_shared_seat_stays_its_persons_through_a_swap(seat):
    referee = with_the_swap_rule(ANN, BEN, turns=1)
    referee.shared_since = {seat: 0}
    referee.swap(BEN)
    assert referee.shared_since == {1 - seat: 0}


def test_an_undo_after_stepping_out_takes_back_the_leaving_and_a_redo_shares_the_seat_again():
    referee = seated(ANN, BEN, Computer(1), turns=3)
    referee.step_out(BEN)
    played(referee, 3)
    assert referee.last_act(BEN).deed is Deed.LEAVE and referee.shared_since == {1: 4}
    referee.ask(ANN, Request.UNDO)
    assert referee.shared_since == {}
    referee.ask(ANN, Request.REDO)
    assert referee.shared_since == {1: 4}


@pytest.mark.parametrize(("seat", "since", "seconds"), [(1, 1, 10), (2, 2, 6)])
def test_a_seat_taken_over_is_shared_from_its_first_move_and_has_a_whole_turn(seat, since, seconds):
    referee = seated(ANN, Computer(1), Computer(2), turns=4)
    referee.clocks.turn_seconds = 10
    referee.clocks.run(1, 4)
    referee.hand_over(seat, BEN)
    assert (referee.shared_since, referee.clocks.turn_left) == ({seat: since}, seconds)
