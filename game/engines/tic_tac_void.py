"""Tic Tac Void: tiles are placed as in Void, but a four wins, and failing that the most threes."""

from game.engines.options import Recipe
from game.engines.void import Void


class TicTacVoid(Void):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, counts_lines=True)
