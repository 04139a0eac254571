"""What each ZBG action does. Play and events come from the same steps, so they cannot disagree."""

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

    def state(self, seat: int) -> ZbgState:
        return ZbgState(seat, self.cells, self.counts, self.wolves, self.lost_heads, self._board)

    def play(self, move: int) -> None:
        action, origin, target, extra = split_move(move)
        if action == STEP:
            there = self.cells[target]
            did = Did.MOVED if not there else Did.JOINED if seat_of(there) == self.seat else Did.SUPPRESSED
            self._travel(did, origin, target)
        elif action == MELEE:
            self._melee(origin, target)
        elif action == DROP:
            self.wolves -= 1 << 4 * self.seat
            self._put(Did.PLACED, WOLF, target)
        elif action == BOOST:
            self._remove_top(Did.SACRIFICED, origin)
            self.counts |= MAX_COUNT << count_shift(self.seat, extra)
            square, major = self.before.find_major(self.seat, extra)
            self._tell(Did.LEVELLED, major, origin, square)
        elif action == REVIVE:
            self._remove_top(Did.SACRIFICED, origin)
            self._put(Did.REVIVED, extra, target)
            if extra == SKILLED:
                self.lost_heads &= ~(3 << 2 * self.seat)
        elif action == CHANGE_HEAD:
            self._board.put(origin, self.cells[origin] & ~HEAD | extra << HEAD_SHIFT)
            self._tell(Did.CHANGED_HEAD, self.cells[origin], NOWHERE, origin)
        else:
            self.shoot(origin, target)
            if action == DOUBLE_SHOT:
                self.shoot(origin, extra)

    def shoot(self, origin: int, target: int) -> None:
        self._tell(Did.SHOT, self.cells[origin] & TOP, origin, target)
        self._strike(origin, target)
        self._credit_pilot(origin)

    def _melee(self, origin: int, target: int) -> None:
        if origin == target:
            victim = self.cells[origin] >> UNDER_SHIFT
            self._board.put(origin, self.cells[origin] & TOP)
            self._tell(Did.CRUSHED, victim, origin, origin)
            self._collect(victim)
        else:
            self._strike(origin, target)
            self._travel(Did.LUNGED, origin, target)
        self._credit_pilot(target)

    def _strike(self, origin: int, target: int) -> None:
        victim = self.cells[target] & TOP
        if victim & HEAD:
            self._board.put(target, victim & ~HEAD)
            self.lost_heads |= 1 << 2 * seat_of(victim) + (victim >> HEAD_SHIFT) - 1
            self._tell(Did.LOST_HEAD, victim & ~HEAD, origin, target)
        else:
            self._board.put(target, self.cells[target] >> UNDER_SHIFT)
            self._tell(Did.DESTROYED, victim, origin, target)
            self._collect(victim)

    def _collect(self, victim: int) -> None:
        if victim & KIND == WOLF:
            self.wolves += 1 << 4 * self.seat

    def _credit_pilot(self, square: int) -> None:
        piece = self.cells[square] & TOP
        if piece & KIND <= LAST_MAJOR and not piece & CAPTURED:
            shift = count_shift(self.seat, piece & KIND)
            if self.counts >> shift & 3 < MAX_COUNT:
                self.counts += 1 << shift
                self._tell(Did.LEVELLED, piece, NOWHERE, square)

    def _travel(self, did: Did, origin: int, target: int) -> None:
        piece, left = self.cells[origin] & TOP, self.cells[origin] >> UNDER_SHIFT
        self._board.put(target, self.cells[target] << UNDER_SHIFT | piece)
        self._tell(did, piece, origin, target)
        if left and seat_of(left) != self.seat and left & KIND != CORE:
            left ^= SEAT_BIT if left & KIND == WOLF else SEAT_BIT | CAPTURED
            self._tell(Did.CAPTURED, left, NOWHERE, origin)
        self._board.put(origin, left)

    def _put(self, did: Did, kind: int, square: int) -> None:
        self._board.put(square, kind | self.seat << 3)
        self._tell(did, self.cells[square], NOWHERE, square)

    def _remove_top(self, did: Did, square: int) -> None:
        self._tell(did, self.cells[square] & TOP, NOWHERE, square)
        self._board.put(square, self.cells[square] >> UNDER_SHIFT)

    def _tell(self, did: Did, piece: int, origin: int, target: int) -> None:
        if self.log is not None:
            self.log.append(Event(did, describe(piece), origin, target))
