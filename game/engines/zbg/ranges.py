"""Which squares a Zoid reaches, looked up in tables made once for the two squads."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from game.engines.bits import ZERO
from game.engines.grid import OFF_BOARD, STEPS, bits_of
from game.engines.vectors import vector
from game.engines.zbg.position import (
    BOARD,
    CAPTURED,
    CORE,
    HEAD,
    HEAD_SHIFT,
    KIND,
    MAX_COUNT,
    SEAT_BIT,
    SQUARES,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
    owner_of,
    seat_of,
)
from game.engines.zbg.roster import Reach, Squad

# A table's row: a wolf's four ranges, then for each seat's squad its majors' three levels and its two heads.
WOLF_ROWS: Final = 4
SQUAD_ROWS: Final = 14
SQUARE_SHIFT: Final = 6
"""An index into the table is a square, and below that one of the 32 rows and a seat."""
ROW_AND_SEAT: Final = (1 << SQUARE_SHIFT) - 1
WHITE_FRONT: Final[i64] = (1 << SQUARES) - (1 << 20)
BLACK_FRONT: Final[i64] = (1 << 15) - 1


def _wolf_offsets(joined: bool, advanced: bool) -> list[tuple[int, int]]:
    offsets = list(STEPS if advanced else STEPS[::2])
    return offsets + [(2 * east, 2 * north) for east, north in STEPS[::2] if joined]


def offsets_at(reach: Reach, level: int) -> list[tuple[int, int]]:
    return [offset for offset, needed in reach.items() if needed <= level]


class Range:
    """What one kind of Zoid, at one level and of one seat, reaches from one square."""

    def __init__(self, squares: list[int]) -> None:
        self.squares: Final = squares
        self.square_vector: Final = vector(squares)
        self.bits: Final[i64] = bits_of(squares)


NO_SQUARES: Final[list[int]] = []
NO_RANGE: Final = Range(NO_SQUARES)


@lru_cache(maxsize=256)
def _from_each_square(offsets: tuple[tuple[int, int], ...], is_white: bool) -> list[Range]:
    """Kept, since every screen that shows a game of ZBG builds its engine."""
    sign = 1 if is_white else -1
    reached = (
        [BOARD.step(square, sign * right, sign * ahead) for right, ahead in offsets] for square in range(SQUARES)
    )
    return [Range([target for target in targets if target != OFF_BOARD]) for targets in reached]


class Ranges:
    def __init__(self, squads: list[Squad], white_seat: i64) -> None:
        rows = [_wolf_offsets(joined, advanced) for joined in (False, True) for advanced in (False, True)]
        for squad in squads:
            rows += [offsets_at(major.reach, level) for major in squad.majors for level in (1, 2, 3)]
            rows += [list(head) for head in squad.heads] or [[], []]
        ranges = [_from_each_square(tuple(offsets), seat == white_seat) for offsets in rows for seat in range(2)]
        table = [from_each[square] for square in range(SQUARES) for from_each in ranges]
        self.bits: Final = vector([reach.bits for reach in table])
        self.table: Final = table
        self.white_seat: Final = white_seat

    def front_bits(self, seat: i64) -> i64:
        """The squares of a seat's front line. The others are its home."""
        return WHITE_FRONT if seat == self.white_seat else BLACK_FRONT

    def home_bits(self, seat: i64) -> i64:
        return self.front_bits(seat) ^ (1 << SQUARES) - 1

    def is_home(self, seat: i64, square: i64) -> bool:
        return not self.front_bits(seat) >> square & 1

    def is_rallied(self, state: ZbgState, seat: i64) -> bool:
        """Whether the seat has a front-line join."""
        return state.joined != 0 and state.joined & state.tops(seat) & self.front_bits(seat) != 0

    def level(self, state: ZbgState, major: i64, rallied: bool) -> i64:
        if major & CAPTURED:
            return 1
        if rallied:
            return MAX_COUNT
        return state.count(seat_of(major), major & KIND)

    def range_of(self, state: ZbgState, cell: i64, square: i64, rallied: bool) -> Range:
        """The range of a cell's top piece, were that cell on `square`. `rallied` is for the seat that controls it."""
        return NO_RANGE if cell & KIND == CORE else self.table[self.index_of(state, cell, square, rallied)]

    def index_of(self, state: ZbgState, cell: i64, square: i64, rallied: bool) -> i64:
        """Where a Zoid's range is in `table` and in `bits`."""
        kind, seat, under = cell & KIND, cell >> 3 & 1, cell >> UNDER_SHIFT
        if kind == WOLF:
            row: i64 = 2 if under and not (under ^ cell) & SEAT_BIT else 0
            row += self.front_bits(seat) >> square & 1 | i64(rallied)
        elif cell & HEAD:
            row = WOLF_ROWS + SQUAD_ROWS * seat + 11 + (cell >> HEAD_SHIFT)
        else:
            row = WOLF_ROWS + SQUAD_ROWS * owner_of(cell) + 3 * (kind - 1) + self.level(state, cell, rallied) - 1
        return square << SQUARE_SHIFT | row << 1 | seat

    def range_on(self, state: ZbgState, square: i64) -> Range:
        cell: i64 = state.cells[square]
        return self.range_of(state, cell, square, self.is_rallied(state, seat_of(cell))) if cell else NO_RANGE

    def of_square(self, state: ZbgState, square: int) -> list[int]:
        return self.range_on(state, square).squares

    def bits_of_cell(self, state: ZbgState, cell: i64, square: i64, rallied: bool) -> i64:
        return ZERO if cell & KIND == CORE else self.bits[self.index_of(state, cell, square, rallied)]

    def moved(self, index: i64, square: i64) -> i64:
        """The squares of the same range from another square."""
        return self.bits[square << SQUARE_SHIFT | index & ROW_AND_SEAT]

    def sources(self, index: i64, target: i64) -> i64:
        """The squares from which such a range holds `target`. They are the other seat's range from there."""
        return self.moved(index ^ 1, target)
