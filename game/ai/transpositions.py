"""A transposition table of fixed size."""

from typing import Final

from mypy_extensions import i64

from game.engines.vectors import zeros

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
        self._buckets: Final[i64] = min(entries, MAX_ENTRIES) // 4 * 2 + 1021
        self._cells: Final = zeros(4 * self._buckets)
        self._age: i64 = 0

    def begin_search(self) -> None:
        """What is held stays readable, but gives way to anything new."""
        self._age = self._age + 1 & (1 << AGE_BITS) - 1

    def get(self, digest: i64) -> i64:
        """The value last put under that digest, or 0."""
        cells, at = self._cells, digest % self._buckets * 4
        if cells[at] == digest:
            return cells[at + 1] >> VALUE_SHIFT
        if cells[at + 2] == digest:
            return cells[at + 3] >> VALUE_SHIFT
        return 0

    def put(self, digest: i64, value: i64, weight: i64) -> None:
        """`value` has at most 50 bits."""
        cells, at = self._cells, digest % self._buckets * 4
        if weight > MAX_WEIGHT:
            weight = MAX_WEIGHT
        held, stamp = cells[at + 1] & (1 << VALUE_SHIFT) - 1, self._age << WEIGHT_BITS | weight
        if stamp < held <= stamp | MAX_WEIGHT and cells[at] != digest:
            at += 2
        elif cells[at + 2] == digest:
            cells[at + 2] = -1
        cells[at] = digest
        cells[at + 1] = value << VALUE_SHIFT | stamp
