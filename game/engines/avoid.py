"""Avoid: each tile closes its targets to everyone. Whoever goes on placing longest wins."""

from mypy_extensions import i64

from game.engines.grid import OFF_BOARD
from game.engines.options import Recipe
from game.engines.placing import PlacingGame
from game.engines.reasons import Refusal, RulesError
from game.engines.tiles import KNIGHT, TileState, kinds_held, move_origin, move_square, placement, replaced
from game.engines.vectors import Vector, appended, empty_vector


class Avoid(PlacingGame):
    """Closed squares belong to nobody, so they are all kept in the first seat's marks."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, counts_lines=False)

    def _fits_board(self, move: int) -> bool:
        return self.aims[move].bit_count() == (2 if move >> 3 & 3 == KNIGHT else 1)

    def open_squares(self, state: TileState) -> int:
        return self.all_squares ^ (state.occupied | state.marks[0])

    def _placements(self, state: TileState) -> Vector:
        kinds, aims, occupied = kinds_held(state.hands, state.seat), self.aims, state.occupied
        allowed, moves = self.open_squares(state), empty_vector()
        while allowed:
            lowest = allowed & -allowed
            allowed ^= lowest
            for move in self.placement_vectors[lowest.bit_length() - 1 << 3 | kinds]:
                if not aims[move] & occupied:
                    moves = appended(moves, move)
        return moves

    def can_place(self, state: TileState, seat: i64) -> bool:
        kinds, allowed = kinds_held(state.hands, seat), self.open_squares(state)
        while allowed:
            square = allowed.bit_length() - 1
            for move in self.placement_vectors[square << 3 | kinds]:
                if not self.aims[move] & state.occupied:
                    return True
            allowed ^= 1 << square
        return False

    def _marks_after(self, state: TileState, move: i64) -> list[int]:
        return replaced(state.marks, 0, state.marks[0] | self.aims[move])

    def marked(self, state: TileState) -> list[tuple[int, int, int]]:
        return [
            ((tile >> 5) - 1, square, target)
            for square, tile in enumerate(state.tiles)
            if tile
            for target in self.targets(square, tile & 31)
        ]

    def refusal(self, state: TileState, move: int) -> Refusal:
        if move_origin(move) != OFF_BOARD:
            return Refusal.TILES_STAY
        if common := self._placement_refusal(state, move):
            return common
        return Refusal.CLOSED if state.marks[0] >> move_square(move) & 1 else Refusal.TARGET_NOT_EMPTY

    def write_position(self, state: TileState) -> str:
        return self._write(state, {"out": self._out_field(state)})

    def read_position(self, text: str) -> TileState:
        diagram, tiles = self._read_tiles(text, ("turn", "out"))
        closed = 0
        for square, tile in enumerate(tiles):
            if tile:
                move = placement(square, tile & 31)
                if not self._fits_board(move) or any(tiles[target] for target in self.targets(square, tile & 31)):
                    raise RulesError(
                        "the tile on {square} points off the board or at another tile", square=self.grid.name(square)
                    )
                closed |= self.aims[move]
        return self._settled(self._read_state(diagram, tiles, [closed] + [0] * (self.seats - 1)))
