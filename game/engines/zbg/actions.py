"""What each ZBG action does. Play and events come from the same steps, so they cannot disagree."""

from typing import TypeAlias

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

Log: TypeAlias = list[Event] | None


def describe(piece: int) -> Piece:
    head = HEAD_NAMES[piece >> HEAD_SHIFT] if piece & HEAD else ""
    return Piece(seat_of(piece), KIND_NAMES[piece & KIND], captured=piece & CAPTURED != 0, head=head)


def after_move(state: ZbgState, move: i64, log: Log) -> ZbgState:
    """With a `log`, each change is also told as an event."""
    board = state.copy(state.seat)
    action, origin, target, extra = split_move(move)
    if action == STEP:
        there: i64 = board.cells[target]
        did = "moved" if not there else "joined" if seat_of(there) == board.seat else "suppressed"
        _travel(board, log, did, origin, target)
    elif action == MELEE:
        _melee(board, log, origin, target)
    elif action == DROP:
        board.wolves -= 1 << 4 * board.seat
        _put(board, log, "placed", WOLF, target)
    elif action == BOOST:
        _sacrifice(board, log, origin)
        board.counts |= MAX_COUNT << count_shift(board.seat, extra)
        square, major = state.find_major(board.seat, extra)
        _tell(log, "levelled", major, origin, square)
    elif action == REVIVE:
        _sacrifice(board, log, origin)
        _put(board, log, "revived", extra, target)
        if extra == SKILLED:
            board.lost_heads &= ~(3 << 2 * board.seat)
    elif action == CHANGE_HEAD:
        board.put(origin, board.cells[origin] & ~HEAD | extra << HEAD_SHIFT)
        _tell(log, "changed_head", board.cells[origin], NOWHERE, origin)
    else:
        _shoot(board, log, origin, target)
        if action == DOUBLE_SHOT:
            _shoot(board, log, origin, extra)
    board.seat = 1 - state.seat
    return board


def after_shot(state: ZbgState, origin: i64, target: i64) -> ZbgState:
    """The position between the halves of a double shot."""
    board = state.copy(state.seat)
    _shoot(board, None, origin, target)
    return board


# Each of these changes a `board`, whose seat is the one that acts.


def _shoot(board: ZbgState, log: Log, origin: i64, target: i64) -> None:
    _tell(log, "shot", board.cells[origin] & TOP, origin, target)
    _strike(board, log, origin, target)
    _credit_pilot(board, log, origin)


def _melee(board: ZbgState, log: Log, origin: i64, target: i64) -> None:
    if origin == target:
        victim = board.cells[origin] >> UNDER_SHIFT
        board.put(origin, board.cells[origin] & TOP)
        _tell(log, "crushed", victim, origin, origin)
        _collect(board, victim)
    else:
        _strike(board, log, origin, target)
        _travel(board, log, "lunged", origin, target)
    _credit_pilot(board, log, target)


def _strike(board: ZbgState, log: Log, origin: i64, target: i64) -> None:
    victim: i64 = board.cells[target] & TOP
    if victim & HEAD:
        board.put(target, victim & ~HEAD)
        board.lost_heads |= 1 << 2 * seat_of(victim) + (victim >> HEAD_SHIFT) - 1
        _tell(log, "lost_head", victim & ~HEAD, origin, target)
    else:
        board.put(target, board.cells[target] >> UNDER_SHIFT)
        _tell(log, "destroyed", victim, origin, target)
        _collect(board, victim)


def _collect(board: ZbgState, victim: i64) -> None:
    if victim & KIND == WOLF:
        board.wolves += 1 << 4 * board.seat


def _credit_pilot(board: ZbgState, log: Log, square: i64) -> None:
    piece: i64 = board.cells[square] & TOP
    if piece & KIND <= LAST_MAJOR and not piece & CAPTURED and board.count(board.seat, piece & KIND) < MAX_COUNT:
        board.counts += 1 << count_shift(board.seat, piece & KIND)
        _tell(log, "levelled", piece, NOWHERE, square)


def _travel(board: ZbgState, log: Log, did: str, origin: i64, target: i64) -> None:
    cell: i64 = board.cells[origin]
    piece, left = cell & TOP, cell >> UNDER_SHIFT
    board.put(target, board.cells[target] << UNDER_SHIFT | piece)
    _tell(log, did, piece, origin, target)
    if left and seat_of(left) != board.seat and left & KIND != CORE:
        left ^= SEAT_BIT if left & KIND == WOLF else SEAT_BIT | CAPTURED
        _tell(log, "captured", left, NOWHERE, origin)
    board.put(origin, left)


def _put(board: ZbgState, log: Log, did: str, kind: i64, square: i64) -> None:
    board.put(square, kind | board.seat << 3)
    _tell(log, did, board.cells[square], NOWHERE, square)


def _sacrifice(board: ZbgState, log: Log, square: i64) -> None:
    _tell(log, "sacrificed", board.cells[square] & TOP, NOWHERE, square)
    board.put(square, board.cells[square] >> UNDER_SHIFT)


def _tell(log: Log, did: str, piece: i64, origin: i64, target: i64) -> None:
    """`did` is the value of a `Did`, since looking up its members would slow every search."""
    if log is not None:
        log.append(Event(Did(did), describe(piece), origin, target))
