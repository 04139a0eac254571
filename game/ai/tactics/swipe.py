"""Swipe's tactics."""

from mypy_extensions import i64

from game.ai.tactics.sliding import CHANGED, LEADING, SlidingTactics
from game.engines.sliding import SlidingState
from game.engines.swipe import Swipe
from game.engines.vectors import Vector, appended, empty_vector


class SwipeTactics(SlidingTactics):
    def __init__(self, game: Swipe) -> None:
        super().__init__(game, game.slides)

    def parries(self, state: SlidingState) -> Vector:
        gate = self.gates[state.places >> 25 - 25 * state.seat & 31]
        moves = empty_vector()
        for move in self.game.move_vector(state):
            if CHANGED[move] & gate:
                moves = appended(moves, move)
        return moves

    def threats(self, state: SlidingState) -> Vector:
        own, occupied, gates, stops = state.places >> 25 * state.seat, state.occupied, self.gates, self.stops
        leader, slides, moves = own & 31, self.leader_slides, empty_vector()
        for move in slides.shared(leader, occupied):
            if (occupied ^ 1 << leader) & gates[move & 31] == stops[move & 31]:
                moves = appended(moves, LEADING | move)
        if gate := gates[leader]:
            wrong = occupied & gate ^ stops[leader]
            shift: i64
            for shift in range(5, 25, 5):
                for move in slides.shared(own >> shift & 31, occupied):
                    if CHANGED[move] & gate == wrong:
                        moves = appended(moves, move)
        return moves

    def rival_keeps_a_move(self, state: SlidingState) -> bool:
        rival, exits = state.places >> 25 - 25 * state.seat, self.leader_exits
        squares = exits[rival >> 5 & 31] | exits[rival >> 10 & 31] | exits[rival >> 15 & 31] | exits[rival >> 20 & 31]
        squares &= ~state.occupied
        return squares & squares - 1 != 0

    def wins_in_three(self, state: SlidingState) -> Vector:
        # A move fills one square, so a rival with two spare ones can always wait, and only a threat can beat it.
        spare = self.spare_squares(state, 1 - state.seat)
        return self.threats(state) if spare & spare - 1 else self.game.move_vector(state)
