"""Kairai: Swipe with diagonals, where each piece is a character with a special."""

import re
from typing import Final

from mypy_extensions import i64

from game.engines.diagram import Diagram, write_diagram
from game.engines.events import Did, Event
from game.engines.grid import ALL_WAYS, OFF_BOARD, STRAIGHT_WAYS, bits_of
from game.engines.options import Option, Recipe, check_order
from game.engines.reasons import Phrase, Refusal, RulesError, UnreadableMoveError
from game.engines.sliding import (
    ALL_SLIDES,
    BOARD,
    CENTRE,
    RAYS,
    STRAIGHT_SLIDES,
    TEAM,
    SlidingGame,
    SlidingState,
    arranged,
    is_won,
    piece_on,
    place_of,
    slide_end,
)
from game.engines.vectors import Vector, appended, empty_vector, extended, vector

OPTIONS: Final = (
    Option("charges", "2", ("2", "1")),
    Option("row1", "iglps"),
    Option("row2", "iglps"),
    Option("lord-diagonals", "on", ("on", "off")),
)
LORD: Final = 0
GUARD: Final = 1
PARATROOPER: Final = 2
INFANTRY: Final = 3
SPY: Final = 4
LETTERS: Final = "lgpis"
# A state's `specials`: five bits of uses for each seat, then whether the spy of the seat to move is held.
USES_SHIFT: Final = [0, 0, 0, 2, 4]
USES_MASK: Final = [0, 0, 3, 3, 1]
HELD: Final = 1 << 10
TOUCHING: Final = vector(
    [bits_of([ray[0] for ray in RAYS[square * 8 : square * 8 + 8] if ray]) for square in range(BOARD.size)]
)
WAYS: Final = vector([BOARD.way(origin, target) for origin in range(BOARD.size) for target in range(BOARD.size)])
CENTRE_LINES: Final[i64] = bits_of([square for way in STRAIGHT_WAYS for square in RAYS[CENTRE * 8 + way]])
BESIDE: Final = [[ray[0] for ray in RAYS[at * 8 : at * 8 + 8 : 2] if ray and ray[0] != CENTRE] for at in range(25)]
PUSHABLE: Final = [
    [ray[0] for ray in RAYS[at * 8 : at * 8 + 8 : 2] if ray[1:2] not in ([], [CENTRE])] for at in range(25)
]


def special_move(role: int, target: int) -> int:
    return role << 10 | target


def uses_left(state: SlidingState, seat: int, role: int) -> int:
    return state.specials >> 5 * seat + USES_SHIFT[role] & USES_MASK[role]


def _pack_uses(seat: int, paratrooper: int, infantry: int, spy: int) -> int:
    return (paratrooper | infantry << 2 | spy << 4) << 5 * seat


def _guard_end(guard: i64, lord: i64, target: i64, occupied: i64) -> i64:
    """Where the guard stands after its lord has slid to `target`."""
    way = WAYS[lord * 25 + target]
    if way & 1 or not TOUCHING[lord] >> guard & 1:
        return guard
    return slide_end(guard, way, occupied ^ (1 << lord | 1 << target))


class Kairai(SlidingGame):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe, ("lord", "guard", "paratrooper", "infantry", "spy"))
        self.charges: Final = int(self.options["charges"])
        self.lord_ways: Final = ALL_WAYS if self.options["lord-diagonals"] == "on" else STRAIGHT_WAYS
        self.lord_slides: Final = ALL_SLIDES if self.lord_ways is ALL_WAYS else STRAIGHT_SLIDES
        self._rows: Final = [check_order(key, self.options[key], "iglps") for key in ("row1", "row2")]

    def start(self) -> SlidingState:
        first = [self._rows[0].index(letter) for letter in LETTERS]
        second = [24 - self._rows[1].index(letter) for letter in LETTERS]
        uses = _pack_uses(0, self.charges, self.charges, 1) | _pack_uses(1, self.charges, self.charges, 1)
        return arranged(0, first + second, uses)

    def move_vector(self, state: SlidingState) -> Vector:
        if is_won(state):
            return empty_vector()
        own, occupied = state.places >> 25 * state.seat, state.occupied
        lord, guard = own & 31, own >> 5 & 31
        moves = self.lord_slides.leading(lord, occupied)
        if (TOUCHING[lord] & CENTRE_LINES) >> guard & 1:
            slides, moves = moves, empty_vector()
            for move in slides:
                if _guard_end(guard, lord, move & 31, occupied) != CENTRE:
                    moves = appended(moves, move)
        moves = extended(moves, ALL_SLIDES.shared(guard, occupied))
        moves = extended(moves, ALL_SLIDES.shared(own >> 10 & 31, occupied))
        moves = extended(moves, ALL_SLIDES.shared(own >> 15 & 31, occupied))
        if not state.specials & HELD:
            moves = extended(moves, ALL_SLIDES.shared(own >> 20 & 31, occupied))
        return self._with_specials(state, moves)

    def _with_specials(self, state: SlidingState, moves: Vector) -> Vector:
        uses, occupied = state.specials >> 5 * state.seat, state.occupied
        enemy = state.places >> 25 - 25 * state.seat
        square: i64
        if uses & 3:
            for square in BESIDE[enemy & 31]:
                if not occupied >> square & 1:
                    moves = appended(moves, PARATROOPER << 10 | square)
        if uses & 12:
            infantry = state.places >> 25 * state.seat + 15 & 31
            for square in PUSHABLE[infantry]:
                if (
                    occupied >> square & 1
                    and not occupied >> 2 * square - infantry & 1
                    and self._is_enemy(state, square)
                ):
                    moves = appended(moves, INFANTRY << 10 | square)
        if uses & 16:
            for slide in ALL_SLIDES.shared(enemy >> 20 & 31, occupied):
                moves = appended(moves, SPY << 10 | slide & 31)
        return moves

    def _is_enemy(self, state: SlidingState, square: i64) -> bool:
        return state.occupied >> square & 1 == 1 and piece_on(state.places, square) // TEAM != state.seat

    def _steps(self, state: SlidingState, move: i64) -> tuple[i64, i64, i64]:
        """The piece that a move sends to its target, then the piece that it carries along and where to, if any."""
        own, role, target = state.seat * TEAM, move >> 10, move & 31
        if role == PARATROOPER:
            return own + PARATROOPER, OFF_BOARD, OFF_BOARD
        if role == SPY:
            return TEAM - own + SPY, OFF_BOARD, OFF_BOARD
        if role == INFANTRY:
            return own + INFANTRY, piece_on(state.places, target), 2 * target - place_of(state.places, own + INFANTRY)
        piece = own + piece_on(state.places >> 5 * own, move >> 5)
        if piece != own + LORD:
            return piece, OFF_BOARD, OFF_BOARD
        return piece, own + GUARD, _guard_end(place_of(state.places, own + GUARD), move >> 5, target, state.occupied)

    def play(self, state: SlidingState, move: i64) -> SlidingState:
        role, target = move >> 10, move & 31
        piece, carried, carried_to = self._steps(state, move)
        origin = state.places >> 5 * piece & 31
        places = state.places ^ (origin ^ target) << 5 * piece
        occupied = state.occupied ^ 1 << origin ^ 1 << target
        if carried != OFF_BOARD:
            carried_from = place_of(places, carried)
            places ^= (carried_from ^ carried_to) << 5 * carried
            occupied ^= 1 << carried_from ^ 1 << carried_to
        specials = state.specials & HELD - 1
        if role:
            specials -= 1 << 5 * state.seat + USES_SHIFT[role]
        return SlidingState(1 - state.seat, places, occupied, specials | HELD if role == SPY else specials)

    def key(self, state: SlidingState) -> int:
        return self.digest(state)

    def digest(self, state: SlidingState) -> i64:
        return (state.places << 11 | state.specials) << 1 | state.seat

    def uses(self, state: SlidingState, seat: int) -> dict[str, tuple[int, int]]:
        """For each character with a special: the uses left, and the uses it began with."""
        return {
            self.kinds[role]: (uses_left(state, seat, role), 1 if role == SPY else self.charges)
            for role in (PARATROOPER, INFANTRY, SPY)
        }

    def held_square(self, state: SlidingState) -> int:
        """Where the spy that cannot slide this turn stands, or OFF_BOARD."""
        return place_of(state.places, state.seat * TEAM + SPY) if state.specials & HELD else OFF_BOARD

    def events(self, state: SlidingState, move: int) -> list[Event]:
        role = move >> 10
        piece, carried, carried_to = self._steps(state, move)
        did = {PARATROOPER: Did.PARACHUTED, INFANTRY: Did.SHOVED, SPY: Did.PUPPETED}.get(role, Did.SLID)
        main = Event(did, self.piece(piece), place_of(state.places, piece), move & 31)
        if carried == OFF_BOARD or carried_to == place_of(state.places, carried):
            return [main]
        carried_from = place_of(state.places, carried)
        if role == INFANTRY:
            return [Event(Did.PUSHED, self.piece(carried), carried_from, carried_to), main]
        return [main, Event(Did.FOLLOWED, self.piece(carried), carried_from, carried_to)]

    def refusal(self, state: SlidingState, move: int) -> Refusal:
        if move >> 10:
            return self._special_refusal(state, move >> 10, move & 31)
        origin, target = move >> 5, move & 31
        if not_yours := self._owner_refusal(state, origin):
            return not_yours
        if origin == self.held_square(state):
            return Refusal.SPY_HELD
        way = BOARD.way(origin, target)
        if piece_on(state.places, origin) % TEAM == LORD and way != OFF_BOARD:
            if way not in self.lord_ways:
                return Refusal.LORD_NO_DIAGONALS
            if slide_end(origin, way, state.occupied) == target:
                return Refusal.GUARD_ON_CENTRE
        return self._path_refusal(state, origin, target)

    def _special_refusal(self, state: SlidingState, role: int, target: int) -> Refusal:
        enemy = (1 - state.seat) * TEAM
        if not uses_left(state, state.seat, role):
            return Refusal.NO_USES
        if role == SPY:
            return self._path_refusal(state, place_of(state.places, enemy + SPY), target)
        anchor = place_of(state.places, enemy + LORD if role == PARATROOPER else state.seat * TEAM + INFANTRY)
        beside = TOUCHING[anchor] >> target & 1 and WAYS[anchor * 25 + target] in STRAIGHT_WAYS
        if role == PARATROOPER:
            if not beside:
                return Refusal.NOT_BESIDE_LORD
            return Refusal.CENTRE_IS_LEADERS if target == CENTRE else Refusal.OCCUPIED
        if not beside or not self._is_enemy(state, target):
            return Refusal.NOTHING_TO_PUSH
        return Refusal.CENTRE_IS_LEADERS if 2 * target - anchor == CENTRE else Refusal.NO_ROOM_BEHIND

    def write_move(self, move: int) -> str:
        return f"{LETTERS[move >> 10]}@{BOARD.name(move & 31)}" if move >> 10 else super().write_move(move)

    def read_move(self, text: str) -> int:
        spelling = text.strip().lower()
        if re.fullmatch(r"[pis]@[a-e][1-5]", spelling):
            return special_move(LETTERS.index(spelling[0]), BOARD.square(spelling[2:]))
        move = self._read_slide(spelling)
        if move is None:
            raise UnreadableMoveError(text, "c1c4, p@c4, i@b4, s@a2")
        return move

    def write_position(self, state: SlidingState) -> str:
        uses = ["".join(str(left) for left, _ in self.uses(state, seat).values()) for seat in range(2)]
        fields = {"uses": ",".join(uses), "held": "yes" if state.specials & HELD else ""}
        return write_diagram(BOARD, self._cells(state), state.seat, fields)

    def read_position(self, text: str) -> SlidingState:
        diagram = Diagram(text, BOARD, f"[12][{LETTERS}]", ("turn", "uses", "held"))
        seat, full, pattern = diagram.seat(2), f"{self.charges}{self.charges}1", f"[0-{self.charges}]{{2}}[01]"
        allowed = Phrase("each seat's paratrooper, infantry and spy uses, at most {full},{full}", full=full)
        uses = diagram.field("uses", f"{pattern},{pattern}", f"{full},{full}", allowed).split(",")
        specials = 0
        for owner, digits in enumerate(uses):
            specials |= _pack_uses(owner, int(digits[0]), int(digits[1]), int(digits[2]))
        if diagram.field("held", "yes|no", "no", Phrase("yes or no")) == "yes":
            if uses[1 - seat][2] == "1":
                raise RulesError("a spy is held, but the other seat has not used its spy")
            specials |= HELD
        return arranged(seat, self._read_squares(diagram), specials)
