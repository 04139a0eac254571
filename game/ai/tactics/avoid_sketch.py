"""A *sketch* of Avoid for two seats, in which no kind runs out and new tiles can still be pointed at.

It depends on the open squares alone, so it is solved much earlier than the game, and its winner is the best guess that
there is.
"""

from typing import Final

from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.tactics.rated import next_best, queued
from game.engines.avoid import Avoid
from game.engines.bits import count_bits, count_word, top_square
from game.engines.tiles import KNIGHT, TileState
from game.engines.vectors import Vector, appended, empty_vector, vector, zeros

SKETCH_SQUARES: Final = 20
NUMBERED: Final = 56
"""So many squares fit in a word beside both seats' kinds and a result. A larger board numbers only its open ones."""
CLOSED_ALREADY: Final = 1 << NUMBERED
TABLE_SIZES: Final = [4093, 16381, 65521, 262_139, 1_048_573, 2_097_143]


class AvoidSketch:
    def __init__(self, game: Avoid, meter: Meter, root: TileState) -> None:
        self._meter: Final = meter
        self._game: Final = game
        self._occupied: Final = root.occupied
        self._renumbers: Final = game.grid.size > NUMBERED
        self._squares: Final = game.grid.squares_in(game.open_squares(root) if self._renumbers else game.all_squares)
        self._bits: Final = vector([CLOSED_ALREADY] * game.grid.size)
        for number, square in enumerate(self._squares[:NUMBERED]):
            self._bits[square] = 1 << number
        self._aims: Final[list[Vector]] = [zeros(0)] * (NUMBERED << 3)
        """At `number << 3 | kinds`: the aims to try from there, and last 0, which stands for closing nothing new."""
        self._upward: Final = zeros(NUMBERED << 3)
        """The targets that are left out there, since a tile that points back from one uses up the same squares."""
        self._known = zeros(TABLE_SIZES[0])
        """At its remainder, each case that has been solved, followed by a bit for whether the mover wins."""
        self._solved: i64 = 0

    def covers(self, squares: int) -> bool:
        return count_bits(squares) <= SKETCH_SQUARES and len(self._squares) <= NUMBERED

    def mover_wins(self, squares: int, kinds: i64, rival_kinds: i64) -> bool:
        """For open squares that it `covers`."""
        return self._wins(self._numbered(squares) if self._renumbers else squares, kinds, rival_kinds)

    def _numbered(self, squares: int) -> int:
        numbered: i64 = 0
        for square in self._game.grid.squares_in(squares):
            numbered |= self._bits[square]
        return numbered

    def _list_aims(self, index: i64) -> Vector:
        game, aims = self._game, list[int]()
        for move in game.placements[self._squares[index >> 3] << 3 | index & 7]:
            if not game.aims[move] & self._occupied:
                aim: i64 = self._numbered(game.aims[move])
                if move >> 3 & 3 != KNIGHT and aim > 1 << (index >> 3):
                    self._upward[index] |= aim
                else:
                    aims.append(aim)
        self._aims[index] = vector([*aims, 0])
        return self._aims[index]

    def _wins(self, squares: i64, kinds: i64, rival_kinds: i64) -> bool:
        case = squares << 6 | kinds << 3 | rival_kinds
        entry = self._known[case % len(self._known)]
        if entry >> 1 == case:
            return entry & 1 == 1
        self._meter.tick()
        wins = self._has_winning_move(squares, kinds, rival_kinds)
        self._solved += 1
        if 4 * self._solved > len(self._known) and len(self._known) < TABLE_SIZES[-1]:
            self._grow()
        self._known[case % len(self._known)] = case << 1 | 1 if wins else case << 1
        return wins

    def _grow(self) -> None:
        size: i64 = TABLE_SIZES[TABLE_SIZES.index(len(self._known)) + 1]
        known = zeros(size)
        for entry in self._known:
            if entry:
                known[(entry >> 1) % size] = entry
        self._known = known

    def _has_winning_move(self, squares: i64, kinds: i64, rival_kinds: i64) -> bool:
        known, turned, unknown, rest = self._known, rival_kinds << 3 | kinds, empty_vector(), squares
        size: i64 = len(known)
        while rest:
            number = top_square(rest)
            rest ^= 1 << number
            index, others = number << 3 | kinds, squares ^ 1 << number
            aims = self._aims[index]
            if len(aims) == 0:
                aims = self._list_aims(index)
            may_close_nothing = self._upward[index] & ~squares != 0
            for aim in aims:
                if aim & squares or (may_close_nothing and not aim):
                    case = (others & ~aim) << 6 | turned
                    entry = known[case % size]
                    if entry == case << 1:
                        return True
                    if entry >> 1 != case:
                        unknown = appended(unknown, count_word(aim & squares) << NUMBERED | case >> 6)
                else:
                    may_close_nothing = True
        # Those that leave fewest squares are quickest to solve.
        unknown = queued(unknown)
        count: i64 = len(unknown)
        for taken in range(count):
            if not self._wins(next_best(unknown, taken) & CLOSED_ALREADY - 1, rival_kinds, kinds):
                return True
        return False
