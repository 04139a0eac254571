"""Counts what a seat has towards fours and threes, for the two games that need it."""

from typing import Final

from game.ai.bits import count_bits
from game.engines.grid import bits_of
from game.engines.tiles import TileGame

MAX_REMEMBERED: Final = 30_000
ONE_OF_FOUR: Final = 4
TWO_OF_FOUR: Final = 14
THREE_OF_FOUR: Final = 30
TWO_OF_THREE: Final = 12


class LineTally:
    """For a set of squares: a bit for each line that holds at least so many of them."""

    __slots__ = ("completing", "one_of_four", "one_of_three", "three_of_four", "threes", "two_of_four", "two_of_three")

    def __init__(self) -> None:
        self.completing = 0
        """The squares that would make a four, whoever holds them."""
        self.one_of_four = 0
        self.two_of_four = 0
        self.three_of_four = 0
        self.one_of_three = 0
        self.two_of_three = 0
        self.threes = 0


def _lines_through(lines: list[int], squares: int) -> list[int]:
    return [bits_of([index for index, line in enumerate(lines) if line >> square & 1]) for square in range(squares)]


class Lines:
    def __init__(self, game: TileGame, three: int) -> None:
        """`three` is the worth of a finished three."""
        self._three: Final = three
        self._four_lines: Final = game.four_lines
        self.fours_at: Final = _lines_through(game.four_lines, game.grid.size)
        self._threes_at: Final = _lines_through(game.three_lines, game.grid.size)
        self._known: Final[dict[int, LineTally]] = {}

    def tally(self, squares: int) -> LineTally:
        tally = self._known.get(squares)
        if tally is None:
            if len(self._known) > MAX_REMEMBERED:
                self._known.clear()
            tally = self._known[squares] = self._counted(squares)
        return tally

    def _counted(self, squares: int) -> LineTally:
        tally = LineTally()
        if squares:
            square = squares.bit_length() - 1
            rest, fours, threes = self.tally(squares ^ 1 << square), self.fours_at[square], self._threes_at[square]
            tally.one_of_four = rest.one_of_four | fours
            tally.two_of_four = rest.two_of_four | rest.one_of_four & fours
            tally.three_of_four = rest.three_of_four | rest.two_of_four & fours
            tally.one_of_three = rest.one_of_three | threes
            tally.two_of_three = rest.two_of_three | rest.one_of_three & threes
            tally.completing = self.squares_of(tally.three_of_four) & ~squares
            tally.threes = rest.threes + count_bits(rest.two_of_three & threes)
        return tally

    def promise(self, own: LineTally, others: LineTally) -> int:
        """The worth of the lines that nobody else has blocked."""
        live = ~others.one_of_four
        return (
            ONE_OF_FOUR * count_bits(own.one_of_four & live)
            + TWO_OF_FOUR * count_bits(own.two_of_four & live)
            + THREE_OF_FOUR * count_bits(own.three_of_four & live)
            + TWO_OF_THREE * count_bits(own.two_of_three & ~others.one_of_three)
        )

    def worth(self, own: LineTally, others: LineTally) -> int:
        return self._three * own.threes + self.promise(own, others)

    def appeal(self, square: int, own: LineTally, others: LineTally) -> int:
        """Roughly what a tile on an empty square adds to its own lines and takes from the others'."""
        fours, threes = self.fours_at[square], self._threes_at[square]
        building, blocking = fours & ~others.one_of_four, fours & ~own.one_of_four
        return (
            ONE_OF_FOUR * (count_bits(building) + count_bits(blocking))
            + TWO_OF_FOUR * (count_bits(building & own.one_of_four) + count_bits(blocking & others.two_of_four))
            + THREE_OF_FOUR * count_bits(building & own.two_of_four)
            + self._three * count_bits(threes & (own.two_of_three | others.two_of_three)) // 2
            + (400 if fours & (own.three_of_four | others.three_of_four) else 0)
        )

    def squares_of(self, fours: int) -> int:
        """Every square of those lines of four."""
        squares = 0
        while fours:
            line = fours.bit_length() - 1
            squares |= self._four_lines[line]
            fours ^= 1 << line
        return squares
