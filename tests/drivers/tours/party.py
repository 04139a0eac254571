"""An evening on the couch: the lobby, the queue, the game clock, and dropping in and out."""

from collections.abc import Iterator

import pygame

from game.features.play.host import table_for
from game.match import Match
from game.storage.games import load_game
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import new_game
from game.words import _
from game.words.games import game_name
from tests.drivers.couch import (
    LB,
    RB,
    RIGHT,
    START,
    UP,
    A,
    B,
    X,
    be_ready,
    beat,
    name_people,
    play_out,
    push,
    teach,
    vote,
)
from tests.drivers.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    name_people(driver, "Momo", "Grandpa Jo", "さくら")
    driver.app.settings.game_clock = "10+5"
    pads = [driver.plug_in() for _seat in range(4)]
    driver.choose_with(pads[0], _("Party"))
    pads[1].press(A, A)
    pads[2].press(A)
    for way in ((0, -1), (0, -1), (-1, 0)):
        pads[2].dpad(way)
    yield "lobby"
    pads[3].press(A)
    for pad in (pads[0], pads[3]):
        push(pad, UP)
        pad.press(A)
    pads[0].press(RB, RB)
    push(pads[3], RIGHT)
    pads[3].press(A, A)
    yield "spelling"
    pads[3].press(X, X, B, A)
    pads[0].press(B)
    yield "lobby-full"
    for way in ((1, 0), (0, 1), (0, 1)):
        pads[2].dpad(way)
    pads[2].press(A)
    pads[0].press(A)
    yield "party-games"
    driver.choose_with(pads[0], game_name("kairai"))
    yield "pair"
    pads[0].press(START)
    be_ready(driver, pads[::2])
    yield "ready"
    be_ready(driver, pads[1::2])
    yield "queue"
    pads[2].press(X, RB)
    push(pads[2], UP)
    pads[1].press(LB)
    pads[3].press(X, X)
    driver.app.scene.host._onlookers.clock = 4
    yield "onlookers"
    pads[0].press(START)
    yield "pause"
    driver.choose_with(pads[0], _("Save and leave"))
    yield "motion"
    vote(driver, pads[0], button=B)
    pads[0].press(START, X)
    yield "stepped-out"
    pads[0].press(A)
    driver.key(pygame.KSCAN_P)
    driver.click_on(_("Step out or in"))
    yield "step-out-or-in"
    driver.click_on(_("Back"))
    pads[1].unplug()
    yield "pad-lost"
    pads[1] = driver.plug_in()
    pads[1].press(A)
    driver.resign(1)
    driver.wait(2.2)
    yield "winner-stays-on"
    driver.choose_with(pads[0], _("Next game"))
    driver.choose_with(pads[0], game_name("void"))
    pads[0].press(START)
    be_ready(driver, pads)
    yield "four-clocks"
    play_out(driver)
    yield "placings"
    pads[0].press(X)
    driver.wait(1.4)
    yield "new-order"
    driver.app.pop_to(driver.app.scenes[2])
    momo, jo = driver.app.party.present[:2]
    beat(driver, jo, momo, 6)
    for game in ("kairai", "swipe"):
        mode = FreePlay(driver.app.services, new_game(Match(load_game(game)), [jo, momo]))
        teach(driver)
        driver.app.push(table_for(driver.app, mode))
        yield f"head-start-{game}"
