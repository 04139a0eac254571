"""Whether somebody is there. A drifting stick, a stuck key and a trembling mouse are nobody."""

from pygame import Vector2

from game.shell.intents import Action, Intent, Style

_SWEEP, _SWEEP_SECONDS = 60, 1.0
"""A pointer must cross so much of the stage within so long."""


def is_press(intent: Intent) -> bool:
    """The first intent that a key, a button, a push of the stick, a click or a touch gives rise to."""
    if intent.action is Action.BACK:
        return intent.device.is_pointer
    return intent.action in (Action.CONTROL, Action.MOVE, Action.PRESS, Action.WHEEL) and not intent.repeated


class Presence:
    def __init__(self) -> None:
        self.idle = 0.0
        self._pointer = Vector2()
        self._anchor = Vector2()
        self._anchor_age = 0.0

    def notice(self, intent: Intent) -> None:
        # A finger also points as it lands, but it is the press that counts.
        pointing = intent.action is Action.POINT and intent.device.style is Style.MOUSE
        if pointing:
            self._pointer = intent.at
        if is_press(intent) or (pointing and intent.at.distance_to(self._anchor) > _SWEEP):
            self.idle, self._anchor = 0, self._pointer

    def update(self, seconds: float) -> None:
        self.idle += seconds
        self._anchor_age += seconds
        if self._anchor_age > _SWEEP_SECONDS:
            self._anchor, self._anchor_age = self._pointer, 0
