"""Squares and directions. A square is `rank * files + file`, so a1 is 0; a set of squares is an int's bits."""

from typing import Final

OFF_BOARD: Final = -1
DIRECTIONS: Final = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
STEPS: Final = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
ALL_WAYS: Final = [0, 1, 2, 3, 4, 5, 6, 7]
STRAIGHT_WAYS: Final = [0, 2, 4, 6]


class Grid:
    """
    >>> grid = Grid(5, 5)
    >>> grid.name(grid.step(grid.square("c3"), 1, 2))
    'd5'
    """

    def __init__(self, files: int, ranks: int) -> None:
        self.files: Final = files
        self.ranks: Final = ranks
        self.size: Final = files * ranks
        self._names: Final = [f"{'abcdefghi'[square % files]}{square // files + 1}" for square in range(self.size)]
        self._squares: Final = {name: square for square, name in enumerate(self._names)}

    def name(self, square: int) -> str:
        return self._names[square]

    def square(self, name: str) -> int:
        """The square of that name, or OFF_BOARD."""
        return self._squares.get(name, OFF_BOARD)

    def step(self, square: int, east: int, north: int) -> int:
        file, rank = square % self.files + east, square // self.files + north
        return rank * self.files + file if 0 <= file < self.files and 0 <= rank < self.ranks else OFF_BOARD

    def ray(self, square: int, way: int) -> list[int]:
        """The squares from the next one that way up to the edge."""
        east, north = STEPS[way]
        squares = [self.step(square, east * far, north * far) for far in range(1, max(self.files, self.ranks))]
        return [square for square in squares if square != OFF_BOARD]

    def way(self, origin: int, target: int) -> int:
        """The direction in which `target` lies in a straight line from `origin`, or OFF_BOARD."""
        for way in ALL_WAYS:
            if target in self.ray(origin, way):
                return way
        return OFF_BOARD

    def distance(self, first: int, second: int) -> int:
        """In steps, of which any may be diagonal."""
        files = self.files
        return max(abs(first % files - second % files), abs(first // files - second // files))

    def squares_in(self, bits: int) -> list[int]:
        squares = []
        bits &= (1 << self.size) - 1
        while bits:
            lowest = bits & -bits
            squares.append(lowest.bit_length() - 1)
            bits ^= lowest
        return squares


def bits_of(squares: list[int]) -> int:
    bits = 0
    for square in squares:
        bits |= 1 << square
    return bits
