"""The kiosk: the attract reel, a visit, the two ways that a visit is ended, and the operator's way out."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.engines.catalog import GAMES
from game.scenes.kiosk.app import KioskApp
from game.scenes.kiosk.visit_timer import Countdown, Farewell
from game.storage.kiosk_config import KioskConfig
from game.storage.settings import Settings
from game.words import _
from game.words.games import game_name
from tests.drivers.driver import Driver

_CONFIG = KioskConfig(idle_seconds=5, pin="2468", banner="Table 14 · Spring Game Fair · Ask us for the printed rules!")


def open_kiosk(driver: Driver, config: KioskConfig, owners: Settings | None = None, seed: int = 1) -> KioskApp:
    """Puts a kiosk in the place of the driver's app, in the same window."""
    driver.app.devices.close()
    driver.app = kiosk = KioskApp(driver.app.window, driver.app.thinker, config, owners or driver.app.settings, seed)
    return kiosk


def _attract(driver: Driver, kiosk: KioskApp) -> Iterator[str]:
    driver.wait(2)
    yield "marquee"
    for place, game in enumerate(GAMES):
        kiosk.reel.advance()
        driver.until(lambda: driver.play_scene.view.annotations.suggested is not None)
        yield f"demo-{game}"
        if game == "tic-tac-void":
            driver.until(lambda: driver.play_scene.match.outcome)
            driver.wait(1.5)
            yield "demo-over"
        kiosk.reel.advance()
        driver.wait(1.8)
        yield f"interlude-{place}"
        for _play in range(place * 5 % 7 + 2):
            kiosk.tally.count(game)


def _visit(driver: Driver) -> Iterator[str]:
    pad, second_pad = driver.plug_in(), driver.plug_in()
    pad.press(pygame.CONTROLLER_BUTTON_A)
    yield "lobby"
    for game in GAMES:
        driver.click_on(game_name(game), touch=game == "void")
        yield f"how-to-{game}"
        driver.click_on(_("Back"))
    driver.choose_with(pad, game_name("kairai"))
    driver.choose_with(pad, _("Play the computer"))
    yield "play"
    pad.press(pygame.CONTROLLER_BUTTON_START)
    yield "pause"
    pad.press(pygame.CONTROLLER_BUTTON_START)
    second_pad.press(pygame.CONTROLLER_BUTTON_A)
    yield "join"
    second_pad.press(pygame.CONTROLLER_BUTTON_A)
    driver.until(lambda: isinstance(driver.app.scene, Countdown))
    yield "countdown"
    pad.press(pygame.CONTROLLER_BUTTON_A)
    driver.resign(1)
    driver.wait(3)
    yield "result"
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_F10, mod=0)
    driver.wait(3)
    yield "holding"
    driver.wait(2.1)
    driver.post(pygame.KEYUP, scancode=pygame.KSCAN_F10, mod=0)
    driver.key(pygame.KSCAN_SPACE)
    driver.key(pygame.KSCAN_2)
    yield "pin"


def _queue(driver: Driver) -> Iterator[str]:
    driver.key(pygame.KSCAN_SPACE)
    driver.step()
    yield "lobby-time-left"
    driver.key(pygame.KSCAN_SPACE)
    yield "how-to-time-left"
    driver.key(pygame.KSCAN_SPACE)
    yield "play-time-left"
    driver.until(lambda: isinstance(driver.app.scene, Farewell))
    yield "farewell"


def tour(driver: Driver) -> Iterator[str]:

    yield from _attract(driver, open_kiosk(driver, _CONFIG))
    yield from _visit(driver)
    open_kiosk(driver, replace(_CONFIG, idle_seconds=600, visit_minutes=1))
    yield from _queue(driver)
