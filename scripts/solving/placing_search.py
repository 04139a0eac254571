"""Who wins two-seat Void or Avoid, by a depth-first search to the end of the game.

Both are won by the last seat to place, so a position is won exactly when some move leaves a lost one. Guesses only
order the moves, and the table holds whole positions, not hashes.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.solving.bits import count, images_of, lean, lowest

Ints = NDArray[np.int64]
Position = tuple[int, int, int, int, int]
"""The empty squares, two sets of marks, and the hands of the mover and of the other seat, at three bits a kind.

In Void the marks are those two seats' reservations. In Avoid the first is the closed squares, and the second is 0.
"""
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
POSES = 20
"""Eight single arrows, eight double, and four knights. A move is `square * POSES + pose`."""
MOVE_BITS = 9
LOST, WON, UNKNOWN = 0, 1, 2
BUCKET = 4
REMEMBERED_FROM = 5
"""With fewer squares left than this, searching is quicker than looking up."""
HALF = 13
KINDS_HELD = np.array([bool(hand & 7) | bool(hand & 56) << 1 | bool(hand >> 6) << 2 for hand in range(512)])
_KIND_WORTH = (0, 30, 42, 48, 50, 50, 50, 50)
VARIETY = np.array([a + b + c for a in _KIND_WORTH for b in _KIND_WORTH for c in _KIND_WORTH])
ROOM = np.array([-400, -130, -60, -20] + [int(55 * (squares - 3) ** 0.6) - 40 for squares in range(4, 26)])
SKETCH_WON = 250


class Rules(NamedTuple):
    avoid: bool
    aims: Ints
    """By move: the targets, or 0 where the board's edge rules the tile out."""
    reach: Ints
    """By square and kinds held: all that a tile there could point at."""
    images: NDArray[np.int32]
    """By half of the board and set of squares in it: the set's eight images."""


class Memory(NamedTuple):
    table: Ints
    sketch: NDArray[np.uint8]
    moves: Ints
    """Room for each turn's scored moves."""
    nodes_left: Ints


def rules_of(avoid: bool, size: int) -> Rules:
    aims, reach = np.zeros((size * size, POSES), np.int64), np.zeros((size * size, 8), np.int64)
    offsets = [[(far * east, far * north)] for far in (1, 2) for east, north in STEPS]
    offsets += [[(2 * east - side * north, 2 * north + side * east) for side in (1, -1)] for east, north in STEPS[::2]]
    for square, pose in np.ndindex(aims.shape):
        targets = [(square % size + east, square // size + north) for east, north in offsets[pose]]
        inside = [rank * size + file for file, rank in targets if 0 <= file < size and 0 <= rank < size]
        if not avoid or len(inside) == len(targets):
            aims[square, pose] = sum(1 << target for target in inside)
        reach[square, [kinds for kinds in range(8) if kinds >> pose // 8 & 1]] |= aims[square, pose]
    images, sets = np.zeros((2, 1 << HALF, 8), np.int32), np.arange(1 << HALF)
    for square, squares in enumerate(images_of(size).T):
        images[square // HALF, sets >> square % HALF & 1 == 1] |= 1 << squares
    return Rules(avoid, aims.ravel(), reach, images)


@lean
def list_moves(rules: Rules, position: Position, moves: Ints) -> int:
    """Fills `moves`, and says how many. Of Avoid's moves that have the same effect, it lists one."""
    empty, own, other, hand, _ = position
    free = empty & ~other
    squares = empty & ~own if rules.avoid else own or free
    listed = 0
    while squares:
        square = lowest(squares)
        squares &= squares - 1
        for kind in range(3):
            closes_nothing = False
            for pose in range(8 * kind, min(8 * kind + 8, POSES) if hand >> 3 * kind & 7 else 0):
                aim = rules.aims[square * POSES + pose]
                if not aim & free or (rules.avoid and aim & ~free):
                    continue
                if rules.avoid and not aim & ~own:
                    if closes_nothing:
                        continue
                    closes_nothing = True
                moves[listed] = square * POSES + pose
                listed += 1
    return listed


@lean
def play(rules: Rules, position: Position, move: int) -> Position:
    empty, own, other, hand, other_hand = position
    empty ^= 1 << move // POSES
    hand -= 1 << 3 * (move % POSES // 8)
    if rules.avoid:
        return empty, own | rules.aims[move], 0, other_hand, hand
    return empty, other, rules.aims[move] & empty & ~other, other_hand, hand


@lean
def _reach_from(rules: Rules, squares: int, kinds: int) -> int:
    targets = 0
    while squares:
        targets |= rules.reach[lowest(squares), kinds]
        squares &= squares - 1
    return targets


@lean
def _sketch_wins(rules: Rules, sketch: NDArray[np.uint8], squares: int) -> bool:
    """A guess at Avoid from its open squares alone, as if no kind ran out and any tile could be pointed at."""
    if not sketch[squares]:
        sketch[squares], rest = 1 + LOST, squares
        while rest and sketch[squares] == 1 + LOST:
            square = lowest(rest)
            rest &= rest - 1
            for move in range(square * POSES + POSES - 1, square * POSES - 1, -1):
                if rules.aims[move] and not _sketch_wins(rules, sketch, squares & ~(rules.aims[move] | 1 << square)):
                    sketch[squares] = 1 + WON
                    break
    return bool(sketch[squares] == 1 + WON)


@lean
def _promise(rules: Rules, memory: Memory, after: Position) -> int:
    """How good a position looks to the seat that has just moved."""
    empty, theirs, ours, their_hand, hand = after
    if rules.avoid:
        squares = empty & ~theirs
        return int(VARIETY[hand] - 20 * count(squares) - SKETCH_WON * _sketch_wins(rules, memory.sketch, squares))
    room = count(_reach_from(rules, ours, KINDS_HELD[hand]) & empty & ~theirs)
    their_room = count(_reach_from(rules, theirs, KINDS_HELD[their_hand]) & empty & ~ours)
    return int(VARIETY[hand] + ROOM[room] - 2 * ROOM[their_room])


@lean
def _key(rules: Rules, position: Position) -> tuple[int, int]:
    """The same for positions that play alike. The first word's lowest bit is left for the result."""
    empty, own, other, hand, other_hand = position
    if rules.avoid:
        # A closed square that no open one can point at might as well be occupied, and spare tiles are never placed.
        squares = empty & ~own
        own &= _reach_from(rules, squares, 7)
        empty, turns = squares, count(squares)
        hand, other_hand = _at_most(hand, (turns + 1) // 2), _at_most(other_hand, turns // 2)
    least, marks = 1 << 25, 0
    for symmetry in range(8):
        image = _image(rules, empty, symmetry)
        if image <= least:
            turned = _image(rules, own, symmetry) << 25 | _image(rules, other, symmetry)
            if image < least or turned < marks:
                least, marks = image, turned
    return ((least << 9 | hand) << 9 | other_hand) << 1, marks


@lean
def _image(rules: Rules, squares: int, symmetry: int) -> int:
    return int(rules.images[0, squares & (1 << HALF) - 1, symmetry] | rules.images[1, squares >> HALF, symmetry])


@lean
def _at_most(hand: int, tiles: int) -> int:
    return min(hand & 7, tiles) | min(hand >> 3 & 7, tiles) << 3 | min(hand >> 6, tiles) << 6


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
        moves[place] |= _promise(rules, memory, play(rules, position, moves[place])) << MOVE_BITS
    while left and result == LOST:
        best = 0
        for place in range(1, left):
            if moves[place] > moves[best]:
                best = place
        left -= 1
        move, moves[best] = moves[best] & (1 << MOVE_BITS) - 1, moves[left]
        reply = _search(rules, memory, play(rules, position, move), turn + 1)
        if reply == UNKNOWN:
            return UNKNOWN
        result = WON if reply == LOST else LOST
    if remembered:
        _remember(memory.table, key, result)
    return result


class PlacingSearch:
    """For a board of up to 5×5 and a stock of up to 7. What it proves is kept from one question to the next."""

    def __init__(self, avoid: bool, size: int, table_bits: int = 26) -> None:
        self.rules = rules_of(avoid, size)
        self.nodes = 0
        self._memory = Memory(
            np.zeros((1 << table_bits, 2), np.int64),
            np.zeros(1 << size * size, np.uint8),
            np.zeros((size * size + 1, size * size * POSES), np.int64),
            np.zeros(1, np.int64),
        )

    def mover_wins(self, position: Position, most_nodes: int = 1 << 62) -> bool | None:
        """None if so many positions do not settle it."""
        self._memory.nodes_left[0] = most_nodes
        result = _search(self.rules, self._memory, position, 0)
        self.nodes += most_nodes - int(self._memory.nodes_left[0])
        return None if result == UNKNOWN else result == WON
