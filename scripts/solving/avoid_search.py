"""Who wins two-seat Avoid, by a search whose proofs each serve many positions.

A closed square stays empty, so it matters only as something to point at. A position is therefore its open squares, and
these *facts*, a bit each:

- for a square that is not open, that it is closed;
- for an open square, that a single arrow there could point at a closed one, and 25 bits up, that a double could;
- from `HAND`, four bits a kind, that a seat holds at least one, two, three or four tiles of it.

A *proof* holds the facts that the winner's moves relied on, and the facts that would have given the loser a move which
was not answered. It stands for every position with the same open squares that has all of the first and none of the
second. The hand in the first is the winner's, and in the second the loser's.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engines.tiles import KNIGHT, TileGame, TileState
from scripts.solving.bits import count, images_of, lean, lowest
from scripts.solving.tiles import (
    KIND_WORTH,
    MOVE_BITS,
    POSES,
    Ints,
    PlacingSearch,
    aims_of,
    spread,
    symmetries_of,
    take_best,
    union,
)

Position = tuple[int, int, int, int]
"""The open squares, the closed squares, and the facts of the mover's hand and of the other seat's."""
Proof = tuple[int, int]
"""The facts that it needs, and those that it bars."""
BOARD = (1 << 25) - 1
HAND = 50
MOST_STOCK = 4
MOVER_WINS = 1 << 62
"""Kept among the needs."""
UNKNOWN = -1
"""In place of the needs."""
LOOKED_UP_FROM = 6
"""With fewer open squares, looking for a reply that is already proved costs more than it saves."""
_KNIGHT_WORTH = (0, 10, 14, 16, 17)
_HELD = [bits.bit_count() for bits in range(16)]
VARIETY = np.array([_KNIGHT_WORTH[c] + KIND_WORTH[b] + KIND_WORTH[a] for c in _HELD for b in _HELD for a in _HELD])


class Rules(NamedTuple):
    aims: Ints
    """By move: the targets, or 0 where the board's edge rules the tile out."""
    arrows: NDArray[np.int32]
    """For `union`: the squares that a single arrow, or a double, joins to a set."""
    images: NDArray[np.int32]
    inverses: Ints
    """By symmetry: the one that undoes it."""


class Memory(NamedTuple):
    proofs: Ints
    shelves: NDArray[np.int32]
    """By the least image of the open squares: where its proofs begin, and how many there are."""
    proofs_used: Ints
    tallies: NDArray[np.uint8]
    """By open squares: how often the mover has been proved to lose and to win, and the sketch's guess plus one."""
    moves: Ints
    """Room for each turn's scored moves."""
    nodes_left: Ints


def rules_of(size: int) -> Rules:
    aims, images = aims_of(size), images_of(size)
    knights = aims[:, 8 * KNIGHT :]
    knights[np.bitwise_count(knights) < 2] = 0
    arrows = np.bitwise_or.reduce(aims[:, : 8 * KNIGHT].reshape(-1, 2, 8), axis=2)
    inverses = np.array([images.tolist().index(image.argsort().tolist()) for image in images])
    return Rules(aims.ravel(), spread(arrows), symmetries_of(size), inverses)


@lean
def _arrow_facts(rules: Rules, open_squares: int, closed: int) -> int:
    return union(rules.arrows, closed, 0) & open_squares | (union(rules.arrows, closed, 1) & open_squares) << 25


@lean
def _board_facts(rules: Rules, open_squares: int, closed: int) -> int:
    return closed | _arrow_facts(rules, open_squares, closed)


@lean
def needs_of(rules: Rules, open_squares: int, move: int) -> int:
    """The facts that make it legal."""
    square, kind, beyond = move // POSES, move % POSES // 8, rules.aims[move] & ~open_squares
    pointing = beyond if kind == KNIGHT or not beyond else 1 << square + 25 * kind
    return int(pointing | 1 << HAND + 4 * kind)


@lean
def list_moves(rules: Rules, open_squares: int, moves: Ints) -> int:
    """Fills `moves` with all that some facts would allow, and says how many. Arrows that close nothing count as one."""
    listed, squares = 0, open_squares
    while squares:
        square = lowest(squares)
        squares &= squares - 1
        for kind in range(3):
            closes_nothing = False
            for move in range(square * POSES + 8 * kind, square * POSES + min(8 * kind + 8, POSES)):
                is_idle = kind != KNIGHT and not rules.aims[move] & open_squares
                if rules.aims[move] and not (is_idle and closes_nothing):
                    closes_nothing |= is_idle
                    moves[listed] = move
                    listed += 1
    return listed


@lean
def play(rules: Rules, position: Position, move: int) -> Position:
    open_squares, closed, hand, other_hand = position
    closing, of_its_kind = rules.aims[move] & open_squares, 15 << HAND + 4 * (move % POSES // 8)
    hand = hand & ~of_its_kind | (hand & of_its_kind) >> 1 & of_its_kind
    return open_squares & ~(closing | 1 << move // POSES), closed | closing, other_hand, hand


@lean
def _with_one_more(facts: int, kind: int) -> int:
    of_its_kind = 15 << HAND + 4 * kind
    return facts & ~of_its_kind | (facts & of_its_kind) << 1 & of_its_kind


@lean
def _before(rules: Rules, open_squares: int, move: int, after: Proof) -> Proof:
    """What must hold before a move for that proof to hold after it. It is a win if the move is."""
    needs, bars = after
    closing, kind = rules.aims[move] & open_squares, move % POSES // 8
    gone = closing | 1 << move // POSES
    needs &= ~(gone | _arrow_facts(rules, open_squares, closing))
    if needs & MOVER_WINS:
        return needs ^ MOVER_WINS, _with_one_more(bars & ~gone, kind)
    return _with_one_more(needs, kind) | needs_of(rules, open_squares, move) | MOVER_WINS, bars & ~gone


@lean
def _least_image(rules: Rules, squares: int) -> tuple[int, int]:
    """With the symmetry that gives it."""
    least, chosen = squares, 0
    for symmetry in range(1, 8):
        image = union(rules.images, squares, symmetry)
        if image < least:
            least, chosen = image, symmetry
    return least, chosen


@lean
def _turned(rules: Rules, facts: int, symmetry: int) -> int:
    doubles = union(rules.images, facts >> 25 & BOARD, symmetry)
    return union(rules.images, facts & BOARD, symmetry) | doubles << 25 | facts >> HAND << HAND


@lean
def _recall(rules: Rules, memory: Memory, position: Position) -> Proof:
    open_squares, closed, hand, other_hand = position
    least, symmetry = _least_image(rules, open_squares)
    board, proofs = _board_facts(rules, least, union(rules.images, closed, symmetry)), memory.proofs
    first, last = memory.shelves[least, 0], memory.shelves[least, 0] + memory.shelves[least, 1] - 1
    for place in range(last, first - 1, -1):
        needs, bars = proofs[place, 0], proofs[place, 1]
        winners, losers = (hand, other_hand) if needs & MOVER_WINS else (other_hand, hand)
        if not (needs & ~(board | winners | MOVER_WINS) | bars & (board | losers)):
            sooner = (place + last + 1) // 2  # What has served once is likely to serve again.
            proofs[place, 0], proofs[place, 1] = proofs[sooner, 0], proofs[sooner, 1]
            proofs[sooner, 0], proofs[sooner, 1] = needs, bars
            return _turned(rules, needs, rules.inverses[symmetry]), _turned(rules, bars, rules.inverses[symmetry])
    return UNKNOWN, 0


@lean
def _remember(rules: Rules, memory: Memory, open_squares: int, proof: Proof) -> Proof:
    """A shelf is full at each power of two, and then moves to one twice as long. With no room left, nothing is kept."""
    (least, symmetry), proofs = _least_image(rules, open_squares), memory.proofs
    first, held = memory.shelves[least, 0], memory.shelves[least, 1]
    if not held & held - 1:
        moved, room = memory.proofs_used[0], max(1, 2 * held)
        if moved + room > len(proofs):
            return proof
        for place in range(held):
            proofs[moved + place, 0], proofs[moved + place, 1] = proofs[first + place, 0], proofs[first + place, 1]
        first, memory.proofs_used[0] = moved, moved + room
    proofs[first + held, 0] = _turned(rules, proof[0], symmetry)
    proofs[first + held, 1] = _turned(rules, proof[1], symmetry)
    memory.shelves[least, 0], memory.shelves[least, 1] = first, held + 1
    for turn in range(8):
        tally = memory.tallies[union(rules.images, open_squares, turn)]
        tally[1 if proof[0] & MOVER_WINS else 0] += 1
        if tally[0] + tally[1] > 200:
            tally[0], tally[1] = tally[0] // 2, tally[1] // 2
    return proof


@lean
def _sketch_wins(rules: Rules, tallies: NDArray[np.uint8], squares: int) -> bool:
    """A guess from the open squares alone, as if every fact held."""
    if not tallies[squares, 2]:
        tallies[squares, 2], rest = 1, squares
        while rest and tallies[squares, 2] == 1:
            square = lowest(rest)
            rest &= rest - 1
            for move in range(square * POSES + POSES - 1, square * POSES - 1, -1):
                if rules.aims[move] and not _sketch_wins(rules, tallies, squares & ~(rules.aims[move] | 1 << square)):
                    tallies[squares, 2] = 2
                    break
    return bool(tallies[squares, 2] == 2)


@lean
def _promise(rules: Rules, memory: Memory, after: Position) -> int:
    """How likely a move to there is to win, and how cheaply that would be proved. The sketch counts for two proofs."""
    squares, _, _, hand = after
    lost, won = memory.tallies[squares, 0], memory.tallies[squares, 1]
    guess = 10 if _sketch_wins(rules, memory.tallies, squares) else 70
    chance = (100 * lost + 2 * guess) // (lost + won + 2)
    return int(VARIETY[hand >> HAND] + 3 * chance - 3 * count(squares) ** 2)


@lean
def _bar_the_rest(rules: Rules, memory: Memory, position: Position, proof: Proof, moves: Ints) -> Proof:
    """Extends the proof of a loss to the moves that are not legal: each is answered already, or is barred."""
    (open_squares, closed, hand, _), (needs, bars) = position, proof
    facts = _board_facts(rules, open_squares, closed) | hand
    for move in moves[: list_moves(rules, open_squares, moves)]:
        lacking = needs_of(rules, open_squares, move) & ~facts
        if not lacking or lacking & bars:
            continue
        if lacking >> HAND:
            bars |= lacking >> HAND << HAND
            continue
        reply = _recall(rules, memory, play(rules, position, move))
        if reply[0] != UNKNOWN and reply[0] & MOVER_WINS:
            answered = _before(rules, open_squares, move, reply)
            needs, bars = needs | answered[0], bars | answered[1]
        else:
            bars |= lacking & -lacking
    return needs, bars


@lean
def _search(rules: Rules, memory: Memory, position: Position, turn: int) -> Proof:
    known = _recall(rules, memory, position)
    if known[0] != UNKNOWN or not memory.nodes_left[0]:
        return known
    memory.nodes_left[0] -= 1
    open_squares, closed, hand, _ = position
    facts, moves, left = _board_facts(rules, open_squares, closed) | hand, memory.moves[turn], 0
    for place in range(list_moves(rules, open_squares, moves)):
        move = moves[place]
        if needs_of(rules, open_squares, move) & ~facts:
            continue
        after = play(rules, position, move)
        tally = memory.tallies[after[0]]
        if count(open_squares) >= LOOKED_UP_FROM and 2 * tally[0] > tally[1]:
            reply = _recall(rules, memory, after)
            if reply[0] != UNKNOWN and not reply[0] & MOVER_WINS:
                return _remember(rules, memory, open_squares, _before(rules, open_squares, move, reply))
        moves[left] = move | _promise(rules, memory, after) << MOVE_BITS
        left += 1
    needs = bars = 0
    for untried in range(left, 0, -1):
        move = take_best(moves, untried)
        reply = _search(rules, memory, play(rules, position, move), turn + 1)
        if reply[0] == UNKNOWN:
            return reply
        proof = _before(rules, open_squares, move, reply)
        if proof[0] & MOVER_WINS:
            return _remember(rules, memory, open_squares, proof)
        needs, bars = needs | proof[0], bars | proof[1]
    return _remember(rules, memory, open_squares, _bar_the_rest(rules, memory, position, (needs, bars), moves))


class AvoidSearch(PlacingSearch):
    """For a stock of up to `MOST_STOCK`."""

    def __init__(self, game: TileGame, table_bits: int = 27) -> None:
        super().__init__(game)
        squares = game.grid.files**2
        self._rules = rules_of(game.grid.files)
        self._memory = Memory(
            np.zeros((1 << table_bits, 2), np.int64),
            np.zeros((1 << squares, 2), np.int32),
            np.zeros(1, np.int64),
            np.zeros((1 << squares, 3), np.uint8),
            np.zeros((squares + 1, squares * POSES), np.int64),
            self._nodes_left,
        )

    def _hand_facts(self, state: TileState, seat: int) -> int:
        return sum((1 << tiles) - 1 << HAND + 4 * kind for kind, tiles in enumerate(self.game.hand(state, seat)))

    def _search(self, state: TileState) -> bool | None:
        closed = state.marks[0]
        open_squares = self.game.all_squares ^ (state.occupied | closed)
        position = open_squares, closed, self._hand_facts(state, state.seat), self._hand_facts(state, 1 - state.seat)
        needs, _ = _search(self._rules, self._memory, position, 0)
        return None if needs == UNKNOWN else bool(needs & MOVER_WINS)
