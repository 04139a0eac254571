"""A visitor who mashes every control, pulls plugs, sometimes plays properly, and in the end leaves."""

import random

import pygame

from game.core.marks import advice_in
from game.features.kiosk.app import KioskApp
from game.features.kiosk.farewell import LINK_SECONDS, Farewell
from game.features.kiosk.join import JoinScene
from game.features.kiosk.lobby import Lobby
from game.features.kiosk.run import PickAKairai, VisitorsRun
from game.table.how_to import HowToScene
from game.table.modes.exercise import Attempt
from game.table.scene import Table
from game.ui.menus import MenuScene
from game.words import _
from tests.drivers.driver import Driver
from tests.drivers.masher import Masher


class StuckError(Exception):
    pass


class RandomVisitor(Masher):
    def __init__(self, driver: Driver, kiosk: KioskApp, chance: random.Random) -> None:
        super().__init__(driver, chance)
        self._kiosk = kiosk

    def act(self, skill: float) -> None:
        """`skill` is how often they do something sensible."""
        self._play_properly() if self._chance.random() < skill else self.mash()
        self._driver.wait(self._chance.expovariate(2))

    def _play_properly(self) -> None:
        driver, scene = self._driver, self._kiosk.scene
        if isinstance(scene, Table) and scene.mode.takes_moves:
            self._play_a_move(
                scene, scene.mode.judge.best if isinstance(scene.mode, Attempt) else advice_in(scene.mode.marks)
            )
        elif isinstance(scene, Lobby):
            ways_on = [each for each in scene.menu.widgets if each.label != _("I'm done")]
            driver.click(self._chance.choice(ways_on).rect.center)
        elif isinstance(scene, HowToScene | JoinScene | PickAKairai):
            driver.click(
                self._chance.choice(
                    [each for each in scene.menu.widgets if scene.frame.body.contains(each.rect)]
                ).rect.center
            )
        elif isinstance(scene, MenuScene):
            driver.click(self._chance.choice(scene.menu.widgets).rect.center)

    # Leaving

    def walk_away(self) -> None:
        """A key stays stuck, the mouse trembles and a worn stick wobbles."""
        driver, chance, config = self._driver, self._chance, self._kiosk.config
        driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_LEFT, mod=0)
        x, y = driver.app.stage.whole.center
        driver.point((x, y))
        if isinstance(driver.screen, VisitorsRun):  # Its clock runs down first.
            run = driver.screen.run
            driver.until(lambda: run.has_ended or not isinstance(driver.screen, VisitorsRun), seconds=300)
        for _second in range(config.idle_seconds + config.countdown_seconds + 1):
            driver.point((x + chance.uniform(-8, 8), y + chance.uniform(-8, 8)))
            for pad in self._pads:
                pad.tilt(chance.choice((0.33, 0.57)), 0)
            driver.wait(1)
        driver.post(pygame.KEYUP, scancode=pygame.KSCAN_LEFT, mod=0)
        if isinstance(self._kiosk.scene, Farewell):  # The time cap came first.
            driver.wait(LINK_SECONDS)
        self._expect_attract("was left alone")

    def find_the_way_out(self) -> None:
        """With the mouse alone, from wherever the mashing has led."""
        driver = self._driver
        for _step in range(30):
            if self._kiosk.reel.running:
                break
            if isinstance(self._kiosk.scene, Farewell):
                driver.wait(LINK_SECONDS)
                continue
            exits = (_("I'm done"), _("Choose a game"), _("Menu"), _("Back"), _("No"))
            scene, texts = self._kiosk.scene, driver.texts() + [widget.label for widget in driver.widgets()]
            if label := next((label for label in exits if label in texts), None):
                driver.click_on(label)
            elif isinstance(scene, MenuScene):
                driver.click(scene.menu.widgets[0].rect.center)
            driver.wait(0.5)
        self._expect_attract("was asked to finish")

    def _expect_attract(self, when: str) -> None:
        if not self._kiosk.reel.running:
            raise StuckError(f"it {when}, and stayed on a screen that says {self._driver.texts()}")
