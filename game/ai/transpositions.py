"""A transposition table of fixed size."""

from array import array
from typing import Final

PRIME: Final = 4_213_778_653_190_874_143
"""Keys are kept modulo this, so two positions are mistaken for each other about once in 2**62 comparisons."""
MAX_ENTRIES: Final = 3_000_000
"""At 16 bytes each, 48 MB."""
WEIGHT_BITS: Final = 6
MAX_WEIGHT: Final = (1 << WEIGHT_BITS) - 1
AGE_BITS: Final = 6
VALUE_SHIFT: Final = WEIGHT_BITS + AGE_BITS


class TranspositionTable:
    """A bucket has two entries: the one that cost the present search most to compute, and the latest.

    Flat memory, unlike a dict, never pauses a search to grow or to be freed.
    """

    def __init__(self, entries: int) -> None:
        self._buckets: Final = min(entries, MAX_ENTRIES) // 4 * 2 + 1021
        self._cells: Final = array("q", [0]) * (4 * self._buckets)
        self._age = 0

    def begin_search(self) -> None:
        """What is held stays readable, but gives way to anything new."""
        self._age = self._age + 1 & (1 << AGE_BITS) - 1

    def get(self, key: int) -> int:
        """The value last put under that key, or 0."""
        tag, cells = key % PRIME, self._cells
        at = tag % self._buckets * 4
        if cells[at] == tag:
            return cells[at + 1] >> VALUE_SHIFT
        if cells[at + 2] == tag:
            return cells[at + 3] >> VALUE_SHIFT
        return 0

    def put(self, key: int, value: int, weight: int) -> None:
        """`value` has at most 50 bits."""
        tag, cells = key % PRIME, self._cells
        at = tag % self._buckets * 4
        if weight > MAX_WEIGHT:
            weight = MAX_WEIGHT
        held, stamp = cells[at + 1] & (1 << VALUE_SHIFT) - 1, self._age << WEIGHT_BITS | weight
        if stamp < held <= stamp | MAX_WEIGHT and cells[at] != tag:
            at += 2
        elif cells[at + 2] == tag:
            cells[at + 2] = -1
        cells[at] = tag
        cells[at + 1] = value << VALUE_SHIFT | stamp
