"""The swap rule, the game clock and aids, as players meet them."""

import pygame

from game.core.people import Aids
from tests.drivers.couch import DOWN, RIGHT, START, UP, A, B, await_result, gather, name_people, push
from tests.drivers.history import person


def test_a_game_that_was_swapped_and_lost_on_time_replays_as_it_went(start_driver, data_folder):
    driver = start_driver(size=(640, 360), home=data_folder)
    driver.app.instant, driver.app.settings.game_clock = True, "1+2"
    name_people(driver, "Ann", "Ben")
    ann, ben = gather(driver, 2)
    driver.choose_with(ann, "Swipe")
    driver.choose_with(ann, "Swap rule")
    ann.press(START)
    driver.pad_move(ann, "a1a4")
    ben.pull(pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
    driver.pad_move(ann, "b5b2")
    driver.play_scene.mode.pass_time(61)
    await_result(driver)
    assert driver.shows("Ben ran out of time.")

    driver = start_driver(size=(640, 360), home=data_folder)
    driver.app.instant = True
    driver.click_on("Library")
    driver.click_on("Open")
    driver.key(pygame.KSCAN_RIGHT)
    assert driver.shows("Ann played this move, and Ben took it over by the swap rule.")
    driver.key(pygame.KSCAN_RIGHT)
    assert driver.shows("Ann wins!")
    assert driver.shows("Ben ran out of time.")
    assert not driver.shows("swap rule")


def test_each_timed_person_sees_their_game_clock_and_its_last_seconds_counted_down(driver):
    driver.app.instant, driver.app.settings.game_clock = True, "3+2"
    person(driver.app.store, 3).aids = Aids(timed=False)
    ann, *_others = gather(driver, 3)
    driver.choose_with(ann, "Void")
    ann.press(START)
    mode = driver.play_scene.mode
    mode.pass_time(64.5)
    driver.play(mode.match.legal[0])
    assert [text for text in driver.texts() if ":" in text] == ["1:58", "3:00"]
    mode.pass_time(172.5)
    driver.step()
    assert driver.shows("Player 2 0:08")
    assert {"8", "Your turn: 8 s"} & set(driver.texts())


def test_pads_alone_set_aids_in_the_lobby_and_in_set_up_and_a_level_for_each_seat(driver):
    name_people(driver, "Ann", "Ben")
    ann, ben = (driver.plug_in() for _pad in range(2))
    driver.choose_with(ann, "Party")
    ben.press(A)
    push(ben, UP, RIGHT)
    ben.press(A)
    driver.choose_with(ben, "Free undo")
    ben.press(B)
    ben.dpad(DOWN)
    ben.press(A)
    ann.press(A)
    driver.choose_with(ann, "Void")
    for label in ("Ann", "Aids", "Hints"):
        driver.choose_with(ann, label)
    ann.press(B, B)
    driver.focus_with(ann, "Players")
    push(ann, RIGHT, RIGHT)
    driver.focus_with(ann, "Computer B")
    push(ann, RIGHT, RIGHT)
    ann.press(START)
    first, second, *computers = driver.play_scene.mode.referee.seating
    assert (first.aids, second.aids) == (Aids(hints=False), Aids(free_undo=True))
    assert [computer.level for computer in computers] == [2, 4]
