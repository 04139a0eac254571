"""Each game's reasoner."""

from typing import Any

from game.ai.reasons.base import Reasoner
from game.engines.catalog import AnyGame, modules_in

_MODULES = modules_in("game.ai.reasons")


def reasoner_for(game: AnyGame) -> Reasoner[Any]:
    reasoner: Reasoner[Any] = _MODULES[game.id].make_reasoner(game) if game.id in _MODULES else Reasoner(game)
    return reasoner
