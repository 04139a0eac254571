"""Which of the theme's seat colours and shapes a seat has."""

from game.engines.catalog import AnyGame
from game.engines.zbg.rules import Zbg


def hue(game: AnyGame, seat: int) -> int:
    """Its own, except that an army keeps the colour of its livery whichever moves first."""
    return int(game.armies[seat] == "black") if isinstance(game, Zbg) else seat
