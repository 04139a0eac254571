"""A Kairai steps in front of the scene to say something, and the player chooses what comes next."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import FRect, Vector2

from game.boards.puppets import Pose, draw_puppet
from game.effects.debris import Debris
from game.scenes.base import Command, MenuScene, Rows
from game.shell import theme
from game.shell.app import App
from game.shell.canvas import Canvas
from game.widgets.panels import centred, draw_paper, row

TUTOR = "nano-guard"
_PANEL = FRect(310, 470, 1300, 430)


@dataclass(frozen=True)
class Speech:
    headline: str
    text: str
    speaker: str = TUTOR
    mood: str = "happy"
    confetti: bool = False


class SpeechScene(MenuScene):
    """Any answer closes it, and the first has the focus. Going back closes it with none."""

    overlay = True

    def __init__(self, app: App, speech: Speech, answers: Sequence[Command]) -> None:
        super().__init__(app)
        self._speech = speech
        self._answers = answers
        self._confetti = Debris()
        for side in (-330, 330) if speech.confetti and self.app.lively else ():
            at = Vector2(_PANEL.centerx + side, _PANEL.top)
            self._confetti.burst(at, ("star", "spark", "gear"), 16, 46, 1300, life=1.6)

    def build(self) -> Rows:
        rects = row((_PANEL.centerx, _PANEL.bottom - 84), 388, 84, 24, len(self._answers))
        answers = [self.closing(replace(answer, lit=not number)) for number, answer in enumerate(self._answers)]
        return [[answer.button(rect) for answer, rect in zip(answers, rects, strict=True)]]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        speech = self._speech
        canvas.glow((_PANEL.centerx, _PANEL.top - 120), (1000, 620), theme.BRASS_LIGHT, 0.5)
        self._confetti.draw(canvas)
        draw_paper(canvas, _PANEL)
        hopping = self.app.lively and speech.mood == "happy"
        feet = (_PANEL.centerx, _PANEL.top + 8 - 26 * hopping * abs(math.sin(4 * canvas.clockwork)))
        draw_puppet(canvas, speech.speaker, feet, 360, self.clock, Pose(speech.mood))
        ribbon = centred((_PANEL.centerx, _PANEL.top + 88), _PANEL.width - 120, 100)
        canvas.box(ribbon, "#B83255", shade=theme.WINE, border=theme.INK, radius=50)
        canvas.text(speech.headline, ribbon.center, 54, theme.WHITE, width=ribbon.width - 80)
        canvas.paragraph(speech.text, FRect(ribbon.left, ribbon.bottom + 10, ribbon.width, 146), 34)
