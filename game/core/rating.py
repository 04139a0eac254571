"""Ratings, by Glickman's Glicko, on the scale of chess: 400 points more are odds of ten to one.

>>> won, fixed = rated([Rating(), Rating.fixed(1000)], places=[1, 2])
>>> won.points > Rating().points, fixed.points
(True, 1000)
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

POINTS_PER_LOGIT = 400 / math.log(10)
FIRST_POINTS = 1000
FIRST_DOUBT = 400
PROVISIONAL_DOUBT = 200
_DRIFT = 20
"""The doubt that each game adds, since people improve."""
_POINTS_FOR_A_RUN = 100
_GAMES_IN_A_TREND = 8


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
        return f"{self.points:.0f}?" if self.is_provisional else f"{self.points:.0f}"


def rated(ratings: Sequence[Rating], places: Sequence[int], skill: float = 1) -> list[Rating]:
    """After one game between any number of players. The lowest place is the best, and equal places are a draw.

    `skill` is the share of a difference in rating that tells in this game. At a crowded table it is under 1.
    """
    after = []
    for seat, own in enumerate(ratings):
        others = [other for other in range(len(ratings)) if other != seat]
        meetings = [(ratings[other], score_against(places[seat], places[other])) for other in others]
        after.append(_updated(own, meetings, skill) if own.doubt else own)
    return after


def score_against(place: int, other_place: int) -> float:
    if place == other_place:
        return 0.5
    return 1 if place < other_place else 0


def _updated(own: Rating, meetings: Sequence[tuple[Rating, float]], skill: float) -> Rating:
    """Only the opponent's doubt flattens the odds. If one's own did too, ratings would spread beyond the scale."""
    precision = 1 / (own.doubt**2 + _DRIFT**2)
    surprise = 0.0
    for other, score in meetings:
        flattening = math.sqrt(1 + 3 * (skill * other.doubt / POINTS_PER_LOGIT / math.pi) ** 2)
        slope = skill / POINTS_PER_LOGIT / flattening
        expected = 1 / (1 + math.exp(slope * (other.points - own.points)))
        precision += slope**2 * expected * (1 - expected)
        surprise += slope * (score - expected)
    return Rating(own.points + surprise / precision, math.sqrt(1 / precision))


def present_form(ratings: Sequence[Rating]) -> float:
    """From the rating after each game. A rating trails someone who is improving, so this runs ahead of it.

    >>> present_form([]), present_form([Rating(900), Rating(950), Rating(990), Rating(1020)])
    (1000.0, 1230.0)
    """
    points = [FIRST_POINTS, *(rating.points for rating in ratings)]
    ways = [1 if after > before else -1 for before, after in pairwise(points)]
    run = list(takewhile(lambda way: way == ways[-1], reversed(ways)))
    trend = points[-1] - points[-1 - min(_GAMES_IN_A_TREND, len(ratings))]
    return points[-1] + trend / 2 + _POINTS_FOR_A_RUN * sum(run[1:])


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
