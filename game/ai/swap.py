"""Playing under the swap rule: open with a move that leaves the game even, and take over any better one."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.ai.analysis import assess, assess_budget
from game.ai.budget import Budget, Meter
from game.ai.levels import budget_of
from game.match import Match

OPENINGS_WEIGHED = 16
_LOOKS_FOR_AN_OPENING = 2


def _nodes(match: Match[Any], level: int) -> int:
    return min(budget_of(level, match).nodes, assess_budget(match).nodes)


def should_swap(match: Match[Any], level: int, meter: Callable[[Budget], Meter] = Meter) -> bool:
    """For the seat to move, after the first move."""
    return assess(match, meter(Budget(nodes=_nodes(match, level)))).shares[match.seat] < 0.5


def even_opening(match: Match[Any], level: int, seed: int, meter: Callable[[Budget], Meter] = Meter) -> int:
    """The opponent will take the better side, so the best first move is the one that makes the least difference."""
    moves = Random(seed).sample(sorted(match.legal), min(OPENINGS_WEIGHED, len(match.legal)))
    budget = Budget(nodes=max(1, _LOOKS_FOR_AN_OPENING * _nodes(match, level) // len(moves)))

    def unevenness(move: int) -> tuple[float, int]:
        after = match.copy()
        after.play(move)
        if after.outcome:
            return -1 if after.outcome.winners == (match.seat,) else 1, 0
        assessment = assess(after, meter(budget))
        return abs(assessment.shares[match.seat] - 0.5), -(assessment.turns or 0)

    return min(moves, key=unevenness)
