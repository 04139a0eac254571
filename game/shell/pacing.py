"""When the loop wakes and draws: at the display's own rate while things move, and seldom while they do not."""

import time

_STILL_AFTER = 0.05
_SHORTEST_REST = 0.25
_LONGEST_REST = 1.0
"""A picture that has stopped changing is still drawn now and then, for what changes without a sound, like a clock."""
_WOUND_SECONDS = 1.5
_RUNNING_DOWN_SECONDS = 1.0


class Metronome:
    """Keeps a beat exactly. pygame's clock counts whole milliseconds, and so turns 144 Hz into 167."""

    def __init__(self) -> None:
        self._due = self._woke = time.perf_counter()

    def wait(self, interval: float) -> float:
        """Sleeps until the next beat, and returns the time since the last. Beats that were missed are dropped."""
        now = time.perf_counter()
        last = self._woke
        self._due = max(self._due + interval, now)
        time.sleep(self._due - now)
        self._woke = time.perf_counter()
        return self._woke - last


class Activity:
    """How long it is since anything happened, and so how much drawing is worth doing."""

    def __init__(self) -> None:
        self._clockwork = 0.0
        self._quiet = 0.0
        self._unchanged = 0.0
        self._until_frame = 0.0

    def stir(self) -> None:
        """Something has happened, which is to be shown at once."""
        self._quiet = self._unchanged = self._until_frame = 0

    def update(self, seconds: float) -> None:
        self._clockwork = self.clockwork(seconds)
        self._quiet += seconds
        self._unchanged += seconds
        self._until_frame -= seconds

    @property
    def wound(self) -> bool:
        return self._quiet < _WOUND_SECONDS

    def clockwork(self, ahead: float) -> float:
        """A time that runs down, like a wind-up toy, when nothing happens."""
        speed = 1 - (self._quiet - _WOUND_SECONDS) / _RUNNING_DOWN_SECONDS
        return self._clockwork + ahead * min(1, max(0, speed))

    def drawn(self, changed: bool) -> None:
        """The longer the picture has stood, the longer it is left before the next look."""
        if changed:
            self._unchanged = 0
        if not self.wound and self._unchanged > _STILL_AFTER:
            self._until_frame = min(max(self._unchanged / 3, _SHORTEST_REST), _LONGEST_REST)

    @property
    def wants_frame(self) -> bool:
        return self._until_frame <= 0
