"""A game with a ceremony of its own before play has a `PREGAME`, in the module here that is named for it."""

from game.engines.catalog import modules_in
from game.features.setup.pregames.base import Pregame

PREGAMES: dict[str, Pregame] = {game: module.PREGAME for game, module in modules_in(__name__).items()}
