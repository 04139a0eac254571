"""Whether anybody is still there, and so whether the machine may go to sleep."""

import math

from game.shell.devices import FROM_NO_HAND
from game.shell.intents import Intent

AWAY_AFTER_SECONDS = 600


class Attendance:
    def __init__(self) -> None:
        self._since_any_input = 0.0
        self._since_a_pad = math.inf

    def notice(self, intent: Intent) -> None:
        if intent.action in FROM_NO_HAND or intent.repeated:
            return
        self._since_any_input = 0
        if intent.device.is_pad:
            self._since_a_pad = 0

    def update(self, seconds: float) -> None:
        self._since_any_input += seconds
        self._since_a_pad += seconds

    @property
    def nobody_there(self) -> bool:
        return self._since_any_input > AWAY_AFTER_SECONDS

    @property
    def playing_by_pad(self) -> bool:
        """Systems count the mouse and keyboard as activity, but not a pad."""
        return self._since_a_pad <= AWAY_AFTER_SECONDS
