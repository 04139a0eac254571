"""ZBG's tactics, and the survey of the board that orders its moves."""

from typing import Final

from game.ai.tactics.base import NOBODY, Tactics, best_first
from game.engines.base import MOVE_BITS
from game.engines.zbg.position import (
    CAPTURED,
    CORE,
    DOUBLE_SHOT,
    DROP,
    HEAD,
    KIND,
    LIVES,
    MELEE,
    REVIVE,
    SKILLED,
    SQUARES,
    STEP,
    TOP,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
    seat_of,
)
from game.engines.zbg.rules import Zbg

WOLF_WORTH: Final = 80
WOLF_IN_HAND: Final = 105
MAJOR_WORTH: Final = 270
LIFE_WORTH: Final = 420
HEAD_WORTH: Final = 90
PER_COUNT: Final = 25
PER_SQUARE_REACHED: Final = 7
PER_RANK_ADVANCED: Final = 6
TACTICAL: Final = 1 << 16


def _worth_of(piece: int) -> int:
    kind = piece & KIND
    life = LIFE_WORTH if LIVES[piece] else 0
    return life + (0 if kind in (0, CORE) else WOLF_WORTH if kind == WOLF else MAJOR_WORTH)


WORTH: Final = [_worth_of(piece) for piece in range(TOP + 1)]
PRIZE: Final = [
    HEAD_WORTH if piece & HEAD else WORTH[piece] + (WOLF_IN_HAND if piece & KIND == WOLF else 0)
    for piece in range(TOP + 1)
]
"""What an attack on a piece gains."""


class CellFacts:
    """What one square adds to a survey. `worth` is for the seat on top."""

    __slots__ = ("exposed", "lives", "reach", "worth")

    def __init__(self, reach: int, worth: int, lives: int, exposed: int) -> None:
        self.reach: Final = reach
        self.worth: Final = worth
        self.lives: Final = lives
        self.exposed: Final = exposed


class Survey:
    """One pass over the board. Lists are by seat; `exposed` is the squares where one attack takes a life."""

    __slots__ = ("covered", "exposed", "lives", "rallied", "state", "tops", "worth")

    def __init__(self, state: ZbgState, rallied: list[bool]) -> None:
        self.state: Final = state
        self.rallied: Final = rallied
        self.tops: Final = [0, 0]
        self.covered: Final = [0, 0]
        self.worth: Final = [0, 0]
        self.exposed = 0
        self.lives = 0

    def lives_of(self, seat: int) -> int:
        return self.lives >> 8 * seat & 255


class ZbgTactics(Tactics[ZbgState]):
    def __init__(self, game: Zbg) -> None:
        super().__init__(game)
        self.alternates = True
        self._zbg: Final = game
        self._facts: Final[dict[int, dict[int, CellFacts]]] = {}
        self._last: Survey | None = None

    def _cell_facts(self, state: ZbgState, square: int, rallied: list[bool]) -> CellFacts:
        ranges, cell = self._zbg.ranges, state.cells[square]
        top, under, seat = cell & TOP, cell >> UNDER_SHIFT, seat_of(cell)
        reach = ranges.bits_of_cell(state, cell, square, rallied[seat])
        worth = WORTH[top] + PER_SQUARE_REACHED * reach.bit_count() + (HEAD_WORTH if top & HEAD else 0)
        if not LIVES[top]:
            rank = square // 5 if seat == ranges.white_seat else 6 - square // 5
            worth += PER_RANK_ADVANCED * min(rank, 4)
        if top & KIND < WOLF and not top & CAPTURED:
            worth += PER_COUNT * state.count(seat, top & KIND)
        if under:
            worth += WORTH[under] + 15 if seat_of(under) == seat else -WORTH[under] // 3
        return CellFacts(reach, worth, LIVES[top] + LIVES[under], 1 << square if LIVES[top] and not top & HEAD else 0)

    def survey(self, state: ZbgState) -> Survey:
        survey = self._last
        if survey is not None and survey.state is state:
            return survey
        ranges, cells = self._zbg.ranges, state.cells
        rallied = [ranges.is_rallied(state, 0), ranges.is_rallied(state, 1)]
        survey = self._last = Survey(state, rallied)
        levels = state.counts << 2 | int(rallied[0]) << 1 | int(rallied[1])
        known = self._facts.get(levels)
        if known is None:
            if len(self._facts) > 200:
                self._facts.clear()
            known = self._facts[levels] = {}
        tops, covered, worth = survey.tops, survey.covered, survey.worth
        lives = exposed = 0
        for square, cell in enumerate(cells):
            if cell:
                facts = known.get(cell << 6 | square)
                if facts is None:
                    facts = known[cell << 6 | square] = self._cell_facts(state, square, rallied)
                seat = cell >> 3 & 1
                tops[seat] |= 1 << square
                covered[seat] |= facts.reach
                worth[seat] += facts.worth
                if facts.lives:
                    lives += facts.lives
                    exposed |= facts.exposed
        survey.lives, survey.exposed = lives, exposed
        return survey

    def winner(self, state: ZbgState) -> int:
        if state.lives(state.seat) < 2:
            return 1 - state.seat
        # A Zoid with an empty square in range has a move.
        survey = self.survey(state)
        return NOBODY if survey.covered[state.seat] & ~(survey.tops[0] | survey.tops[1]) else super().winner(state)

    def gain(self, survey: Survey, move: int) -> int:
        """What a move wins at once, less what it likely loses in return."""
        cells, seat = survey.state.cells, survey.state.seat
        action, origin, target = move >> 18, move >> 6 & 63, move & 63
        if action >= DROP:
            return MAJOR_WORTH if action == REVIVE and move >> 12 & 63 == SKILLED else 0 if action == DROP else -150
        piece, under, there = cells[origin] & TOP, cells[origin] >> UNDER_SHIFT, cells[target]
        gain = 0
        if action != STEP:
            gain = PRIZE[under if origin == target else there & TOP]
            if action == DOUBLE_SHOT:
                second = move >> 12 & 63
                gain += PRIZE[cells[second] >> UNDER_SHIFT if second == target else cells[second] & TOP]
        elif there and seat_of(there) != seat:
            gain = WORTH[there & TOP] // 2
        travels = action <= MELEE and origin != target
        if travels and under and seat_of(under) != seat and under & KIND != CORE:
            gain += WORTH[under] + WOLF_WORTH
        covered = survey.covered[1 - seat]
        if covered >> origin & 1 and travels:
            gain += PRIZE[piece] // 3
        if covered >> target & 1 and travels:
            gain -= PRIZE[piece] * 2 // 3
        return gain

    def moves(self, state: ZbgState) -> list[int]:
        survey, seat, history = self.survey(state), state.seat, self.history
        scored = []
        for move in self._zbg.moves(state):
            gain = self.gain(survey, move)
            score = TACTICAL + gain if gain > 100 else gain + 12 * history.get(move << 2 | seat, 0).bit_length()
            scored.append(score << MOVE_BITS | move)
        return best_first(scored)

    def strikes(self, survey: Survey) -> list[int]:
        """Every move of the Zoids that have an enemy in range or beneath them."""
        state, seat, game = survey.state, survey.state.seat, self._zbg
        enemies, rallied, moves = survey.tops[1 - seat] & survey.covered[seat], survey.rallied[seat], list[int]()
        for square in range(SQUARES):
            cell = state.cells[square]
            if cell and cell >> 3 & 1 == seat:
                suppressing = cell > TOP and seat_of(cell >> UNDER_SHIFT) != seat
                if suppressing or (enemies and game.ranges.bits_of_cell(state, cell, square, rallied) & enemies):
                    game.legal.add_zoid_moves(state, square, rallied, survey.rallied[1 - seat], moves)
        return moves

    def with_turn(self, state: ZbgState, seat: int) -> ZbgState | None:
        return ZbgState(seat, state.cells, state.counts, state.wolves, state.lost_heads)

    def may_win_by_repetition(self, seat: int) -> bool:
        return seat != self._zbg.ranges.white_seat

    def fatal_square(self, state: ZbgState, move: int) -> int:
        lives = self._zbg.lives_taken(state, move)
        return lives[-1] if lives else super().fatal_square(state, move)
