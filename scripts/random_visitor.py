"""A visitor who mashes every control, pulls plugs, sometimes plays properly, and in the end leaves."""

import random

import pygame

from game.scenes.base import MenuScene
from game.scenes.kiosk.app import KioskApp
from game.scenes.kiosk.how_to import HowToScene
from game.scenes.kiosk.visit import Lobby
from game.scenes.play.scene import PlayScene
from game.shell import theme
from game.words import _
from scripts.driver import Driver
from scripts.virtual_pad import NINTENDO, PLAYSTATION, XBOX, VirtualPad

_USEFUL_KEYS = [
    getattr(pygame, f"KSCAN_{name}")
    for name in ("UP", "DOWN", "LEFT", "RIGHT", "RETURN", "SPACE", "ESCAPE", *"PQEZXHFR")
]
_MOST_PADS = 4


class StuckError(Exception):
    pass


class RandomVisitor:
    def __init__(self, driver: Driver, kiosk: KioskApp, chance: random.Random) -> None:
        self._driver = driver
        self._kiosk = kiosk
        self._chance = chance
        self._pads: list[VirtualPad] = []

    def act(self, skill: float) -> None:
        """`skill` is how often they do something sensible."""
        mashing = (self._key, self._pad, self._pointer, self._replug, self._meddle)
        sensible = self._chance.random() < skill
        self._play_properly() if sensible else self._chance.choices(mashing, (30, 40, 30, 1, 2))[0]()
        self._driver.wait(self._chance.expovariate(2))

    def _place(self) -> tuple[float, float]:
        return self._chance.uniform(-20, theme.STAGE.width + 20), self._chance.uniform(-20, theme.STAGE.height + 20)

    def _key(self) -> None:
        chance = self._chance
        keys = chance.sample(_USEFUL_KEYS if chance.random() < 0.8 else range(4, 232), chance.choice((1, 1, 1, 2, 5)))
        self._driver.key(*keys, mod=chance.choice((0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_ALT)))

    def _pad(self) -> None:
        if not self._pads:
            return self._replug()
        chance, pad = self._chance, self._chance.choice(self._pads)
        deeds = (
            lambda: pad.press(pygame.CONTROLLER_BUTTON_A),
            lambda: pad.press(chance.randrange(15)),
            lambda: pad.flick(chance.uniform(-1, 1), chance.uniform(-1, 1)),
            lambda: pad.pull(chance.choice((4, 5))),
            lambda: pad.hold(chance.randrange(15), down=chance.random() < 0.3),
        )
        return chance.choices(deeds, (6, 6, 6, 1, 1))[0]()

    def _pointer(self) -> None:
        chance, driver, touch = self._chance, self._driver, self._chance.random() < 0.5
        deeds = (
            lambda: driver.click(self._place(), touch),
            lambda: driver.drag(self._place(), self._place(), touch),
            lambda: driver.point(self._place()),
            driver.right_click,
            lambda: driver.post(pygame.MOUSEWHEEL, y=chance.choice((-1, 1))),
        )
        chance.choices(deeds, (10, 4, 3, 1, 1))[0]()

    def _replug(self) -> None:
        chance = self._chance
        if chance.randrange(_MOST_PADS) < len(self._pads):
            self._pads.pop(chance.randrange(len(self._pads))).unplug()
        else:
            self._pads.append(self._driver.plug_in(chance.choice((XBOX, PLAYSTATION, NINTENDO)), chance.random() < 0.8))

    def _meddle(self) -> None:
        kind = self._chance.choice((pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST, pygame.DROPFILE))
        self._driver.post(kind, file="record.toml")

    def _play_properly(self) -> None:
        driver, scene = self._driver, self._kiosk.scene
        if isinstance(scene, PlayScene) and scene.player.is_person:
            while scene.view.picked:
                driver.right_click()
            driver.click_move(self._chance.choice(scene.match.legal))
        elif isinstance(scene, Lobby):
            driver.click(self._chance.choice(scene.menu.widgets[:-2]).rect.center)
        elif isinstance(scene, HowToScene):
            driver.click(self._chance.choice(scene.menu.rows[-1]).rect.center)
        elif isinstance(scene, MenuScene):
            driver.click(self._chance.choice(scene.menu.widgets).rect.center)

    # Leaving

    def walk_away(self) -> None:
        """A key stays stuck, the mouse trembles and a stick drifts."""
        driver, chance, config = self._driver, self._chance, self._kiosk.config
        driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_LEFT, mod=0)
        driver.point(theme.STAGE.center)
        for _second in range(config.idle_seconds + config.countdown_seconds + 1):
            driver.point((theme.STAGE.centerx + chance.uniform(-8, 8), theme.STAGE.centery + chance.uniform(-8, 8)))
            for pad in self._pads:
                pad.tilt(chance.uniform(-0.3, 0.3), chance.uniform(-0.3, 0.3))
            driver.wait(1)
        driver.post(pygame.KEYUP, scancode=pygame.KSCAN_LEFT, mod=0)
        self._expect_attract("was left alone")

    def find_the_way_out(self) -> None:
        """With the mouse alone, from wherever the mashing has led."""
        driver = self._driver
        for _step in range(30):
            if self._kiosk.reel.running:
                break
            exits = (_("I'm done"), _("Choose a game"), _("Menu"), _("Back"), _("No"))
            scene, texts = self._kiosk.scene, driver.texts()
            if label := next((label for label in exits if label in texts), None):
                driver.click_on(label)
            elif isinstance(scene, MenuScene):
                driver.click(scene.menu.widgets[0].rect.center)
            driver.wait(0.5)
        self._expect_attract("was asked to finish")

    def _expect_attract(self, when: str) -> None:
        if not self._kiosk.reel.running:
            raise StuckError(f"it {when}, and stayed on a screen that says {self._driver.texts()}")
