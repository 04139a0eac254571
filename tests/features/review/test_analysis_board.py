"""The analysis board and its drills, with no window."""

from dataclasses import replace

import pytest

from game.ai.analysis import prove
from game.ai.coach import TurningPoint
from game.features.review.analysis import Analysis
from game.features.review.judges import Attempt, PlayOut, Retry
from game.match import Match
from game.storage.games import load_game
from game.storage.records import read_record
from game.storage.store import Store
from tests.drivers.history import answer
from tests.drivers.instant_thinker import InstantThinker

SWIPE = load_game("swipe")
THROWN_AWAY = 'game = "swipe"\nstart = ".1s2s.1s/2s.1l../...../..2l2s2s/...1s1s turn=2"\nmoves = "e2e4 c4c3"'
OPENING = 'game = "swipe"\nmoves = "a1a4 b5b2 e1e4"'
ONE_DEFENCE = 'game = "swipe"\nstart = "..1l.2s/...../2s..../.1s2s2l2s/1s.1s1s. turn=2"'
WIN_IN_THREE = "2l...2s/.1s1l1s2s/.2s..2s/...../.1s1s.. turn=1"


class Counting(InstantThinker):
    def __init__(self):
        self.assessed = []

    def assess(self, match):
        self.assessed.append(match.turns)
        return super().assess(match)


def analysis_of(text, store=None, path=None):
    record = read_record(text)
    store = store or Store(None)
    return Analysis(record.match, answer(store, lambda then: store.library.open(record, path, then)), Counting())


def moves(text):
    return [SWIPE.read_move(word) for word in text.split()]


def where(analysis):
    return " ".join(analysis.node.position.move_texts())


def run(work, frames=60):
    for _frame in range(frames):
        work.update()


def test_stepping_follows_the_game_until_a_variation_is_promoted():
    analysis = analysis_of(OPENING)
    analysis.step(1)
    analysis.follow(moves("c5c2"))
    analysis.step(-1)
    analysis.go_to_end()
    assert where(analysis) == "a1a4 b5b2 e1e4"
    analysis.step(-1)
    analysis.go_to(analysis.sibling(1))
    analysis.promote()
    analysis.go_to(analysis.tree.root)
    analysis.go_to_end()
    assert where(analysis) == "a1a4 c5c2"
    assert [variation.promoted for variation in analysis.notebook.variations] == [True]


def test_a_line_that_is_chosen_is_the_one_that_is_stepped_through():
    analysis = analysis_of(OPENING)
    analysis.follow(moves("b1b4 c5c2"))
    analysis.follow(moves("b1b4 d5d2 e1e4"), analysis.tree.root)
    assert where(analysis) == "b1b4 d5d2"
    analysis.step(-1)
    analysis.go_to_end()
    assert where(analysis) == "b1b4 d5d2 e1e4"


def test_deleting_goes_back_only_as_far_as_the_last_fork():
    analysis = analysis_of(OPENING)
    analysis.follow(moves("b1b4 c5c2"))
    analysis.follow(moves("d5d2 e1e4"))
    analysis.go_to_end()
    analysis.delete()
    assert where(analysis) == "b1b4"
    assert [variation.moves for variation in analysis.notebook.variations] == [tuple(moves("b1b4 c5c2"))]
    analysis.delete()
    assert (analysis.node, analysis.notebook.variations) == (analysis.tree.root, ())


def test_the_coach_judges_a_move_that_is_tried_and_offers_three_with_the_proved_one_first():
    analysis = analysis_of(THROWN_AWAY)
    analysis.toggle_best_moves()
    run(analysis)
    first, *others = analysis.best_moves()
    assert (first.moves[0], first.share) == (*moves("c2c3"), 1)
    assert len({each.moves[0] for each in (first, *others)}) == 3
    assert all(each.share < 1 for each in others)
    analysis.follow(moves("d2d5"))
    assert not analysis.best_moves()
    run(analysis)
    assert analysis.opinion.reason.kind == "misses-win"
    assert set(analysis.turning_points()) == {analysis.node, analysis.tree.game[1]}


def test_beside_the_only_defence_the_other_best_moves_are_shown_to_lose():
    analysis = analysis_of(ONE_DEFENCE)
    analysis.toggle_best_moves()
    run(analysis)
    assert [each.share > 0 for each in analysis.best_moves()] == [True, False, False]


def test_analysis_is_taken_up_where_it_was_left_and_never_done_twice(tmp_path):
    (tmp_path / "library").mkdir()
    (path := tmp_path / "library" / "game.toml").write_text(OPENING)

    def reopened():
        analysis = analysis_of(OPENING, Store(tmp_path), path.name)
        analysis.call_coach()
        analysis.go_to_end()
        return analysis

    first = reopened()
    while len(first.coach.verdicts) < 2:
        first.update()
    first.pause()
    second = reopened()
    assert set(second.coach.verdicts) == {2, 3}
    run(second)
    third = reopened()
    run(third)
    assert third.coach.verdicts == second.coach.verdicts and third.coach.finished
    assert not third.thinker.assessed


def retry_of(text, *points):
    return Retry(read_record(text).match, list(points), points[0], InstantThinker())


def test_an_attempt_is_judged_and_being_shown_does_not_count():
    point = TurningPoint(0, 1, *moves("e2e4 c2c3"), 1, 0, is_blunder=True)
    retry, verdicts = retry_of(THROWN_AWAY, point), []
    for move in moves("e2e4 d2d5"):
        retry.start_over()
        retry.move(move)
        run(retry)
        verdicts.append(retry.attempt)
    assert verdicts == [Attempt.AS_PLAYED, Attempt.NO_BETTER]
    assert retry.reason and not retry.solved
    retry.show()
    assert retry.solved and retry.position.outcome and not retry.found


@pytest.mark.parametrize(("share_as_played", "verdict"), [(0.0, Attempt.BETTER), (0.6, Attempt.NO_BETTER)])
def test_a_sound_move_that_is_not_the_coachs_counts_if_it_gains_on_the_one_played(share_as_played, verdict):
    retry = retry_of(OPENING, TurningPoint(0, 0, *moves("a1a4 b1b4"), 0.9, share_as_played, is_blunder=True))
    retry.move(*moves("d1d4"))
    run(retry)
    assert retry.attempt is verdict


def test_the_exercise_goes_round_one_seats_turning_points():
    first = TurningPoint(2, 0, *moves("e1e4 d1d4"), 0.5, 0.1, is_blunder=True)
    retry = retry_of(OPENING, first, replace(first, turn=1, seat=1), replace(first, turn=0))
    assert [point.turn for point in retry.points] == [2, 0]
    retry.move(first.better)
    retry.go_on()
    assert (retry.position.turns, retry.takes_moves, retry.is_last, retry.found) == (0, True, True, {0})


def test_a_proved_win_is_played_out_against_every_defence():
    match = Match(SWIPE, SWIPE.read_position(WIN_IN_THREE))
    proof = prove(match, 5)
    assert proof.turns == 5

    class Proving(InstantThinker):
        def assess(self, match):
            return self.prove(match, 5)

    drill, endings = PlayOut(match, proof.proved_winner, Proving()), []

    def defend():
        run(drill, 2)
        if drill.position.outcome:
            endings.append((drill.position.outcome.winners, drill.position.turns <= 5))
        for move in drill.position.legal:
            drill.move(move)
            defend()
            drill.take_back()

    defend()
    assert len(endings) > 20 and set(endings) == {((proof.proved_winner,), True)}
