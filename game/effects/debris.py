"""Things thrown about the stage: gears and sparks that bounce off the pieces, and losers who tumble away."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import pymunk
from pygame import Vector2

from game.shell import theme
from game.shell.canvas import Canvas

MOST_BODIES = 64
GRAVITY = 2400
_FADE_SECONDS = 0.25
_GHOST_SECONDS = 0.12

Painter = Callable[[Canvas, Vector2, float, float], None]
"""Draws a body, given its centre, its angle in degrees and its opacity."""


@dataclass
class _Thrown:
    body: pymunk.Body
    shape: pymunk.Circle
    paint: Painter
    life: float
    age: float = 0


def sprite_painter(name: str, width: float) -> Painter:
    # Coarse angles are not seen in a spinning scrap, and keep its pictures few.
    return lambda canvas, at, angle, alpha: canvas.sprite(name, at, width, angle=angle // 15 * 15, alpha=alpha)


class Debris:
    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._space.gravity = (0, GRAVITY)
        self._random = random.Random()
        self._thrown: list[_Thrown] = []
        self._obstacles: list[pymunk.Shape] = []

    def __len__(self) -> int:
        return len(self._thrown)

    def set_obstacles(self, centres: Iterable[Vector2], radius: float) -> None:
        self._space.remove(*self._obstacles)
        self._obstacles = [pymunk.Circle(self._space.static_body, radius, (at.x, at.y)) for at in centres]
        for obstacle in self._obstacles:
            obstacle.elasticity, obstacle.friction = 0.9, 0.4
        self._space.add(*self._obstacles)

    def throw(self, paint: Painter, at: Vector2, radius: float, speed: float, life: float) -> None:
        """Flings something upwards and outwards. At the limit, the oldest thing makes way."""
        if len(self._thrown) >= MOST_BODIES:
            self._remove(self._thrown[0])
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
        velocity = Vector2(0, -speed * self._random.uniform(0.6, 1.2)).rotate(self._random.uniform(-60, 60))
        body.position, body.velocity = (at.x, at.y), (velocity.x, velocity.y)
        body.angular_velocity = self._random.uniform(-9, 9)
        shape = pymunk.Circle(body, radius)
        # It starts inside the piece that it came from, so it collides only once it has flown clear.
        shape.elasticity, shape.friction, shape.sensor = 0.6, 0.4, True
        self._space.add(body, shape)
        self._thrown.append(_Thrown(body, shape, paint, life))

    def burst(self, at: Vector2, kinds: Sequence[str], count: int, width: float, speed: float, life: float = 1) -> None:
        for number in range(count):
            painter = sprite_painter(f"debris/{kinds[number % len(kinds)]}", width)
            self.throw(painter, at, width * 0.35, speed, life * self._random.uniform(0.7, 1.1))

    def _remove(self, thrown: _Thrown) -> None:
        self._space.remove(thrown.body, thrown.shape)
        self._thrown.remove(thrown)

    def update(self, seconds: float) -> None:
        if not self._thrown:
            return
        self._space.step(seconds)
        for thrown in self._thrown.copy():
            thrown.age += seconds
            thrown.shape.sensor = thrown.age < _GHOST_SECONDS
            if thrown.age > thrown.life or thrown.body.position.y > 2 * theme.STAGE.height:
                self._remove(thrown)

    def draw(self, canvas: Canvas) -> None:
        for thrown in self._thrown:
            at = Vector2(*(thrown.body.position + thrown.body.velocity * canvas.ahead))
            if canvas.bounds.inflate(6 * thrown.shape.radius, 6 * thrown.shape.radius).collidepoint(at):
                thrown.paint(canvas, at, math.degrees(thrown.body.angle), (thrown.life - thrown.age) / _FADE_SECONDS)
