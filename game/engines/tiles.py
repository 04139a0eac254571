"""What the four Void games share: tiles that point at targets, hands, lines, and how they are written."""

import re
from abc import abstractmethod
from typing import Final

from game.engines.base import Game, State
from game.engines.diagram import EMPTY, Diagram, write_diagram
from game.engines.events import Did, Event, Layout, Piece
from game.engines.grid import ALL_WAYS, DIRECTIONS, OFF_BOARD, STEPS, STRAIGHT_WAYS, Grid, bits_of
from game.engines.options import Option, Recipe, numbers
from game.engines.reasons import Ending, Outcome, Refusal, RulesError, UnreadableMoveError

OPTIONS: Final = (
    Option("players", "2", numbers(2, 4)),
    Option("size", "", numbers(4, 9)),
    Option("stock", "4", numbers(1, 9)),
)
KINDS: Final = ("single", "double", "knight")
LETTERS: Final = "sdk"
KNIGHT: Final = 2
FACINGS: Final = [ALL_WAYS, ALL_WAYS, STRAIGHT_WAYS]
POSES: Final = [kind * 8 + facing for kind in range(3) for facing in FACINGS[kind]]
"""A pose is a tile's kind and facing in one number."""
KINDS_HELD: Final = [bool(hand & 15) | bool(hand & 0xF0) << 1 | bool(hand >> 8) << 2 for hand in range(1 << 12)]
"""For one seat's twelve bits of `hands`, a bit for each kind that it still holds."""
BYTES: Final = [bytes([value]) for value in range(256)]
FACING_PATTERN: Final = "(?:[ns][ew]?|[ew])"


def target_offsets(kind: int, facing: int) -> list[tuple[int, int]]:
    east, north = STEPS[facing]
    if kind == KNIGHT:
        return [(2 * east - north, 2 * north + east), (2 * east + north, 2 * north - east)]
    return [((kind + 1) * east, (kind + 1) * north)]


def placement(square: int, pose: int) -> int:
    return square << 5 | pose


def relocation(origin: int, target: int, facing: int) -> int:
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
        self, seat: int, tiles: bytes, occupied: int, owned: list[int], hands: int, marks: list[int], out: int
    ) -> None:
        self.seat = seat
        self.tiles: Final = tiles
        self.occupied: Final = occupied
        self.owned: Final = owned
        self.hands: Final = hands
        self.marks: Final = marks
        """For each seat, the squares that its tiles reserve or close."""
        self.out: Final = out


def with_turn(state: TileState, seat: int) -> TileState:
    return TileState(seat, state.tiles, state.occupied, state.owned, state.hands, state.marks, state.out)


def in_hand(hands: int, seat: int, kind: int) -> int:
    return hands >> 4 * (3 * seat + kind) & 15


def kinds_held(hands: int, seat: int) -> int:
    return KINDS_HELD[hands >> 12 * seat & 0xFFF]


def without_one(hands: int, seat: int, kind: int) -> int:
    return hands - (1 << 4 * (3 * seat + kind))


def with_tile(tiles: bytes, square: int, tile: int) -> bytes:
    return tiles[:square] + BYTES[tile] + tiles[square + 1 :]


def replaced(values: list[int], index: int, value: int) -> list[int]:
    copy = values.copy()
    copy[index] = value
    return copy


def _lines(grid: Grid, length: int) -> list[list[int]]:
    rays = [[square, *grid.ray(square, way)] for square in range(grid.size) for way in range(4)]
    return [ray[:length] for ray in rays if len(ray) >= length]


def _line_starts(grid: Grid, length: int) -> list[tuple[int, int]]:
    """For each step between a line's squares, the lowest square of every such line."""
    starts: dict[int, int] = {}
    for line in _lines(grid, length):
        step = abs(line[1] - line[0])
        starts[step] = starts.get(step, 0) | 1 << min(line)
    return list(starts.items())


class TileGame(Game[TileState]):
    def __init__(self, recipe: Recipe, counts_lines: bool, can_stall: bool) -> None:
        seats = int(recipe.options["players"])
        side = int(recipe.options["size"] or seats + 3)
        recipe = Recipe(recipe.game, {**recipe.options, "size": str(side)})
        grid = Grid(side, side)
        super().__init__(recipe, grid, seats, can_stall)
        self.stock: Final = int(self.options["stock"])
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
        self._four_starts: Final = _line_starts(grid, 4)
        self._three_starts: Final = _line_starts(grid, 3)

    def _fits_board(self, move: int) -> bool:
        return True

    def targets(self, square: int, pose: int) -> list[int]:
        if pose not in POSES:
            return []
        squares = [self.grid.step(square, east, north) for east, north in target_offsets(pose >> 3, pose & 7)]
        return [target for target in squares if target != OFF_BOARD]

    def start(self) -> TileState:
        return self._arranged(0, bytes(self.grid.size), [0] * self.seats, 0)

    def _arranged(self, seat: int, tiles: bytes, marks: list[int], out: int) -> TileState:
        owned, occupied, hands = [0] * self.seats, 0, 0
        for slot in range(3 * self.seats):
            hands |= self.stock << 4 * slot
        for square, tile in enumerate(tiles):
            if tile:
                owner, kind = (tile >> 5) - 1, tile >> 3 & 3
                if not in_hand(hands, owner, kind):
                    raise RulesError(
                        "seat {seat} has more than its {stock} {kind} tiles on the board",
                        seat=owner + 1,
                        stock=self.stock,
                        kind=KINDS[kind],
                    )
                hands = without_one(hands, owner, kind)
                owned[owner] |= 1 << square
                occupied |= 1 << square
        return TileState(seat, tiles, occupied, owned, hands, marks, out)

    def _placed(self, state: TileState, move: int, marks: list[int], next_seat: int) -> TileState:
        """The position with the tile down. The turn passes to `next_seat`, unless the tile makes a four."""
        seat, square = state.seat, move >> 5
        owned = state.owned.copy()
        owned[seat] |= 1 << square
        return TileState(
            seat if self.counts_lines and self.has_four(owned[seat]) else next_seat,
            with_tile(state.tiles, square, (seat + 1) << 5 | move & 31),
            state.occupied | 1 << square,
            owned,
            without_one(state.hands, seat, move >> 3 & 3),
            marks,
            state.out,
        )

    # Lines

    def has_four(self, owned: int) -> bool:
        for step, starts in self._four_starts:
            pairs = owned & owned >> step
            if pairs & starts & pairs >> 2 * step:
                return True
        return False

    def four_maker(self, state: TileState) -> int:
        """The seat that has won with a four, or -1. The turn stays with that seat."""
        return state.seat if self.counts_lines and self.has_four(state.owned[state.seat]) else -1

    def threes(self, state: TileState, seat: int) -> int:
        owned, count = state.owned[seat], 0
        for step, starts in self._three_starts:
            count += (starts & owned & owned >> step & owned >> 2 * step).bit_count()
        return count

    def _count_threes(self, state: TileState, ending: Ending) -> Outcome:
        counts = [self.threes(state, seat) for seat in range(self.seats)]
        best = tuple(seat for seat in range(self.seats) if counts[seat] == max(counts))
        return Outcome(() if len(best) == self.seats else best, ending)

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

    def is_out(self, state: TileState, seat: int) -> bool:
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
