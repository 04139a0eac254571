"""Which ZBG moves are legal."""

from typing import Final

from game.engines.grid import OFF_BOARD
from game.engines.zbg import roster
from game.engines.zbg.actions import Turn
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


def is_full(cell: int) -> bool:
    """Whether a square holds two pieces; a head counts as one."""
    return cell > TOP or cell & HEAD != 0


class LegalMoves:
    def __init__(self, ranges: Ranges, skills: list[str]) -> None:
        self.ranges: Final = ranges
        self.skills: Final = skills

    def of(self, state: ZbgState) -> list[int]:
        seat, moves = state.seat, list[int]()
        lives = state.lives(seat)
        if lives < 2 or state.lives(1 - seat) < 2:
            return moves
        rallied, enemy_rallied = self.ranges.is_rallied(state, seat), self.ranges.is_rallied(state, 1 - seat)
        squares = state.tops(seat)
        while squares:
            square = (squares & -squares).bit_length() - 1
            squares ^= 1 << square
            if state.cells[square] & KIND == CORE:
                self._add_sacrifices(state, square, lives, moves)
            else:
                self.add_zoid_moves(state, square, rallied, enemy_rallied, moves)
        if state.wolves_in_hand(seat):
            moves += [DROP << 18 | square for square in self.ranges.home[seat] if not state.cells[square]]
        return moves

    def add_zoid_moves(
        self,
        state: ZbgState,
        origin: int,
        rallied: bool,
        enemy_rallied: bool,
        moves: list[int],
        peaceful_too: bool = True,
    ) -> None:
        """Without `peaceful_too`, only the moves that aim at an enemy."""
        cell, ranges, enemies = state.cells[origin], self.ranges, state.tops(1 - state.seat)
        wears_head, under, step = cell & HEAD != 0, cell >> UNDER_SHIFT, make_move(STEP, origin, 0)
        if under and seat_of(under) != state.seat:
            moves.append(make_move(MELEE, origin, origin))
        for target in ranges.range_of(state, cell, origin, rallied).squares:
            is_enemy = enemies >> target & 1
            if is_enemy or peaceful_too:
                there = state.cells[target]
                if not there or not (wears_head or is_full(there)):
                    moves.append(step | target)
                if is_enemy:
                    if not (wears_head and is_full(there)):
                        moves.append(make_move(MELEE, origin, target))
                    if not ranges.range_of(state, there, target, enemy_rallied).bits >> origin & 1:
                        moves.append(make_move(SHOOT, origin, target))
        if cell & (KIND | CAPTURED) == SKILLED and (peaceful_too or self.skills[state.seat] == roster.DOUBLE_SHOT):
            self._add_skill(state, origin, moves)

    def shots(self, state: ZbgState, origin: int) -> list[int]:
        """The squares that the top piece on `origin` may shoot."""
        ranges, enemies = self.ranges, state.tops(1 - seat_of(state.cells[origin]))
        return [
            target
            for target in ranges.range_on(state, origin).squares
            if enemies >> target & 1 and not ranges.range_on(state, target).bits >> origin & 1
        ]

    def _add_skill(self, state: ZbgState, origin: int, moves: list[int]) -> None:
        skill, cell = self.skills[state.seat], state.cells[origin]
        if skill == roster.DOUBLE_SHOT:
            for first in self.shots(state, origin):
                between = after_shot(state, origin, first)
                if between.lives(1 - state.seat) >= 2:
                    moves += [make_move(DOUBLE_SHOT, origin, first, second) for second in self.shots(between, origin)]
        elif skill == roster.DOUBLE_MOVE:
            moves += [make_move(STEP, origin, target) for target in self.second_steps(state, origin)]
        elif cell <= TOP:
            for head in range(3):
                if head != cell >> HEAD_SHIFT and not (head and state.has_lost_head(state.seat, head)):
                    moves.append(make_move(CHANGE_HEAD, origin, origin, head))

    def second_steps(self, state: ZbgState, origin: int) -> dict[int, int]:
        """Each square that only a double move reaches, with a square that it passes through."""
        cells = state.cells
        first_steps = self.ranges.range_on(state, origin)
        rallied = self.ranges.is_rallied(state, state.seat)
        if rallied and cells[origin] > TOP:
            # Stepping off may end the front-line join, and with it the range for the second step.
            lifted = state.copy(state.seat)
            lifted.put(origin, cells[origin] >> UNDER_SHIFT)
            rallied = self.ranges.is_rallied(lifted, state.seat)
        routes: dict[int, int] = {}
        for between in first_steps.squares:
            if not cells[between]:
                for target in self.ranges.of_cell(state, cells[origin] & TOP, between, rallied):
                    if not cells[target] and not first_steps.bits >> target & 1:
                        routes[target] = between
        return routes

    def _add_sacrifices(self, state: ZbgState, core: int, lives: int, moves: list[int]) -> None:
        seat = state.seat
        for kind in range(SKILLED, LAST_MAJOR + 1):
            if lives == 2 and kind != SKILLED:
                return
            square, major = state.find_major(seat, kind)
            if square == OFF_BOARD:
                for target in self.ranges.home[seat]:
                    if not state.cells[target] or target == core:
                        moves.append(make_move(REVIVE, core, target, kind))
            elif lives > 2 and not major & CAPTURED and state.count(seat, kind) < MAX_COUNT:
                moves.append(make_move(BOOST, core, core, kind))


def after_shot(state: ZbgState, origin: int, target: int) -> ZbgState:
    """The position between the halves of a double shot."""
    turn = Turn(state)
    turn.shoot(origin, target)
    return turn.state(state.seat)
