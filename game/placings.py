"""The order in which players finish."""

from collections.abc import Sequence
from typing import Any

from game.engines.events import Did
from game.engines.reasons import Ending
from game.engines.tiles import TileGame
from game.match import Match


def ranked(merits: Sequence[Any]) -> list[int]:
    """The greatest comes first, and equals share a place.

    >>> ranked([3, 5, 3, 1])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > merit for other in merits) for merit in merits]


def placings(match: Match[Any]) -> list[int]:
    """Each seat's, in a game that is over. Behind the winners, more threes or a longer stay counts for more."""
    game, outcome = match.game, match.outcome
    assert outcome is not None
    if not outcome.winners:
        return [1] * game.seats
    events = (
        event for state, move in zip(match.states, match.moves, strict=False) for event in game.events(state, move)
    )
    gone = [event.piece.seat for event in events if event.did is Did.WENT_OUT]

    def merit(seat: int) -> tuple[int, int, int]:
        if seat in outcome.winners:
            return 1, 0, 0
        by_threes = outcome.ending in (Ending.THREES, Ending.STALLED_THREES)
        threes = len(game.lines_of(match.state, seat, 3)) if by_threes and isinstance(game, TileGame) else 0
        return 0, threes, gone.index(seat) if seat in gone else len(gone)

    return ranked([merit(seat) for seat in range(game.seats)])
