"""The ladder's scaffold: ramps that rise to and fro, joined by ladders, up to a crown."""

import math
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.shell import layout, theme
from game.shell.canvas import Canvas

PLATE = 25
"""The radius of the number on a ramp's edge."""
_BEAM = 26
_LADDER = 56
_RUNG_PITCH = 26
_RISE = 0.2
_WOOD = "#8A5330"
_WOOD_TOP = "#C98A4B"
_POST = "#3A2546"
_CARPET = "#D8344F"


@dataclass(frozen=True)
class Climb:
    area: FRect
    places: int
    """One for each rival, and the last for the crown."""
    flights: int

    @classmethod
    def within(cls, area: FRect, places: int) -> "Climb":
        """With as many flights as let the rivals stand largest."""
        return max((cls(area, places, flights) for flights in range(3, 6)), key=lambda climb: climb.figure)

    @property
    def _per_flight(self) -> int:
        return math.ceil(self.places / self.flights)

    @property
    def _pitch(self) -> float:
        return (self.area.width - 2 * _LADDER) / self._per_flight

    @property
    def _storey(self) -> float:
        return self.area.height / self.flights

    @property
    def figure(self) -> int:
        """The size of a rival."""
        return round(min(1.1 * self._pitch, self._storey * (1 - _RISE) - _BEAM / 2))

    def _on_ramp(self, flight: int, along: float) -> Vector2:
        """The point so many units from the foot of a ramp."""
        x = self.area.right - along if flight % 2 else self.area.left + along
        return Vector2(x, self.area.bottom - 1.5 * PLATE - self._storey * (flight + _RISE * along / self.area.width))

    def _along(self, place: int) -> tuple[int, float]:
        flight, step = divmod(place, self._per_flight)
        return flight, _LADDER + (step + 0.5) * self._pitch

    def feet(self, place: int) -> Vector2:
        return self._on_ramp(*self._along(place))

    def plate(self, place: int) -> Vector2:
        return self.feet(place) + Vector2(0, _BEAM / 2 + 4)

    def rect(self, place: int) -> FRect:
        """Of a rival with its number."""
        rect = FRect(0, 0, min(self._pitch, self.figure), 0.72 * self.figure + 1.5 * PLATE)
        rect.midbottom = self.feet(place) + Vector2(0, 1.5 * PLATE)
        return rect

    def paint(self, canvas: Canvas, reached: int) -> None:
        """A carpet is rolled out as far as the place that has been reached."""
        last, summit = self._along(self.places - 1)
        here, so_far = self._along(reached)
        lengths = [*[self.area.width] * last, summit + self._pitch / 2]
        parts = [self._posts(flight, length) for flight, length in enumerate(lengths)][::-1]
        for flight, length in enumerate(lengths):
            carpet = length if flight < here else so_far + 0.4 * self.figure if flight == here else 0
            parts.append(self._ramp(flight, length, carpet))
        parts += [self._ladder(flight, flight < here) for flight in range(last)]
        box = layout.inset(self.area, -_BEAM)
        moved = f'<g transform="translate({-box.left} {-box.top})" stroke-linecap="round">{"".join(parts)}</g>'
        canvas.shape(moved, box.center, box.size)

    def _posts(self, flight: int, length: float) -> str:
        """They are braced crosswise, and stand on the ramp below."""
        bays = max(1, round(length / self._pitch))
        tops = [self._on_ramp(flight, _BEAM + (length - 2 * _BEAM) * bay / bays) for bay in range(bays + 1)]
        feet = [self._under(flight, top) for top in tops]
        braces = [*zip(tops, feet[1:], strict=False), *zip(tops[1:], feet, strict=False)]
        return "".join(_line(*ends, _POST, 4) for ends in braces) + "".join(
            _line(*ends, _POST, 12) for ends in zip(tops, feet, strict=True)
        )

    def _under(self, flight: int, top: Vector2) -> Vector2:
        if not flight:
            return Vector2(top.x, self.area.bottom + _BEAM / 2)
        return self._on_ramp(flight - 1, top.x - self.area.left if flight % 2 else self.area.right - top.x)

    def _ramp(self, flight: int, length: float, carpet: float) -> str:
        def strip(reach: float, below: float, colour: str, thickness: float) -> str:
            start, end = (self._on_ramp(flight, along) + Vector2(0, below) for along in (_BEAM / 2, reach - _BEAM / 2))
            return _line(start, end, colour, thickness)

        bolts = (self._on_ramp(flight, along) + Vector2(0, 15) for along in range(_BEAM, int(length - _BEAM / 2), 64))
        return (
            strip(length, _BEAM / 2 - 2, theme.INK, _BEAM + 8)
            + strip(length, _BEAM / 2 - 2, _WOOD, _BEAM)
            + strip(length, 3, _WOOD_TOP, 9)
            + "".join(_line(at, at + Vector2(0.1, 0), theme.BRASS_LIGHT, 6) for at in bolts)
            + (strip(carpet, 2, theme.BRASS_LIGHT, 16) + strip(carpet, 1, _CARPET, 11) if carpet else "")
        )

    def _ladder(self, flight: int, climbed: bool) -> str:
        """From the top of this ramp to the foot of the next."""
        foot = self._on_ramp(flight, self.area.width - _LADDER / 2 - 8)
        top = self._on_ramp(flight + 1, _LADDER / 2 + 8) - Vector2(0, _RUNG_PITCH)
        rail = Vector2(_LADDER / 2 - 8, 0)
        count = round(foot.distance_to(top) / _RUNG_PITCH)
        rungs = [foot.lerp(top, (rung + 0.6) / count) for rung in range(count)]
        bars = [*((at - rail, at + rail) for at in rungs), (foot - rail, top - rail), (foot + rail, top + rail)]
        paints = ((theme.INK, 13), (theme.BRASS_LIGHT if climbed else theme.BRASS_DARK, 7))
        return "".join(_line(*bar, *paint) for paint in paints for bar in bars)


def _line(start: Vector2, end: Vector2, colour: str, thickness: float) -> str:
    ends = f"M{start.x:.1f} {start.y:.1f}L{end.x:.1f} {end.y:.1f}"
    return f'<path d="{ends}" stroke="{colour}" stroke-width="{thickness}"/>'
