"""Four in a Row Void: place a tile, or move one to where it points, and make a four."""

from librt.strings import read_i32_le
from mypy_extensions import i64

from game.engines.bits import stirred
from game.engines.events import Did, Event, Piece
from game.engines.grid import OFF_BOARD
from game.engines.options import Recipe
from game.engines.reasons import Ending, Outcome, Refusal
from game.engines.tiles import (
    FACINGS,
    TileGame,
    TileState,
    kinds_held,
    move_origin,
    move_square,
    placement,
    relocation,
    replaced,
    with_tile,
    with_turn,
)
from game.engines.vectors import Vector, appended, empty_vector, extended


class FourInARowVoid(TileGame):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, counts_lines=True, can_stall=True)

    def move_vector(self, state: TileState) -> Vector:
        moves = empty_vector()
        if self.four_maker(state) >= 0:
            return moves
        kinds = kinds_held(state.hands, state.seat)
        for square in range(self.grid.size):
            tile = state.tiles[square]
            if not tile:
                moves = extended(moves, self.placement_vectors[square << 3 | kinds])
            elif tile >> 5 == state.seat + 1:
                for target in self.grid.squares_in(self.open_targets(state, square)):
                    for facing in FACINGS[tile >> 3 & 3]:
                        moves = appended(moves, relocation(square, target, facing))
        return moves

    def open_targets(self, state: TileState, square: int) -> int:
        return self.aims[placement(square, state.tiles[square] & 31)] & ~state.occupied

    def _can_play(self, state: TileState, seat: i64) -> bool:
        if state.hands >> 12 * seat & 0xFFF and state.occupied != self.all_squares:
            return True
        owned = state.owned[seat]
        while owned:
            square = owned.bit_length() - 1
            if self.open_targets(state, square):
                return True
            owned ^= 1 << square
        return False

    def is_over(self, state: TileState) -> bool:
        return self.has_four(state.owned[state.seat]) or not self._can_play(state, state.seat)

    def play(self, state: TileState, move: i64) -> TileState:
        next_seat = (state.seat + 1) % self.seats
        if move_origin(move) == OFF_BOARD:
            after = self._placed(state, move, state.marks, next_seat)
        else:
            after = self._moved(state, move, next_seat)
        made_four = after.seat == state.seat
        return (
            after
            if made_four or self._can_play(after, next_seat)
            else self._given_turn(with_turn(after, state.seat), next_seat)
        )

    def _moved(self, state: TileState, move: int, next_seat: i64) -> TileState:
        origin, target = move_origin(move), move_square(move)
        tiles = with_tile(with_tile(state.tiles, origin, 0), target, state.tiles[origin] & ~7 | move & 7)
        change = 1 << origin | 1 << target
        owned = replaced(state.owned, state.seat, state.owned[state.seat] ^ change)
        seat = state.seat if self.has_four(owned[state.seat]) else next_seat
        return TileState(seat, tiles, state.occupied ^ change, owned, state.hands, state.marks, 0)

    def _given_turn(self, state: TileState, first: int) -> TileState:
        """The turn given to the first seat, from `first` on, that can play."""
        for step in range(self.seats):
            seat = (first + step) % self.seats
            if self._can_play(state, seat):
                return TileState(seat, state.tiles, state.occupied, state.owned, state.hands, state.marks, 0)
        return state

    def key(self, state: TileState) -> int:
        seat: int = state.seat
        return int.from_bytes(state.tiles) << 2 | seat

    def digest(self, state: TileState) -> i64:
        last: i64 = self.grid.size - 4
        digest = stirred(state.seat << 32, 1)
        for square in range(0, last, 4):
            digest = stirred(digest, int(read_i32_le(state.tiles, square)))
        return stirred(digest, int(read_i32_le(state.tiles, last)))

    def stall_verdict(self, state: TileState, repeated: bool) -> Outcome:
        return self._count_threes(state, Ending.STALLED_THREES)

    def _passing_events(self, before: TileState, after: TileState) -> list[Event]:
        if not self._can_play(after, after.seat):
            return []
        skipped = (after.seat - before.seat - 1) % self.seats
        return [Event(Did.SKIPPED, Piece((before.seat + 1 + step) % self.seats, "")) for step in range(skipped)]

    def refusal(self, state: TileState, move: int) -> Refusal:
        origin, target = move_origin(move), move_square(move)
        if origin == OFF_BOARD:
            return self._placement_refusal(state, move) or Refusal.OCCUPIED
        if not state.owned[state.seat] >> origin & 1:
            return Refusal.NOT_YOURS if state.tiles[origin] else Refusal.NO_PIECE
        if target not in self.targets(origin, state.tiles[origin] & 31):
            return Refusal.NOT_A_TARGET
        return Refusal.OCCUPIED if state.tiles[target] else Refusal.KNIGHT_FACING

    def write_position(self, state: TileState) -> str:
        return self._write(state, {})

    def read_position(self, text: str) -> TileState:
        diagram, tiles = self._read_tiles(text, ("turn",))
        state = self.arranged(diagram.seat(self.seats), tiles, [0] * self.seats, 0)
        self._check_fours(state)
        return state if self.four_maker(state) >= 0 else self._given_turn(state, state.seat)
