"""The title, settings and set-up, and ZBG's draft."""

from collections.abc import Iterator

import pygame

from game.engines.catalog import GAMES
from game.features.setup.arrange import ArrangeHost
from game.words import _
from game.words.games import game_name
from tests.drivers.driver import Driver
from tests.drivers.history import offer_no_lessons
from tests.drivers.virtual_pad import PLAYSTATION


def tour(driver: Driver) -> Iterator[str]:
    offer_no_lessons(driver.app.store)
    driver.wait(2.5)
    yield "title"
    driver.click_on(_("Settings"))
    yield "settings"
    driver.click_on(_("Keys and buttons"))
    yield "controls"
    driver.click_on(_("Undo"))
    yield "controls-listening"
    for _scene in range(3):
        driver.right_click()
    driver.click_on(_("Play"))
    yield "select"
    for game in GAMES:
        driver.click_on(game_name(game))
        yield f"setup-{game}"
        if _("Arrange the pieces") in driver.texts():
            driver.click_on(_("Arrange the pieces"))
            driver.key(pygame.KSCAN_RETURN)
            yield f"arrange-{game}"
            driver.click_on(_("Done"))
        driver.click_on(_("Back"))
    driver.click_on(game_name("zbg"))
    driver.click_on(_("Toss and draft"))
    driver.wait(1.6)
    yield "draft-toss"
    driver.wait(1.1)
    while not isinstance(driver.screen, ArrangeHost):
        yield f"draft-{len(driver.texts())}"
        driver.key(pygame.KSCAN_RETURN)
        driver.wait(0.5)
    yield "draft-layout"
    driver.app.pop_to(driver.app.scenes[1])
    driver.click_on(game_name("void"))
    for pad in [driver.plug_in(PLAYSTATION) for _seat in range(4)][:3]:
        pad.press(pygame.CONTROLLER_BUTTON_A)
    yield "setup-party"
    driver.click_on(_("Player {number}").format(number=1))
    driver.post(pygame.TEXTINPUT, text="Momo")
    yield "player-card"
    driver.click_on(_("Aids"))
    yield "aids"
