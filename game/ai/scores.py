"""The scale on which positions are scored, and a finished game's shares."""

import math
from typing import Final

from game.engines.reasons import Outcome

WIN: Final = 30_000
"""The score of a game that is won now. Each turn still to go takes one off."""
DECIDED: Final = WIN - 1000
POINTS_PER_LOGIT: Final = 250


def score_for_share(share: float, seats: int) -> int:
    """
    >>> score_for_share(0.25, seats=4), score_for_share(0.73, seats=2)
    (0, 249)
    """
    share = min(max(share, 0.001), 0.999)
    return round(POINTS_PER_LOGIT * math.log(share / (1 - share) * (seats - 1)))


def share_for_score(score: int, seats: int) -> float:
    """
    >>> share_for_score(0, seats=4), round(share_for_score(249, seats=2), 2)
    (0.25, 0.73)
    """
    return 1 / (1 + (seats - 1) * math.exp(-score / POINTS_PER_LOGIT))


def lead_of(values: list[int], seat: int) -> int:
    """A seat's value less that of its best rival."""
    if len(values) == 2:
        return values[seat] - values[1 - seat]
    return values[seat] - max(values[:seat] + values[seat + 1 :])


def shares_of(outcome: Outcome, seats: int) -> list[float]:
    winners = outcome.winners or tuple(range(seats))
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(seats)]
