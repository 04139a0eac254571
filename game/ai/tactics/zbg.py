"""ZBG's tactics. Only an attack or a capture can take a life. Moves are ordered by what they seem to gain."""

from typing import Final

from game.ai.tactics.base import NOBODY, Tactics, best_first
from game.ai.tactics.zbg_gains import Gains
from game.ai.tactics.zbg_survey import Survey
from game.engines.base import MOVE_BITS
from game.engines.zbg.position import ZbgState
from game.engines.zbg.rules import Zbg


class ZbgTactics(Tactics[ZbgState]):
    def __init__(self, game: Zbg) -> None:
        super().__init__(game)
        self.alternates = True
        self.survey: Final = Survey(game.ranges)
        self.gains: Final = Gains(game.ranges, self.survey)
        self._zbg: Final = game

    def winner(self, state: ZbgState) -> int:
        if state.lives(state.seat) < 2:
            return 1 - state.seat
        return NOBODY if self._has_room(state, state.seat) else super().winner(state)

    def _has_room(self, state: ZbgState, seat: int) -> bool:
        """Whether one of a seat's Zoids has two empty squares in range."""
        squares = state.tops(seat)
        while squares:
            square = squares.bit_length() - 1
            squares ^= 1 << square
            free = self._zbg.ranges.range_on(state, square).bits & ~state.occupied
            if free & free - 1:
                return True
        return False

    def _ordered(self, state: ZbgState, moves: list[int]) -> list[int]:
        scored = []
        for move in moves:
            refuted = self.history.get(move << 2 | state.seat, 0)
            scored.append(self.gains.of(state, move) + 20 * refuted.bit_length() << MOVE_BITS | move)
        return best_first(scored)

    def moves(self, state: ZbgState) -> list[int]:
        return self._ordered(state, self._zbg.moves(state))

    def strikes(self, state: ZbgState) -> list[int]:
        """Every move that attacks, suppresses or captures, in no order."""
        survey, moves = self.survey, list[int]()
        survey.look_at(state)
        own, enemy = survey.mover, survey.waiter
        squares = own.strikers | own.suppressors if own.lives >= 2 else 0
        while squares:
            origin = squares.bit_length() - 1
            squares ^= 1 << origin
            captures = own.suppressors >> origin & 1 == 1
            self._zbg.legal.add_zoid_moves(state, origin, own.rallied, enemy.rallied, moves, captures)
        return moves

    def attacks(self, state: ZbgState, turns: int) -> list[int]:
        # Any other move fills one square, which cannot leave a rival with room without a move.
        if turns == 1 and self._has_room(state, 1 - state.seat):
            return self._ordered(state, self.strikes(state))
        return self.moves(state)

    def with_turn(self, state: ZbgState, seat: int) -> ZbgState | None:
        return state.copy(seat)

    def may_win_by_repetition(self, seat: int) -> bool:
        return seat != self._zbg.ranges.white_seat

    def may_lead_to(self, state: ZbgState, other: ZbgState) -> bool:
        # A move empties or fills at most two squares.
        return state.seat != other.seat and (state.occupied ^ other.occupied).bit_count() <= 2

    def fatal_square(self, state: ZbgState, move: int) -> int:
        lives = self._zbg.lives_taken(state, move)
        return lives[-1] if lives else super().fatal_square(state, move)
