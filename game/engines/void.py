"""Void: each tile reserves the square for your next. Whoever goes on placing longest wins."""

from game.engines.grid import OFF_BOARD, bits_of
from game.engines.options import Recipe
from game.engines.placing import PlacingGame
from game.engines.reasons import Refusal, RulesError
from game.engines.tiles import FACINGS, TileState, in_hand, move_origin, move_square, placement, replaced


class Void(PlacingGame):
    def __init__(self, recipe: Recipe, counts_lines: bool = False) -> None:
        super().__init__(recipe, counts_lines)

    def _free(self, state: TileState) -> int:
        taken = state.occupied
        for seat in range(self.seats):
            if seat != state.seat:
                taken |= state.marks[seat]
        return (1 << self.grid.size) - 1 ^ taken

    def _placements(self, state: TileState, first_only: bool) -> list[int]:
        free = self._free(state)
        allowed = state.marks[state.seat] if state.owned[state.seat] else free
        moves: list[int] = []
        for square in range(self.grid.size):
            if allowed >> square & 1:
                for kind in range(3):
                    if in_hand(state.hands, state.seat, kind):
                        for facing in FACINGS[kind]:
                            move = placement(square, kind * 8 + facing)
                            if self.aims[move] & free:
                                moves.append(move)
                                if first_only:
                                    return moves
        return moves

    def _marks_after(self, state: TileState, move: int) -> list[int]:
        return replaced(state.marks, state.seat, self.aims[move] & self._free(state))

    def _marks_without(self, state: TileState, seat: int) -> list[int]:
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
        return Refusal.NO_FREE_TARGET if self._free(state) >> move_square(move) & 1 else Refusal.RESERVED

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
        fields = [diagram.field(key, f"{pattern}(,{pattern})?", "", f"one or two squares up to {last}") for key in keys]
        marks = [bits_of([self.grid.square(name) for name in field.split(",") if name]) for field in fields]
        state = self._read_state(diagram, tiles, marks)
        taken = state.occupied
        for seat, squares in enumerate(marks):
            if squares & taken:
                raise RulesError(f"{keys[seat]} names a square that is occupied or already reserved")
            if bool(squares) != (state.owned[seat] != 0 and not self.is_out(state, seat)):
                raise RulesError(f"{keys[seat]} is needed exactly when seat {seat + 1} has placed and is not out")
            if squares and self._reserving_tile(state, seat) == OFF_BOARD:
                raise RulesError(f"no tile of seat {seat + 1} points at {fields[seat]}")
            taken |= squares
        return self._settled(state)
