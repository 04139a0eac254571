"""The exhibitor's gesture, PIN and menu."""

import threading

import pygame
import pytest

from game import words
from game.features.kiosk.exit import HOLD_SECONDS, PinScene
from game.features.kiosk.files.choices import MenuChoices
from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.menu import ExhibitorMenu
from game.storage.errors import StorageError
from game.storage.writer import WRITER
from tests.drivers.tours.kiosk import hold_the_exit_key

A = pygame.CONTROLLER_BUTTON_A
CHORD = (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, pygame.CONTROLLER_BUTTON_START)
F10 = pygame.KSCAN_F10


def put_down(driver, *keys):
    for key in keys:
        driver.post(pygame.KEYDOWN, scancode=key, mod=0)


def step(driver, label, way):
    stepper = next(widget for widget in driver.app.scene.menu.widgets if widget.label == label)
    driver.click(stepper.value_rect.midleft if way < 0 else stepper.value_rect.center, touch=True)


def test_nothing_that_a_visitor_tries_closes_it(start_kiosk):
    driver, kiosk = start_kiosk()
    for kind in (pygame.QUIT, pygame.WINDOWCLOSE):
        driver.post(kind)
    driver.key(pygame.KSCAN_F11)
    driver.key(F10)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(2, 2), button=1)
    put_down(driver, pygame.KSCAN_ESCAPE)
    driver.wait(HOLD_SECONDS + 0.1)
    assert kiosk.running and not kiosk.window.fullscreen and not isinstance(kiosk.scene, ExhibitorMenu)


@pytest.mark.parametrize(
    ("long_stuck", "keys", "opens"),
    [
        ("", "LALT GRAVE F10", True),
        ("A B C D LALT", "F10", True),
        ("", "F10 F9", False),
        ("", "F7 F8 F9 F10", False),
    ],
)
def test_stuck_keys_do_not_spoil_the_hold_but_leaning_on_the_keyboard_does(start_kiosk, long_stuck, keys, opens):
    driver, kiosk = start_kiosk()
    for names, seconds in ((long_stuck, 1.1), (keys, HOLD_SECONDS + 0.1)):
        put_down(driver, *(getattr(pygame, f"KSCAN_{name}") for name in names.split()))
        driver.wait(seconds)
    assert isinstance(kiosk.scene, ExhibitorMenu) == opens


@pytest.mark.parametrize(("pin", "running"), [("", False), ("0468", True)])
def test_holding_on_closes_it_unless_there_is_a_pin(start_kiosk, pin, running):
    driver, kiosk = start_kiosk(pin=pin)
    hold_the_exit_key(driver, 2 * HOLD_SECONDS + 0.1)
    assert kiosk.running == running


def test_a_pad_with_a_stuck_button_holds_the_chord_enters_the_pin_and_closes_it(start_kiosk):
    driver, kiosk = start_kiosk(pin="0468")
    pad = driver.plug_in()
    pad.hold(pygame.CONTROLLER_BUTTON_LEFTSTICK)
    for down in (True, False):
        for button in CHORD:
            pad.hold(button, down)
        driver.wait(HOLD_SECONDS * down)
    for pin, opens in (("0461", False), ("0468", True)):
        for digit in pin:
            driver.choose_with(pad, digit)
        assert isinstance(kiosk.scene, ExhibitorMenu) == opens
    driver.choose_with(pad, "Close the kiosk")
    assert not kiosk.running


def test_a_finger_holds_the_corner_for_the_pin_and_three_mistakes_put_it_away(start_kiosk):
    driver, kiosk = start_kiosk(pin="0468")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(2, 2), button=1, touch=True)
    driver.wait(HOLD_SECONDS + 0.1)
    for _digit in range(12):
        assert isinstance(kiosk.scene, PinScene)
        driver.key(pygame.KSCAN_1)
    assert not isinstance(kiosk.scene, PinScene | ExhibitorMenu)


def test_changes_apply_at_once_and_are_kept(start_kiosk, tmp_path):
    settings = {"games": ("void", "swipe"), "volume": 55}
    driver, kiosk = start_kiosk(choices=MenuChoices(tmp_path / "menu.toml"), **settings)
    hold_the_exit_key(driver)
    for label, way in (("Volume", -1), ("Computer's level", 1), ("Time for a visit", 1)):
        step(driver, label, way)
    assert kiosk.audio.ceiling == 0.5
    driver.click_on("Games on show")
    for game in ("Void", "Swipe", "Avoid"):
        step(driver, game, 1)
    driver.click_on("Back")
    step(driver, "Language / 言語", 1)
    driver.key(pygame.KSCAN_ESCAPE)
    assert kiosk.reel.running and words.language() == "ja" and not kiosk.counter.counts()
    kiosk.reel.advance()
    assert kiosk.reel.game_on_show == "swipe"
    for _press in range(3):
        driver.key(pygame.KSCAN_SPACE)
    assert kiosk.scene.tabletop.plates[1].level == 2 and driver.shows("のこり")
    WRITER.wait()
    kept = MenuChoices(tmp_path / "menu.toml").applied_to(KioskConfig(**settings))
    assert kept == KioskConfig(("swipe", "avoid"), visit_minutes=1, level=2, volume=50, language="ja")


def test_a_game_waits_beneath_the_menu_in_its_own_language_and_is_not_abandoned(start_kiosk):
    driver, kiosk = start_kiosk(games=("avoid",))
    for _press in range(3):
        driver.key(pygame.KSCAN_SPACE)
    scene = kiosk.scene
    driver.click_move(scene.match.legal[0])
    driver.click_on("日本語")
    hold_the_exit_key(driver)
    assert driver.shows("Visits: 1. Games begun: 1.")
    driver.click_on("Figures")
    texts = driver.texts()
    assert texts[texts.index("Avoid") :][:5] == ["Avoid", "1", "0", "0", "0"] and "12:00-13:00" in texts
    for _screen in range(2):
        driver.click_on("Back")
    assert kiosk.scene is scene and words.language() == "ja"


def test_the_figures_open_on_today_while_the_disk_is_slow_and_earlier_days_follow(start_kiosk, tmp_path):
    (tmp_path / "fair.csv").write_text("date,game,plays\n2020-01-02,void,77\n")
    driver, kiosk = start_kiosk(tally=tmp_path / "fair.csv")
    disk = threading.Event()
    WRITER.submit(lambda: disk.wait(60))
    kiosk.counter.begin_game("void")
    hold_the_exit_key(driver)
    assert driver.shows("Games begun: 1.")
    driver.click_on("Figures")
    pages_at_first = kiosk.scene.pager.count
    disk.set()
    WRITER.wait()
    driver.step()
    driver.post(pygame.MOUSEWHEEL, y=-1)
    assert pages_at_first == 1
    assert driver.shows("2020-01-02") and driver.shows("77")


def test_a_menu_that_is_left_open_closes_itself(start_kiosk):
    driver, kiosk = start_kiosk(idle_seconds=6, countdown_seconds=3)
    hold_the_exit_key(driver)
    assert isinstance(kiosk.scene, ExhibitorMenu)
    driver.until(lambda: kiosk.reel.running, seconds=5)


def test_counts_that_cannot_be_saved_are_told_in_the_menu_and_at_the_close(start_kiosk, tmp_path, monkeypatch, capsys):
    def refuse(path, text):
        raise StorageError("the disk is gone")

    driver, kiosk = start_kiosk(tally=tmp_path / "tally.csv")
    monkeypatch.setattr("game.features.kiosk.files.tally.write_text", refuse)
    kiosk.counter.begin_game("void")
    WRITER.wait()
    hold_the_exit_key(driver)
    assert driver.shows("The counts cannot be saved.")
    start_kiosk()
    assert capsys.readouterr().err.splitlines()[1:] == [f"{kiosk.config.tally}: the disk is gone", "2026-03-25,void,1"]


def test_a_hidden_window_is_brought_back_until_it_comes(start_kiosk, monkeypatch):
    driver, kiosk = start_kiosk()
    tries = []
    monkeypatch.setattr(kiosk.window, "come_forward", tries.append)
    for event, count in ((pygame.WINDOWFOCUSLOST, 0), (pygame.WINDOWMINIMIZED, 2), (pygame.WINDOWRESTORED, 2)):
        driver.post(event)
        driver.wait(1.1)
        assert len(tries) == count
