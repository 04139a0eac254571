"""What a match's past means for a search from its present position."""

from collections import Counter
from typing import Any, Final

from game.ai.tactics.base import FOREVER
from game.engines.base import STALL_OCCURRENCES, STALL_TURNS
from game.match import Match


class StallHistory:
    def __init__(self, match: Match[Any]) -> None:
        can_stall = match.game.can_stall
        self.turns_left: Final = STALL_TURNS - match.turns if can_stall else FOREVER
        self.occurrences: Final = Counter(match.keys if can_stall else [])
        self.stalling_keys: Final = {key for key, count in self.occurrences.items() if count >= STALL_OCCURRENCES - 1}
        """The positions whose next occurrence ends the game."""
