"""The last picture of one scene giving way to the next. Input is never held up by it."""

from pygame import Rect

from game.shell.canvas import Canvas

PARTING_SECONDS = 0.32
FADE_SECONDS = 0.14
_MOST_PIXELS_FADED = 2560 * 1440
"""Fading any more would take a whole frame's time."""


class Transition:
    """It `parts` like curtains, or only fades. In a very large window nothing fades, so the second is a cut."""

    def __init__(self, canvas: Canvas, parts: bool) -> None:
        self._parts = parts
        self._fades = canvas.size[0] * canvas.size[1] <= _MOST_PIXELS_FADED
        self._picture = canvas.snapshot() if parts or self._fades else None
        self._length = PARTING_SECONDS if parts else FADE_SECONDS
        self._elapsed = 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    @property
    def finished(self) -> bool:
        return self._elapsed >= self._length

    def draw(self, canvas: Canvas) -> None:
        if self._picture is None:
            return
        progress = min(1, (self._elapsed + canvas.ahead) / self._length)
        width, height = self._picture.size
        half = width // 2
        gap = round(half * progress**2) if self._parts else 0
        opacity = round(255 * (1 - progress**2)) if self._fades else 255
        if opacity == 255:
            self._picture.set_alpha(None)  # SDL blends at full opacity ten times more slowly than at any other.
            surface = canvas.surface_drawn_within(Rect(half - gap, 0, 2 * gap, height))
        else:
            self._picture.set_alpha(opacity)
            surface = canvas.surface
        surface.blit(self._picture, (-gap, 0), Rect(0, 0, half, height))
        surface.blit(self._picture, (half + gap, 0), Rect(half, 0, width - half, height))
