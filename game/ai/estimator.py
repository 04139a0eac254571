"""What the two searches that estimate, rather than prove, have in common."""

from abc import ABC, abstractmethod


class Estimator(ABC):
    def __init__(self, moves: list[int]) -> None:
        self.moves = moves
        """Best first, as far as is known."""
        self.score = 0
        """For the seat to move; beyond DECIDED it says in how many turns the game ends."""

    @abstractmethod
    def estimate(self) -> None:
        """Searches until the meter stops it or there is no more to learn. It may be called again."""

    @abstractmethod
    def shares(self) -> list[float]:
        """Each seat's estimated chance."""
