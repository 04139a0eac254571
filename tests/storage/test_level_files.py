import re

import pytest

from game import words
from game.storage.errors import StorageError
from game.storage.levels import lessons, level_from, level_ids, own_level_problems, puzzles
from game.storage.steps import Words
from game.storage.tables import parse
from tests.drivers.samples import used_home


def lesson(steps, game="void"):
    return level_from(parse(f'game = "{game}"\ngoal = "lesson"\ntitle = "T"\n[[step]]\nsay = "S"\n{steps}'), "own/t")


def accepted(step):
    return set(map(step.match().game.write_move, step.accepted))


def test_wildcards_accept_every_legal_move_that_fits():
    [step] = lesson('accept = "S@A1* [dk]@c3n"').steps
    assert accepted(step) == {"s@a1n", "s@a1ne", "s@a1e", "d@c3n", "k@c3n"}


def test_win_accepts_every_move_that_wins_at_once():
    [step] = lesson('moves = "s@a1e s@a5e s@b1e s@b5e s@c1e s@c5e"\naccept = "win"', "four-in-a-row-void").steps
    assert {move[2:4] for move in accepted(step)} == {"d1"}
    assert {"k@d1s", "c1d1n"} & accepted(step) == {"k@d1s"}


def test_a_step_carries_on_unless_it_has_a_start():
    steps = lesson('accept = "s@c3n"\nreply = "s@a1n"\n[[step]]\nsay = "S"\n[[step]]\nsay = "S"\nstart = ""').steps
    assert [step.match().move_texts() for step in steps] == [[], ["s@c3n", "s@a1n"], []]


def test_each_match_is_fresh():
    [step] = lesson("").steps
    step.match().play_texts(["s@c3n"])
    assert step.match().turns == 0


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ('accept = "s@a1s"', "step 1: accept: Turn 1: the move 's@a1s' is illegal"),
        ('accept = "s@f*"', "No legal move fits 's@f*'"),
        ('accept = "win"', "No legal move fits 'win'"),
        ('accept = "s@a1*"\nreply = "s@b2n"', "reply (s@a1ne): Turn 2"),
        ('accept = "s@a1n"\nreply = "s@e1n s@a2n"', "would be played for the learner"),
        ('reply = "s@a1n"', "'accept' is missing"),
        ('moves = "s@a1n"\naccept = "*"', "the learner is seat 1"),
        ('marks = "f6"', "marks cannot be 'f6'"),
        ('wrong.fr = "Non"', "wrong: There is no key 'fr'"),
        ('done = " "', "done: There are no words"),
        ('[[step]]\nsays = "S"', "step 2: There is no key 'says'"),
    ],
)
def test_a_mistake_in_a_lesson_is_placed(steps, message):
    with pytest.raises(StorageError, match=re.escape(message)):
        lesson(steps)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('goal = "win in 0"', "goal cannot be"),
        ('goal = "win in 1"\ngrade = 4', "from 1 to 3"),
        ('goal = "win in 1"\nmoves = "p@c4 a5a2 c1c3"', "already over"),
    ],
)
def test_a_mistake_in_a_puzzle_is_named(lines, message):
    with pytest.raises(StorageError, match=message):
        level_from(parse(f'game = "kairai"\n{lines}'), "own/t")


def test_words_follow_the_language_and_fall_back_to_the_other():
    before = words.language()
    try:
        for code, expected in (("en", ["e", "e", "j"]), ("ja", ["j", "e", "j"])):
            words.set_language(code)
            assert [Words("e", "j").text, Words(en="e").text, Words(ja="j").text] == expected
    finally:
        words.set_language(before)


def test_a_players_levels_come_after_ours_and_a_bad_one_hides_nothing(tmp_path):
    home = used_home(tmp_path)
    (home / "levels/a folder").mkdir()
    (home / "levels/a folder/bad.toml").write_text('game = "swipe"')
    assert [level.id for level in lessons("swipe", home)] == [*level_ids("lessons", "swipe"), "own/lesson"]
    assert puzzles("swipe", home)[-1].id == "own/puzzle"
    assert lessons("avoid", home) == lessons("avoid", None)
    assert own_level_problems(home) == ["a folder/bad.toml: The key 'goal' is missing."]
