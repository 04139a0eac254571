"""A move's events laid out in time. The position has already changed; this is only the picture catching up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.engines.events import ARRIVALS, CHANGES, TRAVELS, Did, Event, Layout, Piece, apply_event

_BLOW = 0.7
"""An attacker and its victim keep the same time."""
# Seconds, and how much of the beat before must have passed.
_TIMING = {
    Did.SLID: (0.34, 1.0),
    Did.FOLLOWED: (0.3, 0.5),
    Did.PARACHUTED: (0.95, 1.0),
    Did.PUSHED: (0.55, 1.0),
    Did.SHOVED: (0.55, 0.0),
    Did.PUPPETED: (0.9, 1.0),
    Did.MOVED: (0.34, 1.0),
    Did.JOINED: (0.36, 1.0),
    Did.SUPPRESSED: (0.4, 1.0),
    Did.LUNGED: (_BLOW, 0.0),
    Did.PLACED: (0.32, 1.0),
    Did.REVIVED: (0.5, 1.0),
    Did.DESTROYED: (_BLOW, 0.0),
    Did.CRUSHED: (0.5, 1.0),
    Did.SACRIFICED: (0.35, 1.0),
    Did.CAPTURED: (0.4, 0.7),
    Did.CHANGED_HEAD: (0.4, 1.0),
    Did.LOST_HEAD: (_BLOW, 0.0),
    Did.SHOT: (_BLOW, 1.0),
    Did.LEVELLED: (0.35, 1.0),
    Did.RALLIED: (0.7, 1.0),
    Did.LINED_UP: (0.55, 1.0),
    Did.WENT_OUT: (0.5, 1.0),
    Did.SKIPPED: (0.5, 1.0),
}


@dataclass(frozen=True)
class Beat:
    event: Event
    start: float
    length: float
    was: Piece | None
    """What stood on top of the target before."""
    layout: Layout
    """The board once this event has happened."""

    @property
    def end(self) -> float:
        return self.start + self.length


class Playback:
    def __init__(self, layout: Layout, events: Sequence[Event]) -> None:
        self._before = layout
        self.beats: list[Beat] = []
        for event in events:
            length, wait = _TIMING[event.did]
            start = self.beats[-1].start + wait * self.beats[-1].length if self.beats else 0
            was = layout[event.target][-1] if event.target in layout else None
            layout = apply_event(layout, event)
            self.beats.append(Beat(event, start, length, was, layout))
        self._elapsed = 0.0

    @property
    def finished(self) -> bool:
        return all(beat.end < self._elapsed for beat in self.beats)

    @property
    def length(self) -> float:
        return max(beat.end for beat in self.beats)

    def advance(self, seconds: float) -> Callable[[Beat, float], bool]:
        """Returns a test of whether a beat has, in this time, come so far through."""
        before = self._elapsed
        self._elapsed += seconds
        return lambda beat, share: before <= beat.start + share * beat.length < self._elapsed

    def acting(self, ahead: float) -> Iterator[tuple[Beat, float]]:
        """Each beat under way, with its progress from 0 to 1."""
        now = self._elapsed + ahead
        return ((beat, (now - beat.start) / beat.length) for beat in self.beats if beat.start <= now < beat.end)

    def resting(self, ahead: float) -> Layout:
        """The pieces that stand still now."""
        begun = [beat for beat in self.beats if beat.start <= self._elapsed + ahead]
        layout = dict(begun[-1].layout if begun else self._before)
        for beat, _ in self.acting(ahead):
            if beat.event.did in TRAVELS | ARRIVALS | CHANGES:
                layout[beat.event.target] = layout.get(beat.event.target, ())[:-1]
        return {square: stack for square, stack in layout.items() if stack}
