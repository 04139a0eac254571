"""ZBG's moves and positions as text."""

import re

from game.engines.diagram import EMPTY, Diagram, write_diagram
from game.engines.grid import OFF_BOARD
from game.engines.reasons import Phrase, RulesError, UnreadableMoveError
from game.engines.vectors import vector
from game.engines.zbg.position import (
    BOARD,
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
    LAST_MAJOR,
    MELEE,
    REVIVE,
    SHOOT,
    SKILLED,
    STEP,
    TOP,
    UNDER_SHIFT,
    WOLF,
    ZbgState,
    count_shift,
    make_move,
    owner_of,
    seat_of,
    split_move,
)
from game.engines.zbg.roster import HEADS, Squad

LETTERS = " abcdwo"
SIGNS = {STEP: "-", MELEE: "x", SHOOT: ":"}
SQUARE = "[a-e][1-7]"
PIECE = r"[12](?:[wo]|[a-d]\*|a\+(?:saucer|gatling)|[a-d])"
CELL = rf"{PIECE}(?:\^{PIECE})?"
FIELDS = ("turn", "counts", "wolves", "lost1", "lost2")


def write_move(move: int) -> str:
    action, origin, target, extra = split_move(move)
    start, end = BOARD.name(origin), BOARD.name(target)
    if action in SIGNS:
        return f"{start}{SIGNS[action]}{end}"
    if action == DOUBLE_SHOT:
        return f"{start}:{end}:{BOARD.name(extra)}"
    if action == DROP:
        return f"w@{end}"
    if action == CHANGE_HEAD:
        return f"{start}={HEAD_NAMES[extra]}"
    return f"{start}+{LETTERS[extra]}" + (f"@{end}" if action == REVIVE else "")


def read_move(text: str) -> int:
    spelling = text.strip().lower()
    origin, last = BOARD.square(spelling[:2]), BOARD.square(spelling[-2:])
    for action, sign in SIGNS.items():
        if re.fullmatch(f"{SQUARE}{sign}{SQUARE}", spelling):
            return make_move(action, origin, last)
    if re.fullmatch(f"{SQUARE}:{SQUARE}:{SQUARE}", spelling):
        return make_move(DOUBLE_SHOT, origin, BOARD.square(spelling[3:5]), last)
    if re.fullmatch(f"w@{SQUARE}", spelling):
        return make_move(DROP, 0, last)
    if re.fullmatch(rf"{SQUARE}\+[a-d]", spelling):
        return make_move(BOOST, origin, origin, LETTERS.index(spelling[3]))
    if re.fullmatch(rf"{SQUARE}\+[a-d]@{SQUARE}", spelling):
        return make_move(REVIVE, origin, last, LETTERS.index(spelling[3]))
    if re.fullmatch(f"{SQUARE}=(none|saucer|gatling)", spelling):
        return make_move(CHANGE_HEAD, origin, origin, HEAD_NAMES.index(spelling[3:]))
    raise UnreadableMoveError(text, "c2-c3, c2xc3, c2:c4, w@c3, b1+c, b1+c@c3, c1=saucer")


def _write_piece(piece: int) -> str:
    suffix = "*" if piece & CAPTURED else f"+{HEAD_NAMES[piece >> HEAD_SHIFT]}" if piece & HEAD else ""
    return f"{seat_of(piece) + 1}{LETTERS[piece & KIND]}{suffix}"


def _read_piece(text: str) -> int:
    piece = LETTERS.index(text[1]) | (int(text[0]) - 1) << 3
    if text.endswith("*"):
        return piece | CAPTURED
    return piece | HEAD_NAMES.index(text[3:]) << HEAD_SHIFT if "+" in text else piece


def _stack(cell: int) -> list[int]:
    """A cell's pieces, top first."""
    return [piece for piece in (cell & TOP, cell >> UNDER_SHIFT) if piece]


def write_position(state: ZbgState) -> str:
    cells = ["^".join(_write_piece(piece) for piece in _stack(cell)) or EMPTY for cell in state.cells]
    counts = ["".join(str(state.count(seat, kind)) for kind in range(SKILLED, LAST_MAJOR + 1)) for seat in range(2)]
    fields = {"counts": ",".join(counts), "wolves": f"{state.wolves_in_hand(0)},{state.wolves_in_hand(1)}"}
    for seat in range(2):
        fields[f"lost{seat + 1}"] = ",".join(HEAD_NAMES[head] for head in (1, 2) if state.has_lost_head(seat, head))
    return write_diagram(BOARD, cells, state.seat, fields)


def read_position(text: str, squads: list[Squad], core_squares: list[list[int]]) -> ZbgState:
    state = read_unchecked(text)
    _check_squares(state, core_squares)
    _check_armies(state, squads)
    return state


def read_unchecked(text: str) -> ZbgState:
    """As it is written, though no game could reach it: for showing, and never for play."""
    diagram = Diagram(text, BOARD, CELL, FIELDS)
    cells = [0] * BOARD.size
    for square, cell in enumerate(diagram.cells):
        for depth, piece in enumerate([] if cell == EMPTY else cell.split("^")):
            cells[square] |= _read_piece(piece) << UNDER_SHIFT * depth
    counts = lost_heads = 0
    typed_counts = diagram.field(
        "counts", "[1-3]{4},[1-3]{4}", "1111,1111", Phrase("each seat's four counts, as 1111,1213")
    )
    for seat, digits in enumerate(typed_counts.split(",")):
        for kind, digit in enumerate(digits, SKILLED):
            counts |= int(digit) << count_shift(seat, kind)
        lost = diagram.field(
            f"lost{seat + 1}", "(saucer|gatling)(,(saucer|gatling))?", "", Phrase("saucer, gatling or both")
        )
        for index, head in enumerate(HEADS):
            lost_heads |= (head in lost) << 2 * seat + index
    wolves = diagram.field("wolves", "[0-8],[0-8]", "0,0", Phrase("each seat's wolves in hand, as 0,2"))
    return ZbgState(diagram.seat(2), vector(cells), counts, int(wolves[0]) | int(wolves[2]) << 4, lost_heads)


def _check_squares(state: ZbgState, core_squares: list[list[int]]) -> None:
    for square, cell in enumerate(state.cells):
        stack, name = _stack(cell), BOARD.name(square)
        if len(stack) == 2 and stack[0] & KIND == CORE:
            raise RulesError("the core on {square} is on top of a piece", square=name)
        if len(stack) == 2 and (stack[0] | stack[1]) & HEAD:
            raise RulesError("the major with a head on {square} must be alone", square=name)
        for piece in stack:
            if piece & KIND == CORE and square not in core_squares[seat_of(piece)]:
                raise RulesError(
                    "seat {seat}'s core cannot be on {square}: cores never move", seat=seat_of(piece) + 1, square=name
                )


def _check_armies(state: ZbgState, squads: list[Squad]) -> None:
    pieces = [piece for cell in state.cells for piece in _stack(cell)]
    wolves = sum(piece & KIND == WOLF for piece in pieces) + state.wolves_in_hand(0) + state.wolves_in_hand(1)
    if wolves != 8:
        raise RulesError("there are 8 wolves, on the board and in hand, not {wolves}", wolves=wolves)
    majors = [(owner_of(piece), piece & KIND) for piece in pieces if piece & KIND <= LAST_MAJOR]
    for seat, kind in majors:
        if majors.count((seat, kind)) > 1:
            raise RulesError("seat {seat}'s major {major} is on the board twice", seat=seat + 1, major=LETTERS[kind])
    for seat in range(2):
        square, skilled = state.find_major(seat, SKILLED)
        worn = 0 if square == OFF_BOARD else skilled >> HEAD_SHIFT
        if not squads[seat].heads and (worn or state.lost_heads >> 2 * seat & 3):
            raise RulesError("seat {seat}'s squad, {squad}, has no heads", seat=seat + 1, squad=squads[seat].id)
        if worn and state.has_lost_head(seat, worn):
            raise RulesError(
                "seat {seat} wears the {head} head, which it has lost", seat=seat + 1, head=HEAD_NAMES[worn]
            )
    if state.lives(1 - state.seat) < 2:
        raise RulesError("seat {seat} has fewer than two lives, so it cannot have just moved", seat=2 - state.seat)
