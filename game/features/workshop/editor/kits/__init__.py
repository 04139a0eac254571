"""How each family's positions are edited. Nothing here draws, and only the engine says what is possible."""

from typing import Any

from game.engines.catalog import AnyGame
from game.engines.sliding import SlidingGame
from game.engines.tiles import TileGame
from game.engines.zbg.rules import Zbg
from game.features.workshop.editor.kits.base import Kit
from game.features.workshop.editor.kits.sliding import SlidingKit
from game.features.workshop.editor.kits.tiles import TileKit
from game.features.workshop.editor.kits.zbg import ZbgKit


def kit_for(game: AnyGame) -> Kit[Any]:
    if isinstance(game, SlidingGame):
        return SlidingKit(game)
    if isinstance(game, TileGame):
        return TileKit(game)
    return ZbgKit(game) if isinstance(game, Zbg) else Kit(game)
