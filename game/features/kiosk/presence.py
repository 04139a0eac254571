"""Whether somebody is there. A drifting stick, a stuck key and a trembling mouse are nobody."""

from pygame import Vector2

from game.shell.intents import Action, Intent, Style

_SWEEP = 60
_SWEEP_SECONDS = 1.0
"""A pointer must cross so much of the stage within so long."""
STICK_ALONE_SECONDS = 60
"""A stick that goes on moving for longer, with no button pressed, is taken for worn."""


def is_press(intent: Intent) -> bool:
    """The first intent that a key, a button, a push of the stick, a click or a touch gives rise to."""
    if intent.action is Action.BACK:
        return intent.device.is_pointer
    return intent.action in (Action.CONTROL, Action.MOVE, Action.PRESS, Action.WHEEL) and not intent.repeated


def is_stick(intent: Intent) -> bool:
    """Of a press: whether it may have come from an axis. A key or a D-pad sends its CONTROL first."""
    return intent.action is Action.MOVE or intent.text.startswith("axis")


class Presence:
    def __init__(self) -> None:
        self.idle = 0.0
        self.worn_stick = False
        """Whether one has been at work since anybody last was."""
        self._since_a_hand = 0.0
        self._pointer = Vector2()
        self._anchor = Vector2()
        self._anchor_age = 0.0

    def notice(self, intent: Intent) -> None:
        # A finger also points as it lands, but it is the press that counts.
        pointing = intent.action is Action.POINT and intent.device.style is Style.MOUSE
        if pointing:
            self._pointer = intent.at
        if is_press(intent) and is_stick(intent):
            self.worn_stick = self._since_a_hand > STICK_ALONE_SECONDS
            self.idle = self.idle if self.worn_stick else 0
        elif (
            is_press(intent)
            or intent.action is Action.TYPE
            or (pointing and intent.at.distance_to(self._anchor) > _SWEEP)
        ):
            self.idle = self._since_a_hand = 0
            self._anchor = self._pointer
            self.worn_stick = False

    def update(self, seconds: float) -> None:
        self.idle += seconds
        self._since_a_hand += seconds
        self._anchor_age += seconds
        if self._anchor_age > _SWEEP_SECONDS:
            self._anchor = self._pointer
            self._anchor_age = 0
