"""Kairai's tactics. Specials, and a lord's slide with its guard, can move two pieces, so those are tried out."""

from typing import Final

from mypy_extensions import i64

from game.ai.tactics.sliding import ALL_EXITS, CHANGED, LEADING, SlidingTactics
from game.engines.bits import ZERO, count_word
from game.engines.kairai import HELD, Kairai
from game.engines.sliding import SlidingState
from game.engines.vectors import Vector, appended, empty_vector

FIRST_SPECIAL: Final = 1 << 10


class KairaiTactics(SlidingTactics):
    def __init__(self, game: Kairai) -> None:
        super().__init__(game, game.lord_slides)

    def parries(self, state: SlidingState) -> Vector:
        lord, rival = state.places >> 25 * state.seat & 31, 1 - state.seat
        gate, moves = self.gates[state.places >> 25 * rival & 31], empty_vector()
        for move in self.game.move_vector(state):
            if move >= FIRST_SPECIAL or move >> 5 == lord:
                if not self.can_win(self.game.play(state, move), rival):
                    moves = appended(moves, move)
            elif CHANGED[move] & gate:
                moves = appended(moves, move)
        return moves

    def threats(self, state: SlidingState) -> Vector:
        return self._threats(state, False)

    def wins_in_three(self, state: SlidingState) -> Vector:
        return self._threats(state, True)

    def _threats(self, state: SlidingState, with_squeezes: bool) -> Vector:
        """A squeeze is a move that may leave the rival no harmless reply."""
        seat, lord = state.seat, state.places >> 25 * state.seat & 31
        gate, moves = self.gates[lord], empty_vector()
        wrong = state.occupied & gate ^ self.stops[lord]
        spare: i64 = self.spare_squares(state, 1 - seat) if with_squeezes else ZERO
        roomy = not with_squeezes or spare & spare - 1 != 0
        for move in self.game.move_vector(state):
            if move >= FIRST_SPECIAL or move >> 5 == lord or not roomy:
                after = self.game.play(state, move)
                if self.can_win(after, seat) or (with_squeezes and not self._can_wait(after)):
                    moves = appended(moves, LEADING | move if move >> 5 == lord else move)
            elif CHANGED[move] & gate == wrong:
                moves = appended(moves, move)
        return moves

    def _can_wait(self, state: SlidingState) -> bool:
        # A held spy takes at most its own two squares out of the count.
        spare = self.spare_squares(state, state.seat)
        return count_word(spare) > 2 if state.specials & HELD else spare != 0

    def rival_keeps_a_move(self, state: SlidingState) -> bool:
        # A move fills two squares, or else fills one and displaces or holds at most one of the rival's pieces.
        rival, empty = state.places >> 25 - 25 * state.seat, ~state.occupied
        one_pair = (ALL_EXITS[rival >> 5 & 31] | ALL_EXITS[rival >> 10 & 31]) & empty
        other_pair = (ALL_EXITS[rival >> 15 & 31] | ALL_EXITS[rival >> 20 & 31]) & empty
        return (
            one_pair & one_pair - 1 != 0 and other_pair & other_pair - 1 != 0 and count_word(one_pair | other_pair) > 2
        )
