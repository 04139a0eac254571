"""The computer's fixed ratings, from the matches in `levels/anchors.toml`."""

import tomllib
from functools import cache
from itertools import pairwise

from game.core.people import STRENGTHS
from game.core.rating import lead_for
from game.engines.options import Table
from game.storage.files import read_text
from game.storage.paths import asset_folder

LEVEL_1 = 800
"""In every game."""
_BORROWED_GAMES = 4
_LEAST_STEP = 10
_LEAST_SKILL = 0.2


@cache
def _matches(seats: int) -> dict[str, Table]:
    """For each game, and each pair of strengths: the games played, and the stronger side's points.

    A pair too far apart to meet has two such scores instead, against a rung between them.
    """
    return dict(tomllib.loads(read_text(asset_folder("levels") / "anchors.toml")).get(f"seats-{seats}", {}))


def _pairs(seats: int) -> dict[str, list[float]]:
    pairs = {pair: [*map(float, pair.split("-"))] for matches in _matches(seats).values() for pair in matches}
    return dict(sorted(pairs.items(), key=lambda item: item[1]))


def _score(*played: Table) -> float:
    """With a win and a loss added, since a clean sweep shows no finite lead."""
    return float((sum(each["points"] for each in played) + 1) / (sum(each["games"] for each in played) + 2))


def _lead(game: str, seats: int, pair: str) -> float:
    """A few games at the score of all games steady a short match, and stand in for a game that has played none."""
    own = _matches(seats).get(game, {}).get(pair, {"points": 0, "games": 0})
    if "games" not in own:
        return sum(lead_for(_score(with_the_rung)) for with_the_rung in own.values())
    usual = _score(*(matches[pair] for matches in _matches(seats).values() if "games" in matches.get(pair, {})))
    return lead_for((own["points"] + _BORROWED_GAMES * usual) / (own["games"] + _BORROWED_GAMES))


@cache
def _steps(game: str) -> list[tuple[float, float]]:
    """Each strength that has played, with its rating."""
    steps = [(STRENGTHS[0], float(LEVEL_1))]
    for pair, (_weaker, stronger) in _pairs(2).items():
        steps.append((stronger, steps[-1][1] + max(_LEAST_STEP, _lead(game, 2, pair))))
    return steps


def anchor(game: str, strength: float) -> float:
    """The rating of a level, or of an even match between two."""
    for (weaker, low), (stronger, high) in pairwise(_steps(game)):
        if strength <= stronger:
            return low + (high - low) * (strength - weaker) / (stronger - weaker)
    return _steps(game)[-1][1]


def strength_for(game: str, points: float) -> float:
    """Of the opponent that is nearest to that rating."""
    return min(STRENGTHS, key=lambda strength: abs(anchor(game, strength) - points))


@cache
def skill_share(game: str, seats: int) -> float:
    """How much of a lead between two players still tells with so many seats."""
    if seats == 2 or not (pairs := _pairs(seats)):
        return 1
    for_two = sum(anchor(game, stronger) - anchor(game, weaker) for weaker, stronger in pairs.values())
    return max(_LEAST_SKILL, min(1, sum(_lead(game, seats, pair) for pair in pairs) / for_two))
