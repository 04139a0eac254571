"""The one window."""

import os

import pygame

from game.shell import images
from game.shell.canvas import Canvas
from game.shell.errors import NoDisplayError

_NO_SCREEN = ("offscreen", "dummy")
_SPOILING_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED)
"""After these the window may no longer hold its picture, even at the same size."""


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        # By label, A confirms on Xbox and Nintendo pads alike, though it sits in different places.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # Finding no screen, SDL falls back on one that nobody can see.
            if pygame.display.get_driver() in _NO_SCREEN and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no display was found")
            self._window = pygame.Window("Kairai Arcade", size or _comfortable_size(), resizable=True)
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        pygame.font.init()
        self._canvas = Canvas(self._window.get_surface())
        self._window.set_icon(images.load_sprite("stage/icon", 128))
        self.fullscreen = False
        self.set_fullscreen(fullscreen)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self._window.set_windowed()
        self.fullscreen = fullscreen

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    @property
    def canvas(self) -> Canvas:
        """Made afresh, with its pictures, whenever the window's size has changed."""
        surface = self._window.get_surface()
        if surface.size != self._canvas.size:
            self._canvas = Canvas(surface)
        self._canvas.surface = surface
        return self._canvas

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        if any(event.type in _SPOILING_EVENTS for event in events):
            self._canvas.repaint_whole()
        return events

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = max(1, int(0.8 * min(width / 16, height / 9)))
    return 16 * unit, 9 * unit
