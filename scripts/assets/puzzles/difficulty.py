"""A puzzle's rating, estimated from how much there is to see. It has not been fitted to people."""

import math
from collections.abc import Sequence
from typing import Any

from game.ai.analysis import fatal_moves, tactics_of
from game.ai.goals import count_ideas
from game.ai.reasons.lines import after
from game.match import Match
from game.words.goal import Goal

EASIEST, PER_BIT, PER_MOVE, PER_MOVE_FORESEEN = 400, 70, 120, 330
# The share of the search among the moves that is left, once the eye has been drawn to the right ones.
WINNING, FORCING, QUIET = 0.35, 0.6, 1.0


def _bits(match: Match[Any], move: int) -> float:
    then, tactics, seat = after(match, move), tactics_of(match), match.seat
    forces = fatal_moves(tactics, then.state, seat, 1 - seat) or fatal_moves(tactics, match.state, 1 - seat, seat)
    return math.log2(count_ideas(match, match.legal)) * (WINNING if then.outcome else FORCING if forces else QUIET)


def rating_of(match: Match[Any], goal: Goal, line: Sequence[int]) -> int:
    """Each of the solver's moves adds to it: the more for having more moves beside it, and for being quiet."""
    positions = [after(match, *line[:turn]) for turn in range(len(line))]
    bits = sum(_bits(at, move) for at, move in zip(positions, line, strict=True) if at.seat == match.seat)
    depth = PER_MOVE_FORESEEN * (goal.moves - 1) + PER_MOVE if goal.defends else PER_MOVE * (goal.moves - 1)
    return 10 * round((EASIEST + PER_BIT * bits + depth) / 10)
