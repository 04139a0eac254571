"""Beside the board there are the seats, one message and a few tools."""

from dataclasses import replace

import pygame
import pytest

from game.boards.select import SelectScene
from game.features.lessons.host import open_lesson
from game.storage.levels import lessons


def tools(driver):
    driver.app.draw()
    return [tool.label for tool in driver.play_scene.tools.widgets]


def test_a_tool_that_nobody_here_can_use_is_absent(driver):
    person = driver.begin("swipe", "human,cpu1").mode.referee.people[0]
    assert tools(driver) == ["Menu", "Rules", "Undo", "Hint"]
    person.aids = replace(person.aids, hints=False)
    assert tools(driver) == ["Menu", "Rules", "Undo"]
    driver.click_on("Menu")
    assert all(button.enabled for button in driver.screen.menu.widgets) and not driver.shows("Redo")


def test_a_tool_that_is_only_in_the_menu_still_answers_to_its_key(driver):
    scene = driver.begin("swipe", "human,cpu1", moves="a1a4 b5b2")
    driver.key(pygame.KSCAN_Z)
    driver.key(pygame.KSCAN_X)
    driver.key(pygame.KSCAN_F)
    assert scene.match.turns == 2 and scene.view.frame.flipped


@pytest.mark.parametrize("with_a_pad", [False, True])
def test_the_last_move_gives_way_to_a_pieces_rule_only_once_the_player_looks_at_one(driver, with_a_pad):
    pad = driver.plug_in()
    if with_a_pad:
        pad.dpad((0, 1))
    driver.begin("kairai", "human,cpu1", moves="e1e4 a5a2")
    driver.step()
    assert driver.shows("slid down")
    pad.dpad((-1, 0)) if with_a_pad else driver.point(driver.square("c1"))
    assert driver.shows(driver.play_scene.view.profile().rule) and not driver.shows("slid down")


@pytest.mark.parametrize("calm", [False, True])
def test_the_card_in_focus_plays_its_win_and_then_rests(driver, calm):
    driver.app.settings.reduced_motion = calm
    driver.app.push(scene := SelectScene(driver.app, print))
    driver.wait(0.6)
    moving = [card.game for card in scene._cards if card.diagram and card.diagram.view.busy]
    assert moving == ([] if calm else ["swipe"])
    driver.wait(15)
    assert not any(card.diagram for card in scene._cards)


def test_the_warning_of_a_repetition_stays_while_the_move_is_chosen(driver):
    driver.begin("swipe", moves="a1a4 e5e2 a4a1 e2e5")
    for look in (driver.point, driver.click):
        look(driver.square("a1"))
        assert driver.shows("Same position again")


def test_huge_words_shrink_before_an_instruction_is_left_out(start_driver):
    driver = start_driver(size=(1280, 720))
    driver.app.settings.text_size = "huge"
    open_lesson(driver.app, lessons("swipe", None), None)
    driver.wait(0.5)
    for square in ("d1", "d4"):
        driver.click(driver.square(square), touch=True)
    assert driver.shows("Tap again to confirm.")


def test_a_lesson_cannot_be_flipped_under_its_words(driver):
    open_lesson(driver.app, lessons("swipe", None), None)
    driver.key(pygame.KSCAN_F)
    assert not driver.play_scene.view.frame.flipped


def test_a_result_that_was_asked_for_early_does_not_come_again(driver):
    table = driver.begin("swipe", moves="d1d4 a5a2 b1b4 e5e2 b4c4 b5b1")
    driver.play(table.match.game.read_move("c1c3"))
    driver.key(pygame.KSCAN_RETURN)
    assert driver.app.scene is not table
    driver.app.pop_to(table)
    driver.wait(6)
    assert driver.app.scene is table
