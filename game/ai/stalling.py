"""What a match's past means for a search from its present position."""

from collections import Counter
from typing import Any, Final

from mypy_extensions import i64

from game.ai.tactics.base import FOREVER
from game.engines.base import STALL_OCCURRENCES, State
from game.engines.vectors import appended, empty_vector, vector, without_last, zeros
from game.match import Match

SLOTS: Final = 1021


class StallHistory:
    def __init__(self, match: Match[Any]) -> None:
        game = match.game
        self.turns_left: Final[i64] = match.turns_left if game.can_stall else FOREVER
        self.digests: Final[list[int]] = [game.digest(state) for state in match.states] if game.can_stall else []
        stalling = [digest for digest, count in Counter(self.digests).items() if count >= STALL_OCCURRENCES - 1]
        self.stalling_digests: Final = vector(stalling)
        """The positions whose next occurrence ends the game."""
        self.stalling_states: Final[list[State]] = [match.states[self.digests.index(digest)] for digest in stalling]
        self.stalling_moves: Final = match.legal.copy() if self.turns_left == 1 else list[int]()
        """The moves that end the game by stalling, which tactics and guides know nothing of."""
        if stalling and self.turns_left > 1:
            self.stalling_moves.extend(
                [move for move in match.legal if game.digest(game.play(match.state, move)) in stalling]
            )


class Occurrences:
    """The positions of a match, and of the line that a search has added to it.

    >>> line = Occurrences([7, 7 + SLOTS, 7])
    >>> line.count(7), line.remove_last(), line.count(7), line.count(8)
    (2, None, 1, 0)
    """

    def __init__(self, digests: list[int]) -> None:
        self._digests = empty_vector()
        self._alike: Final = zeros(SLOTS)
        """How many have each remainder, which nearly always spares a look through them."""
        for digest in digests:
            self.add(digest)

    def add(self, digest: i64) -> None:
        self._digests = appended(self._digests, digest)
        self._alike[digest % SLOTS] += 1

    def remove_last(self) -> None:
        self._alike[self._digests[-1] % SLOTS] -= 1
        self._digests = without_last(self._digests)

    def cut_to(self, length: int) -> None:
        while len(self._digests) > length:
            self.remove_last()

    def count(self, digest: i64) -> i64:
        count: i64 = 0
        if self._alike[digest % SLOTS]:
            for other in self._digests:
                if other == digest:
                    count += 1
        return count
