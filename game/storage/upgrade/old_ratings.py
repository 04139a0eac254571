"""Format 2 stored no rating, and worked each out like this. An upgrade keeps the ratings that it showed."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.core.rating import POINTS_PER_LOGIT, Rating, score_against

_STRENGTHS = (1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0)
_ANCHORS = {
    "swipe": (800.0, 1064.821, 1261.606, 1508.188, 1741.886, 2025.187, 2430.331, 2666.019, 3126.081),
    "kairai": (800.0, 1216.812, 1402.234, 1603.556, 1834.667, 2154.739, 2432.619, 2624.497, 2926.612),
    "void": (800.0, 879.795, 916.707, 1157.909, 1281.568, 1361.644, 1654.045, 1960.958, 2168.169),
    "tic-tac-void": (800.0, 960.465, 1065.002, 1263.99, 1436.447, 1641.68, 1794.67, 1868.044, 1938.896),
    "avoid": (800.0, 817.123, 914.256, 1160.838, 1194.475, 1355.269, 1471.665, 1650.135, 1952.251),
    "four-in-a-row-void": (800.0, 1034.625, 1231.411, 1531.882, 1669.226, 1896.534, 2079.191, 2257.662, 2624.874),
    "zbg": (800.0, 1195.597, 1439.611, 1941.855, 2141.184, 2440.528, 2633.624, 2940.537, 3147.748),
}
_SKILL = {
    "void": {3: 0.761163, 4: 0.826828},
    "tic-tac-void": {3: 0.954437, 4: 0.800262},
    "avoid": {3: 0.399174, 4: 0.233507},
    "four-in-a-row-void": {3: 0.518047, 4: 0.382416},
}
_DRIFT = 25


def old_anchor(game: str, strength: float) -> float:
    for (weaker, low), (stronger, high) in pairwise(zip(_STRENGTHS, _ANCHORS[game], strict=True)):
        if strength <= stronger:
            return low + (high - low) * (strength - weaker) / (stronger - weaker)
    return _ANCHORS[game][-1]


def old_rating_after(game: str, ratings: Sequence[Rating], places: Sequence[int], seat: int) -> Rating:
    """By Weng and Lin's Bradley–Terry model, with every pair compared."""
    luck = POINTS_PER_LOGIT / _SKILL.get(game, {}).get(len(ratings), 1)
    own = ratings[seat]
    variance = own.doubt**2 + _DRIFT**2
    gain = certainty = 0.0
    for other, rating in enumerate(ratings):
        if other != seat:
            spread = math.sqrt(variance + rating.doubt**2 + _DRIFT**2 + luck**2)
            expected = 1 / (1 + math.exp((rating.points - own.points) / spread))
            gain += variance / spread * (score_against(places[seat], places[other]) - expected)
            certainty += variance / spread**2 * expected * (1 - expected)
    return Rating(own.points + gain, math.sqrt(variance * max(1 - certainty, 0.0001)))
