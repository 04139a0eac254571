"""A game's two clocks: one for the turn, and one for each seat's whole game."""

from game.terms import Terms

_AFTER_AN_UNDO = 10.0


class Clocks:
    def __init__(self, terms: Terms, seats: int) -> None:
        self._terms = terms
        self.turn_seconds = 0
        """How long a person has for each turn; 0 for no limit."""
        self.left = [60.0 * terms.minutes] * seats if terms.minutes else []
        """Each seat's seconds for the rest of the game; none without a game clock."""
        self._spent = 0.0

    @property
    def turn_left(self) -> float | None:
        return max(0, self.turn_seconds - self._spent) if self.turn_seconds else None

    def run(self, seat: int, seconds: float) -> None:
        self._spent += seconds * bool(self.turn_seconds)
        if self.left:
            self.left[seat] = max(0, self.left[seat] - seconds)

    def is_spent(self, seat: int) -> bool:
        return bool(self.left) and not self.left[seat]

    def new_turn(self) -> None:
        self._spent = 0

    def moved(self, seat: int) -> None:
        self.new_turn()
        if self.left:
            self.left[seat] += self._terms.increment

    def revive(self, seat: int) -> None:
        """Someone who comes back after losing on time must be able to move."""
        if self.is_spent(seat):
            self.left[seat] = _AFTER_AN_UNDO
