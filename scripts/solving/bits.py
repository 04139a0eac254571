"""Sets of squares as the bits of an int, for code that numba compiles."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    return cast(Function, njit(function))


def lean(function: Function) -> Function:
    """Compiles a function that allocates nothing. Counting references to its arrays would take most of its time."""
    return cast(Function, cast(Any, njit)(function, _nrt=False))


@lean
def count(bits: int) -> int:
    # The compiler knows this loop, and makes one instruction of it.
    total = 0
    while bits:
        bits &= bits - 1
        total += 1
    return total


@lean
def lowest(bits: int) -> int:
    return count((bits & -bits) - 1)


def images_of(size: int) -> NDArray[np.int64]:
    """By symmetry and square: where that square goes on a board of this side."""
    squares = np.arange(size * size).reshape(size, size)
    return np.array([np.rot90(board, turns).ravel() for board in (squares, squares.T) for turns in range(4)])
