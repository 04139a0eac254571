"""Flicks, actions that need no further click, and the cursors of seats that wait."""

import pytest
from pygame import FRect, Vector2

from game.boards.catalog import BOARDS, view_of
from game.boards.picker import on
from game.match import Match
from game.shell.intents import Action, Device, Intent, Style
from game.storage.games import load_game

PAD = Device(Style.XBOX)
UP, RIGHT = (0, -1), (1, 0)


def moves(driver):
    return driver.play_scene.match.move_texts()


def flick(driver, square, across, down, touch=False):
    """The distances are in squares."""
    start = driver.square(square)
    driver.drag(start, start + Vector2(across, down) * driver.play_scene.view.frame.cell, touch)


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize(
    ("game", "square", "way", "move"),
    [
        ("swipe", "a1", (0, -0.4), "a1a4"),
        ("swipe", "a1", (0.3, -1.6), "a1a4"),
        ("kairai", "a1", (0.35, -0.35), "a1d4"),
        ("kairai", "a5", (0, 0.4), "s@a2"),
    ],
)
def test_a_flick_slides_the_piece_that_way(driver, game, square, way, move, touch):
    driver.begin(game)
    flick(driver, square, *way, touch)
    assert moves(driver) == [move]


def test_a_flick_follows_a_flipped_board(driver):
    driver.begin("swipe").view.frame.flipped = True
    flick(driver, "a1", 0, 0.4)
    assert moves(driver) == ["a1a4"]


@pytest.mark.parametrize("way", [(0, -0.2), (0.4, 0), (0.4, -0.4), (0, -5.4)])
def test_an_unsteady_click_a_closed_way_or_a_drop_off_the_board_plays_nothing(driver, way):
    driver.begin("swipe")
    flick(driver, "a1", *way)
    assert moves(driver) == []


def test_a_drop_on_a_legal_square_means_that_square_and_a_flick_never_spends_a_drop(driver):
    driver.begin("kairai", row1="igpls")
    driver.drag(driver.square("c1"), driver.square("c4"))
    assert moves(driver) == []
    assert driver.shows("Drop in")
    driver.begin("kairai", row1="igpls")
    flick(driver, "c1", 0, -1)
    assert moves(driver) == ["c1c4"]


def test_a_flick_is_previewed_before_it_is_let_go(driver):
    scene, mouse = driver.begin("swipe"), driver.app.devices.mouse
    scene.control.handle(Intent(Action.PRESS, mouse, driver.square("a1")))
    scene.control.handle(Intent(Action.POINT, mouse, driver.square("a2")))
    assert scene.view.choosing.preview == scene.match.game.read_move("a1a4")


def test_an_only_action_needs_no_further_click(driver):
    driver.begin("zbg")
    for square in ("a2", "b2"):
        driver.click(driver.square(square))
    assert moves(driver) == ["a2-b2"]


def test_a_finger_still_previews_an_only_action(driver):
    driver.begin("zbg")
    for square in ("a2", "b2"):
        driver.click(driver.square(square), touch=True)
    assert moves(driver) == []
    assert driver.shows("Wolf joins a friend.")
    driver.click(driver.square("b2"), touch=True)
    assert moves(driver) == ["a2-b2"]


def test_an_only_action_that_spends_a_life_is_asked_for(driver):
    position = ".2o2a2o./...../...../...../...../1b1c1d../.1o1a1o. wolves=4,4 counts=1333,1111"
    scene = driver.begin("zbg", position=position)
    driver.click(driver.square("b1"))
    assert [pick.name for pick in scene.control.picker.options] == ["boost"]
    assert moves(driver) == []


def control_of(game, choosing=True):
    match = Match(load_game(game))
    control = BOARDS[game].control(view_of(match, FRect(0, 0, 900, 900)))
    control.offer(match.legal if choosing else [])
    return control


@pytest.mark.parametrize("presses", [0, 1])
@pytest.mark.parametrize("game", ["void", "kairai", "zbg"])
def test_a_waiting_seat_leaves_what_the_mover_points_at(driver, game, presses):
    control = control_of(game)
    control.handle(Intent(Action.MOVE, PAD, way=UP))
    for _ in range(presses):
        control.handle(Intent(Action.CONFIRM, PAD))
    before = control.view.choosing
    control.look(Intent(Action.MOVE, PAD, way=RIGHT), 1)
    control.look(Intent(Action.POINT, Device(Style.MOUSE), control.view.frame.centre(0)), 1)
    control.look(Intent(Action.PRESS, Device(Style.TOUCH), control.view.frame.centre(0)), 1)
    after = control.view.choosing
    assert (after.pointed, after.preview, after.cursors[0]) == (before.pointed, before.preview, before.cursors[0])
    assert 1 in after.cursors


def test_while_the_computer_thinks_a_waiting_seat_may_point_at_pieces(driver):
    control = control_of("zbg", choosing=False)
    control.look(Intent(Action.POINT, Device(Style.MOUSE), control.view.frame.centre(2)), 1)
    assert control.view.choosing.pointed == on(2)


def test_a_cursor_can_be_taken_off_the_board(driver):
    control = control_of("void")
    control.look(Intent(Action.MOVE, PAD, way=RIGHT), 1)
    control.hide_cursor(1)
    assert control.view.choosing.cursors == {}
