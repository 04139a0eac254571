"""The one window."""

import os

import pygame
from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.shell import images
from game.shell.canvas import Canvas
from game.shell.errors import NoDisplayError
from game.shell.memory import return_large_pictures

SMALLEST_SIDE = 600
"""Dragged any smaller, the window's text could not be read. A size that is asked for outright is still given."""
GARBLED_EVENT = pygame.event.custom_type()
"""Stands for an event whose text pygame could not decode."""
_SLOWEST_RATE = 60
_FASTEST_RATE = 144
_NO_SCREEN = ("offscreen", "dummy")
_SPOILING_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED)
"""After these the window may no longer hold its picture, even at the same size."""
_HINTS = {
    # By label, A confirms on Xbox and Nintendo pads alike, though it sits in different places.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "1",
    # Over Bluetooth, PlayStation pads rumble only when asked for their extended reports.
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",
    "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
    # A Steam Deck would raise Steam's keyboard over ours.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
    # `keep_awake` holds it off for as long as there is a reason to.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
}


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        return_large_pictures()
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
            # Finding no screen, SDL falls back on one that nobody can see.
            if pygame.display.get_driver() in _NO_SCREEN and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no display was found")
            size = size or _comfortable_size()
            self._window = _open(size)
            surface = self._window.get_surface()  # On Wayland this is what fails if there is no OpenGL.
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self.frame_seconds = 1 / min(_FASTEST_RATE, max(_SLOWEST_RATE, *pygame.display.get_desktop_refresh_rates()))
        pygame.font.init()
        self.text_size = "normal"
        self._canvas = Canvas(surface)
        self._dress(size, fullscreen)

    def _dress(self, size: tuple[int, int], fullscreen: bool) -> None:
        self._allow(size)
        self._window.set_icon(images.load_sprite("stage/icon", 128))
        self._covered_a_display = self._covers_a_display()
        self.fullscreen = False
        self.set_fullscreen(fullscreen)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        # SDL ignores a request for the state that it believes in, and hears nothing of the window manager's changes.
        if fullscreen:
            self._window.set_windowed()
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_fullscreen(desktop=True)
            self._window.set_windowed()
        self.fullscreen = fullscreen
        self._covered_a_display = self._covers_a_display()

    def _covers_a_display(self) -> bool:
        return self._window.size in pygame.display.get_desktop_sizes()

    def _follow_the_window_manager(self) -> None:
        """Its changes to and from full screen show only in the window's size."""
        covers = self._covers_a_display()
        if covers != self._covered_a_display:
            self.fullscreen = self._covered_a_display = covers

    def keep_awake(self, awake: bool) -> None:
        """Holds off the screen saver and the system's sleep, or lets them come."""
        if pygame.display.get_allow_screensaver() == awake:
            pygame.display.set_allow_screensaver(not awake)

    def seize(self) -> None:
        """Takes the system's own shortcuts while the window has the focus, and at full screen stays over all others."""
        # SDL would otherwise minimise the window on Alt-Tab, so that nobody is trapped in it.
        os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"
        self._window.grab_keyboard = True
        self._window.always_on_top = self.fullscreen

    @property
    def focused(self) -> bool:
        return self._window.focused

    def come_forward(self, hidden: bool) -> None:
        """For a window that has seized the keyboard."""
        if hidden and pygame.display.get_driver() == "x11":
            self._reopen()
        elif hidden:
            self._window.restore()
        self._window.focus()

    def _reopen(self) -> None:
        """Restoring a window that is on another of X11's desktops waits for ever. A new one opens on this desktop."""
        size = self._window.size
        fullscreen = self.fullscreen
        self._window.destroy()
        self._window = _open(size)
        self._dress(size, fullscreen)
        self.seize()

    def _allow(self, size: tuple[int, int]) -> None:
        self._window.minimum_size = (min(size[0], SMALLEST_SIDE), min(size[1], SMALLEST_SIDE))

    def resize(self, size: tuple[int, int]) -> None:
        self._allow(size)
        self._window.size = size
        self._covered_a_display = self._covers_a_display()

    @property
    def canvas(self) -> Canvas:
        """Made afresh, with its pictures, whenever the window's size or the text's has changed."""
        surface = self._window.get_surface()
        if (surface.size, self.text_size) != (self._canvas.size, self._canvas.text_size):
            self._canvas = Canvas(surface, self.text_size)
        self._canvas.surface = surface
        return self._canvas

    @property
    def _density(self) -> float:
        """Pixels to each of the points in which the system places the pointer: 2 on a Retina display."""
        return self.canvas.size[0] / self._window.size[0]

    def to_stage(self, point: Point) -> Vector2:
        return self.canvas.to_stage(Vector2(point) * self._density)

    def place_candidates(self, text: FRect) -> None:
        """Has an input method put its list of candidates beside that part of the stage."""
        start, end = (self.canvas.to_pixels(corner) / self._density for corner in (text.topleft, text.bottomright))
        pygame.key.set_text_input_rect(Rect(start, end - start))

    def events(self) -> list[pygame.Event]:
        events: list[pygame.Event] = []
        while event := _next_event():
            if event.type == pygame.WINDOWSHOWN:
                # SDL hides the window for an instant as it remakes it for the graphics card. That is no minimising.
                events = [earlier for earlier in events if earlier.type != pygame.WINDOWHIDDEN]
            events.append(event)
        if any(event.type in _SPOILING_EVENTS for event in events):
            self._canvas.repaint_whole()
            self._follow_the_window_manager()
        return events

    def flip(self) -> bool:
        """Shows the canvas if it has changed, and says whether it had."""
        changed = self._canvas.changed
        self._canvas.changed = False
        if changed:
            self._window.flip()
        return changed

    def close(self) -> None:
        self._window.destroy()


def _open(size: tuple[int, int]) -> pygame.Window:
    return pygame.Window("Kairai Arcade", size, resizable=True, allow_high_dpi=True)


def _next_event() -> pygame.Event:
    """One at a time, since `pygame.event.get` loses its whole batch to one that it cannot decode."""
    try:
        return pygame.event.poll()
    except (UnicodeDecodeError, SystemError):  # pygame 2.5 wraps the first in the second.
        return pygame.Event(GARBLED_EVENT)


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = max(1, int(0.8 * min(width / 16, height / 9)))
    return 16 * unit, 9 * unit
