"""The evening's results, which follow each player from seat to seat and from game to game."""

from collections.abc import Hashable

from game.core.people import Person, Player
from game.core.result import Result


def _identity(player: Player) -> Hashable:
    if isinstance(player, Person):
        return player
    return player.stands_in_for or ("even" if player.even else player.level, player.number, player.name)


def _meeting(result: Result) -> Hashable:
    return result.game, frozenset(_identity(seat.player) for seat in result.seats)


class Score:
    def __init__(self) -> None:
        self._results: list[Result] = []

    @property
    def games_played(self) -> int:
        return len(self._results)

    def wins(self, player: Player) -> int:
        return sum(_identity(player) in map(_identity, result.winners) for result in self._results)

    def note(self, result: Result) -> None:
        if not result.stakes.practice:
            self._results.append(result)

    def lost_quickly(self, person: Person, latest: Result, times: int) -> bool:
        """Whether they have, each of the last so many times that these players met in this game."""
        alike = [result for result in self._results if _meeting(result) == _meeting(latest)]
        losses = [result.quick and result.winners and person not in result.winners for result in alike[-times:]]
        return len(losses) == times and all(losses)

    def reset(self) -> None:
        self._results.clear()
