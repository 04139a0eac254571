"""Whole-window pictures: how many are kept, which go first, and painting them ahead."""

import threading

import pygame

from game.shell.canvas import Canvas
from game.shell.layers import MOST_LAYERS, Layers
from game.shell.transition import Transition
from game.ui.sets import HANGAR, draw_set, prepare_set


def pixels(canvas):
    return pygame.image.tobytes(canvas.surface, "RGB")


def never(surface):
    raise AssertionError("it was painted again")


def test_any_number_of_layers_share_a_few_windows_of_memory():
    layers = Layers((8, 8))
    seen = [layers.get(number, lambda surface: surface.fill("red")) for number in range(3 * MOST_LAYERS)]
    assert len({layer.get_abs_parent() for layer in seen}) == MOST_LAYERS
    assert len(set(seen)) == len(seen), "the repainter would take a new layer for an old one"


def test_a_set_stays_while_boards_on_it_come_and_go():
    layers = Layers((8, 8))
    layers.get("board", lambda surface: layers.get("set", lambda surface: None))
    for number in range(2 * MOST_LAYERS):
        layers.get(number, lambda surface: None)
        layers.get("board", never)
    layers.get("set", never)


def test_guesses_that_come_to_nothing_push_out_only_each_other():
    layers = Layers((8, 8))
    for number in range(MOST_LAYERS - 1):
        layers.get(number, lambda surface: None)
    for guess in "abc":
        painted = threading.Event()
        while not painted.wait(0.001):
            layers.prepare(guess, lambda surface, painted=painted: painted.set())
    for number in range(MOST_LAYERS - 1):
        layers.get(number, never)


def test_a_set_that_was_prepared_on_another_thread_looks_the_same(driver):
    ahead, at_once = Canvas(pygame.Surface((320, 180))), Canvas(pygame.Surface((320, 180)))
    prepare_set(ahead, HANGAR)
    ahead.layer(HANGAR, never)
    draw_set(at_once, HANGAR)
    assert pixels(ahead) == pixels(at_once)


def test_curtains_part_on_the_new_scene():
    canvas = Canvas(pygame.Surface((160, 90)))
    canvas.surface.fill("red")
    transition = Transition(canvas)
    transition.update(0.16)
    with canvas.frame():
        canvas.layer("new", lambda canvas: canvas.surface.fill("blue"))
        transition.draw(canvas)
    row = [canvas.surface.get_at((x, 45)) for x in range(160)]
    assert row[60:100] == [pygame.Color("blue")] * 40
    assert row[:60] == row[100:] == [pygame.Color("red")] * 60
