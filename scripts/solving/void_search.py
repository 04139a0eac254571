"""Who wins two-seat Void, by a depth-first search to the end of the game. Its table holds positions, not hashes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engines.tiles import TileGame, TileState
from scripts.solving.bits import count, lean, lowest
from scripts.solving.tiles import (
    KIND_WORTH,
    MOVE_BITS,
    POSES,
    Ints,
    PlacingSearch,
    aims_of,
    symmetries_of,
    take_best,
    union,
)

Position = tuple[int, int, int, int, int]
"""The empty squares, the reservations of the mover and of the other seat, and their hands at three bits a kind."""
LOST, WON, UNKNOWN = 0, 1, 2
BUCKET = 4
REMEMBERED_FROM = 5
"""With fewer squares left than this, searching is quicker than looking up."""
KINDS_HELD = np.array([bool(hand & 7) | bool(hand & 56) << 1 | bool(hand >> 6) << 2 for hand in range(512)])
VARIETY = np.array([a + b + c for a in KIND_WORTH for b in KIND_WORTH for c in KIND_WORTH])
ROOM = np.array([-400, -130, -60, -20] + [int(55 * (squares - 3) ** 0.6) - 40 for squares in range(4, 26)])


class Rules(NamedTuple):
    aims: Ints
    """By move: the targets, or 0 where the board's edge rules the tile out."""
    reach: Ints
    """By square and kinds held: all that a tile there could point at."""
    images: NDArray[np.int32]


class Memory(NamedTuple):
    table: Ints
    moves: Ints
    """Room for each turn's scored moves."""
    nodes_left: Ints


def rules_of(size: int) -> Rules:
    aims, reach = aims_of(size), np.zeros((size * size, 8), np.int64)
    for square, pose in np.ndindex(aims.shape):
        reach[square, [kinds for kinds in range(8) if kinds >> pose // 8 & 1]] |= aims[square, pose]
    return Rules(aims.ravel(), reach, symmetries_of(size))


def position_of(game: TileGame, state: TileState) -> Position:
    own, other = seats = state.seat, 1 - state.seat
    hand, other_hand = (sum(tiles << 3 * kind for kind, tiles in enumerate(game.hand(state, seat))) for seat in seats)
    return game.all_squares ^ state.occupied, state.marks[own], state.marks[other], hand, other_hand


@lean
def list_moves(rules: Rules, position: Position, moves: Ints) -> int:
    """Fills `moves`, and says how many."""
    empty, own, other, hand, _ = position
    free = empty & ~other
    squares = own or free
    listed = 0
    while squares:
        square = lowest(squares)
        squares &= squares - 1
        for pose in range(POSES):
            if hand >> 3 * (pose // 8) & 7 and rules.aims[square * POSES + pose] & free:
                moves[listed] = square * POSES + pose
                listed += 1
    return listed


@lean
def play(rules: Rules, position: Position, move: int) -> Position:
    empty, _, other, hand, other_hand = position
    empty ^= 1 << move // POSES
    hand -= 1 << 3 * (move % POSES // 8)
    return empty, other, rules.aims[move] & empty & ~other, other_hand, hand


@lean
def _reach_from(rules: Rules, squares: int, kinds: int) -> int:
    targets = 0
    while squares:
        targets |= rules.reach[lowest(squares), kinds]
        squares &= squares - 1
    return targets


@lean
def _promise(rules: Rules, after: Position) -> int:
    """How good a position looks to the seat that has just moved."""
    empty, theirs, ours, their_hand, hand = after
    room = count(_reach_from(rules, ours, KINDS_HELD[hand]) & empty & ~theirs)
    their_room = count(_reach_from(rules, theirs, KINDS_HELD[their_hand]) & empty & ~ours)
    return int(VARIETY[hand] + ROOM[room] - 2 * ROOM[their_room])


@lean
def _key(rules: Rules, position: Position) -> tuple[int, int]:
    """The same for positions that play alike. The first word's lowest bit is left for the result."""
    empty, own, other, hand, other_hand = position
    least, marks = 1 << 25, 0
    for symmetry in range(8):
        image = union(rules.images, empty, symmetry)
        if image <= least:
            turned = union(rules.images, own, symmetry) << 25 | union(rules.images, other, symmetry)
            if image < least or turned < marks:
                least, marks = image, turned
    return ((least << 9 | hand) << 9 | other_hand) << 1, marks


@lean
def _bucket(table: Ints, key: tuple[int, int]) -> int:
    mixed = (key[0] * 0x2545F4914F6CDD1D ^ key[1]) * 0x1E3779B97F4A7C15
    return (mixed >> 32 & len(table) // BUCKET - 1) * BUCKET


@lean
def _recall(table: Ints, key: tuple[int, int]) -> int:
    bucket = _bucket(table, key)
    for place in range(bucket, bucket + BUCKET):
        if table[place, 0] & ~1 == key[0] and table[place, 1] == key[1]:
            return int(table[place, 0] & 1)
    return UNKNOWN


@lean
def _remember(table: Ints, key: tuple[int, int], result: int) -> None:
    """In place of the position that has fewest squares left."""
    chosen = bucket = _bucket(table, key)
    for place in range(bucket + 1, bucket + BUCKET):
        if count(table[place, 0] >> 19) < count(table[chosen, 0] >> 19):
            chosen = place
    table[chosen, 0], table[chosen, 1] = key[0] | result, key[1]


@lean
def _search(rules: Rules, memory: Memory, position: Position, turn: int) -> int:
    if not memory.nodes_left[0]:
        return UNKNOWN
    memory.nodes_left[0] -= 1
    remembered = count(position[0] & ~position[1] & ~position[2]) >= REMEMBERED_FROM
    key = _key(rules, position) if remembered else (0, 0)
    known = _recall(memory.table, key) if remembered else UNKNOWN
    if known != UNKNOWN:
        return known
    moves, result = memory.moves[turn], LOST
    left = list_moves(rules, position, moves)
    for place in range(left):
        moves[place] |= _promise(rules, play(rules, position, moves[place])) << MOVE_BITS
    while left and result == LOST:
        move = take_best(moves, left)
        left -= 1
        reply = _search(rules, memory, play(rules, position, move), turn + 1)
        if reply == UNKNOWN:
            return UNKNOWN
        result = WON if reply == LOST else LOST
    if remembered:
        _remember(memory.table, key, result)
    return result


class VoidSearch(PlacingSearch):
    def __init__(self, game: TileGame, table_bits: int = 26) -> None:
        super().__init__(game)
        squares = game.grid.files**2
        self._rules = rules_of(game.grid.files)
        table, moves = np.zeros((1 << table_bits, 2), np.int64), np.zeros((squares + 1, squares * POSES), np.int64)
        self._memory = Memory(table, moves, self._nodes_left)

    def _search(self, state: TileState) -> bool | None:
        result = _search(self._rules, self._memory, position_of(self.game, state), 0)
        return None if result == UNKNOWN else result == WON
