"""What a party does with its pads."""

import random

import pygame

from game.table.result_card import ResultCard
from game.words import _
from game.words.games import game_name

A, B, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_X
START = pygame.CONTROLLER_BUTTON_START
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)


def name_people(driver, *names):
    household = driver.app.store.household
    for member, name in zip(household.first_few(len(names)), names, strict=True):
        member.name = name
        household.keep(member)


def push(pad, *ways):
    for way in ways:
        pad.dpad(way)


def enter_lobby(driver, count, by="Party"):
    """From the title, so many pads take a card each."""
    pads = [driver.plug_in() for _pad in range(count)]
    driver.choose_with(pads[0], _(by))
    for pad in pads[1:]:
        pad.press(A)
    return pads


def gather(driver, count, by="Party"):
    """And get ready."""
    pads = enter_lobby(driver, count, by)
    for pad in pads:
        pad.press(A)
    return pads


def start_with_pads(driver, game, count):
    """From the title, so many pads take a seat each and start the game."""
    pads = [driver.plug_in() for _ in range(count)]
    driver.choose_with(pads[0], "Play")
    driver.choose_with(pads[0], game_name(game))
    for pad in pads[1:]:
        pad.press(A)
    pads[0].press(START)
    return pads


def await_result(driver):
    """And until it takes a press."""
    driver.until(lambda: isinstance(driver.app.scene, ResultCard))
    driver.wait(driver.app.delay(0.55))


def play_out(driver):
    """At random and without the controls, as far as the result."""
    match, chance = driver.play_scene.match, random.Random(1)
    while match.outcome is None:
        driver.play(match.game.read_move(chance.choice(sorted(map(match.game.write_move, match.legal)))))
    await_result(driver)
