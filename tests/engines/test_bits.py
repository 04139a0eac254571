"""Compiled and plain Python count and find squares in different ways, and these run on both."""

from game.engines.bits import WORD_BITS, WORD_MASK, count_word, lowest_square


def test_the_lowest_square_is_found_anywhere_in_a_word():
    for square in range(WORD_BITS):
        assert lowest_square(1 << square) == lowest_square(WORD_MASK >> square << square) == square


def test_any_number_of_squares_is_counted():
    for count in range(WORD_BITS + 1):
        assert count_word((1 << count) - 1) == count_word(WORD_MASK ^ WORD_MASK >> count) == count
