"""ZBG's tactics. Only an attack or a capture can take a life. Moves are ordered by what they seem to gain."""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.base import NOBODY, Tactics
from game.ai.tactics.zbg_gains import Gains
from game.ai.tactics.zbg_survey import Survey
from game.engines.base import MOVE_BITS
from game.engines.bits import ZERO, count_word, lowest_square, top_square
from game.engines.vectors import Vector, empty_vector, zeros
from game.engines.zbg.position import ZbgState
from game.engines.zbg.rules import Zbg

SLOTS: Final = 8191


class ZbgTactics(Tactics[ZbgState]):
    def __init__(self, game: Zbg) -> None:
        super().__init__(game)
        self.alternates = True
        self.survey: Final = Survey(game.ranges)
        self.gains: Final = Gains(game.ranges, self.survey)
        self._zbg: Final = game
        self._refutations: Final = zeros(2 * SLOTS)

    def winner(self, state: ZbgState) -> i64:
        if state.lives(state.seat) < 2:
            return 1 - state.seat
        if self._has_room(state, state.seat):
            return NOBODY
        return super().winner(state)

    def _has_room(self, state: ZbgState, seat: i64) -> bool:
        """Whether one of a seat's Zoids has two empty squares in range."""
        squares = state.tops(seat)
        while squares:
            square = lowest_square(squares)
            squares &= squares - 1
            free = self._zbg.ranges.range_on(state, square).bits & ~state.occupied
            if free & free - 1:
                return True
        return False

    def _rated(self, state: ZbgState, moves: Vector) -> Vector:
        gains = self.gains.of(state, moves)
        count: i64 = len(moves)
        for index in range(count):
            move = moves[index]
            fame = top_square(self._refutations[move % SLOTS * 2 + state.seat])
            moves[index] = gains[index] + 20 * fame << MOVE_BITS | move
        return moves

    def learn(self, state: ZbgState, move: i64, depth: i64) -> None:
        self._refutations[move % SLOTS * 2 + state.seat] += depth * depth

    def moves(self, state: ZbgState) -> Vector:
        return self._rated(state, self._zbg.move_vector(state))

    def strikes(self, state: ZbgState) -> Vector:
        """Every move that attacks, suppresses or captures, in no order."""
        survey, moves = self.survey, empty_vector()
        survey.look_at(state)
        own, enemy = survey.mover, survey.waiter
        squares: i64 = own.strikers | own.suppressors if own.lives >= 2 else ZERO
        while squares:
            origin = lowest_square(squares)
            squares &= squares - 1
            captures = own.suppressors >> origin & 1 == 1
            moves = self._zbg.legal.with_zoid_moves(state, origin, own.rallied, enemy.rallied, moves, captures)
        return moves

    def attacks(self, state: ZbgState, turns: i64) -> Vector:
        # Any other move fills one square, which cannot leave a rival with room without a move.
        if turns == 1 and self._has_room(state, 1 - state.seat):
            return self._rated(state, self.strikes(state))
        return self.moves(state)

    def with_turn(self, state: ZbgState, seat: i64) -> ZbgState | None:
        return state.copy(seat)

    def may_win_by_repetition(self, seat: int) -> bool:
        return seat != self._zbg.ranges.white_seat

    def wins_by_repetition(self, state: ZbgState, seat: i64) -> bool:
        return self.may_win_by_repetition(seat)

    def may_lead_to(self, state: ZbgState, other: ZbgState) -> bool:
        # A move empties or fills at most two squares.
        return state.seat != other.seat and count_word(state.occupied ^ other.occupied) <= 2

    def fatal_square(self, state: ZbgState, move: int) -> int:
        lives = self._zbg.lives_taken(state, move)
        return lives[-1] if lives else super().fatal_square(state, move)
