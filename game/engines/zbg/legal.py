"""Which ZBG moves are legal."""

from typing import Final

from mypy_extensions import i64

from game.engines.bits import lowest_square
from game.engines.grid import OFF_BOARD
from game.engines.vectors import Vector, appended, empty_vector, vector
from game.engines.zbg import roster
from game.engines.zbg.actions import after_shot
from game.engines.zbg.position import (
    BOOST,
    CAPTURED,
    CHANGE_HEAD,
    CORE,
    DOUBLE_SHOT,
    DROP,
    HEAD,
    HEAD_SHIFT,
    KIND,
    LAST_MAJOR,
    MAX_COUNT,
    MELEE,
    REVIVE,
    SHOOT,
    SKILLED,
    STEP,
    TOP,
    UNDER_SHIFT,
    ZbgState,
    make_move,
    seat_of,
)
from game.engines.zbg.ranges import Ranges


def is_full(cell: i64) -> bool:
    """Whether a square holds two pieces; a head counts as one."""
    return cell > TOP or cell & HEAD != 0


def _with_targets(moves: Vector, move: i64, targets: i64) -> Vector:
    while targets:
        moves = appended(moves, move | lowest_square(targets))
        targets &= targets - 1
    return moves


class LegalMoves:
    def __init__(self, ranges: Ranges, skills: list[str]) -> None:
        self.ranges: Final = ranges
        self.skills: Final = skills
        self._shoots_twice: Final = vector([skill == roster.DOUBLE_SHOT for skill in skills])
        self._moves_twice: Final = vector([skill == roster.DOUBLE_MOVE for skill in skills])

    def of(self, state: ZbgState) -> list[int]:
        return list(self.vector_of(state))

    def vector_of(self, state: ZbgState) -> Vector:
        seat, moves = state.seat, empty_vector()
        lives = state.lives(seat)
        if lives < 2 or state.lives(1 - seat) < 2:
            return moves
        rallied, enemy_rallied = self.ranges.is_rallied(state, seat), self.ranges.is_rallied(state, 1 - seat)
        squares = state.tops(seat)
        while squares:
            square = lowest_square(squares)
            squares &= squares - 1
            if state.cells[square] & KIND == CORE:
                moves = self._with_sacrifices(state, square, lives, moves)
            else:
                moves = self.with_zoid_moves(state, square, rallied, enemy_rallied, moves, True)
        if state.wolves_in_hand(seat):
            moves = _with_targets(moves, make_move(DROP, 0, 0), self.ranges.home_bits(seat) & ~state.occupied)
        return moves

    def with_zoid_moves(
        self, state: ZbgState, origin: i64, rallied: bool, enemy_rallied: bool, moves: Vector, peaceful_too: bool
    ) -> Vector:
        """Without `peaceful_too`, only the moves that aim at an enemy."""
        cell: i64 = state.cells[origin]
        ranges, enemies = self.ranges, state.tops(1 - state.seat)
        wears_head = cell & HEAD != 0
        under, step = cell >> UNDER_SHIFT, make_move(STEP, origin, 0)
        if under and seat_of(under) != state.seat:
            moves = appended(moves, make_move(MELEE, origin, origin))
        for target in ranges.range_of(state, cell, origin, rallied).square_vector:
            is_enemy = enemies >> target & 1
            if is_enemy or peaceful_too:
                there: i64 = state.cells[target]
                if not there or not (wears_head or is_full(there)):
                    moves = appended(moves, step | target)
                if is_enemy:
                    if not (wears_head and is_full(there)):
                        moves = appended(moves, make_move(MELEE, origin, target))
                    if not ranges.bits_of_cell(state, there, target, enemy_rallied) >> origin & 1:
                        moves = appended(moves, make_move(SHOOT, origin, target))
        if cell & (KIND | CAPTURED) == SKILLED and (peaceful_too or self._shoots_twice[state.seat]):
            return self._with_skill(state, origin, moves)
        return moves

    def shots(self, state: ZbgState, origin: i64) -> list[int]:
        """The squares that the top piece on `origin` may shoot."""
        ranges, enemies = self.ranges, state.tops(1 - seat_of(state.cells[origin]))
        return [
            target
            for target in ranges.range_on(state, origin).square_vector
            if enemies >> target & 1 == 1 and not ranges.range_on(state, target).bits >> origin & 1
        ]

    def _with_skill(self, state: ZbgState, origin: i64, moves: Vector) -> Vector:
        cell = state.cells[origin]
        if self._shoots_twice[state.seat]:
            for first in self.shots(state, origin):
                between = after_shot(state, origin, first)
                if between.lives(1 - state.seat) >= 2:
                    for second in self.shots(between, origin):
                        moves = appended(moves, make_move(DOUBLE_SHOT, origin, first, second))
        elif self._moves_twice[state.seat]:
            for route in self._routes(state, origin, False):
                moves = appended(moves, make_move(STEP, origin, route & 63))
        elif cell <= TOP:
            for head in range(3):
                if head != cell >> HEAD_SHIFT and not (head and state.has_lost_head(state.seat, head)):
                    moves = appended(moves, make_move(CHANGE_HEAD, origin, origin, head))
        return moves

    def second_steps(self, state: ZbgState, origin: int) -> dict[int, int]:
        """Each square that only a double move reaches, with a square that it passes through."""
        return {route & 63: route >> 6 for route in self._routes(state, origin, True)}

    def _routes(self, state: ZbgState, origin: i64, every_way: bool) -> Vector:
        """Double moves as `between << 6 | target`. Without `every_way`, one for each target."""
        cell: i64 = state.cells[origin]
        first_steps = self.ranges.range_on(state, origin)
        rallied = self.ranges.is_rallied(state, state.seat)
        if rallied and cell > TOP:
            # Stepping off may end the front-line join, and with it the range for the second step.
            lifted = state.copy(state.seat)
            lifted.put(origin, cell >> UNDER_SHIFT)
            rallied = self.ranges.is_rallied(lifted, state.seat)
        routes, barred = empty_vector(), state.occupied | first_steps.bits
        for between in first_steps.square_vector:
            if not state.occupied >> between & 1:
                onward = self.ranges.range_of(state, cell & TOP, between, rallied)
                for target in onward.square_vector:
                    if not barred >> target & 1:
                        routes = appended(routes, between << 6 | target)
                if not every_way:
                    barred |= onward.bits
        return routes

    def _with_sacrifices(self, state: ZbgState, core: i64, lives: i64, moves: Vector) -> Vector:
        seat = state.seat
        for kind in range(SKILLED, LAST_MAJOR + 1):
            if lives == 2 and kind != SKILLED:
                break
            square, major = state.find_major(seat, kind)
            if square == OFF_BOARD:
                targets = self.ranges.home_bits(seat) & (~state.occupied | 1 << core)
                moves = _with_targets(moves, make_move(REVIVE, core, 0, kind), targets)
            elif lives > 2 and not major & CAPTURED and state.count(seat, kind) < MAX_COUNT:
                moves = appended(moves, make_move(BOOST, core, core, kind))
        return moves
