"""Every Swipe position's value, by backward induction.

Slides depend only on which squares are occupied. So positions are grouped by their *shape*: the occupied squares, up to
the board's eight symmetries. A shape's pieces are its *slots*, numbered by square. A *side* says which slots are the
attacker's, and one 25-bit *mask* holds a fact for each choice of the two leaders: the attacker's by row, the defender's
by column. A slide permutes slots, so it carries a whole mask at once.

Repetition needs no thought: a shortest win never repeats a position, and whatever nobody can win is a draw.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.solving.bits import compiled, count, images_of, lowest

CENTRE = 12
STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
DRAWN = 255
IMAGES = images_of(5)

Ints = NDArray[np.int64]
Masks = NDArray[np.uint32]
Bytes = NDArray[np.uint8]


class Sides(NamedTuple):
    """The ways to share the slots. They are in rising order of bits, so the complement of side `n` is side `~n`."""

    bits: Ints
    number: Ints
    """By bits."""
    slots: Bytes
    """By side: the attacker's slots, then the defender's."""
    rank: Bytes
    """By side and slot: the slot's place among its owner's."""


class Slides(NamedTuple):
    """Shape `n` has the slides `first[n]` to `first[n + 1]`, besides those of its `onto_centre` slots."""

    first: Ints
    onto_centre: Ints
    slot: Bytes
    shape: Ints
    """Where the slide leads."""
    forth: Bytes
    """What each slot is called there."""
    back: Bytes


class Fresh(NamedTuple):
    """What one pass decided: for each shape, a list of sides with their masks."""

    entries: Ints
    side: Bytes
    mask: Masks


@compiled
def slide_end(square: int, east: int, north: int, occupied: int) -> int:
    file, rank = square % 5, square // 5
    while 0 <= file + east < 5 and 0 <= rank + north < 5 and not occupied >> (rank + north) * 5 + file + east & 1:
        file, rank = file + east, rank + north
    return rank * 5 + file


@compiled
def _shape_of(occupied: int) -> tuple[int, int]:
    """The least image of the occupied squares, and the symmetry that gives it."""
    least, chosen = 1 << 25, 0
    for symmetry in range(8):
        image = 0
        for square in range(25):
            image |= (occupied >> square & 1) << IMAGES[symmetry, square]
        if image < least:
            least, chosen = image, symmetry
    return least, chosen


@compiled
def _shapes(pieces: int) -> Ints:
    possible = [bits for bits in range(1 << 25) if count(bits) == pieces and not bits >> CENTRE & 1]
    return np.array([bits for bits in possible if _shape_of(bits)[0] == bits])


def _sides(team: int) -> Sides:
    everyone = range(2 * team)
    attackers = sorted(combinations(everyone, team), key=lambda slots: slots[::-1])
    bits = np.array([sum(1 << slot for slot in slots) for slots in attackers])
    number = np.zeros(1 << 2 * team, np.int64)
    number[bits] = range(len(bits))
    slots = np.array([[*own, *(slot for slot in everyone if slot not in own)] for own in attackers], np.uint8)
    return Sides(bits, number, slots, (slots.argsort(axis=1) % team).astype(np.uint8))


@compiled
def _slides(shapes: Ints, pieces: int, ways: Ints) -> Slides:
    room = len(shapes) * pieces * len(ways)
    first, onto_centre = np.zeros(len(shapes) + 1, np.int64), np.zeros(len(shapes), np.int64)
    slots, targets = np.empty(room, np.uint8), np.empty(room, np.int64)
    forth, back = np.empty((room, pieces), np.uint8), np.empty((room, pieces), np.uint8)
    slide = 0
    for shape in range(len(shapes)):
        occupied = shapes[shape]
        squares = [square for square in range(25) if occupied >> square & 1]
        for slot, origin in enumerate(squares):
            for east, north in ways:
                end = slide_end(origin, east, north, occupied)
                if end == CENTRE:
                    onto_centre[shape] |= 1 << slot
                elif end != origin:
                    after, symmetry = _shape_of(occupied ^ 1 << origin ^ 1 << end)
                    slots[slide], targets[slide] = slot, np.searchsorted(shapes, after)
                    for old, square in enumerate(squares):
                        new = count(after & (1 << IMAGES[symmetry, end if old == slot else square]) - 1)
                        forth[slide, old], back[slide, new] = new, old
                    slide += 1
        first[shape + 1] = slide
    return Slides(first, onto_centre, slots, targets, forth, back)


@compiled
def _induct(
    places: tuple[int, ...],
    turns: int,
    sides: Sides,
    slides: Slides,
    known: Masks,
    last: Fresh,
    fresh: Fresh,
    lengths: Bytes,
) -> int:
    """Decides the positions that the attacker wins in exactly so many turns, and counts them.

    The attacker is to move when `turns` is odd. `known[turns % 2]` has all that is decided with that seat to move.
    """
    # A tuple's length is part of its type, so the compiler knows the team's size, and unrolls the loops over it.
    team, attacking = len(places), turns % 2
    row, everything = (1 << team) - 1, (1 << team * team) - 1
    column = everything // row

    def renamed(side: int, names: Bytes, slide: int) -> int:
        bits = 0
        for place in range(team):
            bits |= 1 << names[slide, sides.slots[side, place]]
        return int(sides.number[bits])

    def carried_back(mask: int, side_after: int, side: int, slide: int) -> int:
        rows = columns = 0
        for place in range(team):
            rank = sides.rank[side, slides.back[slide, sides.slots[side_after, place]]]
            rows |= (mask >> team * place & row) << team * rank
        for place in range(team):
            rank = sides.rank[side, slides.back[slide, sides.slots[side_after, team + place]]]
            columns |= (rows >> place & column) << rank
        return columns

    def leaders_at_centre(shape: int, side: int) -> int:
        """The choices of leaders with which the seat to move wins at once."""
        mask = 0
        for place in range(team):
            if slides.onto_centre[shape] >> sides.slots[side, place if attacking else team + place] & 1:
                mask |= row << team * place if attacking else column << place
        return mask

    decided = 0
    reached = np.zeros(len(sides.bits), np.int64)
    for shape in range(len(slides.onto_centre)):
        first, end = slides.first[shape], slides.first[shape + 1]
        # Only a position with a move into the last pass can be decided now, once the game's endings are in.
        reached[:] = everything if turns == 0 else 0
        for slide in range(first, end):
            after, moved = slides.shape[slide], slides.forth[slide, slides.slot[slide]]
            for entry in range(last.entries[after]):
                side_after = last.side[after, entry]
                if sides.bits[side_after] >> moved & 1 == attacking:
                    side = renamed(side_after, slides.back, slide)
                    reached[side] |= carried_back(int(last.mask[after, entry]), side_after, side, slide)

        listed = 0
        for side in range(len(reached)):
            mask = reached[side] | (leaders_at_centre(shape, side) if turns == 1 else 0)
            if not mask:
                continue
            mask &= ~np.int64(known[attacking, shape, side])
            if not attacking:
                mask &= ~leaders_at_centre(shape, side)
                for slide in range(first, end):
                    if not mask:
                        break
                    if not sides.bits[side] >> slides.slot[slide] & 1:
                        side_after = renamed(side, slides.forth, slide)
                        won = int(known[1, slides.shape[slide], side_after])
                        if won != everything:
                            mask &= carried_back(won, side_after, side, slide)
            if mask:
                known[attacking, shape, side] |= mask
                fresh.side[shape, listed], fresh.mask[shape, listed] = side, mask
                listed += 1
                decided += count(mask)
                while mask:
                    attacker, defender = divmod(lowest(mask), team)
                    if attacking:
                        lengths[shape, side, attacker, defender] = turns
                    else:
                        lengths[shape, ~side, defender, attacker] = turns
                    mask &= mask - 1
        fresh.entries[shape] = listed
    return decided


class SwipeTable:
    """The length of best play from every position, once `deepen` has returned 0."""

    def __init__(self, diagonals: bool, team: int = 5) -> None:
        self.team, self.turns = team, 0
        self.shapes, self.sides = _shapes(2 * team), _sides(team)
        self._slides = _slides(self.shapes, 2 * team, np.array(STRAIGHT + DIAGONAL if diagonals else STRAIGHT))
        size = len(self.shapes), len(self.sides.bits)
        self.lengths = np.full((*size, team, team), DRAWN, np.uint8)
        """By shape, the mover's side, the mover's leader and the other's."""
        self._known = np.zeros((2, *size), np.uint32)
        self._fresh = [
            Fresh(np.zeros(size[0], np.int64), np.zeros(size, np.uint8), np.zeros(size, np.uint32)) for _ in range(2)
        ]

    def deepen(self) -> int:
        """Decides the positions of the next length, and counts them."""
        if self.turns == DRAWN:
            raise OverflowError("a win is too long for one byte")
        self._fresh.reverse()
        last, fresh = self._fresh
        places = tuple(range(self.team))
        decided = _induct(places, self.turns, self.sides, self._slides, self._known, last, fresh, self.lengths)
        self.turns += 1
        return decided

    def length(self, mover: list[int], other: list[int]) -> int | None:
        """Of best play with the pieces on those squares, leaders first. Odd if the mover wins, and None for a draw."""
        occupied, symmetry = _shape_of(sum(1 << square for square in mover + other))
        slots = [(occupied & (1 << int(IMAGES[symmetry, square])) - 1).bit_count() for square in mover + other]
        side = self.sides.number[sum(1 << slot for slot in slots[: self.team])]
        leaders = self.sides.rank[side, slots[0]], self.sides.rank[side, slots[self.team]]
        length = int(self.lengths[self.shapes.searchsorted(occupied), side, *leaders])
        return None if length == DRAWN else length
