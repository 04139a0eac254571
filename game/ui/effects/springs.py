"""Mechanisms that swing on a pivot and a spring when their owner starts or stops short."""

import math
from collections.abc import Hashable

import pymunk

_LIMIT = math.radians(32)


class Springs:
    """One swinging arm for each owner, made when it is first jolted."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._arms: dict[Hashable, pymunk.Body] = {}

    def jolt(self, owner: Hashable, speed: float) -> None:
        """The owner has stopped short, from moving right (or left, if negative) at this share of full speed."""
        if owner not in self._arms:
            arm = pymunk.Body(1, 1)
            fixed = self._space.static_body
            self._space.add(
                arm,
                pymunk.PivotJoint(fixed, arm, (0, 0)),
                pymunk.DampedRotarySpring(fixed, arm, rest_angle=0, stiffness=170, damping=3.5),
                pymunk.RotaryLimitJoint(fixed, arm, -_LIMIT, _LIMIT),
            )
            self._arms[owner] = arm
        self._arms[owner].apply_impulse_at_local_point((8 * speed, 0), (0, -1))

    def angle(self, owner: Hashable) -> float:
        """In degrees, clockwise."""
        return math.degrees(self._arms[owner].angle) if owner in self._arms else 0

    def update(self, seconds: float) -> None:
        if self._arms:
            self._space.step(seconds)
