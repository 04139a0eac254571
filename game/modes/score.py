"""The evening's results, which follow each player from seat to seat and from game to game."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.people import Person, Player
from game.referee import Referee


def _identity(player: Player) -> Hashable:
    if isinstance(player, Person):
        return player
    return "even" if player.even else player.level, player.id, player.name, player.stands_in_for


@dataclass(frozen=True)
class _Result:
    game: str
    players: frozenset[Hashable]
    winners: frozenset[Hashable]
    quick: bool


class Score:
    def __init__(self) -> None:
        self._results: dict[str, _Result] = {}

    @property
    def games_played(self) -> int:
        return len(self._results)

    def wins(self, player: Player) -> int:
        return sum(_identity(player) in result.winners for result in self._results.values())

    def note(self, referee: Referee) -> None:
        """A game counts once however often it ends, and not while its result is undone."""
        self._results.pop(referee.id, None)
        if referee.match.outcome:
            self._results[referee.id] = _result_of(referee)

    def lost_quickly(self, person: Person, referee: Referee, times: int) -> bool:
        """Whether they have, each of the last so many times that these players met in this game."""
        last = _result_of(referee)
        alike = [
            result for result in self._results.values() if (result.game, result.players) == (last.game, last.players)
        ]
        losses = [result.quick and result.winners and person not in result.winners for result in alike[-times:]]
        return len(losses) == times and all(losses)

    def reset(self) -> None:
        self._results.clear()


def _result_of(referee: Referee) -> _Result:
    """It is quick if each seat had fewer turns than half the board's squares."""
    game, turns = referee.match.game, referee.match.turns
    players, winners = (frozenset(map(_identity, group)) for group in (referee.seating, referee.winners))
    return _Result(game.id, players, winners, turns / game.seats < game.grid.size / 2)
