"""Playing under the swap rule: open with a move that leaves the game even, and take over any better one."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.ai.analysis import assess
from game.ai.budget import Budget, Meter
from game.ai.levels import LEVELS, budget_of
from game.match import Match

OPENINGS_WEIGHED = 16
OPENINGS_WEIGHED_AGAIN = 4
GLANCES_IN_A_LOOK = 8
JUDGING_LEVEL = 4
"""A weaker level's search takes some of the strongest first moves for even ones."""


def _nodes(match: Match[Any], level: int) -> int:
    return budget_of(level if LEVELS[level].is_gentle else JUDGING_LEVEL, match).nodes


def should_swap(match: Match[Any], level: int, meter: Callable[[Budget], Meter] = Meter) -> bool:
    """For the seat to move, after the first move."""
    return assess(match, meter(Budget(nodes=_nodes(match, level)))).shares[match.seat] < 0.5


def even_opening(match: Match[Any], level: int, seed: int, meter: Callable[[Budget], Meter] = Meter) -> int:
    """The opponent will take the better side, so the best first move is the one that makes the least difference."""
    moves = Random(seed).sample(sorted(match.legal), min(OPENINGS_WEIGHED, len(match.legal)))
    look = _nodes(match, level)

    def unevenness(move: int, nodes: int) -> tuple[float, int]:
        after = match.copy()
        after.play(move)
        if after.outcome:
            return -1 if after.outcome.winners == (match.seat,) else 1, 0
        assessment = assess(after, meter(Budget(nodes=nodes)))
        return abs(assessment.shares[match.seat] - 0.5), -(assessment.turns or 0)

    moves.sort(key=lambda move: unevenness(move, look // GLANCES_IN_A_LOOK))
    return min(moves[:OPENINGS_WEIGHED_AGAIN], key=lambda move: unevenness(move, look))
