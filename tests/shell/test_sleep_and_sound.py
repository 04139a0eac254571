"""When the machine may sleep, and an audio device that comes and goes."""

import pygame
import pytest

from game.features.kiosk.files.config import KioskConfig
from game.features.kiosk.idle_title import IDLE_TITLE_SECONDS
from game.features.title.scene import TitleScene
from game.shell.attendance import AWAY_AFTER_SECONDS
from game.shell.audio import LONGEST_RETRY_SECONDS
from tests.drivers.tours.kiosk import open_kiosk


def leave_alone(driver, seconds):
    driver.app.attendance.update(seconds)
    driver.step(2)


def music_plays():
    return bool(pygame.mixer.get_init()) and pygame.mixer.music.get_busy()


def test_only_recent_play_by_pad_holds_off_the_screen_saver(driver):
    driver.key(pygame.KSCAN_DOWN)
    pad = driver.plug_in()
    assert pygame.display.get_allow_screensaver()
    pad.dpad((0, 1))
    leave_alone(driver, AWAY_AFTER_SECONDS - 1)
    assert not pygame.display.get_allow_screensaver()
    leave_alone(driver, 2)
    assert pygame.display.get_allow_screensaver()


def test_a_minimised_game_holds_nothing_off(driver):
    driver.plug_in().dpad((0, 1))
    driver.post(pygame.WINDOWMINIMIZED)
    assert pygame.display.get_allow_screensaver()


def test_a_title_that_is_left_ends_its_demos_and_its_sound_until_somebody_returns(driver):
    driver.wait(IDLE_TITLE_SECONDS + 1)
    assert not isinstance(driver.app.scene, TitleScene)
    leave_alone(driver, AWAY_AFTER_SECONDS)
    driver.wait(IDLE_TITLE_SECONDS + 1)
    assert isinstance(driver.app.scene, TitleScene)
    assert not pygame.mixer.get_init() and pygame.display.get_allow_screensaver()
    driver.key(pygame.KSCAN_DOWN)
    driver.until(music_plays, seconds=2)


def test_the_kiosk_never_sleeps(driver):
    kiosk = open_kiosk(driver, KioskConfig())
    leave_alone(driver, 10 * AWAY_AFTER_SECONDS)
    assert kiosk.reel.running and music_plays() and not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_device_that_appears_late_is_opened(start_driver, monkeypatch, kiosk):
    pygame.mixer.quit()
    monkeypatch.setattr("tests.drivers.driver.HEADLESS", {"SDL_VIDEODRIVER": "dummy"})
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = start_driver(size=(320, 180))
    if kiosk:
        open_kiosk(driver, KioskConfig())
    driver.app.draw()
    driver.wait(5)
    assert not music_plays()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    driver.until(music_plays, seconds=LONGEST_RETRY_SECONDS)


@pytest.mark.parametrize("microphone", [False, True])
def test_a_device_that_goes_is_closed_and_its_successor_plays_on(driver, microphone):
    driver.app.audio.play("confirm")
    driver.post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=microphone)
    assert music_plays() == microphone
    driver.until(music_plays, seconds=2)
    driver.app.audio.play("confirm")
    assert pygame.mixer.get_busy()
