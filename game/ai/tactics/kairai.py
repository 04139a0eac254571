"""Kairai's tactics. Specials, and a lord's slide with its guard, can move two pieces, so those are tried out."""

from typing import Final

from game.ai.bits import count_bits
from game.ai.tactics.sliding import ALL_EXITS, CHANGED, SlidingTactics
from game.engines.kairai import HELD, Kairai
from game.engines.sliding import SlidingState

FIRST_SPECIAL: Final = 1 << 10


class KairaiTactics(SlidingTactics):
    def __init__(self, game: Kairai) -> None:
        super().__init__(game, game.lord_slides)

    def parries(self, state: SlidingState) -> list[int]:
        lord, rival = state.places >> 25 * state.seat & 31, 1 - state.seat
        gate, moves = self.gates[state.places >> 25 * rival & 31], list[int]()
        for move in self.game.moves(state):
            if move >= FIRST_SPECIAL or move >> 5 == lord:
                if not self.can_win(self.game.play(state, move), rival):
                    moves.append(move)
            elif CHANGED[move] & gate:
                moves.append(move)
        return moves

    def threats(self, state: SlidingState) -> list[int]:
        return self._threats(state, False)

    def wins_in_three(self, state: SlidingState) -> list[int]:
        return self._threats(state, True)

    def _threats(self, state: SlidingState, with_squeezes: bool) -> list[int]:
        """A squeeze is a move that may leave the rival no harmless reply."""
        seat, lord = state.seat, state.places >> 25 * state.seat & 31
        gate, moves = self.gates[lord], list[int]()
        wrong = state.occupied & gate ^ self.stops[lord]
        spare = self.spare_squares(state, 1 - seat) if with_squeezes else 0
        roomy = not with_squeezes or spare & spare - 1 != 0
        for move in self.game.moves(state):
            if move >= FIRST_SPECIAL or move >> 5 == lord or not roomy:
                after = self.game.play(state, move)
                if self.can_win(after, seat) or (with_squeezes and not self._can_wait(after)):
                    moves.append(move)
            elif CHANGED[move] & gate == wrong:
                moves.append(move)
        return moves

    def _can_wait(self, state: SlidingState) -> bool:
        # A held spy takes at most its own two squares out of the count.
        spare = self.spare_squares(state, state.seat)
        return count_bits(spare) > 2 if state.specials & HELD else spare != 0

    def rival_keeps_a_move(self, state: SlidingState) -> bool:
        # A move fills two squares, or else fills one and displaces or holds at most one of the rival's pieces.
        rival, empty = state.places >> 25 - 25 * state.seat, ~state.occupied
        one_pair = (ALL_EXITS[rival >> 5 & 31] | ALL_EXITS[rival >> 10 & 31]) & empty
        other_pair = (ALL_EXITS[rival >> 15 & 31] | ALL_EXITS[rival >> 20 & 31]) & empty
        return (
            one_pair & one_pair - 1 != 0 and other_pair & other_pair - 1 != 0 and count_bits(one_pair | other_pair) > 2
        )
