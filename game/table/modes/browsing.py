"""A table at which any position can be shown, and where nobody is waiting to play."""

from collections.abc import Callable
from typing import Any

from game.core.people import Person, Player
from game.match import Match
from game.shell.services import Services
from game.table.modes.mode import Jumped, Mode, new_game


def _anybody(position: Match[Any]) -> list[Player]:
    return [Person(seat + 1) for seat in range(position.game.seats)]


class Browsing(Mode):
    def __init__(self, services: Services, position: Match[Any], tried: Callable[[int], object] | None = None) -> None:
        """With `tried`, either side's move can be entered. It is passed on, and not played."""
        super().__init__(services, new_game(position, _anybody(position)))
        self._tried = tried
        self._legal = position.copy().legal

    def show(self, position: Match[Any]) -> None:
        former = self.match
        if position is not former:
            seating = self.referee.seating
            self.referee = new_game(position, seating if len(seating) == position.game.seats else _anybody(position))
            self._legal = position.copy().legal
            if position.game is former.game:
                self._tell(Jumped(one_move_on=bool(position.moves) and position.moves[:-1] == former.moves))

    @property
    def legal(self) -> list[int]:
        """A game that was resigned or agreed drawn can be played on."""
        return self._legal

    @property
    def on_turn(self) -> Player | None:
        return self.referee.seating[self.match.seat] if self._legal else None

    @property
    def takes_moves(self) -> bool:
        return self._tried is not None and bool(self._legal)

    def move(self, who: Person, move: int) -> None:
        if self._tried:
            self._tried(move)
