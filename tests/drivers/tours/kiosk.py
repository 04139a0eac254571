"""The kiosk: the attract reel, a visit, the two ways that a visit is ended, and the operator's way out."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

import pygame

from game.core.marks import advice_in
from game.core.people import PORTRAITS
from game.engines.catalog import GAMES
from game.features.kiosk.app import KioskApp
from game.features.kiosk.exit import HOLD_SECONDS
from game.features.kiosk.farewell import Farewell
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.visit_timer import Countdown
from game.shell.images import SPRITES
from game.storage.settings import Settings
from game.words import _
from game.words.games import game_name
from tests.drivers.driver import Driver

_CONFIG = KioskConfig(
    idle_seconds=5,
    pin="2468",
    banner="Table 14 · Spring Game Fair · Ask us for the printed rules!",
    name="The Wednesday Evening Board Game Circle",
    link="https://example.com/spring-fair/table-14",
    picture=SPRITES / "stage" / "astronomer.svg",
)
_NOON = datetime(2026, 3, 25, 12)


def open_kiosk(
    driver: Driver, config: KioskConfig, owners: Settings | None = None, seed: int = 1, choices=None, now=lambda: _NOON
) -> KioskApp:
    """Puts a kiosk in the place of the driver's app, in the same window."""
    app = driver.app
    app.devices.close()
    driver.app = KioskApp(app.window, app.thinker, config, owners or app.settings, seed, choices, now)
    return driver.app


def hold_the_exit_key(driver: Driver, seconds: float = HOLD_SECONDS + 0.1) -> None:
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_F10, mod=0)
    driver.wait(seconds)
    driver.post(pygame.KEYUP, scancode=pygame.KSCAN_F10, mod=0)


def type_the_pin(driver: Driver, pin: str) -> None:
    for digit in pin:
        driver.key(getattr(pygame, f"KSCAN_{digit}"))


def solve_in_a_run(driver: Driver, count: int) -> None:
    run = driver.play_scene.mode
    goal = run.score + count
    while True:
        driver.until(lambda: run.has_ended or (run.takes_moves and run.judge.best is not None))
        if run.has_ended or run.score == goal:
            return
        driver.play(run.judge.best)


def _attract(driver: Driver, kiosk: KioskApp) -> Iterator[str]:
    driver.wait(2)
    yield "marquee"
    for place, game in enumerate(GAMES):
        kiosk.reel.advance()
        if not place:
            yield "stand"
        kiosk.reel.advance()
        driver.until(lambda: advice_in(driver.play_scene.view.marks) is not None)
        yield f"demo-{game}"
        if game == "tic-tac-void":
            driver.until(lambda: driver.play_scene.match.outcome)
            driver.wait(1.5)
            yield "demo-over"
        kiosk.reel.advance()
        driver.wait(1.8)
        yield f"interlude-{place}"
        kiosk.counter.count_run("swipe", PORTRAITS[place], 3 + place * 5 % 9)
        for _play in range(place * 5 % 7 + 2):
            kiosk.tally.count(game)


def _visit(driver: Driver) -> Iterator[str]:
    pad, second_pad = driver.plug_in(), driver.plug_in()
    pad.press(pygame.CONTROLLER_BUTTON_A)
    yield "lobby"
    driver.choose_with(pad, _("Puzzle run"))
    yield "pick-a-kairai"
    pad.press(pygame.CONTROLLER_BUTTON_A)
    yield "run"
    solve_in_a_run(driver, 2)
    driver.play_scene.mode.seconds_left = 0.01
    driver.step(2)
    yield "run-over"
    driver.choose_with(pad, _("Play a game"))
    driver.click_on(_("Back"))
    for game in GAMES:
        driver.click_on(game_name(game), touch=game == "void")
        yield f"how-to-{game}"
        driver.click_on(_("Back"))
    driver.choose_with(pad, game_name("avoid"))
    driver.choose_with(pad, _("2–{most} players").format(most=4))
    second_pad.press(pygame.CONTROLLER_BUTTON_A)
    pad.dpad((1, 0))
    yield "how-many"
    driver.choose_with(pad, _("{count} players").format(count=4))
    yield "four"
    driver.app.attract()
    pad.press(pygame.CONTROLLER_BUTTON_A)
    driver.choose_with(pad, game_name("kairai"))
    driver.choose_with(pad, _("Easy"))
    driver.wait(0.2)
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


def _menu(driver: Driver, kiosk: KioskApp) -> Iterator[str]:
    for place, game in enumerate(GAMES):
        for number in range(40 - 5 * place):
            for kind in ("begun", "finished", "won", "puzzles", "solved")[: 1 + number % 5]:
                kiosk.counter.count(kind, game)
            kiosk.counter.count("visits", 10 + (place + number) % 5 + number % 4)
    kiosk.counter.count("visit-seconds", 214)
    for hour in range(24):
        kiosk.counter.count("visits", hour, _NOON.date() - timedelta(1))
    type_the_pin(driver, "468")
    yield "menu"
    driver.click_on(_("Games on show"))
    yield "games"
    driver.click_on(_("Back"))
    driver.click_on(_("Your stand"))
    yield "your-stand"
    driver.click_on(_("Link"))
    driver.click_on("?!")
    yield "typing-a-link"
    driver.post(pygame.TEXTINPUT, text=" x")
    driver.click_on(_("Done"))
    yield "bad-link"
    driver.click_on(_("Leave it as it was"))
    driver.click_on(_("Back"))
    driver.click_on(_("Figures"))
    yield "figures"
    driver.app.scene.pager.turn(-1)
    yield "figures-of-all-days"


def _queue(driver: Driver) -> Iterator[str]:
    driver.key(pygame.KSCAN_SPACE)
    driver.step()
    yield "lobby-time-left"
    driver.key(pygame.KSCAN_SPACE)
    yield "how-to-time-left"
    driver.key(pygame.KSCAN_SPACE)
    yield "play-time-left"
    driver.click_move(driver.play_scene.match.legal[0])
    driver.wait(60)
    yield "extra-time"
    driver.until(lambda: isinstance(driver.app.scene, Farewell))
    yield "farewell"
    driver.app.push(Farewell(driver.app, _CONFIG.link, True, driver.app.attract))
    yield "farewell-with-link"
    for game in GAMES:
        driver.app.push(Farewell(driver.app, _CONFIG.link, True, driver.app.attract, game))
        yield f"take-home-{game}"
    driver.app.attract()
    driver.key(pygame.KSCAN_SPACE)
    driver.click_on(_("Puzzle run"))
    driver.key(pygame.KSCAN_SPACE)
    yield "run-time-left"


def tour(driver: Driver) -> Iterator[str]:
    kiosk = open_kiosk(driver, _CONFIG)
    yield from _attract(driver, kiosk)
    yield from _visit(driver)
    yield from _menu(driver, kiosk)
    open_kiosk(driver, replace(_CONFIG, idle_seconds=600, visit_minutes=1, grace_seconds=3, link=""))
    yield from _queue(driver)
