"""An evening on the couch: the lobby, the queue, the game clock, and dropping in and out."""

from collections.abc import Iterator

import pygame

from game.words import _
from game.words.games import game_name
from tests.drivers.couch import START, A, X, name_people, play_out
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
    pads[3].press(A, A)
    yield "lobby-full"
    for way in ((1, 0), (0, 1), (0, 1)):
        pads[2].dpad(way)
    pads[2].press(A)
    pads[0].press(A)
    yield "party-games"
    driver.choose_with(pads[0], game_name("kairai"))
    yield "pair"
    pads[0].press(START)
    yield "queue"
    pads[0].press(START)
    yield "pause"
    pads[0].press(X)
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
    yield "four-clocks"
    play_out(driver)
    yield "placings"
