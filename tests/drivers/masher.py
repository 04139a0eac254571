"""Random input from every device, for the monkey and for the kiosk's soak."""

import random

import pygame

from game.table.scene import Table
from tests.drivers.driver import Driver
from tests.drivers.virtual_pad import NINTENDO, PLAYSTATION, XBOX, VirtualPad

_USEFUL_KEYS = [
    getattr(pygame, f"KSCAN_{name}")
    for name in ("UP", "DOWN", "LEFT", "RIGHT", "RETURN", "SPACE", "ESCAPE", *"PQEZXHFR")
]
_MOST_PADS = 4


class Masher:
    def __init__(self, driver: Driver, chance: random.Random) -> None:
        self._driver = driver
        self._chance = chance
        self._pads: list[VirtualPad] = []

    def mash(self) -> None:
        mashing = (self._key, self._pad, self._pointer, self._replug, self._meddle)
        self._chance.choices(mashing, (30, 40, 30, 1, 2))[0]()

    def _place(self) -> tuple[float, float]:
        stage = self._driver.app.stage
        return self._chance.uniform(-20, stage.width + 20), self._chance.uniform(-20, stage.height + 20)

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

    def _play_a_move(self, scene: Table, move: int | None = None) -> None:
        while scene.view.picked:
            self._driver.right_click()
        self._driver.click_move(self._chance.choice(scene.mode.legal) if move is None else move)
