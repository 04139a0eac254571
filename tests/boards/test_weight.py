"""Blows, landings, worry, and the winning move shown again."""

from itertools import pairwise

import pygame
import pytest
from pygame import Vector2

from game.boards.playback import Playback
from game.boards.zbg import blows
from game.engines.events import Did
from game.match import Match
from game.storage.games import load_game
from game.table.result_card import ResultCard
from game.words.games import words_of

WAYS = [Vector2(across, down) for across in range(-2, 3) for down in range(-2, 3) if across or down]
THREAT = "d1d4 a5a2 b1b4 e5e2 b4c4"


@pytest.fixture
def heard(driver, monkeypatch):
    names = []
    monkeypatch.setattr(driver.app.audio, "play", lambda name, loudness=1: names.append(name))
    return names


@pytest.mark.parametrize("facing", [1, -1])
def test_a_gun_points_at_its_target_as_it_fires_kicks_back_and_ends_as_it_began(facing):
    for way in WAYS:
        firing = blows.shooter(way, facing, blows.STRIKE + 0.05)
        assert firing.pointing.dot(way.normalize()) > 0.96
        assert firing.offset.dot(way) < 0
        assert blows.shooter(way, facing, 1) == blows.Stance(facing)


def test_a_lunge_draws_back_holds_on_the_hit_and_ends_on_the_target():
    for way in WAYS:
        offsets = [blows.lunger(way, 1, share).offset for share in (blows.STRIKE, blows.HIT, blows.BREAK, 1)]
        assert offsets[0].dot(way) < 0 and offsets[1] == offsets[2] != way and offsets[3] == way


def a_shot(driver):
    figure = next(page.diagram for page in words_of("zbg").pages if page.title == "Shooting")
    scene = driver.begin("zbg", position=figure.position, **figure.options)
    driver.play(next(move for move in scene.match.legal if scene.view.events_of(move)[0].did is Did.SHOT))
    return scene.view


@pytest.mark.parametrize("calm", [False, True])
def test_a_shot_is_aimed_fired_felt_and_then_breaks_its_victim(driver, heard, calm):
    driver.app.settings.reduced_motion = calm
    view = a_shot(driver)
    driver.until(lambda: "hit" in heard)
    assert len(view.debris) == 0
    driver.until(lambda: "break" in heard)
    driver.app.draw()
    assert heard == ["aim", "shot", "hit", "break"]
    assert any(thrown.shard is not None for thrown in view.debris._thrown) is not calm


@pytest.mark.parametrize(("move", "calm", "felt"), [("k@c3n", False, True), ("k@c3n", True, False)])
def test_a_knights_neighbours_feel_it_land(driver, heard, move, calm, felt):
    driver.app.settings.reduced_motion = calm
    view = driver.begin("four-in-a-row-void", moves="s@b3n s@e5n s@a1n").view
    driver.play(view.rules.read_move(move))
    driver.until(lambda: "thud" in heard)
    driver.wait(0.17)
    near, far = (view.tremor(view.rules.grid.square(name)) for name in ("b3", "e5"))
    assert (near.y < -0.1 * view.frame.cell) is felt and not far
    driver.wait(0.3)
    assert not view.tremor(view.rules.grid.square("b3"))


@pytest.mark.parametrize("game", ["swipe", "kairai", "void", "zbg"])
def test_an_ordinary_move_takes_under_half_a_second(game):
    match = Match(load_game(game))
    events = [match.game.events(match.state, move) for move in match.legal]
    ordinary = [each for each in events if each[0].did in (Did.SLID, Did.PLACED, Did.MOVED, Did.JOINED)]
    ordinary = [each for each in ordinary if len(each) == 1 or each[1].did is Did.FOLLOWED]
    assert max(Playback(match.game.layout(match.state), each).length for each in ordinary) < 0.5


def test_the_threatened_side_worries_and_the_music_tightens_until_the_threat_is_met(driver):
    scene = driver.begin("swipe", moves=THREAT)
    driver.wait(1)
    assert [scene.view.mood_of(seat) for seat in range(2)] == ["", "worried"]
    assert pygame.mixer.Channel(0).get_volume() > 0.5
    driver.key(pygame.KSCAN_Z)
    driver.click_on("Allow it")
    driver.wait(4)
    assert [scene.view.mood_of(seat) for seat in range(2)] == ["", ""]
    assert pygame.mixer.Channel(0).get_volume() == 0 and pygame.mixer.Channel(0).get_busy()


def win(driver):
    scene = driver.begin("swipe", moves=f"{THREAT} b5a5")
    driver.click_move("c1c3")
    return scene


def test_the_winning_move_plays_again_slowly_before_the_result(driver, heard):
    scene = win(driver)
    driver.until(lambda: scene.view.proclamation == "Once more, slowly")
    driver.wait(1)
    assert scene.view.busy
    driver.until(lambda: isinstance(driver.app.scene, ResultCard), seconds=2)
    assert heard.count("slide-2") == 2 and heard.count("endings/swipe-victory") == 1
    assert scene.view.winners == (0,)


@pytest.mark.parametrize("by_key", [False, True])
def test_the_replay_can_be_skipped(driver, by_key):
    scene = win(driver)
    driver.until(lambda: scene.view.proclamation)
    driver.key(pygame.KSCAN_RETURN) if by_key else driver.click(driver.square("a3"))
    assert isinstance(driver.app.scene, ResultCard) and not scene.view.busy and scene.view.winners == (0,)


def test_reduced_motion_has_no_replay(driver, heard):
    driver.app.settings.reduced_motion = True
    win(driver)
    driver.until(lambda: isinstance(driver.app.scene, ResultCard))
    assert heard.count("slide-2") == 1


def test_an_effect_is_not_heard_twice_running_in_one_take(driver):
    audio, takes = driver.app.audio, []
    for _ in range(30):
        audio.play("clack")
        takes.append(audio._last_takes["clack"])
    assert len(set(takes)) == 3 and all(one != other for one, other in pairwise(takes))
