"""What each ZBG action does. Play and events come from the same steps, so they cannot disagree."""

from mypy_extensions import i64

from game.engines.events import NOWHERE, Did, Event, Piece
from game.engines.zbg.position import (
    BOOST,
    CAPTURED,
    CHANGE_HEAD,
    CORE,
    DOUBLE_SHOT,
    DROP,
    HEAD,
    HEAD_NAMES,
    HEAD_SHIFT,
    KIND,
    KIND_NAMES,
    LAST_MAJOR,
    MAX_COUNT,
    MELEE,
    REVIVE,
    SEAT_BIT,
    SKILLED,
    STEP,
    TOP,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
    count_shift,
    seat_of,
    split_move,
)


def describe(piece: int) -> Piece:
    head = HEAD_NAMES[piece >> HEAD_SHIFT] if piece & HEAD else ""
    return Piece(seat_of(piece), KIND_NAMES[piece & KIND], captured=piece & CAPTURED != 0, head=head)


class Turn:
    """A position being changed by one move. With a `log`, each change is also told as an event."""

    def __init__(self, state: ZbgState, log: list[Event] | None = None) -> None:
        self.before = state
        self.seat = state.seat
        self._board = state.copy(state.seat)
        self.cells = self._board.cells
        self.counts = state.counts
        self.wolves = state.wolves
        self.lost_heads = state.lost_heads
        self.log = log

    def state(self, seat: i64) -> ZbgState:
        """Ends the turn, with that seat to move."""
        board = self._board
        board.seat = seat
        board.counts = self.counts
        board.wolves = self.wolves
        board.lost_heads = self.lost_heads
        return board

    def play(self, move: i64) -> None:
        action, origin, target, extra = split_move(move)
        if action == STEP:
            there: i64 = self.cells[target]
            did = "moved" if not there else "joined" if seat_of(there) == self.seat else "suppressed"
            self._travel(did, origin, target)
        elif action == MELEE:
            self._melee(origin, target)
        elif action == DROP:
            self.wolves -= 1 << 4 * self.seat
            self._put("placed", WOLF, target)
        elif action == BOOST:
            self._remove_top("sacrificed", origin)
            self.counts |= MAX_COUNT << count_shift(self.seat, extra)
            square, major = self.before.find_major(self.seat, extra)
            self._tell("levelled", major, origin, square)
        elif action == REVIVE:
            self._remove_top("sacrificed", origin)
            self._put("revived", extra, target)
            if extra == SKILLED:
                self.lost_heads &= ~(3 << 2 * self.seat)
        elif action == CHANGE_HEAD:
            self._board.put(origin, self.cells[origin] & ~HEAD | extra << HEAD_SHIFT)
            self._tell("changed_head", self.cells[origin], NOWHERE, origin)
        else:
            self.shoot(origin, target)
            if action == DOUBLE_SHOT:
                self.shoot(origin, extra)

    def shoot(self, origin: i64, target: i64) -> None:
        self._tell("shot", self.cells[origin] & TOP, origin, target)
        self._strike(origin, target)
        self._credit_pilot(origin)

    def _melee(self, origin: i64, target: i64) -> None:
        if origin == target:
            victim = self.cells[origin] >> UNDER_SHIFT
            self._board.put(origin, self.cells[origin] & TOP)
            self._tell("crushed", victim, origin, origin)
            self._collect(victim)
        else:
            self._strike(origin, target)
            self._travel("lunged", origin, target)
        self._credit_pilot(target)

    def _strike(self, origin: i64, target: i64) -> None:
        victim: i64 = self.cells[target] & TOP
        if victim & HEAD:
            self._board.put(target, victim & ~HEAD)
            self.lost_heads |= 1 << 2 * seat_of(victim) + (victim >> HEAD_SHIFT) - 1
            self._tell("lost_head", victim & ~HEAD, origin, target)
        else:
            self._board.put(target, self.cells[target] >> UNDER_SHIFT)
            self._tell("destroyed", victim, origin, target)
            self._collect(victim)

    def _collect(self, victim: i64) -> None:
        if victim & KIND == WOLF:
            self.wolves += 1 << 4 * self.seat

    def _credit_pilot(self, square: i64) -> None:
        piece: i64 = self.cells[square] & TOP
        if piece & KIND <= LAST_MAJOR and not piece & CAPTURED:
            shift = count_shift(self.seat, piece & KIND)
            if self.counts >> shift & 3 < MAX_COUNT:
                self.counts += 1 << shift
                self._tell("levelled", piece, NOWHERE, square)

    def _travel(self, did: str, origin: i64, target: i64) -> None:
        cell: i64 = self.cells[origin]
        piece, left = cell & TOP, cell >> UNDER_SHIFT
        self._board.put(target, self.cells[target] << UNDER_SHIFT | piece)
        self._tell(did, piece, origin, target)
        if left and seat_of(left) != self.seat and left & KIND != CORE:
            left ^= SEAT_BIT if left & KIND == WOLF else SEAT_BIT | CAPTURED
            self._tell("captured", left, NOWHERE, origin)
        self._board.put(origin, left)

    def _put(self, did: str, kind: i64, square: i64) -> None:
        self._board.put(square, kind | self.seat << 3)
        self._tell(did, self.cells[square], NOWHERE, square)

    def _remove_top(self, did: str, square: i64) -> None:
        self._tell(did, self.cells[square] & TOP, NOWHERE, square)
        self._board.put(square, self.cells[square] >> UNDER_SHIFT)

    def _tell(self, did: str, piece: i64, origin: i64, target: i64) -> None:
        """`did` is the value of a `Did`, since looking up its members would slow every search."""
        if self.log is not None:
            self.log.append(Event(Did(did), describe(piece), origin, target))
