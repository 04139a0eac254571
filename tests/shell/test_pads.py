"""Couch play, with virtual pads attached to the real SDL, and with the keyboard alone."""

import random
from itertools import permutations

import pygame
import pytest

from game.boards.picker import on
from game.engines.catalog import GAMES
from game.features.play.host import PlayHost
from game.features.play.rematch import Rematches
from game.shell.intents import Action
from game.table.result_card import ResultCard
from tests.drivers.couch import start_with_pads
from tests.drivers.history import offer_no_lessons
from tests.drivers.virtual_pad import NINTENDO, PLAYSTATION, XBOX

A, B, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_START
UNDO_TRIGGER = pygame.CONTROLLER_AXIS_TRIGGERLEFT


@pytest.fixture(autouse=True)
def no_lessons_offered(driver):
    offer_no_lessons(driver.app.store)


def at_result(driver):
    return isinstance(driver.app.scene, ResultCard)


def moves(driver):
    return " ".join(driver.play_scene.match.move_texts())


def focus(driver):
    return driver.app.scene.menu.focus.label


@pytest.mark.parametrize("game", GAMES)
def test_from_the_title_to_a_rematch_by_pad_alone(driver, game):
    driver.app.instant = True
    (pad,) = start_with_pads(driver, game, 1)
    while not isinstance(driver.screen, PlayHost):
        pad.press(START if driver.shows("lay out") else A)
    scene, chance = driver.play_scene, random.Random(2)
    driver.until(lambda: scene.mode.takes_moves)
    while not at_result(driver):
        driver.pad_move(pad, chance.choice(scene.match.legal))
        driver.until(lambda: at_result(driver) or scene.mode.takes_moves)
    driver.choose_with(pad, "Rematch")
    if driver.shows("The same start"):
        driver.choose_with(pad, Rematches(scene.mode).fair_start_to_offer().title)
    assert driver.play_scene is not scene
    assert driver.play_scene.match.outcome is None


def test_an_ordinary_move_takes_three_presses(driver):
    (pad,) = start_with_pads(driver, "kairai", 1)
    pad.press(A)
    pad.flick(0.7, -0.7)
    pad.press(A)
    assert moves(driver) == "c1e3"


def test_a_tile_is_changed_with_the_shoulder_and_aimed_with_the_stick(driver):
    (pad,) = start_with_pads(driver, "void", 1)
    pad.press(A, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    pad.flick(-0.7, 0.7)
    pad.press(A)
    assert moves(driver) == "d@c3sw"


def test_the_keyboard_alone_by_key_position(driver):
    for key in (pygame.KSCAN_RETURN, pygame.KSCAN_D, pygame.KSCAN_SPACE, pygame.KSCAN_RETURN, pygame.KSCAN_RETURN):
        driver.key(key)
    driver.key(pygame.KSCAN_UP, pygame.KSCAN_LEFT)
    driver.key(pygame.KSCAN_RETURN)
    assert moves(driver) == "c1a3"
    driver.key(pygame.KSCAN_ESCAPE)
    assert driver.shows("Paused")


def test_a_drifting_stick_does_nothing_and_a_held_one_repeats(driver):
    pad = driver.plug_in()
    pad.tilt(0.1, 0.3)
    driver.wait(1)
    assert focus(driver) == "Play"
    pad.tilt(0, 1)
    driver.wait(0.3)
    assert focus(driver) == "Today's puzzle"
    driver.wait(0.15)
    assert focus(driver) == "Arcade ladder"
    pad.tilt(0, 0)
    driver.wait(1)
    assert focus(driver) == "Arcade ladder"


def test_a_waiting_pad_looks_around_but_cannot_move(driver):
    first, second = start_with_pads(driver, "swipe", 2)
    second.press(A)
    second.dpad((0, -1))
    second.press(A)
    assert driver.shows("It is Player 1's turn.")
    assert set(driver.play_scene.view.choosing.cursors) == {0, 1}
    assert moves(driver) == ""
    driver.pad_move(first, "a1a4")
    driver.pad_move(second, "e5e2")
    assert moves(driver) == "a1a4 e5e2"


def test_one_pad_can_be_passed_round(driver):
    pad = driver.plug_in()
    driver.choose_with(pad, "Play")
    driver.choose_with(pad, "Swipe")
    driver.focus_with(pad, "Computer")
    pad.dpad((-1, 0))
    pad.press(START)
    driver.pad_move(pad, "a1a4")
    driver.pad_move(pad, "e5e2")
    assert moves(driver) == "a1a4 e5e2"


def test_a_seat_that_is_left_becomes_the_computers(driver):
    first, second = driver.plug_in(), driver.plug_in()
    driver.choose_with(first, "Play")
    driver.choose_with(first, "Swipe")
    second.press(pygame.CONTROLLER_BUTTON_X)
    assert "Player 2" in driver.texts()
    second.press(B)
    assert "Computer" in driver.texts()


def test_a_pad_cannot_consent_to_its_own_undo(driver):
    first, second = start_with_pads(driver, "swipe", 2)
    driver.pad_move(first, "a1a4")
    first.pull(UNDO_TRIGGER)
    first.dpad((-1, 0))
    first.press(A)
    assert driver.shows("wait for another player to answer")
    assert moves(driver) == "a1a4"
    driver.choose_with(second, "Allow it")
    assert moves(driver) == ""


def test_continue_keeps_the_pads_seats(driver):
    first, second = start_with_pads(driver, "swipe", 2)
    driver.pad_move(first, "a1a4")
    driver.app.pop_to(driver.app.scenes[0])
    driver.choose_with(first, "Continue")
    first.press(A, A, A)
    assert moves(driver) == "a1a4"
    driver.pad_move(second, "e5e2")
    assert moves(driver) == "a1a4 e5e2"


def test_a_pad_plugged_in_during_play_takes_a_shared_seat(driver):
    first, second = start_with_pads(driver, "swipe", 2)
    second.unplug()
    first.press(A)
    driver.plug_in().press(A)
    driver.pad_move(first, "a1a4")
    first.press(A, A, A)
    assert moves(driver) == "a1a4"


def test_stepping_out_in_set_up_keeps_the_score(driver):
    _, second = start_with_pads(driver, "swipe", 2)
    driver.resign(0)
    driver.app.pop()
    second.unplug()
    assert "Computer" in driver.texts()
    driver.plug_in().press(A)
    assert driver.shows("Player 2 1 win")


def test_two_presses_never_spend_a_special_or_a_life(driver):
    pad = driver.plug_in()
    scene = driver.begin("kairai")
    pad.dpad((1, 0))
    pad.press(A, A)
    assert moves(driver) == "d1d4"
    scene = driver.begin("zbg")
    while scene.control.cursor != on(scene.match.game.grid.square("b1")):
        pad.press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    pad.press(A, A)
    assert driver.shows("costs a life")
    assert moves(driver) == ""


def test_the_opposite_push_retraces_a_step(driver):
    pad, scene, chance = driver.plug_in(), driver.begin("zbg", moves="c2-c4 a6-a5 e2-e3 d6-d5"), random.Random(1)
    for _ in range(40):
        start, (x, y) = scene.control.cursor, chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        pad.dpad((x, y))
        if scene.control.cursor != start:
            pad.dpad((-x, -y))
            assert scene.control.cursor == start
            pad.dpad((x, y))


def test_only_an_armys_own_pad_lays_it_out(driver):
    driver.app.instant = True
    pads = start_with_pads(driver, "zbg", 2)
    while not driver.shows("lay out"):
        for pad in pads:
            pad.press(A)
    layout = driver.app.scene
    owner, other = pads if driver.shows("Player 1: lay out") else pads[::-1]
    other.press(START, B)
    assert driver.app.scene is layout
    owner.press(START)
    assert driver.app.scene is not layout


@pytest.mark.parametrize("order", list(permutations(range(4)))[::2])
def test_a_four_pad_game_survives_unplugging_in_any_order(driver, order):
    pads = start_with_pads(driver, "void", 4)
    scene = driver.play_scene
    assert [member.is_person for member in scene.tabletop.plates] == [True] * 4
    driver.pad_move(pads[0], "s@a1n")
    alone, *together = order
    pads[alone].unplug()
    assert driver.shows(f"Player {alone + 1}'s pad is disconnected.")
    pads[together[0]].press(pygame.CONTROLLER_BUTTON_X)
    pads[alone] = driver.plug_in()
    assert driver.app.scene is not scene
    pads[alone].press(A)
    for seat in together:
        pads[seat].unplug()
    for _ in together:
        seat = next(seat for seat in together if driver.shows(f"Player {seat + 1}'s pad"))
        pads[seat] = driver.plug_in()
        pads[seat].press(A)
    for pad, move in zip(pads[1:] + pads[:1], ["s@c1n", "s@e1n", "s@g1n", "s@a2n"], strict=True):
        driver.pad_move(pad, move)
    assert moves(driver) == "s@a1n s@c1n s@e1n s@g1n s@a2n"


def test_with_no_pad_to_spare_the_seat_shares_the_others(driver):
    first, second = start_with_pads(driver, "swipe", 2)
    second.unplug()
    driver.choose_with(first, "Play on, sharing the other controls")
    driver.pad_move(first, "a1a4")
    driver.pad_move(first, "e5e2")
    assert moves(driver) == "a1a4 e5e2"


@pytest.mark.parametrize(
    ("vendor", "labels"), [(XBOX, {"A", "LT"}), (PLAYSTATION, {"×", "L2"}), (NINTENDO, {"A", "ZL"})]
)
def test_prompts_follow_the_device_last_used(driver, vendor, labels):
    driver.begin("swipe")
    driver.plug_in(vendor).dpad((1, 0))
    assert labels <= set(driver.texts())
    driver.key(pygame.KSCAN_LEFT)
    assert {"Enter", "Z"} <= set(driver.texts())
    assert not labels & set(driver.texts())


def test_rebinding_swaps_two_buttons_and_is_remembered(start_driver, data_folder):
    driver = start_driver(home=data_folder)
    pad = driver.plug_in()
    for label in ("Settings", "Keys and buttons", "Choose"):
        driver.choose_with(pad, label)
    pad.press(B)
    driver = start_driver(home=data_folder)
    pad = driver.plug_in()
    pad.press(B)
    assert driver.shows("Choose a game")
    pad.press(A)
    assert not driver.shows("Choose a game")


def test_an_unknown_stick_is_set_up_by_pressing_each_button(driver):
    stick = driver.plug_in(vendor=0x1234, mapped=False)
    stick.press(3)
    assert driver.shows("Press the key or button for")
    for side in (pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT):
        stick.push_hat(side)
    stick.press(7, 7, 8, 9)
    driver.until(lambda: "Play" in driver.texts())
    assert driver.app.devices.label(Action.BACK) == "9"
    stick.press(7)
    stick.push_hat(pygame.HAT_RIGHT)
    assert focus(driver) == "Kairai"


@pytest.mark.parametrize("rumble", [True, False])
def test_rumble_and_its_off_switch(driver, rumble):
    driver.app.settings.rumble = rumble
    first, second = start_with_pads(driver, "swipe", 2)
    before = second.rumbles
    driver.pad_move(first, "a1a4")
    driver.wait(1)
    assert (second.rumbles > before) == rumble


def test_the_score_runs_across_games_and_the_first_move_goes_round(driver):
    first, second = start_with_pads(driver, "swipe", 2)
    second.press(START)
    for label in ("Resign", "Resign"):
        driver.choose_with(second, label)
    driver.until(lambda: at_result(driver))
    assert [(actor.name, actor.wins) for actor in driver.app.scene._cast] == [("Player 1", 1), ("Player 2", 0)]
    driver.wait(0.5)
    driver.choose_with(first, "Leave")
    first.press(B)
    driver.choose_with(first, "Void")
    first.press(START)
    assert [(member.title, member.wins) for member in driver.play_scene.tabletop.plates] == [
        ("Player 2", 0),
        ("Player 1", 1),
    ]


def test_a_name_is_spelt_out_with_a_pad(driver):
    pad = driver.plug_in()
    for label in ("Play", "Swipe", "Player 1", "J", "o", "Done"):
        driver.choose_with(pad, label)
    assert "Jo" in driver.texts()
