"""The characters and the credits."""

from collections.abc import Iterator

import pygame

from game.words import _
from game.words.characters import CHARACTERS, CLANS
from tests.drivers.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.app.instant = True
    driver.click_on(_("Characters"))
    for number, subject in enumerate([*CLANS, *CHARACTERS]):
        driver.click(
            next(tab for tab in driver.app.scene.menu.widgets if getattr(tab, "subject", "") == subject).rect.center
        )
        driver.wait(0.6)
        yield f"gallery-{number + 1:02}"
    driver.click_on(_("Credits"))
    for page in range(driver.app.scene.pager.count):
        yield f"credits-{page + 1}"
        driver.key(pygame.KSCAN_E)
