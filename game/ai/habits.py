"""What a rival likes to do. A habit only tips the choice between moves that its level finds about as good."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from game.engines.events import ARRIVALS, TRAVELS, Did, Event
from game.match import Match

Habit = Callable[[Match[Any], Event], bool]
"""Whether that event, of a move from the match's position, shows it."""
_LONG_SLIDE: Final = 3


def _last_deed(match: Match[Any]) -> Event | None:
    """The opponent's, if it was the opponent who moved last."""
    events = match.last_events()
    return events[0] if events and events[0].piece.seat != match.seat else None


def _long_slides(match: Match[Any], event: Event) -> bool:
    return event.did is Did.SLID and match.game.grid.distance(event.origin, event.target) >= _LONG_SLIDE


def _diagonal_slides(match: Match[Any], event: Event) -> bool:
    return event.did is Did.SLID and match.game.grid.way(event.origin, event.target) % 2 == 1


def _copying(match: Match[Any], event: Event) -> bool:
    last = _last_deed(match)
    return last is not None and event.did is Did.PLACED and event.piece.kind == last.piece.kind


def _crowding(match: Match[Any], event: Event) -> bool:
    last = _last_deed(match)
    return (
        last is not None
        and event.did in ARRIVALS | TRAVELS
        and match.game.grid.distance(event.target, last.target) == 1
    )


def _blocking(match: Match[Any], event: Event) -> bool:
    """It stops right beside the other leader."""
    if event.did is not Did.SLID:
        return False
    layout = match.game.layout(match.state)
    leaders = (at for at, (piece,) in layout.items() if piece.kind == "leader" and piece.seat != match.seat)
    return any(match.game.grid.distance(event.target, leader) == 1 for leader in leaders)


def _using(kind: str) -> Habit:
    def habit(match: Match[Any], event: Event) -> bool:
        is_chosen = event.did in (ARRIVALS | TRAVELS | {Did.SHOT}) - {Did.FOLLOWED}
        return is_chosen and event.piece.kind == kind and event.piece.seat == match.seat

    return habit


def _diagonals(match: Match[Any], event: Event) -> bool:
    return event.did is Did.PLACED and event.piece.facing % 2 == 1


def _stacking(match: Match[Any], event: Event) -> bool:
    return event.did is Did.JOINED


HABITS: Final[dict[str, Habit]] = {
    "long slides": _long_slides,
    "copying": _copying,
    "knights": _using("knight"),
    "paratrooper": _using("paratrooper"),
    "stacking": _stacking,
    "diagonals": _diagonals,
    "crowding": _crowding,
    "lead machine": _using("a"),
    "blocking": _blocking,
    "diagonal slides": _diagonal_slides,
}


def shows_habit(habit: str, match: Match[Any], move: int) -> bool:
    return any(HABITS[habit](match, event) for event in match.game.events(match.state, move))


def habitual(habit: str, match: Match[Any], moves: Sequence[int]) -> set[int]:
    """Empty for no habit."""
    return {move for move in moves if habit and shows_habit(habit, match, move)}
