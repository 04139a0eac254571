"""What the searches of Void and Avoid share: where tiles point, the board's symmetries, and a budget."""

import numpy as np
from numpy.typing import NDArray

from game.engines.tiles import TileGame, TileState
from scripts.solving.bits import images_of, lean

Ints = NDArray[np.int64]
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
POSES = 20
"""Eight single arrows, eight double, and four knights. A move is `square * POSES + pose`."""
MOVE_BITS = 9
HALF = 13
"""Tables for sets of squares are looked up by so many squares at a time."""
KIND_WORTH = (0, 30, 42, 48, 50, 50, 50, 50)
"""A guess at the use of holding so many tiles of one kind."""


def aims_of(size: int) -> Ints:
    """By square and pose: the targets that lie on the board."""
    aims = np.zeros((size * size, POSES), np.int64)
    offsets = [[(far * east, far * north)] for far in (1, 2) for east, north in STEPS]
    offsets += [[(2 * east - side * north, 2 * north + side * east) for side in (1, -1)] for east, north in STEPS[::2]]
    for square, pose in np.ndindex(aims.shape):
        targets = [(square % size + east, square // size + north) for east, north in offsets[pose]]
        inside = [rank * size + file for file, rank in targets if 0 <= file < size and 0 <= rank < size]
        aims[square, pose] = sum(1 << target for target in inside)
    return aims


def spread(by_square: Ints) -> NDArray[np.int32]:
    """From a row of sets for each square, the table by which `union` joins them for any set of squares."""
    table, sets = np.zeros((2, 1 << HALF, by_square.shape[1]), np.int32), np.arange(1 << HALF)
    for square, row in enumerate(by_square):
        table[square // HALF, sets >> square % HALF & 1 == 1] |= row
    return table


def symmetries_of(size: int) -> NDArray[np.int32]:
    """For `union`, which then gives a set's image under each of the eight."""
    return spread(1 << images_of(size).T)


@lean
def union(table: NDArray[np.int32], squares: int, column: int) -> int:
    return int(table[0, squares & (1 << HALF) - 1, column] | table[1, squares >> HALF, column])


@lean
def take_best(moves: Ints, left: int) -> int:
    """Of the first so many, each with its score above its `MOVE_BITS`. The last takes its place."""
    best = 0
    for place in range(1, left):
        if moves[place] > moves[best]:
            best = place
    move, moves[best] = moves[best] & (1 << MOVE_BITS) - 1, moves[left - 1]
    return int(move)


class PlacingSearch:
    """For two seats on a board of up to 5×5. What it proves is kept from one question to the next.

    The last seat to place wins, so a position is won exactly when some move leaves a lost one. Guesses only order the
    moves.
    """

    def __init__(self, game: TileGame) -> None:
        self.game = game
        self.nodes = 0
        self._nodes_left = np.zeros(1, np.int64)

    def mover_wins(self, state: TileState, most_nodes: int = 1 << 62) -> bool | None:
        """None if so many positions do not settle it."""
        self._nodes_left[0] = most_nodes
        wins = self._search(state)
        self.nodes += most_nodes - int(self._nodes_left[0])
        return wins

    def _search(self, state: TileState) -> bool | None:
        raise NotImplementedError
