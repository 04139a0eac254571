"""Entering a Void move: a square (or a tile and its target), then the kind and facing as one pose."""

from game.boards.picker import POSE, SQUARE, Path, Pick, Picking, on
from game.engines.grid import OFF_BOARD
from game.engines.reasons import Refusal
from game.engines.tiles import TileGame, TileState, move_origin, move_square, placement, relocation
from game.engines.void import Void
from game.words import _


class TilePicking(Picking[TileState]):
    def __init__(self, game: TileGame) -> None:
        self._game = game
        self.held = [0] * game.seats
        """The kind of tile that each seat has ready."""

    def paths(self, state: TileState, legal: list[int]) -> dict[Path, int]:
        paths: dict[Path, int] = {}
        for move in legal:
            origin = move_origin(move)
            square = on(move_square(move))
            if origin == OFF_BOARD:
                paths[square, Pick(POSE, move & 31)] = move
            else:
                paths[on(origin), square, Pick(POSE, state.tiles[origin] & 24 | move & 7)] = move
        return paths

    def is_moving(self, state: TileState, picked: Path) -> bool:
        return bool(picked) and state.tiles[picked[0].number] != 0

    def is_aiming(self, state: TileState, picked: Path) -> bool:
        return len(picked) == (2 if self.is_moving(state, picked) else 1)

    def refusal(self, state: TileState, picked: Path, pick: Pick) -> Refusal | None:
        if pick.sort == POSE:
            move = placement(picked[0].number, pick.number)
        elif pick.sort != SQUARE:
            return None
        elif self.is_moving(state, picked):
            move = relocation(picked[0].number, pick.number, 0)
        elif state.tiles[pick.number] >> 5 == state.seat + 1:
            # A tile of one's own that cannot be picked: it may not move at all, or has nowhere to go.
            targets = self._game.targets(pick.number, state.tiles[pick.number] & 31)
            move = relocation(pick.number, (targets or [pick.number])[0], 0)
        else:
            move = placement(pick.number, self.held[state.seat] * 8)
        return None if move in self._game.moves(state) else self._game.refusal(state, move)

    def prompt(self, state: TileState, picked: Path) -> str:
        if self.is_aiming(state, picked):
            return _("Aim the tile, then set it down.")
        if picked:
            return _("Choose where it moves.")
        if any(move_origin(move) != OFF_BOARD for move in self._game.moves(state)):
            return _("Choose a tile and a square, or a tile of yours to move.")
        if isinstance(self._game, Void) and state.owned[state.seat]:
            return _("Choose a tile, and a square that you have reserved.")
        return _("Choose a tile and a square.")

    def aims(self, picked: Path) -> bool:
        return bool(picked)

    def stops(self, state: TileState, options: list[Pick]) -> list[Pick]:
        # Among scattered squares, only a cursor that walks the whole grid is sure to reach each.
        return options if len(options) <= 2 else [on(square) for square in range(self._game.grid.size)]
