"""The rival in person beside the board, and the way that each comes on."""

import math

from pygame import FRect, Vector2

from game.shell import theme
from game.shell.canvas import Canvas
from game.ui.effects import easing
from game.ui.puppets import Pose, draw_puppet

ENTRANCE_SECONDS = 1.3


def _coming_on(role: str, progress: float, mood: str) -> tuple[Vector2, Pose]:
    """Its offset, in its own heights, and its pose."""
    left = 1 - easing.settle(progress)
    if role == "paratrooper":
        return Vector2(0.3 * math.sin(9 * progress) * left, -1.6 * left), Pose(mood, lean=20 * left, effort=4)
    if role == "infantry":
        skid = 1 - easing.overshoot(easing.portion(progress, 0, 0.6))
        return Vector2(2.4 * skid, 0), Pose(mood, lean=-18 * skid, effort=8)
    if role == "spy":
        return Vector2(0.5 * math.sin(7 * progress) * left, 0), Pose(mood, alpha=progress)
    if role == "guard":
        return Vector2(2 * (1 - progress), -0.25 * abs(math.sin(4 * math.pi * progress))), Pose(mood, effort=6)
    swell = max(0.1, easing.overshoot(progress))
    return Vector2(), Pose(mood, stretch=(swell, swell), effort=3)


def draw_rival(canvas: Canvas, rival: str, square: FRect, entered: float, mood: str, clock: float) -> None:
    """`entered` runs from 0 to 1."""
    offset, pose = _coming_on(rival.partition("-")[2], entered, mood) if entered < 1 else (Vector2(), Pose(mood))
    canvas.glow(square.center, Vector2(1.5 * square.width), theme.BRASS_LIGHT, 0.35)
    draw_puppet(canvas, rival, square.midbottom + offset * square.height, square.width, clock, pose)
