"""Each game's course and rule book."""

from collections.abc import Iterator

import pygame

from game.engines.catalog import GAMES
from game.words import _
from game.words.games import game_name
from tests.drivers.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.app.instant = True
    driver.click_on(_("Learn"))
    yield "menu"
    for game in GAMES:
        driver.click_on(game_name(game))
        yield f"course-{game}"
        driver.click_on(_("Rule book"))
        for page in range(driver.app.scene.pager.count):
            yield f"rules-{game}-{page + 1:02}"
            driver.key(pygame.KSCAN_RIGHT)
        if _("Contents") in driver.texts():
            driver.click_on(_("Contents"))
            yield f"contents-{game}"
            driver.right_click()
        driver.right_click()
        driver.right_click()
