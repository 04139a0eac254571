"""What the search keeps from one move to the next."""

from typing import Any, Final

from game.ai.budget import Meter
from game.ai.stalling import StallHistory
from game.ai.transpositions import MAX_ENTRIES, TranspositionTable
from game.match import Match

LIMIT_IN_SIGHT: Final = 40
"""With so few turns left, a position's score depends on when it stands."""


class SearchMemory:
    """Only a search by the clock draws on it, since any other must repeat exactly."""

    def __init__(self) -> None:
        self._table: TranspositionTable | None = None
        self._entries = 0
        self._valid_for: object = None

    def table_for(self, match: Match[Any], stalls: StallHistory, meter: Meter) -> TranspositionTable:
        entries = min(meter.expected_nodes() // 2, MAX_ENTRIES)
        if meter.budget.seconds is None:
            return TranspositionTable(entries)
        valid_for = (match.game.recipe, list(stalls.stalling_digests), min(stalls.turns_left, LIMIT_IN_SIGHT))
        if self._table is None or valid_for != self._valid_for or entries > 2 * self._entries:
            self._table = None  # So that two are never held at once.
            self._table, self._entries, self._valid_for = TranspositionTable(entries), entries, valid_for
        self._table.begin_search()
        return self._table
