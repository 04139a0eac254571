"""What the system hands the window: points that are not pixels, and bytes that are not text."""

import ctypes
import struct

import pygame
import pytest

from game.shell.intents import Action
from game.shell.window import SMALLEST_SIDE
from tests.drivers.virtual_pad import loaded_sdl

SHIFT_JIS = "将棋".encode("shift_jis")


class Retina:
    """A window that measures half as many points as it has pixels."""

    def __init__(self, window):
        self._real = window
        self.size = (window.size[0] // 2, window.size[1] // 2)

    def __getattr__(self, name):
        return getattr(self._real, name)


class Unmoved:
    """A window that has the display's shape already, so that full screen changes no layout."""

    def __init__(self, window):
        self._real = window

    def set_fullscreen(self, desktop):
        pass

    def __getattr__(self, name):
        return getattr(self._real, name)


def test_on_a_dense_display_the_pointer_and_the_candidates_are_placed_in_points(driver, monkeypatch):
    window, placed = driver.app.window, []
    window._window = Retina(window._window)
    settings = next(widget for widget in driver.app.scene.menu.widgets if widget.label == "Settings")
    point = tuple(window.canvas.to_pixels(settings.rect.center) / 2)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=point, button=pygame.BUTTON_LEFT)
    assert type(driver.app.scene).__name__ == "SettingsScene"
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    window.place_candidates(pygame.FRect(800, 400, 160, 80))
    assert placed == [(100, 50, 20, 10)]


@pytest.mark.parametrize(("size", "least"), [((1280, 720), (SMALLEST_SIDE,) * 2), ((100, 900), (100, SMALLEST_SIDE))])
def test_the_window_has_a_minimum_size_unless_a_smaller_is_asked_for(start_driver, size, least):
    window = start_driver(size=size).app.window
    assert (window.canvas.size, window._window.minimum_size) == (size, least)


def test_a_clipboard_that_is_not_utf_8_gets_a_notice(driver):
    loaded_sdl().SDL_SetClipboardText(b'game = "swipe"\n# ' + SHIFT_JIS)
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    assert driver.shows("The copied text cannot be pasted, because it is not in UTF-8.")
    driver.app.notices.clear()
    driver.click_on("Library")
    driver.click_on("Paste a game")
    assert driver.shows("not in UTF-8")


def test_a_clipboard_that_fails_gets_a_notice(driver, monkeypatch):
    def fail():
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    driver.key(pygame.KSCAN_V, mod=pygame.KMOD_CTRL)
    assert driver.shows("The clipboard cannot be used.")


@pytest.mark.parametrize("kind", [pygame.DROPFILE, pygame.TEXTINPUT, pygame.TEXTEDITING])
def test_an_event_that_is_not_utf_8_gets_a_notice_and_costs_no_other_event(driver, kind):
    sdl = loaded_sdl()
    sdl.SDL_strdup.restype = ctypes.c_void_p
    driver.app.devices.listen_for_text(True)
    # SDL_Event: a type and a time, and then a file's name, or a window and its text.
    body = struct.pack("P", sdl.SDL_strdup(SHIFT_JIS)) if kind == pygame.DROPFILE else bytes(4) + SHIFT_JIS
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_F11, mod=0))
    assert sdl.SDL_PushEvent(ctypes.create_string_buffer(struct.pack("II", kind, 0) + body, 56)) == 1
    driver.post(pygame.QUIT)
    assert driver.app.notices == ["That text or file name cannot be read, because it is not in UTF-8."]
    assert driver.app.window.fullscreen and not driver.app.running


@pytest.mark.parametrize(
    ("vendor", "product", "confirm", "undo"),
    [
        (0x0F0D, 0x0055, "×", "L2"),
        (0x1532, 0x1000, "×", "L2"),
        (0x0F0D, 0x00C1, "A", "ZL"),
        (0x0F0D, 0x0067, "A", "LT"),
    ],
    ids=["Hori for PS4", "Razer for PS4", "Hori for Switch", "Hori for Xbox"],
)
def test_another_makers_pad_has_the_labels_of_its_console(driver, vendor, product, confirm, undo):
    driver.plug_in(vendor, product=product)
    devices = driver.app.devices
    assert [devices.label(action, devices.pads[0]) for action in (Action.CONFIRM, Action.UNDO)] == [confirm, undo]


def test_the_setting_on_screen_follows_f11(driver):
    driver.click_on("Settings")
    driver.app.window._window = Unmoved(driver.app.window._window)
    driver.key(pygame.KSCAN_F11)
    assert next(widget for widget in driver.widgets() if widget.label == "Full screen").value is True
