"""The rivals' habits, and what they say."""

from random import Random

import pytest

from game.ai.analysis import can_win_at_once
from game.ai.habits import shows_habit
from game.ai.levels import choose_move
from game.features.ladder.banter import Banter
from game.features.ladder.host import open_bout
from game.match import Match
from game.storage.games import load_game
from game.storage.ladder import RUNGS
from game.storage.presets import fair_match
from game.words.characters import CHARACTERS
from game.words.rivals import RIVALS

GUARD = RUNGS[8]


@pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: rung.rival)
def test_a_rival_shows_its_habit_more_than_its_level_does_but_takes_a_win(rung):
    level, shown = min(rung.level, 2), {"": 0, rung.habit: 0}
    for seed in range(4):
        match = fair_match(rung.game, Random(seed))
        while not match.outcome and match.turns < 10:
            for habit in shown:
                move = choose_move(match, level, seed, habit=habit)
                shown[habit] += shows_habit(rung.habit, match, move)
            could_win, seat = can_win_at_once(match), match.seat
            match.play(move)
            assert not could_win or match.outcome.winners == (seat,)
    assert shown[rung.habit] > shown[""]


def said_through(moves, seat):
    match, banter = Match(load_game("swipe")), Banter(GUARD, seat)
    sayings = {0: banter.saying(match)}
    for move in moves.split():
        match.play_texts([move])
        sayings[match.turns] = banter.saying(match)
    return {turn: saying.line for turn, saying in sayings.items() if saying}


def test_each_line_answers_what_has_just_happened():
    words, challenge = RIVALS[GUARD.rival], CHARACTERS[GUARD.rival].challenge
    assert said_through("a1a4 e5e2 a4e4", seat=1) == {0: challenge}
    threat = "d1d4 a5a2 b1b4 e5e2 b4c4"
    assert said_through(threat, seat=1) == {0: challenge, 5: words.worry}
    assert said_through(f"{threat} b5a5", seat=0) == {0: challenge, 1: words.boast, 5: words.threat}


def test_a_rival_whose_threat_is_stopped_says_so():
    game = load_game("swipe")
    match = Match(game, game.read_position("2s2s2l2s./..1s../...../2s..1s./1s1s1l.. turn=2"))
    banter = Banter(GUARD, 0)
    match.play_texts(["a2c2"])
    assert banter.saying(match).line == RIVALS[GUARD.rival].foiled
    assert banter.saying(match) is None


def test_a_rival_comes_on_with_its_challenge_and_thinks_with_its_habit(driver, monkeypatch):
    thinker, habits = driver.app.thinker, []
    choose = thinker.choose
    monkeypatch.setattr(thinker, "choose", lambda *question: habits.append(question[-1]) or choose(*question))
    open_bout(driver.app, 0)
    driver.wait(6)
    assert driver.shows(CHARACTERS[RUNGS[0].rival].challenge)
    driver.click_move(driver.play_scene.match.legal[0])
    assert not driver.shows(CHARACTERS[RUNGS[0].rival].challenge) and habits == [RUNGS[0].habit]


def test_a_rival_that_can_win_at_once_does_not_worry():
    moves = "b1b4 c5c2 d1d4 e5e2 c1b1 c2d2 e1c1 d2d1 b1b3 d1d3 d4e4"
    assert 11 not in said_through(moves, seat=1)


def test_a_challenge_that_has_been_read_gives_way_to_a_pieces_rule(driver):
    open_bout(driver.app, 3)
    driver.wait(6)
    driver.point(driver.square("c1"))
    assert driver.shows(driver.play_scene.view.profile().rule)
