"""Swipe's tactics."""

from game.ai.tactics.sliding import CHANGED, SlidingTactics
from game.engines.sliding import SlidingState
from game.engines.swipe import Swipe


class SwipeTactics(SlidingTactics):
    def __init__(self, game: Swipe) -> None:
        super().__init__(game, game.slides)

    def parries(self, state: SlidingState) -> list[int]:
        gate = self.gates[state.places >> 25 - 25 * state.seat & 31]
        return [move for move in self.game.moves(state) if CHANGED[move] & gate]

    def threats(self, state: SlidingState) -> list[int]:
        own, occupied, gates, stops = state.places >> 25 * state.seat, state.occupied, self.gates, self.stops
        leader, slides, moves = own & 31, self.leader_slides, list[int]()
        for move in slides.of(leader, occupied):
            if (occupied ^ 1 << leader) & gates[move & 31] == stops[move & 31]:
                moves.append(move)
        if gate := gates[leader]:
            wrong = occupied & gate ^ stops[leader]
            for shift in range(5, 25, 5):
                for move in slides.of(own >> shift & 31, occupied):
                    if CHANGED[move] & gate == wrong:
                        moves.append(move)
        return moves

    def rival_keeps_a_move(self, state: SlidingState) -> bool:
        rival, exits = state.places >> 25 - 25 * state.seat, self.leader_exits
        squares = exits[rival >> 5 & 31] | exits[rival >> 10 & 31] | exits[rival >> 15 & 31] | exits[rival >> 20 & 31]
        squares &= ~state.occupied
        return squares & squares - 1 != 0

    def wins_in_three(self, state: SlidingState) -> list[int]:
        # A move fills one square, so a rival with two spare ones can always wait, and only a threat can beat it.
        spare = self.spare_squares(state, 1 - state.seat)
        return self.threats(state) if spare & spare - 1 else self.game.moves(state)
