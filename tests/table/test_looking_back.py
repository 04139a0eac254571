"""Looking back over a game in play."""

import pygame
import pytest

MOVES = "a1a4 b5b2 e1e4 d5d2"


def listed(driver):
    driver.app.draw()
    return {node.turn: cell for node, cell in driver.screen.moves.cells().items()}


def position_shown(driver):
    view = driver.app.scene.view
    return driver.play_scene.match.states.index(view.state)


@pytest.mark.parametrize("touch", [False, True])
def test_a_listed_move_shows_its_position_and_undoes_nothing(driver, touch):
    scene = driver.begin("swipe", "human,cpu1", moves=MOVES)
    assert not driver.shows("b2")
    driver.from_menu("Look back")
    assert driver.shows("b5→b2")
    driver.click(listed(driver)[2].center, touch)
    assert position_shown(driver) == 2 and driver.shows("Their soldier slid down")
    driver.click(driver.screen.menu.widgets[1].rect.center, touch)
    driver.wait(1)
    assert position_shown(driver) == 1
    driver.click(driver.app.scene.view.frame.field.center, touch)
    assert driver.app.scene is scene and (scene.match.move_texts(), scene.match.undone) == (MOVES.split(), [])


def test_a_pad_looks_back_from_the_menu_and_plays_on(driver):
    pad = driver.plug_in()
    scene = driver.begin("swipe", "human,human", moves=MOVES)
    pad.press(pygame.CONTROLLER_BUTTON_START)
    driver.choose_with(pad, "Look back")
    seen = [position_shown(driver)]
    for way in (1, -1, -1, 1):
        pad.dpad((way, 0))
        seen.append(position_shown(driver))
    assert seen == [4, 4, 3, 2, 3]
    pad.press(pygame.CONTROLLER_BUTTON_B)
    driver.pad_move(pad, "b1a1")
    assert scene.match.move_texts() == [*MOVES.split(), "b1a1"]


def test_the_list_follows_an_undo_and_the_notation_setting(driver):
    driver.begin("swipe", "human,cpu1", moves=MOVES)
    driver.key(pygame.KSCAN_Z)
    driver.app.settings.notation = True
    driver.from_menu("Look back")
    assert set(listed(driver)) == {1, 2}
    assert driver.shows("b5b2") and not driver.shows("e1e4") and not driver.shows("→")
