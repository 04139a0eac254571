"""A move with its score, as the search hands it on."""

from dataclasses import dataclass

from game.ai.scores import DECIDED, WIN


@dataclass(frozen=True)
class Line:
    """A move and the play expected to follow."""

    moves: tuple[int, ...]
    score: int
    """For the seat that makes the first move. 0 is an even chance."""

    @property
    def turns_to_end(self) -> int | None:
        """Every seat's turns until the win or loss that the score stands for, if it does."""
        return WIN - abs(self.score) if abs(self.score) > DECIDED else None
