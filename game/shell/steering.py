"""Turns a held direction into steps with key repeat, and into aims."""

import math
from typing import NamedTuple

from game.shell.intents import Action

Way = tuple[int, int]
STILL: Way = (0, 0)
WAYS: dict[Action, Way] = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
REPEAT_DELAY = 0.4
REPEAT_EVERY = 0.11


class DeadZone(NamedTuple):
    """A stick counts as pushed beyond the first, and as let go only inside the second, so it cannot flutter between."""

    pushed: float = 0.55
    let_go: float = 0.35


class Steering:
    """One device's direction keys and stick."""

    def __init__(self) -> None:
        self._pressed: list[Way] = []
        self._stick_aim = STILL
        self._repeating = STILL
        self._wait = 0.0

    def _begin(self, step: Way) -> tuple[Action, Way]:
        self._repeating = step
        self._wait = REPEAT_DELAY
        return Action.MOVE, step

    def press(self, way: Way) -> list[tuple[Action, Way]]:
        self._pressed.append(way)
        across = next((x for x, _ in reversed(self._pressed) if x), 0)
        down = next((y for _, y in reversed(self._pressed) if y), 0)
        return [self._begin(way), (Action.AIM, (across, down))]

    def release(self, way: Way) -> None:
        self._pressed = [held for held in self._pressed if held != way]
        if self._repeating == way:
            self._repeating = STILL

    def tilt(self, x: float, y: float, zone: DeadZone) -> list[tuple[Action, Way]]:
        reach = math.hypot(x, y)
        was_pushed = self._stick_aim != STILL
        if reach < zone.let_go and was_pushed:
            self._stick_aim = self._repeating = STILL
        if reach < zone.pushed:
            return []
        angle = round(math.atan2(y, x) / (math.pi / 4)) * math.pi / 4
        aim = (round(math.cos(angle)), round(math.sin(angle)))
        if aim == self._stick_aim:
            return []
        self._stick_aim = aim
        # Rolling the stick onto a diagonal changes the aim but is not another step.
        if was_pushed and (all(aim) or aim == self._repeating):
            return [(Action.AIM, aim)]
        return [self._begin((aim[0], 0) if abs(x) > abs(y) else (0, aim[1])), (Action.AIM, aim)]

    def update(self, seconds: float) -> list[tuple[Action, Way]]:
        self._wait -= seconds
        if self._repeating == STILL or self._wait > 0:
            return []
        self._wait = REPEAT_EVERY
        return [(Action.MOVE, self._repeating)]
