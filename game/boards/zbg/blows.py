"""How a machine stands through a shot or a melee: it winds up, strikes, holds on the hit, and recovers."""

import math
from dataclasses import dataclass, field

from pygame import Vector2
from pygame.math import clamp

from game.ui.effects import easing

STRIKE = 0.36
HIT = 0.5
BREAK = 0.74
"""Shares of a blow. From the hit to the break, the attacker holds still."""
_STEEPEST = 75
_REACH = 0.62
"""How near a lunge comes to the middle of its target's square before it hits, in squares."""


@dataclass(frozen=True)
class Stance:
    facing: int
    """1 to the right, -1 to the left."""
    offset: Vector2 = field(default_factory=Vector2)
    """In squares."""
    angle: float = 0
    squash: float = 0

    @property
    def pointing(self) -> Vector2:
        return Vector2(self.facing, 0).rotate(self.angle)


def _turned(way: Vector2, facing: int, progress: float, offset: Vector2) -> Stance:
    """Towards the target, and back at the end."""
    turn = easing.settle(easing.portion(progress, 0, 0.8 * STRIKE)) - easing.smooth(easing.portion(progress, BREAK, 1))
    if way.x and turn > 0.2:
        facing = 1 if way.x > 0 else -1
    slope = clamp(math.degrees(math.atan2(way.y, abs(way.x))), -_STEEPEST, _STEEPEST)
    return Stance(facing, offset, facing * slope * turn)


def shooter(way: Vector2, facing: int, progress: float) -> Stance:
    """`way` leads to the target, in squares."""
    kick = easing.portion(progress, STRIKE, STRIKE + 0.04) - easing.smooth(easing.portion(progress, HIT, 0.95))
    return _turned(way, facing, progress, -way.normalize() * 0.24 * kick)


def lunger(way: Vector2, facing: int, progress: float) -> Stance:
    """Its offset is from the square that it leaves."""
    along = way.normalize()
    drawn_back = along * -0.22 * easing.settle(easing.portion(progress, 0, STRIKE))
    contact = way - along * _REACH
    offset = drawn_back.lerp(contact, easing.accelerate(easing.portion(progress, STRIKE, HIT)))
    offset = offset.lerp(way, easing.smooth(easing.portion(progress, BREAK, 1)))
    stance = _turned(way, facing, progress, offset)
    return Stance(stance.facing, offset, stance.angle / 2)


def victim(way: Vector2, facing: int, progress: float, calm: bool) -> Stance:
    """`way` is that of the blow."""
    if progress < HIT or calm:
        return Stance(facing)
    shudder = 0.04 * math.sin(90 * progress)
    return Stance(facing, way.normalize() * (0.1 + shudder), 12 if way.x >= 0 else -12, 0.12)
