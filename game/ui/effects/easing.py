"""Curves from 0 to 1."""

import math


def portion(progress: float, start: float, end: float) -> float:
    """How far through the stretch from `start` to `end`, held at 0 before it and at 1 after."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def accelerate(progress: float) -> float:
    return progress * progress


def settle(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def arch(progress: float) -> float:
    """Up to 1 and back to 0."""
    return 4 * progress * (1 - progress)


def pulse(seconds: float, period: float = 1.2) -> float:
    return 0.5 - 0.5 * math.cos(math.tau * seconds / period)


def wobble(seconds: float) -> float:
    """A shake that has died away after half a second."""
    return math.cos(32 * seconds) * (1 - portion(seconds, 0, 0.5)) ** 2
