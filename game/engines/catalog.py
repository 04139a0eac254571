"""Every game by its id. A new game's engine is entered here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.engines import kairai, swipe, tiles
from game.engines.avoid import Avoid
from game.engines.base import Game
from game.engines.four_in_a_row_void import FourInARowVoid
from game.engines.options import Option, Recipe, settle_options
from game.engines.reasons import RulesError
from game.engines.tic_tac_void import TicTacVoid
from game.engines.void import Void
from game.engines.zbg import rules as zbg

AnyGame = Game[Any]


@dataclass(frozen=True)
class Entry:
    engine: Callable[[Recipe], AnyGame]
    options: tuple[Option, ...]
    needs_roster: bool = False


GAMES = {
    "swipe": Entry(swipe.Swipe, swipe.OPTIONS),
    "kairai": Entry(kairai.Kairai, kairai.OPTIONS),
    "void": Entry(Void, tiles.OPTIONS),
    "tic-tac-void": Entry(TicTacVoid, tiles.OPTIONS),
    "avoid": Entry(Avoid, tiles.OPTIONS),
    "four-in-a-row-void": Entry(FourInARowVoid, tiles.OPTIONS),
    "zbg": Entry(zbg.Zbg, zbg.OPTIONS, needs_roster=True),
}


def find_game(typed: str) -> str:
    """A game's id in its one spelling."""
    game = typed.strip().lower()
    if game not in GAMES:
        raise RulesError(
            "there is no game {game!r}: the games are {allowed}", game=typed[:40], allowed=", ".join(GAMES)
        )
    return game


def build_game(recipe: Recipe) -> AnyGame:
    """The game, with its options checked. `storage.games.load_game` also finds the roster where one is needed."""
    game = find_game(recipe.game)
    return GAMES[game].engine(Recipe(game, settle_options(game, GAMES[game].options, recipe.options), recipe.roster))
