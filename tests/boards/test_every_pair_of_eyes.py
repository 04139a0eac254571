"""Marks that do not depend on colour, the plain board, and large words."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.core.marks import BoardMark, Sign, advised, marked
from game.ui.menus import Command, Dialog
from tests.drivers.layout_checks import Shape
from tests.drivers.vision import VISIONS, as_seen


def brightness(driver, rect, vision):
    canvas = driver.app.window.canvas
    driver.app.draw()
    part = canvas.surface.subsurface(pygame.Rect(canvas.to_pixels(rect.topleft), canvas.to_pixels(rect.size)))
    return pygame.surfarray.array3d(as_seen(part, vision)) @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("game", ["swipe", "void", "zbg"])
def test_every_mark_differs_from_every_other_in_brightness_alone(driver, game):
    driver.app.instant = True
    view = driver.begin(game).view
    move = next(move for move in driver.play_scene.match.legal if view.events_of(move)[0].target not in view.layout)
    events = tuple(view.events_of(move))
    square = events[0].target
    kinds = {
        "none": (),
        "advice": advised(move),
        **{sign: marked(sign, [square]) for sign in (Sign.LOOK, Sign.EVIDENCE, Sign.CURSOR)},
        **{sign: (BoardMark(sign, events=events),) for sign in (Sign.THREAT, Sign.BAD_MOVE)},
    }
    for vision in VISIONS:
        looks = {}
        for name, view.marks in kinds.items():
            looks[name] = brightness(driver, view.frame.square_rect(square), vision)
        shares = {pair: np.mean(abs(looks[pair[0]] - looks[pair[1]]) > 40) for pair in combinations(looks, 2)}
        assert {pair: share for pair, share in shares.items() if share < 0.02} == {}, vision


@pytest.mark.parametrize("game", ["kairai", "avoid", "zbg"])
def test_the_high_contrast_board_has_flat_squares_between_lines_that_stand_out(driver, game):
    driver.app.instant = driver.app.settings.high_contrast = True
    view = driver.begin(game).view
    empty = view.frame.square_rect(view.rules.grid.square("a3"))
    inside = brightness(driver, empty.inflate(-20, -20), "usual")
    line = brightness(driver, pygame.FRect(empty.right - 14, empty.centery, 28, 4), "usual")
    assert np.ptp(inside) < 2 and np.ptp(line) > 150


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (720, 720), (720, 1280)])
def test_huge_text_doubles_the_message_a_question_and_the_rules(driver, size):
    def pixels(words):
        driver.app.draw()
        return next(each.pixels for each in driver.app.window.canvas.written if each.text.startswith(words))

    def sizes(text_size):
        Shape(size, text_size).give_to(driver)
        driver.begin("swipe")
        found = [pixels("Choose")]
        driver.key(pygame.KSCAN_R)
        found.append(pixels("Two"))
        driver.app.push(Dialog(driver.app, "Really? " * 30, [Command("No", "cross", list)]))
        found.append(pixels("Really"))
        driver.app.pop_to(driver.app.scenes[0])
        return found

    assert min(huge / normal for huge, normal in zip(sizes("huge"), sizes("normal"), strict=True)) >= 1.95
