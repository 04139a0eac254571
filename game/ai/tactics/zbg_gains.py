"""What a ZBG move seems to gain, without playing it. It orders moves, and tells play which ones to pass over."""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.zbg_survey import Survey
from game.engines.bits import ZERO, lowest_square
from game.engines.vectors import vector
from game.engines.zbg.position import (
    BOOST,
    CHANGE_HEAD,
    CORE,
    DOUBLE_SHOT,
    DROP,
    HEAD,
    KIND,
    LIVES,
    MELEE,
    REVIVE,
    SKILLED,
    STEP,
    TOP,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
)
from game.engines.zbg.ranges import Ranges

WOLF_PRIZE: Final = 170
"""It goes into the attacker's hand, so it counts twice."""
MAJOR_PRIZE: Final = 300
LIFE_PRIZE: Final = 400
HEAD_PRIZE: Final = 120
LAST_LIFE_PRIZE: Final = 1200


def _prize(piece: int) -> int:
    if piece & HEAD:
        return HEAD_PRIZE
    kind = piece & KIND
    return (LIFE_PRIZE if LIVES[piece] else 0) + (
        0 if kind in (0, CORE) else WOLF_PRIZE if kind == WOLF else MAJOR_PRIZE
    )


PRIZES: Final = vector([_prize(piece) for piece in range(TOP + 1)])


def prize(piece: i64, lives: i64) -> i64:
    """What an attack on a piece wins from an army with so many lives."""
    if lives == 2 and LIVES[piece] and not piece & HEAD:
        return LAST_LIFE_PRIZE
    return PRIZES[piece]


class Gains:
    def __init__(self, ranges: Ranges, survey: Survey) -> None:
        self._ranges: Final = ranges
        self._survey: Final = survey

    def of(self, state: ZbgState, move: i64) -> i64:
        survey, cells = self._survey, state.cells
        survey.look_at(state)
        own, enemy = survey.mover, survey.waiter
        action, origin, target, extra = move >> 18, move >> 6 & 63, move & 63, move >> 12 & 63
        gain: i64
        if action == DROP:
            return self._arrival(state, WOLF | own.seat << 3, target, own.covered)
        if action == CHANGE_HEAD:
            return LIFE_PRIZE // 2 if enemy.hits >> origin & 1 and extra else 0
        if action == BOOST or action == REVIVE:
            # A core that is about to be lost anyway costs nothing.
            gain = (LIFE_PRIZE if enemy.hits >> origin & 1 else 0) - (
                0 if extra == SKILLED and action == REVIVE else LIFE_PRIZE
            )
            if action == BOOST:
                return gain + 100
            return gain + MAJOR_PRIZE // 2 + self._arrival(state, extra | own.seat << 3, target, own.covered)
        cell: i64 = cells[origin]
        there: i64 = cells[target] if state.occupied >> target & 1 else 0
        piece, under = cell & TOP, cell >> UNDER_SHIFT
        if origin == target:
            return prize(under, enemy.lives)
        gain = ZERO if action == STEP else prize(there & TOP, enemy.lives)
        if action == DOUBLE_SHOT:
            return gain + prize(there >> UNDER_SHIFT if extra == target else cells[extra] & TOP, enemy.lives)
        if action > MELEE:
            return gain
        if own.suppressors >> origin & 1 and under & KIND != CORE:
            gain += prize(under, enemy.lives) + (0 if under & KIND == WOLF else MAJOR_PRIZE // 2)
        if enemy.hits >> origin & 1:
            gain += (
                prize(piece, own.lives) - (prize(under, own.lives) if not own.suppressors >> origin & 1 else ZERO)
            ) // 2
        if action == STEP and own.tops >> target & 1:
            if enemy.hits >> target & 1:
                gain += prize(there, own.lives) // 2
            if self._ranges.front_bits(own.seat) >> target & 1 and not own.rallied:
                gain += 80
        elif action == STEP and there and not enemy.covered >> target & 1:
            gain += prize(there, enemy.lives) // 2
        return gain + self._arrival(state, piece, target, own.covered_twice)

    def _arrival(self, state: ZbgState, piece: i64, target: i64, guarded: i64) -> i64:
        """What a piece risks on a square, or else threatens from there."""
        survey = self._survey
        own, enemy = survey.mover, survey.waiter
        reach = self._ranges.bits_of_cell(state, piece, target, own.rallied)
        if enemy.covered >> target & 1:
            loss, attackers = prize(piece, own.lives), enemy.zoids
            cheapest: i64 = LAST_LIFE_PRIZE
            if not guarded >> target & 1 or loss == LAST_LIFE_PRIZE:
                return -loss
            while attackers:
                attacker = lowest_square(attackers)
                attackers &= attackers - 1
                if survey.reach_bits[attacker] >> target & 1:
                    if not reach >> attacker & 1:
                        return -loss  # It can be shot, and no guard can answer that.
                    cheapest = min(cheapest, prize(state.cells[attacker] & TOP, enemy.lives))
            if cheapest < loss:
                return cheapest - loss
        threat: i64 = 0
        victims = reach & enemy.tops
        while victims:
            victim = lowest_square(victims)
            victims &= victims - 1
            if not survey.reach_bits[victim] >> target & 1:
                threat += min(prize(state.cells[victim] & TOP, enemy.lives), 2 * LIFE_PRIZE) // 6
        return threat
