"""What a ZBG move seems to gain, without playing it. It orders moves, and tells play which ones to pass over."""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.zbg_survey import Army, Survey
from game.engines.bits import ZERO, lowest_square
from game.engines.vectors import Vector, vector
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
    split_move,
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

    def of(self, state: ZbgState, moves: Vector) -> Vector:
        """The gain of each move."""
        self._survey.look_at(state)
        own, enemy = self._survey.mover, self._survey.waiter
        gains, fighting = moves[:], own.suppressors | enemy.hits
        count: i64 = len(moves)
        for index in range(count):
            move = moves[index]
            action, origin, target = move >> 18, move >> 6 & 63, move & 63
            # Most moves touch no other piece and leave no fight, so only their arrival counts.
            if action == STEP and not fighting >> origin & 1 and not state.occupied >> target & 1:
                gains[index] = self._arrival(state, own, enemy, state.cells[origin] & TOP, target, own.covered_twice)
            elif action == DROP:
                gains[index] = self._arrival(state, own, enemy, WOLF | own.seat << 3, target, own.covered)
            else:
                gains[index] = self._of_eventful(state, own, enemy, move)
        return gains

    def _of_eventful(self, state: ZbgState, own: Army, enemy: Army, move: i64) -> i64:
        action, origin, target, extra = split_move(move)
        gain: i64
        if action == CHANGE_HEAD:
            return LIFE_PRIZE // 2 if enemy.hits >> origin & 1 and extra else 0
        if action == BOOST or action == REVIVE:
            # A core that is about to be lost anyway costs nothing.
            gain = (LIFE_PRIZE if enemy.hits >> origin & 1 else 0) - (
                0 if extra == SKILLED and action == REVIVE else LIFE_PRIZE
            )
            if action == BOOST:
                return gain + 100
            revived = extra | own.seat << 3
            return gain + MAJOR_PRIZE // 2 + self._arrival(state, own, enemy, revived, target, own.covered)
        cell, there = state.cells[origin], state.cells[target]
        piece, under = cell & TOP, cell >> UNDER_SHIFT
        if origin == target:
            return prize(under, enemy.lives)
        gain = ZERO if action == STEP else prize(there & TOP, enemy.lives)
        if action == DOUBLE_SHOT:
            return gain + prize(there >> UNDER_SHIFT if extra == target else state.cells[extra] & TOP, enemy.lives)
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
        return gain + self._arrival(state, own, enemy, piece, target, own.covered_twice)

    def _arrival(self, state: ZbgState, own: Army, enemy: Army, piece: i64, target: i64, guarded: i64) -> i64:
        """What a piece risks on a square, or else threatens from there."""
        survey = self._survey
        reach = self._ranges.bits[self._ranges.index_of(state, piece, target, own.rallied)]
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
