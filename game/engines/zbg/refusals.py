"""Why a ZBG move is not legal."""

from game.engines.grid import OFF_BOARD
from game.engines.reasons import Refusal
from game.engines.zbg import roster
from game.engines.zbg.actions import after_shot
from game.engines.zbg.legal import LegalMoves
from game.engines.zbg.position import (
    BOOST,
    CAPTURED,
    CHANGE_HEAD,
    CORE,
    DOUBLE_SHOT,
    DROP,
    HEAD,
    KIND,
    MAX_COUNT,
    MELEE,
    REVIVE,
    SHOOT,
    SKILLED,
    STEP,
    TOP,
    ZbgState,
    seat_of,
    split_move,
)


def refusal_of(legal: LegalMoves, state: ZbgState, move: int) -> Refusal:
    action, origin, target, extra = split_move(move)
    cell = state.cells[origin]
    if action == DROP:
        return _arrival_refusal(legal, state, target) if state.wolves_in_hand(state.seat) else Refusal.NONE_IN_HAND
    if action in (BOOST, REVIVE):
        return _sacrifice_refusal(legal, state, move)
    if not cell:
        return Refusal.NO_PIECE
    if seat_of(cell) != state.seat:
        return Refusal.NOT_YOURS
    if cell & KIND == CORE:
        return Refusal.CORES_STAY
    skill = legal.skills[state.seat] if cell & (KIND | CAPTURED) == SKILLED else ""
    if action == CHANGE_HEAD:
        if skill != roster.CAS:
            return Refusal.NO_SKILL
        return Refusal.NOT_ALONE if cell > TOP else Refusal.HEAD_UNAVAILABLE
    if action != DOUBLE_SHOT:
        return _target_refusal(legal, state, action, origin, target)
    if skill != roster.DOUBLE_SHOT:
        return Refusal.NO_SKILL
    if target not in legal.shots(state, origin):
        return _target_refusal(legal, state, SHOOT, origin, target)
    between = after_shot(state, origin, target)
    if between.lives(1 - state.seat) < 2:
        return Refusal.GAME_OVER
    return _target_refusal(legal, between, SHOOT, origin, extra)


def _target_refusal(legal: LegalMoves, state: ZbgState, action: int, origin: int, target: int) -> Refusal:
    there = state.cells[target]
    if action == MELEE and origin == target:
        return Refusal.NOT_SUPPRESSING
    if target not in legal.ranges.of_square(state, origin):
        return Refusal.OUT_OF_RANGE
    if action == STEP:
        return Refusal.HEAD_FILLS_SQUARE if (state.cells[origin] | there) & HEAD else Refusal.SQUARE_FULL
    if not there or seat_of(there) == state.seat:
        return Refusal.NO_ENEMY
    return Refusal.STANDOFF if action == SHOOT else Refusal.HEAD_FILLS_SQUARE


def _arrival_refusal(legal: LegalMoves, state: ZbgState, target: int) -> Refusal:
    return Refusal.OCCUPIED if legal.ranges.is_home(state.seat, target) else Refusal.NOT_HOME


def _sacrifice_refusal(legal: LegalMoves, state: ZbgState, move: int) -> Refusal:
    action, core, target, kind = split_move(move)
    square, major = state.find_major(state.seat, kind)
    if state.cells[core] != CORE | state.seat << 3:
        return Refusal.NO_FREE_CORE
    if action == BOOST:
        boostable = square != OFF_BOARD and not major & CAPTURED and state.count(state.seat, kind) < MAX_COUNT
        return Refusal.LAST_LIVES if boostable else Refusal.CANNOT_BOOST
    if square != OFF_BOARD:
        return Refusal.NOT_DESTROYED
    if state.lives(state.seat) == 2 and kind != SKILLED:
        return Refusal.LAST_LIVES
    return _arrival_refusal(legal, state, target)
