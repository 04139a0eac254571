"""The characters and the credits."""

from collections.abc import Iterator

import pygame

from game.words import _
from game.words.characters import CHARACTERS, CLANS
from tests.drivers.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.app.instant = True
    driver.click_on(_("Characters"))
    for number in range(len(CLANS) + len(CHARACTERS)):
        driver.wait(0.6)
        yield f"gallery-{number + 1:02}"
        driver.key(pygame.KSCAN_RIGHT)
    driver.click_on(_("Credits"))
    yield "credits"
