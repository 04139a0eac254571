"""What a match's past means for a search from its present position."""

from collections import Counter
from typing import Any, Final

from game.ai.tactics.base import FOREVER
from game.engines.base import STALL_OCCURRENCES, STALL_TURNS, State
from game.match import Match


class StallHistory:
    def __init__(self, match: Match[Any]) -> None:
        game = match.game
        self.turns_left: Final = STALL_TURNS - match.turns if game.can_stall else FOREVER
        occurrences = Counter(match.keys if game.can_stall else [])
        keys = {key for key, count in occurrences.items() if count >= STALL_OCCURRENCES - 1}
        self.occurrences: Final = occurrences
        self.stalling_keys: Final = keys
        """The positions whose next occurrence ends the game."""
        self.stalling_states: Final[list[State]] = [match.states[match.keys.index(key)] for key in sorted(keys)]
        self.stalling_moves: Final = match.legal.copy() if self.turns_left == 1 else list[int]()
        """The moves that end the game by stalling, which tactics and guides know nothing of."""
        if keys and self.turns_left > 1:
            self.stalling_moves.extend([move for move in match.legal if game.key(game.play(match.state, move)) in keys])
