"""ZBG as a game: the opening, the end, and what the screen may ask about a position."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from game.engines.base import Game
from game.engines.events import Did, Event, Layout, Piece
from game.engines.grid import OFF_BOARD
from game.engines.options import Option, Recipe, check_order
from game.engines.reasons import Ending, Outcome, Refusal, RulesError
from game.engines.vectors import Vector, vector
from game.engines.zbg import notation
from game.engines.zbg.actions import after_move, describe
from game.engines.zbg.legal import LegalMoves
from game.engines.zbg.position import (
    BOARD,
    CAPTURED,
    CORE,
    HEAD_NAMES,
    LAST_MAJOR,
    SKILLED,
    SQUARES,
    STEP,
    TOP,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
    seat_of,
    split_move,
)
from game.engines.zbg.ranges import Ranges
from game.engines.zbg.refusals import refusal_of
from game.engines.zbg.roster import MAJORS, SQUADS, Major, read_roster

OPTIONS: Final = (
    Option("white", "kingdom", SQUADS),
    Option("black", "empire", SQUADS),
    Option("first", "white", ("white", "black")),
    Option("white-row", "bcad"),
    Option("black-row", "bcad"),
)
EVERY_COUNT_AT_ONE: Final = 0x5555


@dataclass(frozen=True)
class Pilot:
    """All that a pilot card shows. `square` is OFF_BOARD for a destroyed machine."""

    major: Major
    kind: str
    count: int
    level: int
    square: int
    captured: bool
    head: str


class Zbg(Game[ZbgState]):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, BOARD, seats=2, can_stall=True)
        if self.options["white"] == self.options["black"]:
            raise RulesError(
                "options white and black are both {squad!r}: use two of {allowed}",
                squad=self.options["white"],
                allowed=", ".join(SQUADS),
            )
        self.roster: Final = read_roster(recipe.roster or {})
        self.armies: Final = ["white", "black"] if self.options["first"] == "white" else ["black", "white"]
        self.squads: Final = [self.roster[self.options[army]] for army in self.armies]
        self._rows: Final = [check_order(f"{army}-row", self.options[f"{army}-row"], MAJORS) for army in self.armies]
        self.ranges: Final = Ranges(self.squads, self.armies.index("white"))
        self.legal: Final = LegalMoves(self.ranges, [squad.skill for squad in self.squads])

    def _squares(self, seat: int, white_squares: str) -> list[int]:
        squares = [BOARD.square(name) for name in white_squares.split()]
        return squares if self.armies[seat] == "white" else [SQUARES - 1 - square for square in squares]

    def major_squares(self, seat: int) -> list[int]:
        """Where a seat's majors start, in the order of its row option."""
        return self._squares(seat, "c2 a1 c1 e1")

    def core_squares(self, seat: int) -> list[int]:
        return self._squares(seat, "b1 d1")

    def start(self) -> ZbgState:
        cells = [0] * SQUARES
        for seat in range(2):
            for square in self._squares(seat, "a2 b2 d2 e2"):
                cells[square] = WOLF | seat << 3
            for square in self.core_squares(seat):
                cells[square] = CORE | seat << 3
            for index, square in enumerate(self.major_squares(seat)):
                cells[square] = MAJORS.index(self._rows[seat][index]) + SKILLED | seat << 3
        return ZbgState(0, vector(cells), EVERY_COUNT_AT_ONE, 0, 0)

    def move_vector(self, state: ZbgState) -> Vector:
        return self.legal.vector_of(state)

    def play(self, state: ZbgState, move: i64) -> ZbgState:
        return after_move(state, move, None)

    def key(self, state: ZbgState) -> int:
        return self.digest(state)

    def digest(self, state: ZbgState) -> i64:
        # The board is too big to pack, so its part is a 60-bit Zobrist hash.
        return state.hashed ^ (((state.counts << 8 | state.wolves) << 4 | state.lost_heads) << 1 | state.seat)

    def verdict(self, state: ZbgState) -> Outcome:
        return Outcome((1 - state.seat,), Ending.LIVES if state.lives(state.seat) < 2 else Ending.NO_MOVE)

    def stall_verdict(self, state: ZbgState, repeated: bool) -> Outcome:
        return Outcome((self.armies.index("black"),), Ending.SENNICHITE) if repeated else Outcome((), Ending.TURN_LIMIT)

    def layout(self, state: ZbgState) -> Layout:
        return {
            square: tuple(describe(piece) for piece in (cell >> UNDER_SHIFT, cell & TOP) if piece)
            for square, cell in enumerate(state.cells)
            if cell
        }

    def events(self, state: ZbgState, move: int) -> list[Event]:
        events: list[Event] = []
        after = after_move(state, move, events)
        action, origin, target, _ = split_move(move)
        if action == STEP and target not in self.range_of(state, origin):
            between, piece = self.legal.second_steps(state, origin)[target], events[0].piece
            events = [Event(Did.MOVED, piece, origin, between), *events[1:], Event(Did.MOVED, piece, between, target)]
        if self.is_rallied(after, state.seat) and not self.is_rallied(state, state.seat):
            events.append(Event(Did.RALLIED, Piece(state.seat, ""), origin, target))
        return events

    def refusal(self, state: ZbgState, move: int) -> Refusal:
        return refusal_of(self.legal, state, move)

    def write_move(self, move: int) -> str:
        return notation.write_move(move)

    def read_move(self, text: str) -> int:
        return notation.read_move(text)

    def write_position(self, state: ZbgState) -> str:
        return notation.write_position(state)

    def read_position(self, text: str) -> ZbgState:
        return notation.read_position(text, self.squads, [self.core_squares(seat) for seat in range(2)])

    # What the screen asks.

    def range_of(self, state: ZbgState, square: int) -> list[int]:
        return self.ranges.of_square(state, square)

    def is_rallied(self, state: ZbgState, seat: int) -> bool:
        return self.ranges.is_rallied(state, seat)

    def lives(self, state: ZbgState, seat: int) -> int:
        return state.lives(seat)

    def wolves_in_hand(self, state: ZbgState, seat: int) -> int:
        return state.wolves_in_hand(seat)

    def heads_left(self, state: ZbgState, seat: int) -> list[str]:
        return [HEAD_NAMES[head] for head in (1, 2) if self.squads[seat].heads and not state.has_lost_head(seat, head)]

    def pilots(self, state: ZbgState, seat: int) -> list[Pilot]:
        pilots = []
        for kind in range(SKILLED, LAST_MAJOR + 1):
            square, piece = state.find_major(seat, kind)
            count = state.count(seat, kind)
            level = count if square == OFF_BOARD else self.ranges.level(state, piece, self.is_rallied(state, seat))
            major, captured = self.squads[seat].majors[kind - SKILLED], piece & CAPTURED != 0
            pilots.append(Pilot(major, MAJORS[kind - SKILLED], count, level, square, captured, describe(piece).head))
        return pilots

    def covered_by(self, state: ZbgState, seat: int) -> set[int]:
        """Every square in the range of one of the seat's Zoids."""
        zoids = [square for square, cell in enumerate(state.cells) if cell and seat_of(cell) == seat]
        return {target for square in zoids for target in self.range_of(state, square)}

    def lives_in_danger(self, state: ZbgState, seat: int) -> set[int]:
        """Where the other army, were it to move, could destroy or capture a core or the skill piece of this seat."""
        theirs = state.copy(1 - seat)
        squares: set[int] = set()
        for move in self.moves(theirs):
            if self.play(theirs, move).lives(seat) < state.lives(seat):
                squares.update(self.lives_taken(theirs, move))
        return squares

    def lives_taken(self, state: ZbgState, move: int) -> list[int]:
        """Where a move destroys or captures a core or a skill piece, in order."""
        squares = []
        for event in self.events(state, move):
            piece = event.piece
            lost = event.did in (Did.DESTROYED, Did.CRUSHED) and not piece.captured
            if (lost or (event.did is Did.CAPTURED and piece.captured)) and piece.kind in ("a", "core"):
                squares.append(event.target)
        return squares
