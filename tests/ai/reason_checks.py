"""Checks what each kind of reason says, from the rules and the pieces on the board alone.

It shares no code with `game.ai.reasons`. A kind that has no check here, or in `cause_checks`, is an error.
"""

from contextlib import suppress
from itertools import product

from tests.ai.board_facts import (
    CENTRE,
    Scene,
    TooDeepError,
    count,
    ends_game_of,
    full_lines,
    held,
    is_life,
    leader,
    lives,
    open_squares,
    played,
    reserved,
    room,
    slides,
    squares_of,
    targets,
    tops,
    wins_within,
    with_turn,
)
from tests.ai.cause_checks import check_causes

CHECKS = {}


def checks(*kinds):
    return lambda check: CHECKS.update(dict.fromkeys(kinds, check))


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
    if reason.causes:
        is_about_the_reply = reason.kind.startswith("allows")
        start = played(match, reason.line[0]) if is_about_the_reply else match
        check_causes(start, reason.line[is_about_the_reply], reason.causes)
    if reason.kind in GENERAL:
        assert GENERAL[reason.kind](match, end, reason), reason
    else:
        assert holds(Scene(match.game, match.state, reason.line[0], better, *reason.line[1:]), reason), reason
    if reason.detail and end.outcome:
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


def decided(match, end, reason):
    """The line, if it reaches the end, is won by the side that is said to win."""
    mover_wins = reason.kind in ("wins-because", "misses-winning")
    return end.outcome is None or (len(end.outcome.winners), reason.seat in end.outcome.winners) == (1, mover_wins)


GENERAL = {
    # These claim nothing themselves, beyond the search's opinion. Their causes are checked.
    **dict.fromkeys(
        ["line", "one-of-many", "good", "works-because", "misses-better", "costs", "spoilt"],
        lambda match, end, reason: True,
    ),
    "allows-reply": lambda match, end, reason: end.states[match.turns + 1].seat == reason.rival != reason.seat,
    **dict.fromkeys(["wins-because", "misses-winning", "allows-winning", "costs-game"], decided),
    **dict.fromkeys(
        ["wins", "misses-win"], lambda _, end, reason: len(reason.line) == 1 and end.outcome.winners == (reason.seat,)
    ),
    "ends-game": lambda match, end, reason: reason.seat not in end.outcome.winners,
    **dict.fromkeys(["allows-win", "ignores-threat"], allows_win),
    **{kind + count: forced for kind in ("allows-forced", "misses-forced", "forces-win") for count in ("", "-in")},
    **dict.fromkeys(["all-lose", "all-lose-longest"], all_lose),
}


# Swipe and Kairai


def place_of_leader(scene, state, reason):
    assert reason.pieces[0].kind in ("leader", "lord")
    return leader(scene.game, state, reason.pieces[0].seat)


def stops_against(game, state, reason):
    lord, backstop = reason.pieces
    stopper = slides(game, state, lord.seat).get(CENTRE)
    is_leader = tops(game, state)[leader(game, state, lord.seat)] == lord
    return is_leader and stopper == reason.squares[0] and tops(game, state)[stopper] == backstop


@checks("stops-on-centre")
def _(scene, reason):
    return stops_against(scene.game, scene.before, reason) and place_of_leader(scene, scene.after, reason) == CENTRE


@checks("leaves-backstop", "opens-way")
def _(scene, reason):
    owner, had_backstop = reason.pieces[0].seat, reason.squares[0] in tops(scene.game, scene.before)
    assert owner != scene.mover and had_backstop == (reason.kind == "opens-way")
    return stops_against(scene.game, scene.after, reason) and CENTRE not in slides(scene.game, scene.before, owner)


# The Void games


@checks("no-tiles")
def _(scene, reason):
    return not held(scene.game, scene.after, reason.seat)


@checks("dead-end", "lacks-kind")
def _(scene, reason):
    game, squares = scene.game, set(reason.squares)
    assert reason.seat == scene.mover or squares == reserved(game, scene.before, reason.seat)
    # A seat that goes out on the same move frees its reservation too late to be of use.
    late = set().union(
        *(reserved(game, scene.before, s) for s in range(game.seats) if s not in (reason.seat, scene.mover))
    )
    if reason.kind == "lacks-kind":
        kind, taken = reason.pieces[0].kind, {None, *tops(game, scene.after)}
        assert kind not in held(game, scene.after, reason.seat)
        assert any(set(targets(game, *pose)) - taken for pose in product(squares, [kind], range(8)))
    return squares and held(game, scene.after, reason.seat) and not room(game, scene.after, reason.seat, squares) - late


@checks("into-dead-end")
def _(scene, reason):
    is_marked = set(reason.squares) == reserved(scene.game, scene.after, reason.seat)
    return is_marked and not room(scene.game, scene.after, reason.seat)


@checks("last-room")
def _(scene, reason):
    can_take_it = scene.reply in ends_game_of(scene.game, scene.after, reason.seat)
    return can_take_it and scene.after.seat == reason.rival and room(scene.game, scene.after, reason.seat)


@checks("all-closed")
def _(scene, reason):
    return not open_squares(scene.game, scene.after)


@checks("nothing-fits")
def _(scene, reason):
    game, left, board = scene.game, open_squares(scene.game, scene.after), {None, *tops(scene.game, scene.after)}
    aims = [targets(game, *pose) for pose in product(left, held(game, scene.after, reason.seat), range(8))]
    return left == set(reason.squares) and all(board.intersection(aim) for aim in aims if aim)


@checks("four")
def _(scene, reason):
    fours = full_lines(scene.game, scene.after, reason.rival, 4)
    return fours and set().union(*fours) == set(reason.squares)


@checks("more-threes")
def _(scene, reason):
    counts = tuple(len(full_lines(scene.game, scene.after, seat, 3)) for seat in (reason.rival, reason.seat))
    return reason.counts == counts and counts[0] > counts[1] and not scene.game.moves(scene.after)


# ZBG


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


@checks("puts-in-range-fatally", "leaves-in-range-fatally")
def _(scene, reason):
    game, victim = scene.game, reason.pieces[1]
    assert (reason.squares[0] in squares_of(game, scene.before, victim)) == reason.kind.startswith("leaves")
    assert is_life(victim) and lives(game, game.play(scene.after, scene.reply), scene.mover) < 2
    return (
        victim.seat == scene.mover
        and in_range(game, scene.after, reason)
        and takes(game, scene.after, scene.reply, reason)
    )
