"""How a ZBG position and its moves are packed into ints."""

import random
from typing import Final

from mypy_extensions import i64

from game.engines.base import State
from game.engines.bits import ZERO, lowest_square
from game.engines.grid import OFF_BOARD, Grid
from game.engines.vectors import Vector, vector

BOARD: Final = Grid(5, 7)
SQUARES: Final = 35

# A piece: its kind, then the seat that controls it, whether it is captured, and the head that it wears. 0 is no piece.
SKILLED: Final = 1
LAST_MAJOR: Final = 4
WOLF: Final = 5
CORE: Final = 6
KIND: Final = 7
SEAT_BIT: Final = 8
CAPTURED: Final = 16
HEAD_SHIFT: Final = 5
HEAD: Final = 3 << HEAD_SHIFT
KIND_NAMES: Final = ("", "a", "b", "c", "d", "wolf", "core")
HEAD_NAMES: Final = ("none", "saucer", "gatling")
# A cell: the top piece, and above those bits the piece beneath it.
TOP: Final = 127
UNDER_SHIFT: Final = 7
CELL_BITS: Final = 14
MAX_COUNT: Final = 3

# A move: its action, two squares, and a third number: a second shot's square, a major's kind or a head.
STEP: Final = 0
MELEE: Final = 1
SHOOT: Final = 2
DOUBLE_SHOT: Final = 3
DROP: Final = 4
BOOST: Final = 5
REVIVE: Final = 6
CHANGE_HEAD: Final = 7


def make_move(action: i64, origin: i64, target: i64, extra: i64 = 0) -> i64:
    return action << 18 | extra << 12 | origin << 6 | target


def split_move(move: i64) -> tuple[i64, i64, i64, i64]:
    """The action, origin, target and extra."""
    return move >> 18, move >> 6 & 63, move & 63, move >> 12 & 63


def seat_of(piece: i64) -> i64:
    return piece >> 3 & 1


def owner_of(major: i64) -> i64:
    """The seat whose squad a major belongs to."""
    return (major >> 3 ^ major >> 4) & 1


LIVES: Final = vector(
    [1 << 8 * seat_of(piece) if piece & (KIND | CAPTURED) in (CORE, SKILLED) else 0 for piece in range(TOP + 1)]
)
"""The life that a piece is, if any, in a byte for each seat."""


def count_shift(seat: i64, kind: i64) -> i64:
    return 8 * seat + 2 * (kind - 1)


def _random_keys(count: int) -> list[int]:
    source = random.Random(0)
    return [source.getrandbits(60) for _ in range(count)]


PIECE_KEYS: Final = vector(_random_keys(2 * SQUARES * (TOP + 1)))


class ZbgState(State):
    """`counts` has two bits for each pilot, `wolves` four for each hand, `lost_heads` one for each seat's head.

    It is changed only while it is being made. `put` keeps up the summaries of the cells, which spare searches a scan.
    """

    __slots__ = (
        "cells",
        "counts",
        "hashed",
        "joined",
        "life_counts",
        "lost_heads",
        "occupied",
        "second",
        "stacked",
        "wolves",
    )

    def __init__(
        self, seat: i64, cells: Vector, counts: i64, wolves: i64, lost_heads: i64, like: "ZbgState | None" = None
    ) -> None:
        """`like` is a state with equal cells, whose summaries then need not be made again."""
        self.seat = seat
        self.cells: Final = cells
        self.counts = counts
        self.wolves = wolves
        self.lost_heads = lost_heads
        self.occupied: i64 = ZERO if like is None else like.occupied
        self.second: i64 = ZERO if like is None else like.second
        """The squares whose top piece is the second seat's."""
        self.stacked: i64 = ZERO if like is None else like.stacked
        self.joined: i64 = ZERO if like is None else like.joined
        """The squares that hold two Zoids of one seat."""
        self.life_counts: i64 = ZERO if like is None else like.life_counts
        self.hashed: i64 = ZERO if like is None else like.hashed
        if like is None:
            for square, cell in enumerate(cells):
                if cell:
                    self._toggle(square, cell, 1)

    def copy(self, seat: i64) -> "ZbgState":
        """With that seat to move."""
        return ZbgState(seat, self.cells[:], self.counts, self.wolves, self.lost_heads, self)

    def put(self, square: i64, cell: i64) -> None:
        old: i64 = self.cells[square]
        if old:
            self._toggle(square, old, -1)
        if cell:
            self._toggle(square, cell, 1)
        self.cells[square] = cell

    def _toggle(self, square: i64, cell: i64, sign: i64) -> None:
        """Adds a cell to the summaries, or takes it out."""
        bit, top, under = 1 << square, cell & TOP, cell >> UNDER_SHIFT
        self.occupied ^= bit
        self.hashed ^= PIECE_KEYS[square << 8 | top]
        self.life_counts += sign * LIVES[top]
        if top & SEAT_BIT:
            self.second ^= bit
        if under:
            self.stacked ^= bit
            self.hashed ^= PIECE_KEYS[square << 8 | 128 | under]
            self.life_counts += sign * LIVES[under]
            if under & KIND != CORE and not (top ^ under) & SEAT_BIT:
                self.joined ^= bit

    def tops(self, seat: i64) -> i64:
        """The squares whose top piece is that seat's."""
        return self.second if seat else self.occupied ^ self.second

    def count(self, seat: i64, kind: i64) -> i64:
        return self.counts >> count_shift(seat, kind) & 3

    def counts_of(self, seat: i64) -> i64:
        """Of all four of a seat's pilots."""
        return self.counts >> count_shift(seat, SKILLED) & 255

    def wolves_in_hand(self, seat: i64) -> i64:
        return self.wolves >> 4 * seat & 15

    def has_lost_head(self, seat: i64, head: i64) -> bool:
        return self.lost_heads >> 2 * seat + head - 1 & 1 == 1

    def lives(self, seat: i64) -> i64:
        return self.life_counts >> 8 * seat & 255

    def find_major(self, seat: i64, kind: i64) -> tuple[i64, i64]:
        """The square of a major of that seat's squad and the piece that it is now; OFF_BOARD if destroyed."""
        squares = self.occupied
        while squares:
            square = lowest_square(squares)
            squares &= squares - 1
            cell: i64 = self.cells[square]
            top, under = cell & TOP, cell >> UNDER_SHIFT
            if top & KIND == kind and owner_of(top) == seat:
                return square, top
            if under & KIND == kind and owner_of(under) == seat:
                return square, under
        return OFF_BOARD, 0
