"""The coach's exercises, with no window."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.analysis import Assessment, prove, proved
from game.ai.coach import TurningPoint, Verdict
from game.core.marks import Sign
from game.features.review.judges import ProofJudge, answer_to, defence_against, turning_points_again
from game.features.review.opinions import Opinion
from game.match import Match
from game.shell.services import Services
from game.storage.games import load_game
from game.storage.records import read_record
from game.storage.solved import recall
from game.storage.store import Store
from game.table.modes.exercise import Attempt, Pause
from game.words.why import Reason
from tests.drivers.instant_thinker import InstantThinker
from tests.features.review.test_analysis_board import OPENING, SWIPE, THROWN_AWAY, moves

WIN_IN_THREE = "2l...2s/.1s1l1s2s/.2s..2s/...../.1s1s.. turn=1"


def begin(exercises, thinker=None):
    attempt = Attempt(Services(Store(None), thinker or InstantThinker(), Random(1)), exercises)
    attempt.begin()
    return attempt


def settle(attempt):
    for _step in range(8):
        attempt.update(0)
        attempt.pass_time(1)
    attempt.settled()


def play(attempt, move):
    attempt.move(attempt.referee.on_turn, move)
    settle(attempt)


def retry_of(text, *points):
    return begin(turning_points_again(read_record(text).match, list(points), points[0]))


def test_an_attempt_is_judged_and_being_shown_does_not_count():
    retry = retry_of(THROWN_AWAY, TurningPoint(0, 1, *moves("e2e4 c2c3"), 1, 0, is_blunder=True))
    for move, words in zip(moves("e2e4 d2d5"), ("that was played. Look", "no better"), strict=True):
        retry.go_on()
        play(retry, move)
        assert words in retry.words and retry.pause is Pause.RETRY
    assert retry.judge.reason and not retry.solved
    retry.ask_for_hint()
    settle(retry)
    assert retry.solved and retry.match.outcome and not retry.judge.was_found


@pytest.mark.parametrize(("share_as_played", "counts"), [(0.0, True), (0.6, False)])
def test_a_sound_move_that_is_not_the_coachs_counts_if_it_gains_on_the_one_played(share_as_played, counts):
    retry = retry_of(OPENING, TurningPoint(0, 0, *moves("a1a4 b1b4"), 0.9, share_as_played, is_blunder=True))
    play(retry, *moves("d1d4"))
    assert (retry.verdict, retry.judge.was_found) == (counts, counts)


def test_the_exercise_goes_round_one_seats_turning_points():
    first = TurningPoint(2, 0, *moves("e1e4 d1d4"), 0.5, 0.1, is_blunder=True)
    retry = retry_of(OPENING, first, replace(first, turn=1, seat=1), replace(first, turn=0))
    assert [exercise.position.turns for exercise in retry.exercises] == [2, 0]
    play(retry, first.better)
    retry.go_on()
    assert (retry.match.turns, retry.takes_moves) == (0, True)
    assert [exercise.judge.was_found for exercise in retry.exercises] == [True, False]


def test_a_proved_win_is_played_out_against_every_defence():
    match = Match(SWIPE, SWIPE.read_position(WIN_IN_THREE))
    proof = prove(match, 5)
    assert proof.turns == 5

    class Proving(InstantThinker):
        def settle(self, match):
            return self.prove(match, 5)

    judge = ProofJudge(proof.proved_winner)
    drill, endings = begin([defence_against(match, judge, "Red")], Proving()), []

    def defend():
        if drill.match.outcome:
            endings.append((drill.match.outcome.winners, drill.match.turns <= 5))
        for move in drill.match.legal:
            play(drill, move)
            defend()
            drill.go_back_to(judge.last_defence(drill))

    settle(drill)
    defend()
    assert len(endings) > 20 and set(endings) == {((proof.proved_winner,), True)}


def test_a_turning_point_can_be_tried_before_the_coach_has_come_to_it():
    early = TurningPoint(0, 0, *moves("a1a4 b1b4"), 0.5, 0.1, is_blunder=True)
    exercises = turning_points_again(read_record(OPENING).match, [replace(early, turn=2)], early)
    assert [exercise.position.turns for exercise in exercises] == [0, 2]


@pytest.mark.parametrize(
    ("verdict", "is_refuted"),
    [(None, False), ((None, 1), False), (("b5b2", 0), False), (("b5b2", None), False), (("b5b2", 1), True)],
)
def test_a_move_with_no_reason_against_it_is_answered_only_by_a_proved_win(verdict, is_refuted):
    best, winner = verdict or (None, None)
    opinion = Opinion(verdict and Verdict((0, 1), best and SWIPE.read_move(best), winner))
    marks = answer_to(opinion, Match(SWIPE), *moves("a1a4"))
    assert [mark.sign for mark in marks] == [Sign.BAD_MOVE] * is_refuted


@pytest.mark.parametrize(("causes", "signs"), [((), []), ((Reason("threatens", 0),), [Sign.LOOK])])
def test_the_squares_of_a_missed_move_are_marked_only_for_a_cause(causes, signs):
    reason = Reason("misses-better", 0, squares=(3,), line=tuple(moves("b1b4")), causes=causes)
    assert [mark.sign for mark in answer_to(Opinion(reason=reason), Match(SWIPE), *moves("a1a4"))] == signs


@pytest.mark.parametrize(("winner", "seats"), [(0, (1,)), (1, (0,))])
def test_the_learner_defends_every_seat_but_the_winners(winner, seats):
    assert defence_against(Match(SWIPE), ProofJudge(winner), "A").seats == seats


def test_a_solved_games_win_is_played_from_the_book_and_a_guess_is_called_one():
    drill = begin([defence_against(Match(load_game("avoid")), ProofJudge(1), "Blue")])
    for _round in range(2):
        play(drill, drill.match.legal[0])
        assert drill.match.moves[-1] == recall(drill.match.until(drill.match.turns - 1)).move
        assert drill.words.startswith("I will play for Blue, and win.")
    play(drill, drill.match.legal[0])
    assert "I can only guess" in drill.words  # This thinker has next to no time.
    drill.go_back_to(drill.judge.last_defence(drill))
    assert drill.words.startswith("I will play for Blue, and win.")


class Answering(InstantThinker):
    def __init__(self, **answers):
        self.answers = answers

    def _answer(self, match, question):
        return self.answers[question.kind]


def test_the_quickest_win_is_played_and_the_long_search_is_asked_only_if_that_is_not_found():
    match = Match(SWIPE, SWIPE.read_position(WIN_IN_THREE))
    first, second = match.legal[:2]
    for quick, played in ((proved(match, first, 0, 5), first), (Assessment(first, (0.5, 0.5)), second)):
        thinker = Answering(assess=quick, settle=proved(match, second, 0))
        drill = begin([defence_against(match, ProofJudge(0), "Red")], thinker)
        settle(drill)
        assert drill.match.moves == [played]


@pytest.mark.parametrize("winner", [1, None])
def test_the_coach_owns_up_to_a_win_that_it_has_thrown_away(winner):
    match = Match(SWIPE, SWIPE.read_position(WIN_IN_THREE))
    thinker = Answering(assess=proved(match, match.legal[0], winner, 4))
    drill = begin([defence_against(match, ProofJudge(0), "Red")], thinker)
    settle(drill)
    assert "slipped away" in drill.words
