"""Today's best puzzle runs, each under the Kairai that its visitor picked."""

from collections.abc import Mapping

from pygame import FRect

from game.features.kiosk.interludes.base import Interlude, Slot
from game.features.kiosk.run import draw_score
from game.shell import layout, theme
from game.shell.canvas import Canvas
from game.shell.layout import TIGHT
from game.ui.puppets import Pose, draw_puppet
from game.words import _

_MOST = 5
_NARROWEST_STEP, _WIDEST_STEP = 200, 300
_LOWEST_STEP = 100


class BestRuns(Interlude):
    def __init__(self, slot: Slot, bests: Mapping[str, int]) -> None:
        """There is at least one."""
        super().__init__(slot)
        self._all = sorted(bests.items(), key=lambda best: -best[1])

    def heading(self) -> str:
        return _("Puzzle run: can you beat {count}?").format(count=self._all[0][1])

    def arrange(self, body: FRect) -> None:
        """Each step is as high as its score."""
        self._bests = self._all[: min(_MOST, layout.how_many(body.width, _NARROWEST_STEP, TIGHT))]
        columns = layout.grid(body, len(self._bests), len(self._bests), TIGHT, (_WIDEST_STEP, body.height))
        self._toy = min(1.15 * columns[0].width, 0.5 * body.height)
        rise = min(2 * self._toy, body.height - self._toy - _LOWEST_STEP)
        self._steps = [
            layout.cut_bottom(column, _LOWEST_STEP + rise * score / self._bests[0][1])[0]
            for column, (_face, score) in zip(columns, self._bests, strict=True)
        ]

    def draw_act(self, canvas: Canvas) -> None:
        for place, ((face, score), step) in enumerate(zip(self._bests, self._steps, strict=True)):
            leads = score == self._bests[0][1]
            top, rest = layout.cut_top(step, 20, 8)
            canvas.box(step, "#B83255", shade="#5E1630", border=theme.INK, radius=12)
            canvas.box(
                top, "#FFF6C9", shade=theme.BRASS if leads else theme.MIST, border=theme.INK, radius=9, thickness=3
            )
            draw_score(
                canvas, score, layout.at_most(layout.cut_top(rest, 64)[0], min(150, step.width - 8)), theme.LARGE
            )
            drop = step.top * (1 - self.arrival(canvas, 0.15 * (len(self._steps) - place)))
            draw_puppet(canvas, face, (step.centerx, step.top + 4 - drop), self._toy, self.clock, Pose("happy" * leads))
