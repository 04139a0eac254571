"""Counts what a seat has towards fours and threes, for the two games that need it.

A set of lines is a word, with a bit for each. A board with more lines than that has them in a chain of groups.
"""

from typing import Final

from mypy_extensions import i64

from game.engines.bits import WORD_BITS, count_word, top_square
from game.engines.tiles import TileGame
from game.engines.vectors import Vector, zeros

SLOTS: Final = 16381
ONE_OF_FOUR: Final = 4
TWO_OF_FOUR: Final = 14
THREE_OF_FOUR: Final = 30
TWO_OF_THREE: Final = 12
COMPLETING: Final = 400


class LineTally:
    """For a set of squares: the lines of one group that hold at least so many of them."""

    __slots__ = (
        "completing",
        "more",
        "one_of_four",
        "one_of_three",
        "squares",
        "three_of_four",
        "threes",
        "two_of_four",
        "two_of_three",
    )

    def __init__(self, squares: int, more: "LineTally | None") -> None:
        self.squares: Final = squares
        self.more: Final = more
        """The tally for the next group."""
        self.completing = 0
        """The squares that would make a four, in this group or a later one, whoever holds them."""
        self.one_of_four: i64 = 0
        self.two_of_four: i64 = 0
        self.three_of_four: i64 = 0
        self.one_of_three: i64 = 0
        self.two_of_three: i64 = 0
        self.threes: i64 = 0


def _lines_through(game: TileGame, lines: list[int]) -> Vector:
    through = zeros(game.grid.size)
    for index, line in enumerate(lines):
        for square in game.grid.squares_in(line):
            through[square] |= 1 << index
    return through


class LineGroup:
    """Its methods answer for the later groups too."""

    def __init__(self, game: TileGame, three: i64, first: int) -> None:
        end = first + WORD_BITS
        self._three: Final = three
        self._four_lines: Final = game.four_lines[first:end]
        self._fours_at: Final = _lines_through(game, self._four_lines)
        self._threes_at: Final = _lines_through(game, game.three_lines[first:end])
        self._more: Final[LineGroup | None] = LineGroup(game, three, end) if end < len(game.three_lines) else None
        self.empty: Final[LineTally] = LineTally(0, None if self._more is None else self._more.empty)

    def grown(self, rest: LineTally, square: i64, squares: int) -> LineTally:
        """The tally of `squares`, which are those of `rest` and one more."""
        more = None if self._more is None or rest.more is None else self._more.grown(rest.more, square, squares)
        tally, fours, threes = LineTally(squares, more), self._fours_at[square], self._threes_at[square]
        tally.one_of_four = rest.one_of_four | fours
        tally.two_of_four = rest.two_of_four | rest.one_of_four & fours
        tally.three_of_four = rest.three_of_four | rest.two_of_four & fours
        tally.one_of_three = rest.one_of_three | threes
        tally.two_of_three = rest.two_of_three | rest.one_of_three & threes
        tally.threes = rest.threes + count_word(rest.two_of_three & threes)
        completing = rest.completing | self._squares_of(rest.two_of_four & fours)
        tally.completing = (completing if more is None else completing | more.completing) & ~squares
        return tally

    def _squares_of(self, fours: i64) -> int:
        squares = 0
        while fours:
            line = top_square(fours)
            squares |= self._four_lines[line]
            fours ^= 1 << line
        return squares

    def open_pairs(self, own: LineTally, others: LineTally) -> int:
        """Every square of the unblocked lines of four that hold two of its own."""
        squares = self._squares_of(own.two_of_four & ~others.one_of_four)
        if self._more is None or own.more is None or others.more is None:
            return squares
        return squares | self._more.open_pairs(own.more, others.more)

    def worth(self, own: LineTally, others: LineTally) -> i64:
        """That of finished threes, and of the lines that nobody else has blocked."""
        live = ~others.one_of_four
        worth = (
            self._three * own.threes
            + ONE_OF_FOUR * count_word(own.one_of_four & live)
            + TWO_OF_FOUR * count_word(own.two_of_four & live)
            + THREE_OF_FOUR * count_word(own.three_of_four & live)
            + TWO_OF_THREE * count_word(own.two_of_three & ~others.one_of_three)
        )
        if self._more is None or own.more is None or others.more is None:
            return worth
        return worth + self._more.worth(own.more, others.more)

    def gain(self, square: i64, own: LineTally, others: LineTally) -> i64:
        """What one more square adds to `worth`."""
        fours, threes = self._fours_at[square] & ~others.one_of_four, self._threes_at[square]
        gain = (
            self._three * count_word(threes & own.two_of_three)
            + ONE_OF_FOUR * count_word(fours & ~own.one_of_four)
            + TWO_OF_FOUR * count_word(fours & own.one_of_four & ~own.two_of_four)
            + THREE_OF_FOUR * count_word(fours & own.two_of_four & ~own.three_of_four)
            + TWO_OF_THREE * count_word(threes & own.one_of_three & ~(own.two_of_three | others.one_of_three))
        )
        if self._more is None or own.more is None or others.more is None:
            return gain
        return gain + self._more.gain(square, own.more, others.more)

    def line_appeal(self, square: i64, own: LineTally, others: LineTally) -> i64:
        fours, threes = self._fours_at[square], self._threes_at[square]
        building, blocking = fours & ~others.one_of_four, fours & ~own.one_of_four
        appeal = (
            ONE_OF_FOUR * (count_word(building) + count_word(blocking))
            + TWO_OF_FOUR * count_word(building & own.one_of_four | blocking & others.two_of_four)
            + THREE_OF_FOUR * count_word(building & own.two_of_four)
            + self._three * count_word(threes & (own.two_of_three | others.two_of_three)) // 2
        )
        if self._more is None or own.more is None or others.more is None:
            return appeal
        return appeal + self._more.line_appeal(square, own.more, others.more)


class Lines(LineGroup):
    def __init__(self, game: TileGame, three: i64) -> None:
        """`three` is the worth of a finished three."""
        super().__init__(game, three, 0)
        self._recent: Final = [self.empty] * SLOTS

    def tally(self, squares: int) -> LineTally:
        tally = self._recent[squares % SLOTS]
        if tally.squares == squares:
            return tally
        if not squares:
            return self.empty
        square = squares.bit_length() - 1
        tally = self._recent[squares % SLOTS] = self.grown(self.tally(squares ^ 1 << square), square, squares)
        return tally

    def appeal(self, square: int, own: LineTally, others: LineTally) -> i64:
        """Roughly what a tile on an empty square adds to its own lines and takes from the others'."""
        appeal = self.line_appeal(square, own, others)
        return appeal + COMPLETING if (own.completing | others.completing) >> square & 1 else appeal
