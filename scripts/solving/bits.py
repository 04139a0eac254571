"""Sets of squares as the bits of an int, for code that numba compiles."""

import numpy as np
from numba import njit
from numpy.typing import NDArray


@njit
def count(bits: int) -> int:
    # The compiler knows this loop, and makes one instruction of it.
    total = 0
    while bits:
        bits &= bits - 1
        total += 1
    return total


@njit
def lowest(bits: int) -> int:
    return count((bits & -bits) - 1)


def images_of(size: int) -> NDArray[np.int64]:
    """By symmetry and square: where that square goes on a board of this side."""
    squares = np.arange(size * size).reshape(size, size)
    return np.array([np.rot90(board, turns).ravel() for board in (squares, squares.T) for turns in range(4)])
