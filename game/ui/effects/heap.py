"""The title's heap of toys, which can be grabbed and tossed."""

import math
import random
from dataclasses import dataclass

import pymunk
from pygame import FRect, Vector2

from game.ui.effects.debris import GRAVITY

_TOP_SPEED = 2600
_AUDIBLE_SPEED = 260
_RESTING_SPEED = 40


@dataclass
class Toy:
    name: str
    radius: float
    body: pymunk.Body
    since_bump: float = 9

    def centre(self, ahead: float) -> Vector2:
        return Vector2(*(self.body.position + self.body.velocity * (0 if self.body.is_sleeping else ahead)))

    @property
    def angle(self) -> float:
        return math.degrees(self.body.angle)


class Heap:
    def __init__(self, pen: FRect) -> None:
        """Toys stay between the pen's sides and above its bottom."""
        self._pen = pen
        self._space = pymunk.Space()
        self._space.gravity = (0, GRAVITY)
        self._space.damping = 0.7
        self._space.sleep_time_threshold = 0.3
        self._space.idle_speed_threshold = _RESTING_SPEED
        self.toys: list[Toy] = []
        self.held: Toy | None = None
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._grip: pymunk.Constraint | None = None
        self._loudest = 0.0
        self._asleep = False
        thickness = 300
        walls = pen.inflate(2 * thickness, 2 * thickness)
        corners = [(walls.left, -3000), walls.bottomleft, walls.bottomright, (walls.right, -3000)]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            wall = pymunk.Segment(self._space.static_body, start, end, thickness)
            wall.friction = 0.9
            wall.elasticity = 0.7
            self._space.add(wall)
        self._space.on_collision(post_solve=self._bumped)

    def add(self, name: str, radius: float, at: Vector2) -> None:
        body = pymunk.Body(radius / 50, pymunk.moment_for_circle(radius / 50, 0, radius))
        body.position = (at.x, at.y)
        shape = pymunk.Circle(body, radius)
        shape.friction = 0.9
        shape.elasticity = 0.45
        # Like a roly-poly doll, each rights itself.
        upright = pymunk.DampedRotarySpring(self._space.static_body, body, 0, 60 * radius**2, 5 * radius**2)
        self._space.add(body, shape, upright)
        self.toys.append(Toy(name, radius, body))
        self._asleep = False

    def _bumped(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        for toy in self.toys:
            if arbiter.is_first_contact and toy.body in arbiter.bodies:
                speed = arbiter.total_impulse.length / toy.body.mass
                if speed > _AUDIBLE_SPEED:
                    toy.since_bump = 0
                    self._loudest = max(self._loudest, speed / _TOP_SPEED)

    def grab(self, at: Vector2) -> bool:
        self.let_go()
        self.held = next((toy for toy in reversed(self.toys) if toy.centre(0).distance_to(at) < 1.2 * toy.radius), None)
        if self.held:
            self.drag(at)
            self._grip = pymunk.PivotJoint(self._hand, self.held.body, (at.x, at.y))
            self._grip.max_force = 60000 * self.held.body.mass
            self._grip.error_bias = 0.75**60
            self._space.add(self._grip)
            self._asleep = False
        return self.held is not None

    def drag(self, to: Vector2) -> None:
        self._hand.position = (min(max(to.x, self._pen.left), self._pen.right), min(to.y, self._pen.bottom))

    def let_go(self) -> None:
        if self._grip:
            self._space.remove(self._grip)
        self.held = self._grip = None

    def toss(self, count: int = 1) -> None:
        self._asleep = False
        for toy in random.sample(self.toys, min(count, len(self.toys))):
            toy.body.velocity = (random.uniform(-500, 500), -random.uniform(1100, 1700))
            toy.body.angular_velocity = random.uniform(-20, 20)

    def update(self, seconds: float) -> float:
        """Returns how hard the hardest bump in this step was, from 0 to about 1."""
        self._loudest = 0.0
        for toy in self.toys:
            toy.since_bump += seconds
        if self._asleep:
            return 0
        for _ in range(2):
            self._space.step(seconds / 2)
        self._asleep = all(toy.body.is_sleeping for toy in self.toys)
        for toy in self.toys:
            if toy.body.velocity.length > _TOP_SPEED:
                toy.body.velocity = toy.body.velocity.scale_to_length(_TOP_SPEED)
        return self._loudest
