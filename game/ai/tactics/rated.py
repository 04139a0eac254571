"""Moves in the order of their ratings.

Tactics and guides hand out vectors of *rated* moves: `rating << MOVE_BITS | move`, so a bare move is rated 0. The
vectors are not sorted, since a search often needs only the first move or two.
"""

from typing import Final

from mypy_extensions import i64

from game.engines.base import MOVE_BITS
from game.engines.vectors import COMPILED, Vector, appended, empty_vector, vector

NO_MOVE: Final = -1
MOVE_MASK: Final = (1 << MOVE_BITS) - 1
TOP_RATING: Final = 1 << 60


def queued(rated: Vector, first: i64 = NO_MOVE) -> Vector:
    """Ready for `next_best`, with that move in front if it is there."""
    if first != NO_MOVE:
        count: i64 = len(rated)
        for index in range(count):
            if rated[index] & MOVE_MASK == first:
                rated[index] = TOP_RATING | first
                break
    # Plain Python sorts them all sooner than it picks out one.
    return rated if COMPILED else vector(sorted(rated, reverse=True))


def next_best(queue: Vector, taken: i64) -> i64:
    """The best rated move that is left, once so many have been taken."""
    if COMPILED:
        count: i64 = len(queue)
        best, place = queue[taken], taken
        for index in range(taken + 1, count):
            entry = queue[index]
            if entry > best:
                best, place = entry, index
        queue[place] = queue[taken]
        queue[taken] = best
    return queue[taken]


def best_few(rated: Vector, count: i64) -> Vector:
    """Still rated, in no order."""
    if len(rated) <= count:
        return rated
    queue = queued(rated)
    for taken in range(count):
        next_best(queue, taken)
    return queue[:count]


def best_first(rated: Vector) -> list[int]:
    """The bare moves.

    >>> best_first(vector([5, 2 << MOVE_BITS | 3, -1 << MOVE_BITS | 9, 7]))
    [3, 7, 5, 9]
    """
    return [entry & MOVE_MASK for entry in sorted(rated, reverse=True)]


def only(move: i64) -> Vector:
    return appended(empty_vector(), move)
