"""Beside the board there are the seats, one message and a few tools."""

from dataclasses import replace

import pygame
import pytest

from game.boards.select import SelectScene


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
