"""The evening's score, which follows each player from seat to seat and from game to game."""

from collections.abc import Hashable

from game.people import Person, Player
from game.referee import Referee


def _identity(player: Player) -> Hashable:
    return player if isinstance(player, Person) else (player.level, player.id, player.name, player.stands_in_for)


class Score:
    def __init__(self) -> None:
        self._winners: dict[str, list[Hashable]] = {}

    @property
    def games_played(self) -> int:
        return len(self._winners)

    def wins(self, player: Player) -> int:
        return sum(_identity(player) in winners for winners in self._winners.values())

    def note(self, referee: Referee) -> None:
        """A game counts once however often it ends, and not while its result is undone."""
        self._winners.pop(referee.id, None)
        if referee.match.outcome:
            self._winners[referee.id] = list(map(_identity, referee.winners))

    def reset(self) -> None:
        self._winners.clear()
