"""The guide to Swipe."""

from typing import Final

from game.ai.budget import Meter
from game.ai.guides.sliding import SlidingGuide, Weights
from game.ai.tactics.swipe import SwipeTactics
from game.engines.sliding import ALL_SLIDES, SlidingState
from game.engines.swipe import Swipe

STRAIGHT_WEIGHTS: Final = Weights([0, 35, 70, 75, 150, 0], [0, 15, 0, 80, 45, 0], leader_exit=10, blocked=-35)
DIAGONAL_WEIGHTS: Final = Weights([0, -50, 50, 175, 195, 0], [0, 55, 60, 120, 120, 0], leader_exit=40, blocked=-85)


class SwipeGuide(SlidingGuide):
    def __init__(self, game: Swipe) -> None:
        super().__init__(SwipeTactics(game), DIAGONAL_WEIGHTS if game.slides is ALL_SLIDES else STRAIGHT_WEIGHTS)


def make_guide(game: Swipe, root: SlidingState, meter: Meter) -> SwipeGuide:
    return SwipeGuide(game)
