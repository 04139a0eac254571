"""What a party does with its pads."""

import random
from itertools import product

import pygame

from game.core.result import Stakes, result_of
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from game.table.modes.mode import new_game
from game.table.ready import ReadyScene
from game.table.result_card import ResultCard
from game.table.vote import VoteScene
from game.ui.widgets.letter_keys import LATIN
from game.words import _
from game.words.games import game_name

A, B, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_X
Y, START = pygame.CONTROLLER_BUTTON_Y, pygame.CONTROLLER_BUTTON_START
LB, RB = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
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


def gather(driver, count, by="Party", taught=True):
    """And get ready. Unless they are not `taught`, they know every game."""
    pads = enter_lobby(driver, count, by)
    for pad in pads:
        pad.press(A)
    if taught:
        teach(driver)
    return pads


def teach(driver):
    driver.app.party.taught.update(product(driver.app.party.present, GAMES))


def be_ready(driver, pads):
    """If the how-to card is up."""
    if isinstance(driver.app.scene, ReadyScene):
        driver.wait(driver.app.delay(0.55))
        for pad in pads:
            pad.press(A)


def vote(driver, *pads, button=A):
    driver.wait(driver.app.delay(0.65))
    for pad in pads:
        pad.press(button)


def beat(driver, winner, loser, times, game="avoid"):
    """In games that were played some other day."""
    for _game in range(times):
        referee = new_game(Match(load_game(game)), [winner, loser])
        referee.resign(loser)
        driver.app.store.results.settle(result_of(referee, Stakes(), None))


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


def spell(driver, pad, name):
    """On the pad's own card in the lobby, by the shortest way round. Returns how many presses that took."""
    scene = driver.app.scene
    speller = next(
        each for card, each in scene._spellers.items() if card.pad is driver.app.devices.pads[pad_index(driver, pad)]
    )
    presses = 0
    while speller._page is not LATIN:
        pad.press(RB)
        presses += 1
    for letter in name.upper():
        row = next(number for number, keys in enumerate(speller._rows) if letter in dict(keys))
        for axis, goal, size in (
            (1, row, len(speller._rows)),
            (0, [*dict(speller._rows[row])].index(letter), len(speller._rows[row])),
        ):
            while (steps := (goal - speller._cursor[axis]) % size) != 0:
                step = 1 if steps <= size / 2 else -1
                pad.dpad((0, step) if axis else (step, 0))
                presses += 1
        pad.press(A)
        presses += 1
    return presses


def pad_index(driver, pad):
    return [each for each in driver._pads if each.plugged_in].index(pad)


def mash(driver, pad, parent, seconds, seed=1):
    """Five presses a second, while a parent says no to any vote. Returns for what share the board was hidden."""
    table, chance, hidden = driver.app.scene, random.Random(seed), 0
    for _press in range(5 * seconds):
        if chance.random() < 0.1:
            pad.pull(chance.choice((4, 5)))
        else:
            pad.press(chance.randrange(15))
        driver.step(9)
        hidden += driver.app.scene is not table
        if isinstance(driver.app.scene, VoteScene) and driver.app.scene.clock > 1:
            parent.press(B)
    for _press in range(9):
        if driver.app.scene is not table:
            pad.press(B)
    assert driver.app.scene is table
    return hidden / (5 * seconds)
