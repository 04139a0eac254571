"""The heap of Kairai that can be grabbed and tossed."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.people import PORTRAITS
from game.shell.app import App
from game.shell.canvas import Canvas
from game.shell.intents import Action, Intent
from game.shell.layout import at_most
from game.ui.effects.heap import Heap
from game.ui.puppets import Pose, draw_rolling_puppet

_PUPPET_SIZE = 230
_ENTRANCE_SECONDS = 0.08
_ACROSS = 6
_FULL_SIZE_PEN = (1000, 330)
"""In a smaller pen the toys are smaller."""
_RADII = {"lord": 76, "infantry": 76, "guard": 66, "paratrooper": 68, "spy": 56}


class ToyHeap:
    """The heap with its Kairai, their moods and their sounds."""

    def __init__(self, app: App, pen: FRect, names: Sequence[str] = PORTRAITS) -> None:
        self._app = app
        self.pen = pen
        self._across = min(_ACROSS, len(names))
        width = _FULL_SIZE_PEN[0] * self._across / _ACROSS
        self._zoom = min(1, pen.width / width, pen.height / _FULL_SIZE_PEN[1])
        self._clock = 0.0
        self.heap = Heap(at_most(pen, width * self._zoom))
        self._waiting = list(enumerate(names))

    def _bring_on_next(self) -> None:
        """They hop on one at a time, in two rows, which also keeps drawing them all out of the first frame."""
        number, name = self._waiting.pop(0)
        upper, place = divmod(number, self._across)
        radius = _RADII[name.partition("-")[2]] * self._zoom
        drop = 90 * self._zoom if self._app.lively else 0
        x = self.pen.centerx + 158 * self._zoom * (place + upper - (self._across - 1) / 2)
        self.heap.add(name, radius, Vector2(x, self.pen.bottom - radius - drop - 150 * self._zoom * upper))

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.PRESS and self.heap.grab(intent.at):
            self._app.audio.play("pick")
        elif intent.action is Action.POINT:
            self.heap.drag(intent.at)
        elif intent.action is Action.RELEASE:
            self.heap.let_go()
        elif intent.action in (Action.EXTRA, Action.PREVIOUS, Action.NEXT):
            self.heap.toss(3)
            self._app.audio.play("hop")

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self._waiting and self._clock > (_ENTRANCE_SECONDS * len(self.heap.toys) if self._app.lively else 0):
            self._bring_on_next()
        if loudness := self.heap.update(seconds):
            self._app.audio.play("bump", min(1, 0.2 + loudness))

    def draw(self, canvas: Canvas) -> None:
        for toy in self.heap.toys:
            nearness = 1 - (self.pen.bottom - toy.centre(0).y - toy.radius) / 400
            canvas.glow(
                (toy.centre(0).x + 8, self.pen.bottom - 4),
                Vector2(220, 50) * self._zoom,
                "#0A0508",
                0.7 * min(1, nearness),
            )
        for toy in self.heap.toys:
            flying = toy is self.heap.held or toy.body.velocity.length > 500
            mood = "surprised" if toy.since_bump < 0.4 else "happy" if flying else ""
            pose = Pose(mood, lean=toy.angle, sway=max(-24, min(24, round(-toy.body.angular_velocity) * 6)))
            draw_rolling_puppet(
                canvas, toy.name, toy.centre(canvas.ahead), _PUPPET_SIZE * self._zoom, self._clock, pose
            )
