"""The last picture of one scene giving way to the next. Input is never held up by it."""

from pygame import Rect, Surface

from game.shell.canvas import Canvas

PARTING_SECONDS, FADE_SECONDS = 0.32, 0.14


class Transition:
    def __init__(self, picture: Surface, parts: bool) -> None:
        self._picture = picture.copy()
        self._parts = parts
        self._length = PARTING_SECONDS if parts else FADE_SECONDS
        self._elapsed = 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    @property
    def finished(self) -> bool:
        return self._elapsed >= self._length

    def draw(self, canvas: Canvas) -> None:
        progress = min(1, (self._elapsed + canvas.ahead) / self._length)
        self._picture.set_alpha(round(255 * (1 - progress**2)))
        width, height = self._picture.size
        # The halves draw apart like curtains.
        half, gap = width // 2, round(width / 2 * progress**2) if self._parts else 0
        canvas.surface.blit(self._picture, (-gap, 0), Rect(0, 0, half, height))
        canvas.surface.blit(self._picture, (half + gap, 0), Rect(half, 0, width - half, height))
