"""Which squares a Zoid reaches, looked up in tables made once for the two squads."""

from typing import Final

from game.engines.grid import OFF_BOARD, STEPS, bits_of
from game.engines.zbg.position import (
    BOARD,
    CAPTURED,
    CORE,
    HEAD_SHIFT,
    KIND,
    MAX_COUNT,
    SQUARES,
    TOP,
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
NO_SQUARES: Final[list[int]] = []


def _wolf_offsets(joined: bool, advanced: bool) -> list[tuple[int, int]]:
    offsets = list(STEPS if advanced else STEPS[::2])
    return offsets + [(2 * east, 2 * north) for east, north in STEPS[::2] if joined]


def offsets_at(reach: Reach, level: int) -> list[tuple[int, int]]:
    return [offset for offset, needed in reach.items() if needed <= level]


class Ranges:
    def __init__(self, squads: list[Squad], white_seat: int) -> None:
        self.white_seat: Final = white_seat
        rows = [_wolf_offsets(joined, advanced) for joined in (False, True) for advanced in (False, True)]
        for squad in squads:
            rows += [offsets_at(major.reach, level) for major in squad.majors for level in (1, 2, 3)]
            rows += [list(head) for head in squad.heads] or [[], []]
        self._targets: Final = [
            self._on_board(square, seat, offsets) for offsets in rows for seat in range(2) for square in range(SQUARES)
        ]
        self._bits: Final = [bits_of(targets) for targets in self._targets]
        self.front_line: Final = [[s for s in range(SQUARES) if not self.is_home(seat, s)] for seat in range(2)]
        self.home: Final = [[s for s in range(SQUARES) if self.is_home(seat, s)] for seat in range(2)]

    def _on_board(self, square: int, seat: int, offsets: list[tuple[int, int]]) -> list[int]:
        sign = 1 if seat == self.white_seat else -1
        targets = [BOARD.step(square, sign * right, sign * forward) for right, forward in offsets]
        return [target for target in targets if target != OFF_BOARD]

    def is_home(self, seat: int, square: int) -> bool:
        return square < 20 if seat == self.white_seat else square >= 15

    def is_rallied(self, state: ZbgState, seat: int) -> bool:
        """Whether the seat has a front-line join."""
        for square in self.front_line[seat]:
            cell = state.cells[square]
            under = cell >> UNDER_SHIFT
            if under and under & KIND != CORE and seat_of(under) == seat and seat_of(cell) == seat:
                return True
        return False

    def level(self, state: ZbgState, major: int, rallied: bool) -> int:
        if major & CAPTURED:
            return 1
        return MAX_COUNT if rallied else state.count(seat_of(major), major & KIND)

    def of_cell(self, state: ZbgState, cell: int, square: int, rallied: bool) -> list[int]:
        """The range of a cell's top piece, were that cell on `square`. `rallied` is for the seat that controls it."""
        return NO_SQUARES if cell & KIND == CORE else self._targets[self._index(state, cell, square, rallied)]

    def bits_of_cell(self, state: ZbgState, cell: int, square: int, rallied: bool) -> int:
        return 0 if cell & KIND == CORE else self._bits[self._index(state, cell, square, rallied)]

    def _index(self, state: ZbgState, cell: int, square: int, rallied: bool) -> int:
        piece, under = cell & TOP, cell >> UNDER_SHIFT
        kind, seat = piece & KIND, piece >> 3 & 1
        if kind == WOLF:
            row = 2 if under and seat_of(under) == seat else 0
            if rallied or not self.is_home(seat, square):
                row += 1
        elif piece >> HEAD_SHIFT:
            row = WOLF_ROWS + SQUAD_ROWS * seat + 11 + (piece >> HEAD_SHIFT)
        else:
            row = WOLF_ROWS + SQUAD_ROWS * owner_of(piece) + 3 * (kind - 1) + self.level(state, piece, rallied) - 1
        return (2 * row + seat) * SQUARES + square

    def of_square(self, state: ZbgState, square: int) -> list[int]:
        cell = state.cells[square]
        return self.of_cell(state, cell, square, self.is_rallied(state, seat_of(cell))) if cell else NO_SQUARES
