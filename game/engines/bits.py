"""Counting, finding and hashing the squares in a set. A `word` is a set that is sure to fit in 62 bits."""

from typing import Final

from mypy_extensions import i64

from game.engines.vectors import COMPILED, vector

ZERO: Final[i64] = 0
"""For `word if wanted else ZERO`: with a plain 0 there, mypyc would make the result a Python object."""
WORD_BITS: Final = 62
WORD_MASK: Final = (1 << WORD_BITS) - 1
PRIME: Final = 4_213_778_653_190_874_143
"""Modulo this, a number of any size is a word, and two are mistaken for each other about once in 2**62 times."""
STIRRER: Final = 0x2545F4914F6CDD1D
DE_BRUIJN: Final[i64] = 0x03F79D71B4CB0A89
"""Times each single bit, it has a different six bits on top."""
_TOP_SIXES: Final = [0x03F79D71B4CB0A89 * 2**square // 2**58 % 64 for square in range(64)]
SQUARE_BY_TOP_SIX: Final = vector([_TOP_SIXES.index(six) for six in range(64)])

# The last mask in `count_word` and in `lowest_square` tells the C compiler that the result is not mypyc's error value.


def count_word(word: i64) -> i64:
    """`bit_count`, which compiled code could reach only by a slow call into Python."""
    word -= word >> 1 & 0x5555555555555555
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333)
    return (word + (word >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56 & 127


def count_bits(bits: int) -> i64:
    """
    >>> [count_bits(bits) for bits in (0, 0b1011, 2**62 - 1, 2**63, 2**81 - 1)]
    [0, 3, 62, 1, 81]
    """
    if COMPILED and bits <= WORD_MASK:
        return count_word(bits)
    return bits.bit_count()


def top_square(word: i64) -> i64:
    bits: int = word
    return bits.bit_length() - 1


def lowest_square(word: i64) -> i64:
    """Compiled, this is quicker than `top_square`, and `word &= word - 1` then takes the square out."""
    return SQUARE_BY_TOP_SIX[(word & -word) * DE_BRUIJN >> 58 & 63] & 63


def stirred(digest: i64, word: i64) -> i64:
    """A digest with one more word hashed into it."""
    digest = (digest ^ word) * STIRRER & WORD_MASK
    return digest ^ digest >> 31


if not COMPILED:
    # Plain Python has quicker ways. A choice inside the two functions would slow them when compiled.
    globals().update(count_word=int.bit_count, lowest_square=lambda word: (word & -word).bit_length() - 1)
