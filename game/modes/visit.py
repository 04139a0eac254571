"""A kiosk visitor's game."""

from collections.abc import Sequence

from game.modes.base import Services, new_game
from game.modes.free_play import FreePlay
from game.people import Player
from game.storage.presets import Preset, fair_match
from game.storage.tally import Tally


class Visit(FreePlay):
    """Free play from a fair start, which the tally counts."""

    def __init__(self, services: Services, game_id: str, seating: Sequence[Player], tally: Tally) -> None:
        super().__init__(services, new_game(fair_match(game_id, services.random), seating))
        self._tally = tally
        self._counted = False

    def _accepts(self, move: int) -> bool:
        # A play counts from a visitor's first move, so that looking round is not one.
        if not self._counted:
            self._counted = True
            self._tally.count(self.match.game.id)
        return True

    def rematch(self, level: int | None = None, start: Preset | None = None) -> "Visit":
        """Two visitors take turns to move first. Against the computer, the visitor always does.

        The level is the exhibitor's, and every start is fair.
        """
        seating = self.referee.seating
        together = len(self.referee.people) == len(seating)
        return Visit(self.services, self.match.game.id, seating[::-1] if together else seating, self._tally)
