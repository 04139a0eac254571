"""Scores a ZBG position as a sum of weights, which `scripts/benchmarks/fit_zbg.py` fits to the results of self-play.

No term names a squad's ranges, so the same weights serve any roster. The fit relies on the score being a plain sum.
"""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.zbg_survey import Army, Survey
from game.engines.bits import ZERO, count_word, lowest_square
from game.engines.vectors import Vector, vector, zeros
from game.engines.zbg.position import (
    CAPTURED,
    CORE,
    DROP,
    HEAD,
    KIND,
    LIVES,
    MELEE,
    SKILLED,
    SQUARES,
    TOP,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
)
from game.engines.zbg.roster import SKILLS
from game.engines.zbg.rules import Zbg

WEIGHED: Final[i64] = 1 << SQUARES
TERMS: Final[dict[str, int]] = {}
"""How many weights each term has, in the order in which they are held."""


def _term(name: str, size: int = 1) -> int:
    TERMS[name] = size
    return sum(TERMS.values()) - size


# The sorts of piece. A captured skill piece is a plain major.
A_WOLF: Final = 0
A_MAJOR: Final = 1
A_SKILL_PIECE: Final = 2
A_CORE: Final = 3
A_HEAD: Final[i64] = 4

# How a piece is attacked, worst first.
SHOT: Final[i64] = 0
WITHOUT_A_GUARD: Final[i64] = 1
BY_A_WOLF: Final[i64] = 2
BY_A_MAJOR: Final[i64] = 3

# Each comment gives what picks the weight, slowest first. "Last" is whether the lives in question are down to two.
PIECE: Final[i64] = _term("piece", 3)  # sort
SKILL: Final[i64] = _term("skill", 9)  # which skill, level
WORN_HEAD: Final[i64] = _term("worn head")
LOST_HEAD: Final[i64] = _term("lost head")
CAPTIVE: Final[i64] = _term("captive", 2)  # is a skill piece
SPARE_LIFE: Final[i64] = _term("spare life")
IN_HAND: Final[i64] = _term("wolf in hand")
FEW_IN_HAND: Final[i64] = _term("few wolves in hand", 3)  # one, two or more
MAJORS_FREE: Final[i64] = _term("majors free", 10)  # the enemy's last, how many up to 4
PILOT_LEVEL: Final[i64] = _term("pilot level")
RANGE_SQUARE: Final[i64] = _term("square in range", 3)  # sort
FAR_SQUARE: Final[i64] = _term("far square in range", 3)  # sort
FRONT_SQUARE: Final[i64] = _term("front square in range", 3)  # sort
TWO_STEP_SQUARE: Final[i64] = _term("square two steps away", 3)  # sort
RANK: Final[i64] = _term("rank", 21)  # sort, rank
FILE: Final[i64] = _term("file from the edge", 3)  # sort
JOINED_OVER: Final[i64] = _term("joined over", 4)  # sort beneath
JOINED_ON: Final[i64] = _term("joined on top", 3)  # sort on top
SUPPRESSED: Final[i64] = _term("suppressed", 16)  # to move, the suppressor can be attacked, sort
RALLIED: Final[i64] = _term("rallied")
CAN_RALLY: Final[i64] = _term("can rally", 2)  # to move
COVERED: Final[i64] = _term("square covered", 4)  # in the front line, by no enemy
COVERED_TWICE: Final[i64] = _term("square covered twice", 2)  # in the front line
UNGUARDED: Final[i64] = _term("unguarded", 2)  # sort
BARE_CORE: Final[i64] = _term("bare core", 2)  # last. No friend is on it, nor could step onto it
SAFE_SQUARES: Final[i64] = _term("safe squares", 15)  # a major, a skill piece or a last one; how many, up to 4
ATTACKED: Final[i64] = _term("attacked", 40)  # to move, how, sort
FORKED: Final[i64] = _term("forked", 2)  # to move
NEAR_A_LIFE: Final[i64] = _term("near a life", 16)  # to move, last, is a major, safely
LIVES_BESET: Final[i64] = _term("lives beset", 8)  # last; by how many Zoids, up to 3
NEAR_A_BARE_CORE: Final[i64] = _term("safely near a bare core", 4)  # to move, last
SAFELY_BESET: Final[i64] = _term("lives safely beset", 16)  # to move, last; by how many Zoids, up to 3
NEAR_A_MAJOR: Final[i64] = _term("near a major", 2)  # to move
BLACK: Final[i64] = _term("black")
TO_MOVE: Final[i64] = _term("to move")


def _sort_of(piece: int) -> int:
    kind = piece & KIND
    return A_WOLF if kind == WOLF else A_CORE if kind == CORE else A_SKILL_PIECE if LIVES[piece] else A_MAJOR


SORTS: Final = vector([_sort_of(piece) for piece in range(TOP + 1)])


def _is_far(square: int, other: int) -> bool:
    """Whether they do not touch."""
    return abs(square // 5 - other // 5) > 1 or abs(square % 5 - other % 5) > 1


def _bare_cores(army: Army) -> i64:
    return army.tops & ~army.zoids & ~army.covered


def _how_attacked(square: i64, own: Army, enemy: Army) -> i64:
    if enemy.shots >> square & 1:
        return SHOT
    if not own.covered >> square & 1:
        return WITHOUT_A_GUARD
    return BY_A_WOLF if enemy.covered_by_wolves >> square & 1 else BY_A_MAJOR


def _last(army: Army) -> i64:
    """1 if it cannot lose another life, or else 0."""
    return 1 if army.lives == 2 else 0


class ZbgJudge:
    def __init__(self, game: Zbg, survey: Survey, weights: Vector) -> None:
        self._ranges: Final = game.ranges
        self._skills: Final = [SKILLS.index(squad.skill) for squad in game.squads]
        self._survey: Final = survey
        self._weights: Final = weights
        # A Zoid's range tells its kind, level, seat and square. What follows from those is worked out once for each.
        self._worths: Final = zeros(len(game.ranges.table))
        self._two_steps: Final = zeros(len(game.ranges.table))
        """What it could have in range after a move, and `WEIGHED`."""

    def score(self, state: ZbgState) -> i64:
        """For the seat to move, in the position that the survey holds."""
        mover, waiter = self._survey.mover, self._survey.waiter
        return self._army(state, mover, waiter, 1) - self._army(state, waiter, mover, 0) + self._weights[TO_MOVE]

    def material(self, state: ZbgState, army: Army) -> i64:
        """The pieces and where they stand, threats unseen."""
        worth = self._reserves(state, army)
        for square, cell in enumerate(state.cells):
            if army.zoids >> square & 1:
                worth += self._worths[self._weighed(state, army, square)]
            if cell > TOP and cell >> UNDER_SHIFT + 3 & 1 == army.seat and cell >> UNDER_SHIFT & KIND != CORE:
                worth += self._weights[PIECE + SORTS[cell >> UNDER_SHIFT]]
        return worth

    def placements(self, state: ZbgState, moves: Vector) -> Vector:
        """What each step, melee or drop adds to the mover's `material`, counting only the Zoid that moves."""
        army, placements = self._survey.mover, moves[:]
        wolves = state.wolves_in_hand(army.seat)
        worth_in_hand = self._hand(wolves) - self._hand(wolves - 1) if wolves else ZERO
        count: i64 = len(moves)
        for index in range(count):
            move = moves[index]
            action, origin, target = move >> 18, move >> 6 & 63, move & 63
            if action == DROP:
                placements[index] = self._worth_on(state, army, WOLF | army.seat << 3, target) - worth_in_hand
            elif action > MELEE or origin == target:
                placements[index] = 0
            else:
                worth = self._worths[self._weighed(state, army, origin)]
                placements[index] = self._worth_on(state, army, state.cells[origin] & TOP, target) - worth
        return placements

    def _hand(self, wolves: i64) -> i64:
        return self._weights[FEW_IN_HAND + min(wolves, 3) - 1] + self._weights[IN_HAND] * wolves if wolves else ZERO

    def _reserves(self, state: ZbgState, army: Army) -> i64:
        weights, lost = self._weights, state.lost_heads >> 2 * army.seat & 3
        worth = self._hand(state.wolves_in_hand(army.seat))
        if army.lives > 2:
            worth += weights[SPARE_LIFE]
        if lost:
            worth += weights[LOST_HEAD] * (2 if lost == 3 else 1)
        return worth if army.seat == self._ranges.white_seat else worth + weights[BLACK]

    def _weighed(self, state: ZbgState, army: Army, square: i64) -> i64:
        """The index of a Zoid's range, at which its worth and its two steps are now known."""
        index = self._survey.reach_index[square]
        if not self._two_steps[index]:
            self._weigh(state, army, state.cells[square] & TOP, square, index)
        return index

    def _worth_on(self, state: ZbgState, army: Army, piece: i64, square: i64) -> i64:
        """Of a Zoid, were it alone on that square."""
        index = self._ranges.index_of(state, piece, square, army.rallied)
        if not self._two_steps[index]:
            self._weigh(state, army, piece, square, index)
        return self._worths[index]

    def _weigh(self, state: ZbgState, army: Army, piece: i64, square: i64, index: i64) -> None:
        weights, ranges = self._weights, self._ranges
        reach = ranges.table[index]
        sort, rank = SORTS[piece], square // 5 if army.seat == ranges.white_seat else 6 - square // 5
        worth = weights[PIECE + sort] + weights[RANGE_SQUARE + sort] * len(reach.squares)
        worth += weights[RANK + 7 * sort + rank] + weights[FILE + sort] * (2 - abs(square % 5 - 2))
        worth += weights[FAR_SQUARE + sort] * len([far for far in reach.squares if _is_far(square, far)])
        worth += weights[FRONT_SQUARE + sort] * count_word(reach.bits & ranges.front_bits(army.seat))
        # One that wears a head has the same range at every level.
        level: i64 = 1 if sort == A_WOLF or piece & HEAD else ranges.level(state, piece, army.rallied)
        if sort == A_SKILL_PIECE:
            worth += weights[SKILL + 3 * self._skills[army.seat] + level - 1]
        if piece & HEAD:
            worth += weights[WORN_HEAD]
        elif piece & CAPTURED:
            worth += weights[CAPTIVE + int(piece & KIND == SKILLED)]
        elif sort == A_MAJOR:
            worth += weights[PILOT_LEVEL] * (level - 1)
        two_steps: i64 = 0
        for between in reach.squares:
            two_steps |= ranges.moved(index, between)
        self._worths[index] = worth + weights[TWO_STEP_SQUARE + sort] * count_word(two_steps)
        self._two_steps[index] = two_steps | WEIGHED

    def _army(self, state: ZbgState, own: Army, enemy: Army, to_move: i64) -> i64:
        weights, front = self._weights, self._ranges.front_bits(own.seat)
        worth = self._reserves(state, own) + self._zoids(state, own, enemy, to_move)
        if state.stacked:
            worth += self._stacks(state, own, enemy, to_move)
        if enemy.hits:
            worth += self._dangers(state, own, enemy, to_move)
        if own.rallied:
            worth += weights[RALLIED]
        elif own.zoids & front & own.covered & ~state.stacked:
            worth += weights[CAN_RALLY + to_move]
        shared, alone, unguarded = own.covered & enemy.covered, own.covered & ~enemy.covered, own.zoids & ~own.covered
        worth += weights[COVERED] * count_word(shared & ~front) + weights[COVERED + 1] * count_word(alone & ~front)
        worth += weights[COVERED + 2] * count_word(shared & front) + weights[COVERED + 3] * count_word(alone & front)
        worth += weights[COVERED_TWICE] * count_word(own.covered_twice & ~front)
        worth += weights[COVERED_TWICE + 1] * count_word(own.covered_twice & front)
        worth += weights[MAJORS_FREE + 5 * _last(enemy) + min(count_word(own.majors), 4)]
        worth += weights[BARE_CORE + _last(own)] * count_word(_bare_cores(own))
        worth += weights[UNGUARDED + A_WOLF] * count_word(unguarded & ~own.majors)
        return worth + weights[UNGUARDED + A_MAJOR] * count_word(unguarded & own.majors)

    def _zoids(self, state: ZbgState, own: Army, enemy: Army, to_move: i64) -> i64:
        weights, safe = self._weights, ~(enemy.covered | state.stacked)
        last, bare_cores = _last(enemy), _bare_cores(enemy)
        squares = own.zoids
        worth: i64 = 0
        besetting: i64 = 0
        safely_besetting: i64 = 0
        while squares:
            square = lowest_square(squares)
            squares &= squares - 1
            bit = 1 << square
            index = self._weighed(state, own, square)
            two_steps = self._two_steps[index]
            worth += self._worths[index]
            if own.majors & bit:
                row: i64 = 0 if not own.exposed & bit else 2 if own.lives == 2 else 1
                worth += weights[SAFE_SQUARES + 5 * row + min(count_word(self._ranges.bits[index] & safe), 4)]
            if two_steps & enemy.exposed:
                posts = self._posts(index, two_steps & enemy.exposed) & ~state.stacked
                if posts:
                    besetting += 1
                    which = 8 * to_move + 4 * last + (2 if own.majors & bit else 0) + (1 if posts & safe else 0)
                    worth += weights[NEAR_A_LIFE + which]
                if posts & safe:
                    safely_besetting += 1
                    if self._posts(index, two_steps & bare_cores) & safe:
                        worth += weights[NEAR_A_BARE_CORE + 2 * to_move + last]
            majors = two_steps & enemy.majors & ~enemy.exposed
            if majors and self._posts(index, majors) & safe:
                worth += weights[NEAR_A_MAJOR + to_move]
        worth += weights[SAFELY_BESET + 8 * to_move + 4 * last + min(safely_besetting, 3)]
        return worth + weights[LIVES_BESET + 4 * last + min(besetting, 3)]

    def _posts(self, index: i64, targets: i64) -> i64:
        """The squares in a Zoid's range from which it would have one of the targets in range."""
        posts: i64 = 0
        while targets:
            target = lowest_square(targets)
            targets &= targets - 1
            posts |= self._ranges.sources(index, target)
        return posts & self._ranges.bits[index]

    def _stacks(self, state: ZbgState, own: Army, enemy: Army, to_move: i64) -> i64:
        """For the army's pieces that have another on top."""
        weights, squares = self._weights, state.stacked & own.tops & ~own.suppressors | enemy.suppressors
        worth: i64 = 0
        while squares:
            square = lowest_square(squares)
            squares &= squares - 1
            cell: i64 = state.cells[square]
            sort = SORTS[cell >> UNDER_SHIFT]
            if sort != A_CORE:
                worth += weights[PIECE + sort]
            if own.tops >> square & 1:
                worth += weights[JOINED_OVER + sort] + weights[JOINED_ON + SORTS[cell & TOP]]
            else:
                worth += weights[SUPPRESSED + 8 * to_move + 4 * (own.hits >> square & 1) + sort]
        return worth

    def _dangers(self, state: ZbgState, own: Army, enemy: Army, to_move: i64) -> i64:
        weights, squares = self._weights, enemy.hits
        worth: i64 = 0
        hanging: i64 = 0
        while squares:
            square = lowest_square(squares)
            squares &= squares - 1
            piece: i64 = state.cells[square] & TOP
            how = _how_attacked(square, own, enemy)
            worth += weights[ATTACKED + 20 * to_move + 5 * how + (A_HEAD if piece & HEAD else SORTS[piece])]
            if how <= WITHOUT_A_GUARD:
                hanging += 1
        return worth + weights[FORKED + to_move] if hanging > 1 else worth
