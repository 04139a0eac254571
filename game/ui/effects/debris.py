"""Things thrown about the stage: gears, sparks and confetti, which bounce off the pieces."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pymunk
from pygame import Vector2

from game.shell.canvas import Canvas
from game.shell.images import SHARDS, shard_way

MOST_BODIES = 64
GRAVITY = 2400
_FADE_SECONDS = 0.25
_GHOST_SECONDS = 0.12


@dataclass
class _Thrown:
    body: pymunk.Body
    shape: pymunk.Circle
    sprite: str
    width: float
    life: float
    age: float = 0
    shard: int | None = None
    """Which piece of the sprite it is, if not the whole."""


class Debris:
    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._space.gravity = (0, GRAVITY)
        self._thrown: list[_Thrown] = []
        self._obstacles: list[pymunk.Shape] = []

    def __len__(self) -> int:
        return len(self._thrown)

    def set_obstacles(self, centres: Iterable[Vector2], radius: float) -> None:
        self._space.remove(*self._obstacles)
        self._obstacles = [pymunk.Circle(self._space.static_body, radius, (at.x, at.y)) for at in centres]
        for obstacle in self._obstacles:
            obstacle.elasticity = 0.9
            obstacle.friction = 0.4
        self._space.add(*self._obstacles)

    def _throw(self, sprite: str, at: Vector2, width: float, speed: float, life: float) -> None:
        """Flings something upwards and outwards. At the limit, the oldest thing makes way."""
        if len(self._thrown) >= MOST_BODIES:
            self._remove(self._thrown[0])
        radius = width * 0.35
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
        velocity = Vector2(0, -speed * random.uniform(0.6, 1.2)).rotate(random.uniform(-60, 60))
        body.position = (at.x, at.y)
        body.velocity = (velocity.x, velocity.y)
        body.angular_velocity = random.uniform(-9, 9)
        shape = pymunk.Circle(body, radius)
        # It starts inside the piece that it came from, so it collides only once it has flown clear.
        shape.elasticity = 0.6
        shape.friction = 0.4
        shape.sensor = True
        self._space.add(body, shape)
        self._thrown.append(_Thrown(body, shape, sprite, width, life))

    def burst(self, at: Vector2, kinds: Sequence[str], count: int, width: float, speed: float, life: float = 1) -> None:
        for number in range(count):
            sprite = f"debris/{kinds[number % len(kinds)]}"
            self._throw(sprite, at, width, speed, life * random.uniform(0.7, 1.1))

    def shatter(self, sprite: str, at: Vector2, width: float, push: Vector2) -> None:
        """The sprite breaks into pieces, which are pushed that way and clatter down onto a ledge where it stood."""
        foot = at.y + 0.42 * width
        ledge = pymunk.Segment(self._space.static_body, (at.x - 0.7 * width, foot), (at.x + 0.7 * width, foot), 4)
        ledge.elasticity = 0.6
        ledge.friction = 1
        self._obstacles.append(ledge)
        self._space.add(ledge)
        for number in range(SHARDS):
            way = shard_way(number)
            self._throw(sprite, at + way * width, 0.36 * width, 0, random.uniform(1.1, 1.4))
            piece = self._thrown[-1]
            piece.shard, piece.width = number, width
            velocity = (way * 5 + push + Vector2(0, -3)) * width
            piece.body.velocity = (velocity.x, velocity.y)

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
            if thrown.age > thrown.life:
                self._remove(thrown)

    def draw(self, canvas: Canvas) -> None:
        for thrown in self._thrown:
            at = Vector2(*(thrown.body.position + thrown.body.velocity * canvas.ahead))
            if canvas.stage.whole.inflate(6 * thrown.shape.radius, 6 * thrown.shape.radius).collidepoint(at):
                # Coarse angles are not seen in a spinning scrap, and keep its pictures few.
                angle = math.degrees(thrown.body.angle) // 15 * 15
                alpha = (thrown.life - thrown.age) / _FADE_SECONDS
                if thrown.shard is None:
                    canvas.sprite(thrown.sprite, at, thrown.width, angle=angle, alpha=alpha)
                else:
                    canvas.shard(thrown.sprite, thrown.shard, at, thrown.width, angle % 360, alpha)
