"""Void: each tile reserves the square for your next. Whoever goes on placing longest wins."""

from typing import Final

from mypy_extensions import i64

from game.engines.grid import OFF_BOARD, bits_of
from game.engines.options import Recipe
from game.engines.placing import PlacingGame
from game.engines.reasons import Phrase, Refusal, RulesError
from game.engines.tiles import TileState, kinds_held, move_origin, move_square, placement, replaced
from game.engines.vectors import Vector, appended, empty_vector


class Void(PlacingGame):
    def __init__(self, recipe: Recipe, counts_lines: bool = False) -> None:
        super().__init__(recipe, counts_lines)
        self.reach: Final = [self._all_targets(moves) for moves in self.placements]
        """At `square << 3 | kinds held`: every square that a tile placed there could point at."""

    def _fits_board(self, move: int) -> bool:
        return self.aims[move] != 0

    def _all_targets(self, moves: list[int]) -> int:
        targets = 0
        for move in moves:
            targets |= self.aims[move]
        return targets

    def free_for(self, state: TileState, seat: i64) -> int:
        taken = state.occupied
        for squares in state.marks:
            taken |= squares
        return self.all_squares ^ taken | state.marks[seat]

    def _placements(self, state: TileState) -> Vector:
        seat, aims, moves = state.seat, self.aims, empty_vector()
        free, kinds = self.free_for(state, seat), kinds_held(state.hands, seat)
        allowed = state.marks[seat] if state.owned[seat] else free
        while allowed:
            lowest = allowed & -allowed
            allowed ^= lowest
            for move in self.placement_vectors[lowest.bit_length() - 1 << 3 | kinds]:
                if aims[move] & free:
                    moves = appended(moves, move)
        return moves

    def can_place(self, state: TileState, seat: i64) -> bool:
        free, kinds = self.free_for(state, seat), kinds_held(state.hands, seat)
        allowed = state.marks[seat] if state.owned[seat] else free
        while allowed:
            square = allowed.bit_length() - 1
            if self.reach[square << 3 | kinds] & free:
                return True
            allowed ^= 1 << square
        return False

    def _marks_after(self, state: TileState, move: i64) -> list[int]:
        return replaced(state.marks, state.seat, self.aims[move] & self.free_for(state, state.seat))

    def _marks_without(self, state: TileState, seat: i64) -> list[int]:
        return replaced(state.marks, seat, 0)

    def _reserving_tile(self, state: TileState, seat: int) -> int:
        """A tile that points at all that the seat has reserved: for choice, one that no other tile was placed from."""
        own = self.grid.squares_in(state.owned[seat])
        aims = {square: self.aims[placement(square, state.tiles[square] & 31)] for square in own}
        pointing = [square for square in own if aims[square] & state.marks[seat] == state.marks[seat]]
        return min(pointing, key=lambda square: aims[square] & state.owned[seat], default=OFF_BOARD)

    def marked(self, state: TileState) -> list[tuple[int, int, int]]:
        return [
            (seat, self._reserving_tile(state, seat), square)
            for seat in range(self.seats)
            for square in self.grid.squares_in(state.marks[seat])
        ]

    def refusal(self, state: TileState, move: int) -> Refusal:
        if move_origin(move) != OFF_BOARD:
            return Refusal.TILES_STAY
        if common := self._placement_refusal(state, move):
            return common
        if state.owned[state.seat] and not state.marks[state.seat] >> move_square(move) & 1:
            return Refusal.NOT_RESERVED
        return Refusal.NO_FREE_TARGET if self.free_for(state, state.seat) >> move_square(move) & 1 else Refusal.RESERVED

    def write_position(self, state: TileState) -> str:
        reserved = {
            f"reserved{seat + 1}": ",".join(self.grid.name(square) for square in self.grid.squares_in(squares))
            for seat, squares in enumerate(state.marks)
        }
        return self._write(state, {**reserved, "out": self._out_field(state)})

    def read_position(self, text: str) -> TileState:
        keys = [f"reserved{seat + 1}" for seat in range(self.seats)]
        diagram, tiles = self._read_tiles(text, ("turn", *keys, "out"))
        last = self.grid.name(self.grid.size - 1)
        pattern = f"[a-{last[0]}][1-{last[1]}]"
        fields = [
            diagram.field(key, f"{pattern}(,{pattern})?", "", Phrase("one or two squares up to {last}", last=last))
            for key in keys
        ]
        marks = [bits_of([self.grid.square(name) for name in field.split(",") if name]) for field in fields]
        state = self._read_state(diagram, tiles, marks)
        taken = state.occupied
        for seat, squares in enumerate(marks):
            if squares & taken:
                raise RulesError("{field} names a square that is occupied or already reserved", field=keys[seat])
            if bool(squares) != (state.owned[seat] != 0 and not self.is_out(state, seat)):
                raise RulesError(
                    "{field} is needed exactly when seat {seat} has placed and is not out",
                    field=keys[seat],
                    seat=seat + 1,
                )
            if squares and self._reserving_tile(state, seat) == OFF_BOARD:
                raise RulesError("no tile of seat {seat} points at {squares}", seat=seat + 1, squares=fields[seat])
            taken |= squares
        return self._settled(state)
