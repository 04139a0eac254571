"""The guide to Kairai: where the pieces stand, and the specials that are left."""

from typing import Final

from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.guides.sliding import SlidingGuide, Weights
from game.ai.tactics.kairai import KairaiTactics
from game.engines.kairai import Kairai
from game.engines.sliding import SlidingState
from game.engines.vectors import vector

WEIGHTS: Final = Weights([0, -45, 35, 150, 185, 0], [0, 30, 20, 80, 80, 0], leader_exit=35, blocked=-55)
USES: Final = vector([20 * (uses & 3) + 20 * (uses >> 2 & 3) + 50 * (uses >> 4) for uses in range(32)])


class KairaiGuide(SlidingGuide):
    def __init__(self, game: Kairai) -> None:
        super().__init__(KairaiTactics(game), WEIGHTS)

    def lead(self, state: SlidingState, seat: i64) -> i64:
        uses = USES[state.specials >> 5 * seat & 31] - USES[state.specials >> 5 - 5 * seat & 31]
        return super().lead(state, seat) + uses


def make_guide(game: Kairai, root: SlidingState, meter: Meter) -> KairaiGuide:
    return KairaiGuide(game)
