"""Ratings, by openskill's Bradley–Terry model, on the scale of chess: 400 points more are odds of ten to one.

>>> won, fixed = rated([Rating(), Rating.fixed(1000)], places=[1, 2])
>>> won.points > Rating().points, fixed.points
(True, 1000)
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

POINTS_PER_LOGIT = 400 / math.log(10)
FIRST_POINTS, FIRST_DOUBT = 1000, 400
PROVISIONAL_DOUBT = 200
_DRIFT = 25
"""The doubt that each game adds, since people improve."""
_POINTS_FOR_A_RUN = 150


@dataclass(frozen=True)
class Rating:
    points: float = FIRST_POINTS
    doubt: float = FIRST_DOUBT
    """One standard deviation. With none, no result moves it."""

    @classmethod
    def fixed(cls, points: float) -> "Rating":
        return cls(points, 0)

    @property
    def is_provisional(self) -> bool:
        return self.doubt > PROVISIONAL_DOUBT

    def __str__(self) -> str:
        return f"{self.points:.0f}{'?' * self.is_provisional}"


@cache
def _model(skill: float) -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # Loading it would slow every start.

    # The default gamma keeps the doubt high for hundreds of games. With 1 it falls as Glicko's does.
    return BradleyTerryFull(beta=POINTS_PER_LOGIT / math.sqrt(2) / skill, tau=_DRIFT, gamma=lambda *_: 1.0)


def rated(ratings: Sequence[Rating], places: Sequence[int], skill: float = 1) -> list[Rating]:
    """After one game between any number of players. The lowest place is the best, and equal places are a draw.

    `skill` is the share of a difference in rating that tells in this game. At a crowded table it is under 1.
    """
    model = _model(skill)
    teams = model.rate([[model.rating(each.points, each.doubt)] for each in ratings], [*map(float, places)])
    return [Rating(new.mu, new.sigma) if old.doubt else old for old, (new,) in zip(ratings, teams, strict=True)]


def present_form(ratings: Sequence[Rating]) -> float:
    """From the rating after each game. It runs ahead during a run of wins or losses, which the rating trails.

    >>> present_form([]), present_form([Rating(900), Rating(950), Rating(990), Rating(1020)])
    (1000, 1320)
    """
    points = [FIRST_POINTS, *(rating.points for rating in ratings)]
    ways = [1 if after > before else -1 for before, after in pairwise(points)]
    run = list(takewhile(lambda way: way == ways[-1], reversed(ways)))
    return points[-1] + _POINTS_FOR_A_RUN * sum(run[1:])


def expected_score(points: float, against: float) -> float:
    """
    >>> round(expected_score(1400, 1000), 3)
    0.909
    """
    return 1 / (1 + math.exp((against - points) / POINTS_PER_LOGIT))


def lead_for(score: float) -> float:
    """The points by which a player leads who scores that much.

    >>> round(lead_for(expected_score(1250, 1000)))
    250
    """
    return POINTS_PER_LOGIT * math.log(score / (1 - score))
