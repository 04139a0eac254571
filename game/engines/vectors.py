"""Rows of machine words, for the paths that a search runs millions of times.

Compiled, a `Vector` holds its numbers unboxed, so that filling and reading it never calls into Python. In plain Python
a list is quicker, and takes its place. So make and grow a vector only with these functions, and keep their results.

An `i64` is an int in plain Python and wraps at 64 bits when compiled, where it also makes an `i64` of any int that it
meets. Keep it away from a set of squares on a board that may have more than 62.
"""

from array import array
from types import BuiltinFunctionType
from typing import Any, Final, TypeAlias

from librt import vecs
from librt.vecs import vec
from mypy_extensions import i64

Vector: TypeAlias = "vec[i64]"  # Compiled, `i64` is `int` at run time, which `vec` refuses.
USUAL_LENGTH: Final = 60
"""Room for most lists of moves, in the largest block that Python's own allocator hands out."""
LONGEST_LIST: Final = 20_000


def vector(items: list[int]) -> Vector:
    """
    >>> list(without_last(extended(appended(vector([1]), 2), zeros(2))))
    [1, 2, 0]
    """
    if COMPILED:
        return vec[i64](items)
    plain: Any = items.copy()
    return plain  # type: ignore[no-any-return]


COMPILED: Final = isinstance(vector, BuiltinFunctionType)


def empty_vector() -> Vector:
    if COMPILED:
        return vec[i64](capacity=USUAL_LENGTH)
    plain: Any = []
    return plain  # type: ignore[no-any-return]


def zeros(length: i64) -> Vector:
    if COMPILED:
        return vec[i64]([0] * length)
    # A long list of different ints would take five times the memory.
    plain: Any = [0] * length if length <= LONGEST_LIST else array("q", [0]) * length
    return plain  # type: ignore[no-any-return]


def appended(items: Vector, item: i64) -> Vector:
    if COMPILED:
        return vecs.append(items, item)
    plain: Any = items
    plain.append(item)
    return items


def extended(items: Vector, more: Vector) -> Vector:
    if COMPILED:
        return vecs.extend(items, more)
    plain: Any = items
    plain += more
    return items


def without_last(items: Vector) -> Vector:
    if COMPILED:
        return vecs.pop(items)[0]
    plain: Any = items
    plain.pop()
    return items
