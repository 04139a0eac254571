"""Swipe: slide your leader onto the centre."""

from typing import Final

from mypy_extensions import i64

from game.engines.diagram import Diagram, write_diagram
from game.engines.events import Did, Event
from game.engines.grid import ALL_WAYS, OFF_BOARD, STRAIGHT_WAYS
from game.engines.options import Option, Recipe
from game.engines.reasons import Refusal, RulesError, UnreadableMoveError
from game.engines.sliding import (
    ALL_SLIDES,
    BOARD,
    CENTRE,
    STRAIGHT_SLIDES,
    TEAM,
    SlidingGame,
    SlidingState,
    arranged,
    is_won,
    piece_on,
)
from game.engines.vectors import Vector, empty_vector, extended

OPTIONS: Final = (
    Option("diagonals", "off", ("off", "on")),
    Option("layout", "c1,a1,b1,d1,e1"),
    Option("symmetry", "turn", ("turn", "mirror")),
)


def _opening_squares(layout: str, symmetry: str) -> list[int]:
    first = [BOARD.square(name) for name in layout.split(",")]
    if len(first) != TEAM or OFF_BOARD in first:
        raise RulesError(
            "option layout cannot be {layout!r}: use five squares from a1 to e5, joined by commas", layout=layout
        )
    second = [24 - square if symmetry == "turn" else 20 - square + 2 * (square % 5) for square in first]
    if CENTRE in first or len(set(first + second)) != 2 * TEAM:
        raise RulesError(
            "option layout cannot be {layout!r} with symmetry={symmetry}: "
            "both seats' ten squares must all differ, and none may be the centre, c3",
            layout=layout,
            symmetry=symmetry,
        )
    return first + second


class Swipe(SlidingGame):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, ("leader", "soldier", "soldier", "soldier", "soldier"))
        self.ways: Final = ALL_WAYS if self.options["diagonals"] == "on" else STRAIGHT_WAYS
        self.slides: Final = ALL_SLIDES if self.ways is ALL_WAYS else STRAIGHT_SLIDES
        self._opening: Final = _opening_squares(self.options["layout"], self.options["symmetry"])

    def start(self) -> SlidingState:
        return arranged(0, self._opening, 0)

    def move_vector(self, state: SlidingState) -> Vector:
        if is_won(state):
            return empty_vector()
        own, occupied, slides = state.places >> 25 * state.seat, state.occupied, self.slides
        moves = slides.leading(own & 31, occupied)
        moves = extended(moves, slides.shared(own >> 5 & 31, occupied))
        moves = extended(moves, slides.shared(own >> 10 & 31, occupied))
        moves = extended(moves, slides.shared(own >> 15 & 31, occupied))
        return extended(moves, slides.shared(own >> 20 & 31, occupied))

    def play(self, state: SlidingState, move: i64) -> SlidingState:
        origin, target, places, shift = move >> 5, move & 31, state.places, 25 * state.seat
        while places >> shift & 31 != origin and shift < 45:
            shift += 5
        occupied = state.occupied ^ (1 << origin | 1 << target)
        return SlidingState(1 - state.seat, places ^ (origin ^ target) << shift, occupied, 0)

    def key(self, state: SlidingState) -> int:
        return self.digest(state)

    def digest(self, state: SlidingState) -> i64:
        # Soldiers are interchangeable, so they count as a set of squares.
        first = state.places & 0x1FFFFFF
        soldiers = 1 << (first >> 5 & 31) | 1 << (first >> 10 & 31) | 1 << (first >> 15 & 31) | 1 << (first >> 20)
        leaders = (first & 31) << 6 | (state.places >> 25 & 31) << 1 | state.seat
        return (state.occupied << 25 | soldiers) << 11 | leaders

    def events(self, state: SlidingState, move: int) -> list[Event]:
        return [Event(Did.SLID, self.piece(piece_on(state.places, move >> 5)), move >> 5, move & 31)]

    def refusal(self, state: SlidingState, move: int) -> Refusal:
        origin, target = move >> 5, move & 31
        if not_yours := self._owner_refusal(state, origin):
            return not_yours
        way = BOARD.way(origin, target)
        if way != OFF_BOARD and way not in self.ways:
            return Refusal.NO_DIAGONALS
        return self._path_refusal(state, origin, target)

    def read_move(self, text: str) -> int:
        move = self._read_slide(text.strip().lower())
        if move is None:
            raise UnreadableMoveError(text, "c1c4")
        return move

    def write_position(self, state: SlidingState) -> str:
        return write_diagram(BOARD, self._cells(state), state.seat, {})

    def read_position(self, text: str) -> SlidingState:
        diagram = Diagram(text, BOARD, "[12][ls]", ("turn",))
        return arranged(diagram.seat(2), self._read_squares(diagram), 0)
