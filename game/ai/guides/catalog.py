"""Each game's guide. A game that is not entered here is still played, by its rules alone."""

from typing import Any

from game.ai.budget import Meter
from game.ai.guides.avoid import AvoidGuide
from game.ai.guides.base import Guide
from game.ai.guides.four_in_a_row_void import FourInARowGuide
from game.ai.guides.kairai import KairaiGuide
from game.ai.guides.swipe import SwipeGuide
from game.ai.guides.tic_tac_void import TicTacVoidGuide
from game.ai.guides.void import VoidGuide
from game.ai.guides.zbg import ZbgGuide
from game.ai.tactics.base import Tactics
from game.ai.tactics.void import VoidTactics
from game.engines.avoid import Avoid
from game.engines.base import Game
from game.engines.four_in_a_row_void import FourInARowVoid
from game.engines.kairai import Kairai
from game.engines.swipe import Swipe
from game.engines.void import Void
from game.engines.zbg.rules import Zbg


def guide_for(game: Game[Any], root: Any, meter: Meter) -> Guide[Any]:
    if isinstance(game, Swipe):
        return SwipeGuide(game)
    if isinstance(game, Kairai):
        return KairaiGuide(game)
    if isinstance(game, Void):
        return TicTacVoidGuide(game) if game.counts_lines else VoidGuide(VoidTactics(game))
    if isinstance(game, Avoid):
        return AvoidGuide(game, meter, root)
    if isinstance(game, FourInARowVoid):
        return FourInARowGuide(game, root)
    if isinstance(game, Zbg):
        return ZbgGuide(game)
    return Guide(Tactics(game))
