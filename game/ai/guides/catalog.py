"""Each game's guide, from `make_guide` in the module here that is named for it. A game needs none to be played."""

from collections.abc import Callable
from typing import Any

from game.ai.budget import Meter
from game.ai.guides.base import Guide
from game.ai.tactics.base import Tactics
from game.engines.base import Game
from game.engines.catalog import modules_in

GUIDES: dict[str, Callable[[Any, Any, Meter], Guide[Any]]] = {
    game_id: module.make_guide for game_id, module in modules_in("game.ai.guides").items()
}


def guide_for(game: Game[Any], root: Any, meter: Meter) -> Guide[Any]:
    return GUIDES[game.id](game, root, meter) if game.id in GUIDES else Guide(Tactics(game))
