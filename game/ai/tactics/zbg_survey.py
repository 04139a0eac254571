"""One pass over a ZBG position: what every Zoid reaches, and what it could destroy. Sets of squares are bits."""

from typing import Final

from mypy_extensions import i64

from game.engines.bits import ZERO, lowest_square
from game.engines.vectors import zeros
from game.engines.zbg.position import (
    CELL_BITS,
    CORE,
    HEAD,
    KIND,
    LAST_MAJOR,
    LIVES,
    SEAT_BIT,
    SQUARES,
    TOP,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
)
from game.engines.zbg.ranges import Ranges


class Army:
    """One seat's top pieces, and what they could do were it that seat's turn."""

    def __init__(self, seat: i64) -> None:
        self.seat: Final = seat
        self.lives: i64 = 0
        self.rallied = False
        self.tops: i64 = 0
        self.zoids: i64 = 0
        self.majors: i64 = 0
        self.exposed: i64 = 0
        """Where one attack would take one of its lives."""
        self.covered: i64 = 0
        self.covered_twice: i64 = 0
        self.covered_by_wolves: i64 = 0
        self.strikers: i64 = 0
        """Its Zoids that have an enemy in range."""
        self.suppressors: i64 = 0
        self.hits: i64 = 0
        """The enemies that it can attack."""
        self.shots: i64 = 0
        """Those among them that it can shoot."""
        self.killers: i64 = 0
        """Its Zoids that can take a life."""


def _marked(squares: i64, square: i64, is_among: bool) -> i64:
    return squares & ~(1 << square) | i64(is_among) << square


class Survey:
    """Holds one position at a time, so that a search allocates nothing for it."""

    def __init__(self, ranges: Ranges) -> None:
        self.mover = Army(0)
        self.waiter = Army(1)
        self.reach_index: Final = zeros(SQUARES)
        """For each square with a Zoid on top, which of the `Ranges` it has."""
        self.reach_bits: Final = zeros(SQUARES)
        """For each square with a piece, the squares in its range."""
        self._ranges: Final = ranges
        self._state: ZbgState | None = None
        # Few squares change from one position to the next, so what is known of the others stays.
        self._known: Final = zeros(SQUARES)
        """For each square, the cell that was last seen there, and all else that its range depends on."""
        self._zoids: i64 = 0
        self._majors: i64 = 0
        self._exposed: i64 = 0

    def look_at(self, state: ZbgState) -> None:
        if state is not self._state:
            self._state = state
            if self.mover.seat != state.seat:
                self.mover, self.waiter = self.waiter, self.mover
            self._find_ranges(state, self.mover)
            self._find_ranges(state, self.waiter)
            self._find_attacks(state, self.mover, self.waiter)
            self._find_attacks(state, self.waiter, self.mover)

    def _find_ranges(self, state: ZbgState, army: Army) -> None:
        seat = army.seat
        tops, enemies = state.tops(seat), state.tops(1 - seat)
        army.rallied = self._ranges.is_rallied(state, seat)
        # Besides its cell, a Zoid's range depends on its army's pilots and on a rally.
        ranging = (state.counts_of(seat) << 1 | i64(army.rallied)) << CELL_BITS
        covered = twice = by_wolves = strikers = ZERO
        squares = tops
        while squares:
            square = lowest_square(squares)
            cell = state.cells[square]
            if self._known[square] != ranging | cell:
                self._known[square] = ranging | cell
                self._learn(state, square, cell, army.rallied)
            bits = self.reach_bits[square]
            twice |= covered & bits
            covered |= bits
            by_wolves |= bits if cell & KIND == WOLF else ZERO
            strikers |= squares & -squares if bits & enemies else ZERO
            squares &= squares - 1
        army.lives, army.tops, army.strikers = state.lives(seat), tops, strikers
        army.zoids, army.majors, army.exposed = tops & self._zoids, tops & self._majors, tops & self._exposed
        army.covered, army.covered_twice, army.covered_by_wolves = covered, twice, by_wolves

    def _learn(self, state: ZbgState, square: i64, cell: i64, rallied: bool) -> None:
        kind = cell & KIND
        if kind == CORE:
            self.reach_bits[square] = 0
        else:
            index = self.reach_index[square] = self._ranges.index_of(state, cell, square, rallied)
            self.reach_bits[square] = self._ranges.bits[index]
        self._zoids = _marked(self._zoids, square, kind != CORE)
        self._majors = _marked(self._majors, square, kind <= LAST_MAJOR)
        self._exposed = _marked(self._exposed, square, LIVES[cell & TOP] != 0 and not cell & HEAD)

    def _find_attacks(self, state: ZbgState, army: Army, enemy: Army) -> None:
        hits = shots = killers = suppressors = ZERO
        squares = army.strikers
        while squares:
            origin = lowest_square(squares)
            squares &= squares - 1
            targets, wears_head = self.reach_bits[origin] & enemy.tops, state.cells[origin] & HEAD
            while targets:
                target = lowest_square(targets)
                targets &= targets - 1
                bit = 1 << target
                if not self.reach_bits[target] >> origin & 1:
                    shots |= bit
                elif wears_head and (state.stacked & bit or state.cells[target] & HEAD):
                    continue
                hits |= bit
                if bit & enemy.exposed:
                    killers |= 1 << origin
        squares = state.stacked & army.tops & ~state.joined
        while squares:
            origin = lowest_square(squares)
            squares &= squares - 1
            cell: i64 = state.cells[origin]
            if (cell ^ cell >> UNDER_SHIFT) & SEAT_BIT:
                suppressors |= 1 << origin
                if LIVES[cell >> UNDER_SHIFT]:
                    killers |= 1 << origin
        army.hits, army.shots, army.killers, army.suppressors = hits, shots, killers, suppressors


def can_win(army: Army, enemy: Army) -> bool:
    """True only if the army has a move that takes the enemy's last life but one."""
    return enemy.lives == 2 and army.killers != 0
