"""Slides, targets, lines, lives and short wins, worked out again from the pieces on the board, for checking reasons."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
CENTRE = 12
MINIMAX_NODES = 4000


def played(match, *moves):
    match = match.copy()
    for move in moves:
        match.play(move)
    return match


def with_turn(game, state, seat):
    """None if that seat could not move."""
    text = re.sub(r"turn=\d", f"turn={seat + 1}", game.write_position(state)).replace(" held=yes", "")
    with suppress(ValueError):
        turned = state if state.seat == seat else game.read_position(text)
        return turned if turned.seat == seat else None
    return None


def ends_game_of(game, state, seat):
    """The moves after which the mover has won or, where the last to place wins, that seat cannot place."""

    def is_fatal(after):
        if game.id in ("void", "avoid") and game.seats > 2:
            return not game.can_place(after, seat)
        return (outcome := game.outcome(after)) is not None and outcome.winners == (state.seat,)

    return {move for move in game.moves(state) if is_fatal(game.play(state, move))} if state else set()


def is_threatened(game, state, seat):
    return any(ends_game_of(game, with_turn(game, state, rival), seat) for rival in range(game.seats) if rival != seat)


@dataclass
class Scene:
    """A move that a reason is about, and the one that it is compared with."""

    game: object
    before: object
    move: int
    better: int | None = None
    reply: int | None = None

    def __post_init__(self):
        self.after = self.game.play(self.before, self.move)
        self.instead = None if self.better is None else self.game.play(self.before, self.better)
        self.mover = self.before.seat


class TooDeepError(Exception):
    pass


def wins_within(match, winner, turns):
    game, seen, nodes = match.game, Counter(match.keys), iter(range(MINIMAX_NODES))

    def wins(state, left):
        if next(nodes, None) is None:
            raise TooDeepError
        if outcome := game.outcome(state, seen[game.key(state)], match.turns + turns - left):
            return outcome.winners == (winner,)
        return left > 0 and (any if state.seat == winner else all)(
            wins_after(game.play(state, move), left - 1) for move in game.moves(state)
        )

    def wins_after(state, left):
        seen[game.key(state)] += 1
        result = wins(state, left)
        seen[game.key(state)] -= 1
        return result

    return wins(match.state, turns)


# The board


def step(game, square, east, north):
    file, rank = square % game.grid.files + east, square // game.grid.files + north
    return rank * game.grid.files + file if 0 <= file < game.grid.files and 0 <= rank < game.grid.ranks else None


def tops(game, state):
    return {square: stack[-1] for square, stack in game.layout(state).items()}


def squares_of(game, state, piece):
    return [square for square, stack in game.layout(state).items() if piece in stack]


# Swipe and Kairai


def leader(game, state, seat):
    [square] = [s for s, piece in tops(game, state).items() if piece.seat == seat and piece.kind in ("leader", "lord")]
    return square


def slides(game, state, seat):
    """By where its leader would stop, the square that would stop it."""
    diagonals = "on" in (game.options.get("diagonals"), game.options.get("lord-diagonals"))
    board, start, ends = tops(game, state), leader(game, state, seat), {}
    for way in WAYS[:: 1 if diagonals else 2]:
        square = start
        while (ahead := step(game, square, *way)) is not None and ahead not in board:
            square = ahead
        if square != start:
            ends[square] = ahead
    return ends


def legal_slides(game, state, seat):
    name = game.grid.name(leader(game, state, seat))
    return [move for move in game.moves(with_turn(game, state, seat)) if game.write_move(move).startswith(name)]


def offset(square):
    return square % 5 - 2, square // 5 - 2


def is_beside_centre(square):
    return max(map(abs, offset(square))) == 1


def is_barred(game, state, square):
    east, north = offset(square)
    return east % 2 == north % 2 == 0 and step(game, CENTRE, east // 2, north // 2) in tops(game, state)


# The Void games


def targets(game, square, kind, facing):
    east, north = WAYS[facing]
    if kind == "knight":
        offsets = [(2 * east + side * north, 2 * north + side * east) for side in (1, -1)] if facing % 2 == 0 else []
    else:
        offsets = [(east, north) if kind == "single" else (2 * east, 2 * north)]
    return [step(game, square, *each) for each in offsets]


def held(game, state, seat):
    return [kind for kind, left in zip(("single", "double", "knight"), game.hand(state, seat), strict=True) if left]


def reserved(game, state, seat):
    field = re.search(rf"reserved{seat + 1}=(\S+)", game.write_position(state))
    return {game.grid.square(name) for name in field[1].split(",")} if field else set()


def room(game, state, seat, origins=None):
    taken = {None, *tops(game, state)}.union(*(reserved(game, state, s) for s in range(game.seats) if s != seat))
    poses = product(origins or reserved(game, state, seat), held(game, state, seat), range(8))
    return {target for pose in poses for target in targets(game, *pose)} - taken


def open_squares(game, state):
    board = tops(game, state)
    closed = {target for square, piece in board.items() for target in targets(game, square, piece.kind, piece.facing)}
    return set(range(game.grid.size)) - set(board) - closed


def lines(game, length):
    rays = product(range(game.grid.size), WAYS[:4])
    found = [{step(game, square, east * far, north * far) for far in range(length)} for square, (east, north) in rays]
    return [line for line in found if None not in line]


def owners(game, state, squares):
    board = tops(game, state)
    return Counter(board[square].seat for square in squares if square in board)


def full_lines(game, state, seat, length):
    return [line for line in lines(game, length) if owners(game, state, line) == {seat: length}]


# ZBG


def is_life(piece):
    return piece.kind in ("core", "a") and not piece.captured


def count(game, state, wanted):
    return sum(wanted(piece) for stack in game.layout(state).values() for piece in stack)


def lives(game, state, seat):
    return count(game, state, lambda piece: piece.seat == seat and is_life(piece))
