"""The logo over the toy heap, which tosses itself."""

from pygame import FRect

from game.features.kiosk.interludes.base import Interlude
from game.shell import layout, theme
from game.shell.canvas import Canvas, text_height
from game.shell.layout import GAP
from game.ui.sets import LOGO, LOGO_ASPECT
from game.ui.toy_heap import ToyHeap
from game.words import _

_TOSS_EVERY = 2.2
_WIDEST = 1000
_HEAP_ASPECT = 2.9
_HEAP_SHARE = 0.36


def _tagline() -> str:
    return _("Board games by Japanese hobbyists.\nLearn one in a minute!")


class Marquee(Interlude):
    seconds = 10.0

    def arrange(self, body: FRect) -> None:
        heap_width = min(_WIDEST, body.width, _HEAP_SHARE * body.height * _HEAP_ASPECT)
        pen, sign = layout.cut_bottom(body, heap_width / _HEAP_ASPECT)
        self._size = self.app.stage.pick(theme.BODY, theme.BODY, theme.LARGE)
        words = text_height(_tagline(), self._size, sign.width)
        logo_height = min(min(_WIDEST, sign.width) / LOGO_ASPECT, sign.height - words - GAP)
        logo, self._words = layout.rows(sign, logo_height, words)
        self._logo = layout.fit(logo, LOGO_ASPECT)
        pen = layout.at_most(pen, heap_width)
        self._toys = ToyHeap(self.app, FRect(pen.left, 0, pen.width, pen.bottom + GAP))

    def update(self, seconds: float) -> None:
        if (self.clock + seconds) // _TOSS_EVERY > self.clock // _TOSS_EVERY and not self.app.settings.reduced_motion:
            self._toys.heap.toss(2)
        self._toys.update(seconds)
        super().update(seconds)

    def draw_act(self, canvas: Canvas) -> None:
        canvas.glow(self._logo.center, self._logo.scale_by(1.6).size, theme.BRASS_LIGHT, 0.22)
        canvas.sprite(LOGO, self._logo.center, self._logo.width)
        self._toys.draw(canvas)
        canvas.paragraph(_tagline(), self._words, self._size, theme.PAPER, outline=theme.NIGHT)
