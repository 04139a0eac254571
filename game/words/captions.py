"""Each game for a passer-by."""

from game.engines.catalog import GAMES
from game.words.games import words_of
from game.words.games.parts import Caption

__all__ = ["PRIMERS", "Caption"]

PRIMERS = {game: words_of(game).primer for game in GAMES}
