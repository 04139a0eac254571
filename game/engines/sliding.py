"""What Swipe and Kairai share: five pieces a side that slide until they hit something."""

import re
from typing import Final

from mypy_extensions import i64

from game.engines.base import Game, State
from game.engines.diagram import EMPTY, Diagram
from game.engines.events import Layout, Piece
from game.engines.grid import ALL_WAYS, OFF_BOARD, STRAIGHT_WAYS, Grid, bits_of
from game.engines.options import Recipe
from game.engines.reasons import Ending, Outcome, Refusal, RulesError
from game.engines.vectors import Vector, appended, empty_vector, extended, vector, zeros

BOARD: Final = Grid(5, 5)
CENTRE: Final = 12
TEAM: Final = 5
LEADER: Final = 0
RAYS: Final = [BOARD.ray(square, way) for square in range(25) for way in ALL_WAYS]
SLOTS: Final = 65521
CASE_BITS: Final = 30


class SlidingState(State):
    """`places` holds five bits for each piece's square: seat 0's five pieces, leader first, then seat 1's."""

    __slots__ = ("occupied", "places", "specials")

    def __init__(self, seat: i64, places: i64, occupied: i64, specials: i64) -> None:
        self.seat = seat
        self.places: Final = places
        self.occupied: Final = occupied
        self.specials: Final = specials


def arranged(seat: int, squares: list[int], specials: int) -> SlidingState:
    places = 0
    for piece, square in enumerate(squares):
        places |= square << 5 * piece
    return SlidingState(seat, places, bits_of(squares), specials)


def place_of(places: i64, piece: i64) -> i64:
    return places >> 5 * piece & 31


def piece_on(places: i64, square: i64) -> i64:
    piece: i64
    for piece in range(2 * TEAM):
        if places & 31 == square:
            return piece
        places >>= 5
    return OFF_BOARD


def slide_end(square: i64, way: i64, occupied: i64) -> i64:
    for ahead in RAYS[square * 8 + way]:
        if occupied >> ahead & 1:
            break
        square = ahead
    return square


def slide_move(origin: i64, target: i64) -> i64:
    return origin << 5 | target


def is_won(state: SlidingState) -> bool:
    return state.occupied >> CENTRE & 1 == 1


class Slides:
    """The slides of a piece that goes the given ways, remembered for each arrangement of the pieces in its lines."""

    def __init__(self, ways: list[int]) -> None:
        self._ways: Final = ways
        self._lines: Final = vector([bits_of([s for way in ways for s in RAYS[at * 8 + way]]) for at in range(25)])
        self._recent = zeros(SLOTS)
        """At its remainder, a case (an origin and its blockers); and above that, where its slides are in `_shared`."""
        self._shared: Final[list[Vector]] = []
        self._places: Final[dict[tuple[int, ...], int]] = {}
        # A slide from a square ends on the centre exactly when `occupied & gates[square] == stops[square]`.
        self.gates: Final = zeros(25)
        self.stops: Final = vector([1 << 25] * 25)
        for way in ways:
            near, far = RAYS[CENTRE * 8 + way]
            self.stops[near] = self.stops[far] = self.gates[near] = 1 << 2 * CENTRE - near
            self.gates[far] = self.gates[near] | 1 << near

    def shared(self, origin: i64, occupied: i64) -> Vector:
        """Those that do not end on the centre. Never change the vector."""
        case = origin + 1 << 25 | occupied & self._lines[origin]
        known = self._recent[case % SLOTS]
        if known & (1 << CASE_BITS) - 1 != case:
            known = self._recent[case % SLOTS] = self._work_out(origin, occupied) << CASE_BITS | case
        return self._shared[known >> CASE_BITS]

    def _work_out(self, origin: i64, occupied: i64) -> i64:
        ends = [slide_end(origin, way, occupied) for way in self._ways]
        moves: list[int] = [slide_move(origin, end) for end in ends if end != origin and end != CENTRE]
        place = self._places.setdefault(tuple(moves), len(self._shared))
        if place == len(self._shared):
            self._shared.append(vector(moves))
        return place

    def forget(self) -> None:
        self._recent = zeros(SLOTS)
        self._shared.clear()
        self._places.clear()

    def reaches_centre(self, origin: i64, occupied: i64) -> bool:
        return occupied & self.gates[origin] == self.stops[origin]

    def leading(self, origin: i64, occupied: i64) -> Vector:
        """A leader's slides, in a new vector."""
        moves = empty_vector()
        if self.reaches_centre(origin, occupied):
            moves = appended(moves, origin << 5 | CENTRE)
        return extended(moves, self.shared(origin, occupied))

    def of(self, origin: int, occupied: int) -> list[int]:
        return list(self.shared(origin, occupied))

    def of_leader(self, origin: int, occupied: int) -> list[int]:
        return list(self.leading(origin, occupied))


STRAIGHT_SLIDES: Final = Slides(STRAIGHT_WAYS)
ALL_SLIDES: Final = Slides(ALL_WAYS)


class SlidingGame(Game[SlidingState]):
    def __init__(self, recipe: Recipe, kinds: tuple[str, ...]) -> None:
        super().__init__(recipe, BOARD, seats=2, can_stall=True)
        self.kinds: Final = kinds

    def verdict(self, state: SlidingState) -> Outcome:
        return Outcome((1 - state.seat,), Ending.CENTRE if is_won(state) else Ending.NO_MOVE)

    def piece(self, index: int) -> Piece:
        return Piece(index // TEAM, self.kinds[index % TEAM])

    def layout(self, state: SlidingState) -> Layout:
        return {place_of(state.places, index): (self.piece(index),) for index in range(2 * TEAM)}

    def _path_refusal(self, state: SlidingState, origin: int, target: int) -> Refusal:
        """Why a piece that may go that way does not end on `target`."""
        way = BOARD.way(origin, target)
        if way == OFF_BOARD:
            return Refusal.NOT_STRAIGHT
        end, ray = slide_end(origin, way, state.occupied), RAYS[origin * 8 + way]
        if end == target:
            return Refusal.CENTRE_IS_LEADERS
        return Refusal.BLOCKED if end == origin or ray.index(end) < ray.index(target) else Refusal.STOPS_EARLY

    def _owner_refusal(self, state: SlidingState, origin: int) -> Refusal | None:
        piece = piece_on(state.places, origin)
        if piece == OFF_BOARD:
            return Refusal.NO_PIECE
        return Refusal.NOT_YOURS if piece // TEAM != state.seat else None

    def _read_slide(self, text: str) -> int | None:
        if re.fullmatch(r"([a-e][1-5]){2}", text):
            return slide_move(BOARD.square(text[:2]), BOARD.square(text[2:]))
        return None

    def write_move(self, move: int) -> str:
        return BOARD.name(move >> 5) + BOARD.name(move & 31)

    def _cell(self, index: int) -> str:
        return f"{index // TEAM + 1}{self.kinds[index % TEAM][0]}"

    def _cells(self, state: SlidingState) -> list[str]:
        cells = [EMPTY] * BOARD.size
        for index in range(2 * TEAM):
            cells[place_of(state.places, index)] = self._cell(index)
        return cells

    def _read_squares(self, diagram: Diagram) -> list[int]:
        wanted = [self._cell(index) for index in range(2 * TEAM)]
        squares: list[int] = []
        for cell in dict.fromkeys(wanted):
            found = [square for square in range(BOARD.size) if diagram.cells[square] == cell]
            if len(found) != wanted.count(cell):
                kind = self.kinds[wanted.index(cell) % TEAM]
                raise RulesError(
                    "seat {seat} needs {count} {kind} ({cell}), and has {found}",
                    seat=cell[0],
                    count=wanted.count(cell),
                    kind=kind,
                    cell=cell,
                    found=len(found),
                )
            squares += found
        if CENTRE in squares and squares.index(CENTRE) != (1 - diagram.seat(2)) * TEAM + LEADER:
            raise RulesError(
                "only the {leader} of the seat that has just moved can be on the centre", leader=self.kinds[LEADER]
            )
        return squares
