"""What the window shows while a large library is brought up to date, before there is an app to run."""

import time

import pygame

from game.shell import layout, theme
from game.shell.window import Window
from game.ui.sets import draw_set
from game.words import _

_SECONDS_BETWEEN_FRAMES = 0.25
_WIDTH = 900
_WORDS = 160
_BAR = 36


class UpgradeScreen:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._shown_at = time.monotonic()

    def show(self, done: int, total: int) -> None:
        """A short upgrade shows nothing. Closing the window is safe: the upgrade begins again at the next start."""
        if time.monotonic() - self._shown_at >= _SECONDS_BETWEEN_FRAMES:
            if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in self._window.events()):
                raise SystemExit
            self.draw(done, total)
            self._window.flip()
            self._shown_at = time.monotonic()

    def draw(self, done: int, total: int) -> None:
        canvas = self._window.canvas
        words, bar = layout.rows(layout.at_most(canvas.stage.safe, _WIDTH), _WORDS, _BAR)
        text = _("Bringing your games up to date: {done} of {total}").format(done=done, total=total)
        with canvas.frame():
            draw_set(canvas)
            canvas.paragraph(text, words, theme.LARGE, theme.PAPER, outline=theme.NIGHT)
            canvas.box(bar, theme.INDIGO, border=theme.BRASS, thickness=3)
            canvas.box(layout.cut_left(bar, max(_BAR, bar.width * done / total), 0)[0], theme.BRASS_LIGHT)
