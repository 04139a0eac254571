"""Counting the squares in a set."""

from typing import Final

from game.ai.budget import is_compiled

COMPILED: Final = is_compiled()


def count_bits(bits: int) -> int:
    """`bit_count`, which compiled code could reach only by a slow call into Python.

    >>> [count_bits(bits) for bits in (0, 0b1011, 2**60 - 1, 2**81 - 1)]
    [0, 3, 60, 81]
    """
    if not COMPILED or bits >> 60:
        return bits.bit_count()
    bits -= bits >> 1 & 0x555555555555555
    bits = (bits & 0x333333333333333) + (bits >> 2 & 0x333333333333333)
    bits = bits + (bits >> 4) & 0xF0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return bits + (bits >> 32) & 127
