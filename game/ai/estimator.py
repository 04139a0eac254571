"""What the two searches that estimate, rather than prove, have in common."""

from abc import abstractmethod


class Estimator:
    def __init__(self, moves: list[int]) -> None:
        self.moves = moves
        """Best first, as far as is known."""
        self.score = 0
        """For the seat to move; beyond DECIDED it says in how many turns the game ends."""
        self.wanted = 1
        """How many of the first moves need a score of their own."""

    @abstractmethod
    def estimate(self) -> None:
        """Searches until the meter stops it or there is no more to learn. It may be called again."""

    @abstractmethod
    def shares(self) -> list[float]:
        """Each seat's estimated chance."""

    @abstractmethod
    def score_of(self, move: int) -> int | None:
        """None for a move that has not been given one."""

    @abstractmethod
    def play_after(self, move: int) -> list[int]:
        """The moves expected to follow, as far as they are known."""
