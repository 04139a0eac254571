"""On macOS the window's surface has an alpha channel. Every screen must look the same on it."""

import pygame
import pytest

from tests.drivers.tours import tours

ROUNDING = 12
"""pygame and SDL blend a little differently, and which of them does it depends on the surface."""


class WindowWithAlpha:
    def __init__(self, window):
        self._real = window
        self._surface = pygame.Surface(window.size, pygame.SRCALPHA)

    def get_surface(self):
        return self._surface

    def __getattr__(self, name):
        return getattr(self._real, name)


@pytest.mark.parametrize(
    "tour", [name if name == "menus" else pytest.param(name, marks=pytest.mark.slow) for name in tours()]
)
def test_a_tour_looks_the_same_on_a_surface_with_alpha(start_driver, tour):
    driver = start_driver(size=(640, 360))
    window = driver.app.window
    plain = window._window
    with_alpha = WindowWithAlpha(plain)

    def picture_on(each):
        window._window = each
        window.canvas.forget()
        driver.app.draw()
        driver.app.skip_transition()
        driver.app.draw()
        return pygame.surfarray.array3d(each.get_surface()).astype(int)

    for sight in tours()[tour](driver):
        assert abs(picture_on(with_alpha) - picture_on(plain)).max() <= ROUNDING, sight
        assert pygame.surfarray.array_alpha(with_alpha.get_surface()).min() >= 255 - ROUNDING, sight
