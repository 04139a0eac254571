"""The guide to Void: keep many squares to point at, and leave the next seat few."""

from random import Random
from typing import Final

from game.ai.guides.base import MOVE_BITS, NO_MOVE, WIN, best_first, lead_of
from game.ai.guides.placing import OUT, VARIETY, PlacingGuide
from game.engines.tiles import KINDS_HELD, TileState, kinds_held
from game.engines.void import Void

ROOM: Final = [-400, -130, -60, -20] + [int(55 * (count - 3) ** 0.6) - 40 for count in range(4, 82)]
"""The worth of having so many squares to point at."""


class VoidGuide(PlacingGuide):
    def __init__(self, game: Void) -> None:
        super().__init__(game)
        self.void: Final = game
        self._reach: Final = game.reach

    def _reach_from(self, squares: int, kinds: int) -> int:
        """Where a tile placed on one of a reservation's squares could point."""
        if not squares:
            return 0
        reach = self._reach[squares.bit_length() - 1 << 3 | kinds]
        if squares & squares - 1:
            reach |= self._reach[(squares & -squares).bit_length() - 1 << 3 | kinds]
        return reach

    def room(self, state: TileState, seat: int) -> int:
        """How many squares the seat's next tile could point at."""
        if not state.owned[seat]:
            return 12
        reach = self._reach_from(state.marks[seat], kinds_held(state.hands, seat))
        return (reach & self.void.free_for(state, seat)).bit_count()

    def scored(self, state: TileState, moves: list[int]) -> list[int]:
        """The moves as `best_first` takes them."""
        seat, rival, aims = state.seat, (state.seat + 1) % self.void.seats, self.void.aims
        free, hand = self.void.free_for(state, seat), state.hands >> 12 * seat & 0xFFF
        wanted = self._reach_from(state.marks[rival], kinds_held(state.hands, rival)) & (free | state.marks[rival])
        scored = []
        for move in moves:
            left, aim, kept = free ^ 1 << (move >> 5), aims[move] & free, hand - (1 << (move >> 1 & 12))
            own = (self._reach_from(aim, KINDS_HELD[kept]) & left).bit_count()
            others = (wanted & ~(aim | 1 << (move >> 5))).bit_count()
            scored.append(ROOM[own] - 2 * ROOM[others] + VARIETY[kept] << MOVE_BITS | move)
        return scored

    def moves(self, state: TileState) -> list[int]:
        moves = self.void.moves(state)
        return moves if len(moves) < 2 else best_first(self.scored(state, moves))

    def worth(self, state: TileState, seat: int) -> int:
        return (
            OUT if state.out >> seat & 1 else ROOM[self.room(state, seat)] + VARIETY[state.hands >> 12 * seat & 0xFFF]
        )

    def standing(self, state: TileState, seat: int) -> int:
        return lead_of([self.worth(state, owner) for owner in range(self.void.seats)], seat)

    def evaluate(self, state: TileState) -> int:
        return WIN if state.out else self.worth(state, state.seat) - self.worth(state, 1 - state.seat)

    def playout_move(self, state: TileState, dice: Random) -> int:
        moves = self.void.moves(state)
        if not moves:
            return NO_MOVE
        return best_first(self.scored(state, [moves[int(dice.random() * len(moves))] for _ in range(3)]))[0]
