"""Avoid: each tile closes its targets to everyone. Whoever goes on placing longest wins."""

from typing import Final

from game.engines.grid import OFF_BOARD
from game.engines.options import Recipe
from game.engines.placing import PlacingGame
from game.engines.reasons import Refusal, RulesError
from game.engines.tiles import FACINGS, KNIGHT, TileState, in_hand, move_origin, move_square, placement


class Avoid(PlacingGame):
    """Closed squares belong to nobody, so they are all kept in the first seat's marks."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, counts_lines=False)
        self._fits_board: Final = [
            aim.bit_count() == (2 if move >> 3 & 3 == KNIGHT else 1) for move, aim in enumerate(self.aims)
        ]

    def _placements(self, state: TileState, first_only: bool) -> list[int]:
        barred = state.occupied | state.marks[0]
        moves: list[int] = []
        for square in range(self.grid.size):
            if not barred >> square & 1:
                for kind in range(3):
                    if in_hand(state.hands, state.seat, kind):
                        for facing in FACINGS[kind]:
                            move = placement(square, kind * 8 + facing)
                            if self._fits_board[move] and not self.aims[move] & state.occupied:
                                moves.append(move)
                                if first_only:
                                    return moves
        return moves

    def _marks_after(self, state: TileState, move: int) -> list[int]:
        return [state.marks[0] | self.aims[move], *state.marks[1:]]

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
                if not self._fits_board[move] or any(tiles[target] for target in self.targets(square, tile & 31)):
                    raise RulesError(f"the tile on {self.grid.name(square)} points off the board or at another tile")
                closed |= self.aims[move]
        return self._settled(self._read_state(diagram, tiles, [closed] + [0] * (self.seats - 1)))
