import re

import pytest

from game.engines.catalog import GAMES
from game.storage.levels import lessons, level_ids
from game.storage.steps import TRY_AGAIN

every_lesson = pytest.mark.parametrize("lesson_id", [found for game in GAMES for found in level_ids("lessons", game)])


def load(lesson_id):
    game = lesson_id.split("/")[1]
    [lesson] = [lesson for lesson in lessons(game, None) if (lesson.id, lesson.game) == (lesson_id, game)]
    return lesson


def played(step, move):
    match = step.match()
    for each in (move, *step.replies):
        match.play(each)
    return match


@every_lesson
def test_every_right_move_can_be_played_and_every_wrong_one_has_its_answer(lesson_id):
    for step in load(lesson_id).steps:
        for move in step.accepted:
            assert played(step, move).turns == step.match().turns + 1 + len(step.replies)
        if step.accepted and step.accepted != set(step.match().legal):
            assert step.wrong is not TRY_AGAIN


@every_lesson
def test_a_move_that_wins_is_never_called_wrong(lesson_id):
    for step in load(lesson_id).steps:
        for move in set(step.match().legal) - step.accepted if step.accepted else ():
            match = step.match()
            match.play(move)
            assert not (match.outcome and 0 in match.outcome.winners), step.say.en


@every_lesson
def test_the_words_are_short_in_both_languages_and_name_no_square_or_button(lesson_id):
    lesson = load(lesson_id)
    assert lesson.title.en and lesson.title.ja
    for step in lesson.steps:
        for words, most in ((step.say, 2), (step.wrong, 2), (step.done, 1)):
            if words:
                assert 1 <= len(re.findall("[.!?]", words.en)) <= most, words.en
                assert 1 <= len(re.findall("[。！？]", words.ja)) <= most, words.ja
                assert len(words.en) <= 130 and len(words.ja) <= 75, words.en
                assert not re.search(r"\b[a-i][1-9]\b|\b(click|press|button)", words.en)


@pytest.mark.parametrize("game", GAMES)
def test_a_games_first_lesson_is_short_and_ends_with_a_win(game):
    steps = lessons(game, None)[0].steps
    assert len(steps) <= 6
    outcomes = [played(steps[-1], move).outcome for move in steps[-1].accepted]
    assert {outcome and outcome.winners for outcome in outcomes} == {(0,)}, "the last step must win the game"
