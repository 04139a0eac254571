"""Every game by its id. A new game is one line here: each layer finds its own part by that id."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from game.engines.base import Game
from game.engines.options import Option, Recipe, settle_options
from game.engines.reasons import RulesError, shortened

AnyGame = Game[Any]


@dataclass(frozen=True)
class Entry:
    engine: Callable[[Recipe], AnyGame]
    options: tuple[Option, ...]
    needs_roster: bool = False


def _entry(engine: str, options_in: str = "", needs_roster: bool = False) -> Entry:
    """The engine is a class in this package. `OPTIONS` is in the same module, unless it is shared."""
    module, _, name = engine.rpartition(".")
    rules, options = (import_module(f"game.engines.{part}") for part in (module, options_in or module))
    return Entry(getattr(rules, name), options.OPTIONS, needs_roster)


GAMES = {
    "swipe": _entry("swipe.Swipe"),
    "kairai": _entry("kairai.Kairai"),
    "void": _entry("void.Void", options_in="tiles"),
    "tic-tac-void": _entry("tic_tac_void.TicTacVoid", options_in="tiles"),
    "avoid": _entry("avoid.Avoid", options_in="tiles"),
    "four-in-a-row-void": _entry("four_in_a_row_void.FourInARowVoid", options_in="tiles"),
    "zbg": _entry("zbg.rules.Zbg", needs_roster=True),
}


def module_name(game: str) -> str:
    return game.replace("-", "_")


def module_for(game: str, package: str) -> ModuleType:
    """A game's part in a layer's own package, such as its words or its board."""
    return import_module(f"{package}.{module_name(game)}")


def modules_in(package: str) -> dict[str, ModuleType]:
    """The same for an optional part, of every game that has one."""
    return {game: module_for(game, package) for game in GAMES if find_spec(f"{package}.{module_name(game)}")}


def find_game(typed: str) -> str:
    """A game's id in its one spelling."""
    game = typed.strip().lower()
    if game not in GAMES:
        raise RulesError(
            "there is no game {game!r}: the games are {allowed}", game=shortened(typed), allowed=", ".join(GAMES)
        )
    return game


def build_game(recipe: Recipe) -> AnyGame:
    """The game, with its options checked. `storage.games.load_game` also finds the roster where one is needed."""
    game = find_game(recipe.game)
    return GAMES[game].engine(Recipe(game, settle_options(game, GAMES[game].options, recipe.options), recipe.roster))
