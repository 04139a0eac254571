"""A game's two clocks: one for the turn, and one for each seat's whole game."""

from collections.abc import Sequence

from game.core.terms import Terms

Reading = tuple[float, ...]
"""Each seat's seconds on the game clock."""
_LEAST_GUESSED = 10.0


class Clocks:
    def __init__(self, terms: Terms, seats: int) -> None:
        self._terms = terms
        self.turn_seconds = 0
        """How long a person has for each turn; 0 for no limit."""
        self.left = [60.0 * terms.minutes] * seats if terms.minutes else []
        """Each seat's seconds for the rest of the game; none without a game clock."""
        self.readings: list[Reading] = [tuple(self.left)]
        """As each turn began, those that redo would reach included."""
        self._spent = 0.0

    def take_up(self, left: Reading, readings: Sequence[Reading], movers: Sequence[int]) -> None:
        """For a game that is under way. Without its readings, each earlier turn is given back only its increment."""
        self.left[: len(left)] = left
        self.readings = list(readings)
        if len(self.readings) <= len(movers):
            earlier = list(self.left)
            self.readings = [tuple(max(_LEAST_GUESSED, seconds) for seconds in earlier)]
            for seat in reversed(movers):
                if earlier:
                    earlier[seat] -= self._terms.increment
                self.readings.insert(0, tuple(max(_LEAST_GUESSED, seconds) for seconds in earlier))

    @property
    def turn_left(self) -> float | None:
        return max(0, self.turn_seconds - self._spent) if self.turn_seconds else None

    def run(self, seat: int, seconds: float) -> None:
        if self.turn_seconds:
            self._spent += seconds
        if self.left:
            self.left[seat] = max(0, self.left[seat] - seconds)

    def is_spent(self, seat: int) -> bool:
        return bool(self.left) and not self.left[seat]

    def new_turn(self) -> None:
        self._spent = 0

    def moved(self, seat: int, turn: int, timed: bool, keeps_redo: bool) -> None:
        """That seat's move has begun that turn."""
        self.new_turn()
        if self.left and timed:
            self.left[seat] += self._terms.increment
        later = self.readings[turn + 1 :] if keeps_redo else []
        self.readings[turn:] = [tuple(self.left), *later]

    def set_to(self, turn: int, seats: Sequence[int]) -> None:
        """After an undo or a redo: those seats' clocks are as they were when that turn began."""
        while len(self.readings) <= turn:
            self.readings.append(self.readings[-1])
        for seat in seats if self.left else ():
            self.left[seat] = self.readings[turn][seat]

    def change_seats(self) -> None:
        self.left.reverse()
        self.readings = [reading[::-1] for reading in self.readings]
