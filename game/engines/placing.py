"""What Void, Tic Tac Void and Avoid share: tiles never move, and a seat that cannot place is out for good."""

from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from game.engines.bits import WORD_BITS, stirred
from game.engines.diagram import Diagram
from game.engines.events import Did, Event, Piece
from game.engines.options import Recipe
from game.engines.reasons import Phrase, RulesError
from game.engines.tiles import TileGame, TileState
from game.engines.vectors import Vector, empty_vector, vector


class PlacingGame(TileGame):
    def __init__(self, recipe: Recipe, counts_lines: bool) -> None:
        super().__init__(recipe, counts_lines, can_stall=False)
        # Where lines count, the last seat plays on alone.
        self._seats_left_at_end: Final = 0 if counts_lines else 1
        self._ends: Final = vector([self.seats - out.bit_count() <= self._seats_left_at_end for out in range(16)])
        self._next_seat: Final = vector([self._seat_after(seat, out) for out in range(16) for seat in range(4)])

    def _seat_after(self, seat: int, out: int) -> int:
        for _ in range(self.seats):
            seat = (seat + 1) % self.seats
            if not out >> seat & 1:
                break
        return seat

    @abstractmethod
    def _placements(self, state: TileState) -> Vector:
        """What the seat to move could place, were the game still on."""

    @abstractmethod
    def can_place(self, state: TileState, seat: i64) -> bool:
        """Whether a seat would have a placement, were it to move."""

    @abstractmethod
    def _marks_after(self, state: TileState, move: i64) -> list[int]: ...

    def _marks_without(self, state: TileState, seat: i64) -> list[int]:
        """The marks once that seat is out."""
        return state.marks

    def is_over(self, state: TileState) -> bool:
        return self._ends[state.out] != 0 or (self.counts_lines and self.has_four(state.owned[state.seat]))

    def move_vector(self, state: TileState) -> Vector:
        return empty_vector() if self.is_over(state) else self._placements(state)

    def play(self, state: TileState, move: i64) -> TileState:
        after = self._placed(state, move, self._marks_after(state, move), self._next_seat[state.out << 2 | state.seat])
        return after if self.can_place(after, after.seat) else self._settled(after)

    def _settled(self, state: TileState) -> TileState:
        """Puts seats out until the one to move can place, or the game is over."""
        while not self.is_over(state) and not self.can_place(state, state.seat):
            marks, out = self._marks_without(state, state.seat), state.out | 1 << state.seat
            seat = self._next_seat[out << 2 | state.seat]
            state = TileState(seat, state.tiles, state.occupied, state.owned, state.hands, marks, out)
        return state

    def key(self, state: TileState) -> int:
        # Facings only matter through the marks, and owners only where lines count.
        key: int = (state.hands << 4 | state.out) << 2 | state.seat
        for squares in state.owned if self.counts_lines else [state.occupied]:
            key = key << self.grid.size | squares
        for squares in state.marks:
            key = key << self.grid.size | squares
        return key

    def digest(self, state: TileState) -> i64:
        if self.grid.size > WORD_BITS:
            return super().digest(state)
        digest = stirred(0, (state.hands << 4 | state.out) << 2 | state.seat)
        if self.counts_lines:
            for squares in state.owned:
                digest = stirred(digest, squares)
        else:
            digest = stirred(digest, state.occupied)
        for squares in state.marks:
            digest = stirred(digest, squares)
        return digest

    def _passing_events(self, before: TileState, after: TileState) -> list[Event]:
        order = [(before.seat + step) % self.seats for step in range(1, self.seats + 1)]
        return [Event(Did.WENT_OUT, Piece(seat, "")) for seat in order if (after.out ^ before.out) >> seat & 1]

    def _out_field(self, state: TileState) -> str:
        return ",".join(str(seat + 1) for seat in range(self.seats) if self.is_out(state, seat))

    def _read_state(self, diagram: Diagram, tiles: bytes, marks: list[int]) -> TileState:
        seat, number = diagram.seat(self.seats), f"[1-{self.seats}]"
        out = 0
        for digit in diagram.field("out", f"{number}(,{number})*", "", Phrase("seats joined by commas")).replace(
            ",", ""
        ):
            out |= 1 << int(digit) - 1
        if out >> seat & 1 and self.seats - out.bit_count() + self._seats_left_at_end > 0:
            raise RulesError("seat {seat} is out, so it cannot be its turn", seat=seat + 1)
        state = self.arranged(seat, tiles, marks, out)
        self._check_fours(state)
        return state
