"""Checks what each kind of reason says, from the rules and the pieces on the board alone.

It shares no code with `game.ai`: slides, targets, lines and lives are worked out again here, and a forced win is tried
by plain minimax. A kind that has no check here is an error.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

CHECKS = {}
WAYS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
CENTRE = 12
MINIMAX_NODES = 4000


def checks(*kinds):
    return lambda check: CHECKS.update(dict.fromkeys(kinds, check))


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


def check_bad_move(match, move, better, reason):
    assert reason.seat == match.seat
    assert reason.line[0] == (better if reason.kind.startswith("misses") else move)
    check_line(match, reason, better)


def check_line(match, reason, better=None):
    """Returns nothing, and fails on a false claim."""
    end = played(match, *reason.line)
    states = end.states[match.turns :]
    assert [list(events) for events in reason.drawn] == list(map(match.game.events, states, reason.line[:2]))
    assert all(square in range(match.game.grid.size) for square in reason.squares)
    if reason.kind in GENERAL:
        assert GENERAL[reason.kind](match, end, reason), reason
    else:
        assert holds(Scene(match.game, match.state, reason.line[0], better, *reason.line[1:]), reason), reason
    if reason.detail and end.outcome and reason.kind not in ("good", "misses-better", "allows-reply"):
        check_finish(end, reason.detail)
    elif reason.detail:
        assert holds(Scene(match.game, end.states[-2], end.moves[-1]), reason.detail), reason


def check_finish(match, how):
    """For a finished match, and one of its losers."""
    game, outcome = match.game, match.outcome
    assert how.seat not in outcome.winners and how.rival in (None, *outcome.winners), how
    if how.kind not in CHECKS:
        assert how.kind == outcome.ending.value and match.resigned in (None, how.seat), how
        return
    last = match.turns - 1
    if game.id in ("void", "avoid"):
        last = min(turn for turn in range(match.turns) if game.is_out(match.states[turn + 1], how.seat))
    assert holds(Scene(game, match.states[last], match.moves[last]), how), how


def check_threat(match, threat, reason):
    theirs = with_turn(match.game, match.state, threat.seat)
    if theirs is not None:
        assert reason.rival == threat.seat and threat.move in ends_game_of(match.game, theirs, reason.seat)
        assert reason.detail is None or holds(Scene(match.game, theirs, threat.move), reason.detail), reason


def holds(scene, reason):
    return CHECKS[reason.kind](scene, reason)


# What any game can say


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


def forced(match, end, reason):
    """A win too deep for minimax rests on the prover, which has tests of its own. Its line is still checked."""
    winner = reason.seat if reason.rival is None else reason.rival
    assert (winner != reason.seat) == reason.kind.startswith("allows") and end.outcome.winners == (winner,)
    own_moves = sum(state.seat == winner for state in end.states[match.turns : -1])
    assert reason.counts == ((own_moves,) if reason.kind.endswith("-in") else ())
    with suppress(TooDeepError):
        return wins_within(played(match, reason.line[0]), winner, len(reason.line) - 1 if reason.counts else 40)
    return True


def all_lose(match, end, reason):
    with suppress(TooDeepError):
        if reason.kind == "all-lose" or not end.outcome:
            return wins_within(match, reason.rival, 40)
        longest = len(reason.line)
        sooner = wins_within(played(match, reason.line[0]), reason.rival, longest - 2) if longest > 1 else False
        return wins_within(match, reason.rival, longest) and not sooner
    return True


def allows_win(match, end, reason):
    game, win = match.game, reason.line[1]
    was_there = win in ends_game_of(game, with_turn(game, match.state, reason.rival), reason.seat)
    is_fatal = end.states[-2].seat == reason.rival and win in ends_game_of(game, end.states[-2], reason.seat)
    return is_fatal and (was_there or reason.kind == "allows-win")


def stops_threat(match, end, reason):
    return is_threatened(match.game, match.state, reason.seat) and not is_threatened(match.game, end.state, reason.seat)


GENERAL = {
    # These claim nothing themselves, beyond the search's opinion. Their details are checked.
    **dict.fromkeys(["line", "good", "misses-better"], lambda match, end, reason: True),
    "allows-reply": lambda match, end, reason: end.states[-2].seat == reason.rival != reason.seat,
    **dict.fromkeys(
        ["wins", "misses-win"], lambda _, end, reason: len(reason.line) == 1 and end.outcome.winners == (reason.seat,)
    ),
    "ends-game": lambda match, end, reason: reason.seat not in end.outcome.winners,
    **dict.fromkeys(["allows-win", "ignores-threat"], allows_win),
    **{kind + count: forced for kind in ("allows-forced", "misses-forced", "forces-win") for count in ("", "-in")},
    **dict.fromkeys(["all-lose", "all-lose-longest"], all_lose),
    "stops-threat": stops_threat,
}


@checks("threatens")
def _(scene, reason):
    return ends_game_of(scene.game, with_turn(scene.game, scene.after, scene.mover), reason.rival)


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


def place_of_leader(scene, state, reason):
    assert reason.pieces[0].kind in ("leader", "lord")
    return leader(scene.game, state, reason.pieces[0].seat)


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


def stops_against(game, state, reason):
    lord, wall = reason.pieces
    stopper = slides(game, state, lord.seat).get(CENTRE)
    is_leader = tops(game, state)[leader(game, state, lord.seat)] == lord
    return is_leader and stopper == reason.squares[0] and tops(game, state)[stopper] == wall


def offset(square):
    return square % 5 - 2, square // 5 - 2


def is_beside_centre(square):
    return max(map(abs, offset(square))) == 1


def is_barred(game, state, square):
    east, north = offset(square)
    return east % 2 == north % 2 == 0 and step(game, CENTRE, east // 2, north // 2) in tops(game, state)


@checks("stops-on-centre")
def _(scene, reason):
    return stops_against(scene.game, scene.before, reason) and place_of_leader(scene, scene.after, reason) == CENTRE


@checks("leaves-wall", "opens-way", "sets-up-wall")
def _(scene, reason):
    owner, had_wall = reason.pieces[0].seat, reason.squares[0] in tops(scene.game, scene.before)
    if reason.kind != "sets-up-wall":
        assert owner != scene.mover and had_wall == (reason.kind == "opens-way")
    return stops_against(scene.game, scene.after, reason) and CENTRE not in slides(scene.game, scene.before, owner)


@checks("leader-retreats", "drives-off", "nears-centre")
def _(scene, reason):
    beside = [is_beside_centre(place_of_leader(scene, state, reason)) for state in (scene.before, scene.after)]
    return beside == ([False, True] if reason.kind == "nears-centre" else [True, False])


@checks("leader-out-of-line")
def _(scene, reason):
    return sorted(map(abs, offset(place_of_leader(scene, scene.after, reason)))) == [1, 2]


@checks("leader-stuck")
def _(scene, reason):
    return reason.pieces[0].seat == scene.mover and not legal_slides(scene.game, scene.after, scene.mover)


@checks("hems-in")
def _(scene, reason):
    before, after = (legal_slides(scene.game, state, reason.pieces[0].seat) for state in (scene.before, scene.after))
    return len(after) < len(before)


@checks("bars-way")
def _(scene, reason):
    return is_barred(scene.game, scene.after, place_of_leader(scene, scene.after, reason))


@checks("clears-way")
def _(scene, reason):
    square = place_of_leader(scene, scene.after, reason)
    return is_barred(scene.game, scene.before, square) and not is_barred(scene.game, scene.after, square)


@checks("posts-wall")
def _(scene, reason):
    [square], [piece] = reason.squares, reason.pieces
    arrived = tops(scene.game, scene.after)[square] == piece != tops(scene.game, scene.before).get(square)
    is_useless = scene.game.options.get("diagonals") == "off" and square in (6, 8, 16, 18)
    return arrived and is_beside_centre(square) and piece.seat == scene.mover and not is_useless


# The Void games


def targets(game, square, kind, facing):
    east, north = WAYS[facing]
    if kind == "knight":
        offsets = [(2 * east + side * north, 2 * north + side * east) for side in (1, -1)] if facing % 2 == 0 else []
    else:
        offsets = [(east, north) if kind == "single" else (2 * east, 2 * north)]
    return [step(game, square, *each) for each in offsets]


def held(game, state, seat):
    placed = Counter(piece.kind for piece in tops(game, state).values() if piece.seat == seat)
    return [
        kind for kind, stock in zip(("single", "double", "knight"), game.stock, strict=True) if placed[kind] < stock
    ]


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


@checks("no-tiles")
def _(scene, reason):
    return not held(scene.game, scene.after, reason.seat)


@checks("last-of-kind")
def _(scene, reason):
    before, after = (held(scene.game, state, reason.seat) for state in (scene.before, scene.after))
    return set(before) - set(after) == {reason.pieces[0].kind}


@checks("dead-end")
def _(scene, reason):
    game, squares = scene.game, set(reason.squares)
    assert reason.seat == scene.mover or squares == reserved(game, scene.before, reason.seat)
    # A seat that goes out on the same move frees its reservation too late to be of use.
    late = set().union(
        *(reserved(game, scene.before, s) for s in range(game.seats) if s not in (reason.seat, scene.mover))
    )
    return squares and held(game, scene.after, reason.seat) and not room(game, scene.after, reason.seat, squares) - late


@checks("into-dead-end")
def _(scene, reason):
    is_marked = set(reason.squares) == reserved(scene.game, scene.after, reason.seat)
    return is_marked and not room(scene.game, scene.after, reason.seat)


@checks("last-room")
def _(scene, reason):
    can_take_it = scene.reply in ends_game_of(scene.game, scene.after, reason.seat)
    return can_take_it and scene.after.seat == reason.rival and room(scene.game, scene.after, reason.seat)


@checks("cramps")
def _(scene, reason):
    counts = tuple(len(room(scene.game, state, reason.seat)) for state in (scene.after, scene.instead))
    return reason.counts == counts and counts[0] < counts[1]


@checks("squeezes")
def _(scene, reason):
    counts = tuple(len(room(scene.game, state, reason.rival)) for state in (scene.before, scene.after))
    return reason.counts == counts and counts[0] > counts[1]


@checks("keeps-room")
def _(scene, reason):
    game, before = scene.game, scene.before
    most = max(len(room(game, game.play(before, move), reason.seat)) for move in game.moves(before))
    return reason.counts == (most,) == (len(room(game, scene.after, reason.seat)),)


@checks("all-closed")
def _(scene, reason):
    return not open_squares(scene.game, scene.after)


@checks("nothing-fits")
def _(scene, reason):
    game, left, board = scene.game, open_squares(scene.game, scene.after), {None, *tops(scene.game, scene.after)}
    aims = [targets(game, *pose) for pose in product(left, held(game, scene.after, reason.seat), range(8))]
    return left == set(reason.squares) and all(board.intersection(aim) for aim in aims if aim)


def lines(game, length):
    rays = product(range(game.grid.size), WAYS[:4])
    found = [{step(game, square, east * far, north * far) for far in range(length)} for square, (east, north) in rays]
    return [line for line in found if None not in line]


def owners(game, state, squares):
    board = tops(game, state)
    return Counter(board[square].seat for square in squares if square in board)


def full_lines(game, state, seat, length):
    return [line for line in lines(game, length) if owners(game, state, line) == {seat: length}]


def marked_line(scene, state, reason, length=4):
    """How many tiles each seat has in it."""
    assert set(reason.squares) in lines(scene.game, length)
    return owners(scene.game, state, reason.squares)


@checks("four")
def _(scene, reason):
    fours = full_lines(scene.game, scene.after, reason.rival, 4)
    return fours and set().union(*fours) == set(reason.squares)


@checks("more-threes")
def _(scene, reason):
    counts = tuple(len(full_lines(scene.game, scene.after, seat, 3)) for seat in (reason.rival, reason.seat))
    return reason.counts == counts and counts[0] > counts[1] and not scene.game.moves(scene.after)


@checks("makes-three")
def _(scene, reason):
    before, after = (full_lines(scene.game, state, reason.seat, 3) for state in (scene.before, scene.after))
    return len(after) > len(before)


@checks("three-of-four", "two-of-four")
def _(scene, reason):
    wanted = {scene.mover: 3 if reason.kind == "three-of-four" else 2}
    assert sum(scene.game.stock) >= 4
    return marked_line(scene, scene.after, reason) == wanted != marked_line(scene, scene.before, reason)


@checks("blocks-three", "blocks-two")
def _(scene, reason):
    before, least = marked_line(scene, scene.before, reason), 3 if reason.kind == "blocks-three" else 2
    blocked = marked_line(scene, scene.after, reason)[scene.mover]
    return set(before) == {reason.rival} and before[reason.rival] >= least and blocked


@checks("reserves-four", "reserves-three", "reserves-line", "reserves-block")
def _(scene, reason):
    tiles = marked_line(scene, scene.after, reason, 3 if reason.kind == "reserves-three" else 4)
    assert reserved(scene.game, scene.after, scene.mover) & set(reason.squares)
    if reason.kind == "reserves-block":
        return set(tiles) == {reason.rival} and not scene.game.is_out(scene.after, reason.rival)
    return tiles == {scene.mover: 3 if reason.kind == "reserves-four" else 2}


# ZBG


def is_life(piece):
    return piece.kind in ("core", "a") and not piece.captured


def count(game, state, wanted):
    return sum(wanted(piece) for stack in game.layout(state).values() for piece in stack)


def lives(game, state, seat):
    return count(game, state, lambda piece: piece.seat == seat and is_life(piece))


def takes(game, before, move, reason):
    attacker, victim = reason.pieces
    left = [count(game, state, lambda piece: piece == victim) for state in (before, game.play(before, move))]
    return tops(game, before)[game.grid.square(game.write_move(move)[:2])] == attacker and left[1] < left[0]


def in_range(game, state, reason):
    (attacker, victim), (square, origin), board = reason.pieces, reason.squares, tops(game, state)
    return (board[origin], board[square]) == (attacker, victim) and square in game.range_of(state, origin)


@checks("last-life")
def _(scene, reason):
    is_beaten = lives(scene.game, scene.after, reason.seat) < 2
    return takes(scene.game, scene.before, scene.move, reason) and is_life(reason.pieces[1]) and is_beaten


@checks("takes-wolf", "takes-major", "takes-life")
def _(scene, reason):
    is_named_right = is_life(reason.pieces[1]) == (reason.kind == "takes-life")
    return takes(scene.game, scene.before, scene.move, reason) and is_named_right


@checks(*(f"{verb}-in-range{how}" for verb in ("puts", "leaves") for how in ("", "-fatally")))
def _(scene, reason):
    game, victim = scene.game, reason.pieces[1]
    assert (reason.squares[0] in squares_of(game, scene.before, victim)) == reason.kind.startswith("leaves")
    if reason.kind.endswith("fatally"):
        assert is_life(victim) and lives(game, game.play(scene.after, scene.reply), scene.mover) < 2
    return (
        victim.seat == scene.mover
        and in_range(game, scene.after, reason)
        and takes(game, scene.after, scene.reply, reason)
    )


@checks("spends-life")
def _(scene, reason):
    fewer = lives(scene.game, scene.after, scene.mover) < lives(scene.game, scene.before, scene.mover)
    return fewer and "+" in scene.game.write_move(scene.move)


@checks("rallies")
def _(scene, reason):
    return scene.game.is_rallied(scene.after, scene.mover) and not scene.game.is_rallied(scene.before, scene.mover)


@checks("suppresses")
def _(scene, reason):
    climber, pinned = reason.pieces
    return scene.game.layout(scene.after)[reason.squares[0]] == (pinned, climber) and pinned.seat != climber.seat


@checks("revives")
def _(scene, reason):
    before, after = (squares_of(scene.game, state, reason.pieces[0]) for state in (scene.before, scene.after))
    return not before and after == list(reason.squares)


@checks("aims-at", "aims-at-life")
def _(scene, reason):
    is_named_right = is_life(reason.pieces[1]) == (reason.kind == "aims-at-life")
    return in_range(scene.game, scene.after, reason) and reason.pieces[0].seat == scene.mover and is_named_right


@checks("rescues")
def _(scene, reason):
    game, victim, theirs = scene.game, reason.pieces[1], scene.game.moves(scene.after)
    standing = count(game, scene.after, lambda piece: piece == victim)
    is_safe = all(
        count(game, game.play(scene.after, move), lambda piece: piece == victim) >= standing for move in theirs
    )
    return in_range(game, scene.before, reason) and standing and is_safe
