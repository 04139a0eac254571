"""The lessons against the prover. Its depth is fixed, so that a faster search changes nothing here."""

import pytest

from game.ai.analysis import ASSESS_NODES, prove
from game.ai.budget import is_compiled
from game.ai.coach import Coach
from game.ai.reasons.lines import after
from game.engines.catalog import GAMES
from game.storage.levels import lessons
from game.storage.steps import LEARNER
from scripts.benchmarks.reasons import LimitedThinker

TURNS_SEEN = {"swipe": 11, "kairai": 7, "void": 9, "tic-tac-void": 7}
"""After the learner's move. In the games with more moves to a turn it is 3."""


def loses(match, move, turns):
    return prove(after(match, move), turns).proved_winner not in (None, LEARNER)


def wins(match, move, turns):
    then = after(match, move)
    return prove(then, turns).proved_winner == LEARNER if turns else bool(then.outcome and then.outcome.winners == (0,))


def taught(step):
    """Where more than a few moves are right, the choice is the learner's, and only Hint's move is taught."""
    match = step.match()
    moves = sorted(step.accepted, key=match.game.write_move)
    return moves[:1] if len(moves) > 8 or len(moves) == len(match.legal) else moves


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_lesson_teaches_a_move_that_is_proved_to_lose(game):
    lost = [
        (lesson.id, number, step.match().game.write_move(move))
        for lesson in lessons(game, None)
        for number, step in enumerate(lesson.steps, 1)
        for move in taught(step)
        if loses(step.match(), move, TURNS_SEEN.get(game, 3))
    ]
    assert not lost


def strategy_lessons(game):
    return [lesson for lesson in lessons(game, None) if lesson.title.en.startswith("Strategy")]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_strategy_lesson_takes_every_good_move_and_no_other(game):
    """Good is to win in one, two or three, or else to be out of danger for the next move, or the next two."""
    assert strategy_lessons(game)
    for lesson in strategy_lessons(game):
        for step in lesson.steps:
            match = step.match()
            choices = (
                {move for move in match.legal if wins(match, move, turns)}
                if winning
                else {move for move in match.legal if not loses(match, move, turns)}
                for winning, turns in ((True, 0), (True, 2), (True, 4), (False, 1), (False, 3))
            )
            assert step.accepted in choices, step.say.en


@pytest.mark.skipif(not is_compiled(), reason="it needs the coach's whole budget")
@pytest.mark.parametrize("game", GAMES)
def test_the_coach_faults_no_move_that_a_lesson_teaches(game):
    faulted = []
    for lesson in lessons(game, None):
        for number, step in enumerate(lesson.steps, 1):
            position = step.match()
            for move in taught(step):
                coach = Coach(after(position, move), LimitedThinker(ASSESS_NODES), first_turn=position.turns)
                while not coach.finished:
                    coach.update()
                faulted += [(lesson.id, number, position.game.write_move(move))] * len(coach.turning_points)
    assert not faulted
