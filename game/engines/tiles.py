"""What the four Void games share: tiles that point at targets, hands, lines, and how they are written."""

import re
from abc import abstractmethod
from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import i64, u8

from game.engines.base import Game, State
from game.engines.bits import ZERO, count_bits
from game.engines.diagram import EMPTY, Diagram, write_diagram
from game.engines.events import Did, Event, Layout, Piece
from game.engines.grid import ALL_WAYS, DIRECTIONS, OFF_BOARD, STEPS, STRAIGHT_WAYS, Grid, bits_of
from game.engines.options import Option, Recipe, numbers
from game.engines.reasons import Ending, Outcome, Refusal, RulesError, UnreadableMoveError, shortened
from game.engines.vectors import COMPILED, vector

OPTIONS: Final = (
    Option("players", "2", numbers(2, 4)),
    Option("size", "", numbers(4, 9)),
    Option("stock", "4", numbers(1, 9), has_more=True),
)
KINDS: Final = ("single", "double", "knight")
LETTERS: Final = "sdk"
KNIGHT: Final = 2
FACINGS: Final = [ALL_WAYS, ALL_WAYS, STRAIGHT_WAYS]
POSES: Final = [kind * 8 + facing for kind in range(3) for facing in FACINGS[kind]]
"""A pose is a tile's kind and facing in one number."""
KINDS_HELD: Final = vector([bool(hand & 15) | bool(hand & 0xF0) << 1 | bool(hand >> 8) << 2 for hand in range(1 << 12)])
"""For one seat's twelve bits of `hands`, a bit for each kind that it still holds."""
BYTES: Final = [bytes([value]) for value in range(256)]
FACING_PATTERN: Final = "(?:[ns][ew]?|[ew])"


def read_stock(text: str) -> list[int]:
    """Each seat's single arrows, double arrows and knights."""
    if not re.fullmatch("[1-9]|[0-9],[0-9],[0-9]", text) or text == "0,0,0":
        raise RulesError(
            "option stock cannot be {value!r}: use a number from 1 to 9, "
            "or three from 0 to 9 that are not all 0, such as 6,6,0",
            value=shortened(text),
        )
    return [int(count) for count in text.split(",")] if "," in text else [int(text)] * 3


def write_stock(stock: list[int]) -> str:
    """Its one spelling, so that equal rules have equal options."""
    return str(stock[0]) if len(set(stock)) == 1 else ",".join([str(count) for count in stock])


def target_offsets(kind: int, facing: int) -> list[tuple[int, int]]:
    east, north = STEPS[facing]
    if kind == KNIGHT:
        return [(2 * east - north, 2 * north + east), (2 * east + north, 2 * north - east)]
    return [((kind + 1) * east, (kind + 1) * north)]


def placement(square: int, pose: int) -> int:
    return square << 5 | pose


def relocation(origin: i64, target: i64, facing: i64) -> i64:
    return (origin + 1) << 12 | target << 5 | facing


def move_origin(move: int) -> int:
    """The square that a move leaves, or OFF_BOARD for a placement."""
    return (move >> 12) - 1


def move_square(move: int) -> int:
    return move >> 5 & 127


class TileState(State):
    """`tiles` has a byte for each square: 0 when empty, else `(seat + 1) << 5 | pose`. No list here is ever changed."""

    __slots__ = ("hands", "marks", "occupied", "out", "owned", "tiles")

    def __init__(
        self, seat: i64, tiles: bytes, occupied: int, owned: list[int], hands: i64, marks: list[int], out: i64
    ) -> None:
        self.seat = seat
        self.tiles: Final = tiles
        self.occupied: Final = occupied
        self.owned: Final = owned
        self.hands: Final = hands
        self.marks: Final = marks
        """For each seat, the squares that its tiles reserve or close."""
        self.out: Final = out


def with_turn(state: TileState, seat: i64) -> TileState:
    return TileState(seat, state.tiles, state.occupied, state.owned, state.hands, state.marks, state.out)


def in_hand(hands: i64, seat: i64, kind: i64) -> i64:
    return hands >> 4 * (3 * seat + kind) & 15


def kinds_held(hands: i64, seat: i64) -> i64:
    return KINDS_HELD[hands >> 12 * seat & 0xFFF]


def without_one(hands: i64, seat: i64, kind: i64) -> i64:
    return hands - (1 << 4 * (3 * seat + kind))


def with_tile(tiles: bytes, square: i64, tile: i64) -> bytes:
    if not COMPILED:
        return tiles[:square] + BYTES[tile] + tiles[square + 1 :]
    copy = BytesWriter()
    copy.write(tiles)
    copy[square] = u8(tile)
    return copy.getvalue()


def replaced(values: list[int], index: i64, value: int) -> list[int]:
    copy = values.copy()
    copy[index] = value
    return copy


def _lines(grid: Grid, length: int) -> list[list[int]]:
    rays = [[square, *grid.ray(square, way)] for square in range(grid.size) for way in range(4)]
    return [ray[:length] for ray in rays if len(ray) >= length]


class LineWay:
    """The lines that run one way: the step between their squares, and the lowest square of each."""

    def __init__(self, step: int, starts: int) -> None:
        self.step: Final = step
        self.starts: Final = starts


def _line_ways(grid: Grid, length: int) -> list[LineWay]:
    starts: dict[int, int] = {}
    for line in _lines(grid, length):
        step = abs(line[1] - line[0])
        starts[step] = starts.get(step, 0) | 1 << min(line)
    return [LineWay(step, squares) for step, squares in starts.items()]


class TileGame(Game[TileState]):
    def __init__(self, recipe: Recipe, counts_lines: bool, can_stall: bool) -> None:
        seats = int(recipe.options["players"])
        side = int(recipe.options["size"] or seats + 3)
        stock = read_stock(recipe.options["stock"])
        recipe = Recipe(recipe.game, {**recipe.options, "size": str(side), "stock": write_stock(stock)})
        grid = Grid(side, side)
        super().__init__(recipe, grid, seats, can_stall)
        self.stock: Final = stock
        """How many of each kind a seat begins with."""
        self.counts_lines: Final = counts_lines
        self.three_lines: Final = [bits_of(line) for line in _lines(grid, 3)]
        self.four_lines: Final = [bits_of(line) for line in _lines(grid, 4)]
        self.aims: Final = [bits_of(self.targets(index >> 5, index & 31)) for index in range(grid.size << 5)]
        """The targets on the board of each placement."""
        self.all_squares: Final = (1 << grid.size) - 1
        self.placements: Final = [
            [square << 5 | pose for pose in POSES if kinds >> (pose >> 3) & 1 and self._fits_board(square << 5 | pose)]
            for square in range(grid.size)
            for kinds in range(8)
        ]
        """At `square << 3 | kinds held`: the placements that an empty board would allow."""
        self.placement_vectors: Final = [vector(moves) for moves in self.placements]
        self._four_ways: Final = _line_ways(grid, 4)
        self._three_ways: Final = _line_ways(grid, 3)

    def _fits_board(self, move: int) -> bool:
        return True

    def targets(self, square: int, pose: int) -> list[int]:
        if pose not in POSES:
            return []
        squares = [self.grid.step(square, east, north) for east, north in target_offsets(pose >> 3, pose & 7)]
        return [target for target in squares if target != OFF_BOARD]

    def start(self) -> TileState:
        return self.arranged(0, bytes(self.grid.size), [0] * self.seats, 0)

    def arranged(self, seat: int, tiles: bytes, marks: list[int], out: int) -> TileState:
        """With the rest of the stock in hand. Only the stock is checked."""
        owned, occupied, hands = [0] * self.seats, 0, 0
        for slot in range(3 * self.seats):
            hands |= self.stock[slot % 3] << 4 * slot
        for square, tile in enumerate(tiles):
            if tile:
                owner, kind = (tile >> 5) - 1, tile >> 3 & 3
                if not in_hand(hands, owner, kind):
                    raise RulesError(
                        "seat {seat} has more than its {stock} {kind} tiles on the board",
                        seat=owner + 1,
                        stock=self.stock[kind],
                        kind=KINDS[kind],
                    )
                hands = without_one(hands, owner, kind)
                owned[owner] |= 1 << square
                occupied |= 1 << square
        return TileState(seat, tiles, occupied, owned, hands, marks, out)

    def _placed(self, state: TileState, move: i64, marks: list[int], next_seat: i64) -> TileState:
        """The position with the tile down. The turn passes to `next_seat`, unless the tile makes a four."""
        seat = state.seat
        square: int = move >> 5
        own = state.owned[seat] | 1 << square
        owned = state.owned.copy()
        owned[seat] = own
        return TileState(
            seat if self.counts_lines and self.has_four(own) else next_seat,
            with_tile(state.tiles, square, (seat + 1) << 5 | move & 31),
            state.occupied | 1 << square,
            owned,
            without_one(state.hands, seat, move >> 3 & 3),
            marks,
            state.out,
        )

    # Lines

    def has_four(self, owned: int) -> bool:
        for way in self._four_ways:
            pairs = owned & owned >> way.step
            if pairs & way.starts & pairs >> 2 * way.step:
                return True
        return False

    def four_maker(self, state: TileState) -> i64:
        """The seat that has won with a four, or -1. The turn stays with that seat."""
        if self.counts_lines and self.has_four(state.owned[state.seat]):
            return state.seat
        return -1

    def threes(self, state: TileState, seat: i64) -> i64:
        owned = state.owned[seat]
        count: i64 = 0
        for way in self._three_ways:
            count += count_bits(way.starts & owned & owned >> way.step & owned >> 2 * way.step)
        return count

    def _most_threes(self, state: TileState) -> i64:
        """A bit for each seat that has them, unless all have."""
        seats: i64 = self.seats
        leaders: i64 = 0
        most: i64 = -1
        for seat in range(seats):
            count = self.threes(state, seat)
            if count >= most:
                leaders, most = (leaders if count == most else ZERO) | 1 << seat, count
        return ZERO if leaders == (1 << seats) - 1 else leaders

    def winning_seats(self, state: TileState) -> i64:
        """The verdict's winners, a bit for each, which is far quicker than making the verdict."""
        by_threes = self.counts_lines and not self.has_four(state.owned[state.seat])
        return self._most_threes(state) if by_threes else 1 << state.seat

    def _count_threes(self, state: TileState, ending: Ending) -> Outcome:
        leaders = self._most_threes(state)
        return Outcome(tuple([seat for seat in range(self.seats) if leaders >> seat & 1]), ending)

    def verdict(self, state: TileState) -> Outcome:
        if not self.counts_lines:
            return Outcome((state.seat,), Ending.LAST_PLACING)
        if self.four_maker(state) >= 0:
            return Outcome((state.seat,), Ending.FOUR)
        return self._count_threes(state, Ending.THREES)

    def lines_of(self, state: TileState, seat: int, length: int) -> list[tuple[int, int]]:
        """The two ends of each of a seat's threes or fours."""
        lines, owned = self.three_lines if length == 3 else self.four_lines, state.owned[seat]
        return [((line & -line).bit_length() - 1, line.bit_length() - 1) for line in lines if owned & line == line]

    # For people

    def hand(self, state: TileState, seat: int) -> list[int]:
        return [in_hand(state.hands, seat, kind) for kind in range(3)]

    def is_out(self, state: TileState, seat: i64) -> bool:
        return state.out >> seat & 1 == 1

    def marked(self, state: TileState) -> list[tuple[int, int, int]]:
        """Each reserved or closed square as (seat, the square of the tile that marks it, the square)."""
        return []

    def _piece(self, tile: int) -> Piece:
        return Piece((tile >> 5) - 1, KINDS[tile >> 3 & 3], tile & 7)

    def layout(self, state: TileState) -> Layout:
        return {square: (self._piece(tile),) for square, tile in enumerate(state.tiles) if tile}

    def events(self, state: TileState, move: int) -> list[Event]:
        after, origin, square = self.play(state, move), move_origin(move), move_square(move)
        piece = self._piece(after.tiles[square])
        events = [Event(Did.PLACED if origin == OFF_BOARD else Did.MOVED, piece, origin, square)]
        if self.four_maker(after) >= 0:
            return events + [Event(Did.LINED_UP, piece, a, b) for a, b in self.lines_of(after, state.seat, 4)]
        return events + self._passing_events(state, after)

    @abstractmethod
    def _passing_events(self, before: TileState, after: TileState) -> list[Event]:
        """What befell the seats that the turn passed over."""

    def _placement_refusal(self, state: TileState, move: int) -> Refusal | None:
        if not in_hand(state.hands, state.seat, move >> 3 & 3):
            return Refusal.NONE_IN_HAND
        if state.tiles[move_square(move)]:
            return Refusal.OCCUPIED
        return None if move & 31 in POSES else Refusal.KNIGHT_FACING

    def write_move(self, move: int) -> str:
        origin = move_origin(move)
        start = f"{LETTERS[move >> 3 & 3]}@" if origin == OFF_BOARD else self.grid.name(origin)
        return start + self.grid.name(move_square(move)) + DIRECTIONS[move & 7]

    def read_move(self, text: str) -> int:
        spelling = text.strip().lower()
        origin, square = self.grid.square(spelling[:2]), self.grid.square(spelling[2:4])
        if square != OFF_BOARD and spelling[4:] in DIRECTIONS:
            facing = DIRECTIONS.index(spelling[4:])
            if re.fullmatch("[sdk]@", spelling[:2]):
                return placement(square, LETTERS.index(spelling[0]) * 8 + facing)
            if origin != OFF_BOARD:
                return relocation(origin, square, facing)
        raise UnreadableMoveError(text, f"s@c3ne, k@a1n (a1-{self.grid.name(self.grid.size - 1)})")

    def _write(self, state: TileState, fields: dict[str, str]) -> str:
        cells = [f"{t >> 5}{LETTERS[t >> 3 & 3]}{DIRECTIONS[t & 7]}" if t else EMPTY for t in state.tiles]
        return write_diagram(self.grid, cells, state.seat, fields)

    def _read_tiles(self, text: str, keys: tuple[str, ...]) -> tuple[Diagram, bytes]:
        diagram = Diagram(text, self.grid, f"[1-{self.seats}][sdk]{FACING_PATTERN}", keys)
        tiles = bytearray(self.grid.size)
        for square, cell in enumerate(diagram.cells):
            if cell != EMPTY:
                pose = LETTERS.index(cell[1]) * 8 + DIRECTIONS.index(cell[2:])
                if pose not in POSES:
                    raise RulesError(
                        "the knight on {square} faces {facing}: use n, e, s or w",
                        square=self.grid.name(square),
                        facing=cell[2:],
                    )
                tiles[square] = int(cell[0]) << 5 | pose
        return diagram, bytes(tiles)

    def _check_fours(self, state: TileState) -> None:
        for seat in range(self.seats):
            if self.counts_lines and seat != state.seat and self.has_four(state.owned[seat]):
                raise RulesError(
                    "seat {seat} has a four, so the game ended on its turn: write turn={seat}", seat=seat + 1
                )
