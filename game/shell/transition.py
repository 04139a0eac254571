"""The last picture of one screen parts like curtains on the next. Input is never held up by it."""

from pygame import Rect

from game.shell.canvas import Canvas

PARTING_SECONDS = 0.32


class Transition:
    """Nothing fades, since blending a whole window would take half a frame's time."""

    def __init__(self, canvas: Canvas) -> None:
        self._picture = canvas.snapshot()
        self._elapsed = 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    @property
    def finished(self) -> bool:
        return self._elapsed >= PARTING_SECONDS

    def draw(self, canvas: Canvas) -> None:
        progress = min(1, (self._elapsed + canvas.ahead) / PARTING_SECONDS)
        width, height = self._picture.size
        half = width // 2
        gap = round(half * progress**2)
        surface = canvas.surface_drawn_within(Rect(half - gap, 0, 2 * gap, height))
        surface.blit(self._picture, (-gap, 0), Rect(0, 0, half, height))
        surface.blit(self._picture, (half + gap, 0), Rect(half, 0, width - half, height))
