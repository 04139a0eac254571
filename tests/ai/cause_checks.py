"""Checks the causes that a reason gives: that each is true, and that it sets the move apart.

It shares no code with `game.ai.reasons`. Each fact is worked out again from the board, for any move. Which moves are
good is asked of the search, one position at a time, as are wins too long for plain minimax.
"""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import product
from random import Random

from game.ai.analysis import assess, prove, settle, settle_budget
from game.ai.budget import Meter
from game.engines.tiles import TileState
from game.match import Match
from tests.ai.board_facts import (
    CENTRE,
    Scene,
    TooDeepError,
    count,
    ends_game_of,
    full_lines,
    held,
    is_barred,
    is_beside_centre,
    is_life,
    is_threatened,
    leader,
    legal_slides,
    lines,
    lives,
    offset,
    open_squares,
    owners,
    played,
    reserved,
    room,
    squares_of,
    step,
    targets,
    tops,
    wins_within,
    with_turn,
)

FACTS = {}
WHAT_IFS = {}
KINDS = ("single", "double", "knight")
MOST_MOVES_JUDGED = 12


def fact(*kinds):
    return lambda check: FACTS.update(dict.fromkeys(kinds, check))


def what_if(*kinds):
    return lambda change: WHAT_IFS.update(dict.fromkeys(kinds, change))


def is_true_of(match, move, causes):
    """A fact that comes in degrees is true of any move that goes as far."""
    scene = Scene(match.game, match.state, move)
    return all(
        repeats(match, scene, cause) if cause.kind.startswith("repeats") else FACTS[cause.kind](scene, cause)
        for cause in causes
    )


def repeats(match, scene, reason):
    winner, write = reason.seat if reason.rival is None else reason.rival, match.game.write_position
    has_stood = write(scene.after) in map(write, match.states)
    return has_stood and match.game.stall_verdict(scene.after, True).winners == (winner,)


def check_causes(match, move, causes):
    assert all(cause.seat == match.seat for cause in causes), causes
    if causes[0].kind == "unstoppable-by":
        stacks = match.game.layout(match.game.play(match.state, move)).values()
        assert set(causes[0].pieces) <= {piece for stack in stacks for piece in stack}, causes
    for cause in causes:
        if cause.kind == "runs-clear":
            assert completes(match.game, match.game.play(match.state, move), match.seat, set(cause.squares)), cause
    if causes[0].kind in WHAT_IFS:
        assert list(WHAT_IFS[causes[0].kind](Scene(match.game, match.state, move), causes[0])), causes
    else:
        assert is_true_of(match, move, causes), causes


def worth(position, seat):
    """That seat's chances; and below 0 for a loss, the lower the sooner."""
    found = assess(position)
    if not found.is_proved and not position.game.can_stall:
        found = settle(position, Meter(settle_budget(position)))
    if found.proved_winner in (None, seat):
        return found.shares[seat]
    return -1 / (1 + (99 if found.turns is None else found.turns))


def sets_apart(match, move, causes, is_alike, is_unlike):
    """`is_alike` says if a move does as well, or as badly, as this one; `is_unlike`, if a position does not."""
    game = match.game
    if causes[0].kind in WHAT_IFS:
        changed = WHAT_IFS[causes[0].kind](Scene(game, match.state, move), causes[0])
        return any(is_unlike(Match(game, state)) for state in changed)
    distinct = {game.key(game.play(match.state, other)): other for other in match.legal}.values()
    sharing = [other for other in distinct if is_true_of(match, other, causes)]
    judged = Random(0).sample(sharing, min(len(sharing), MOST_MOVES_JUDGED))
    return len(sharing) < len(distinct) and all(map(is_alike, judged))


def separates(match, bad, good, reason):
    """Whether a reason against a move gives a cause that does set one of the two, or the reply, apart."""
    seat = match.seat
    low, high = (worth(played(match, move), seat) for move in (bad, good))
    midway = (low + high) / 2 if high <= 0 else (max(low, 0) + high) / 2
    is_about_the_good_move = reason.kind.startswith("misses")
    start = played(match, bad) if reason.kind.startswith("allows") else match

    def is_alike(position):
        return (worth(position, seat) > midway) == is_about_the_good_move

    move = reason.line[start.turns - match.turns]
    return sets_apart(
        start, move, reason.causes, lambda other: is_alike(played(start, other)), lambda changed: not is_alike(changed)
    )


# Threats, in any game


def forces(game, state, seat, turns):
    if state is None:
        return False
    position = Match(game, state)
    if turns <= 2 or position.outcome:
        with suppress(TooDeepError):
            return wins_within(position, seat, turns)
    return prove(position, turns).proved_winner == seat


def threats_of(scene):
    rival = scene.after.seat
    turned = with_turn(scene.game, scene.after, scene.mover) if scene.game.moves(scene.after) else None
    return turned, ends_game_of(scene.game, turned, rival)


@fact("stops-threat")
def _(scene, reason):
    game, seat = scene.game, scene.mover
    return is_threatened(game, scene.before, seat) and not is_threatened(game, scene.after, seat)


@fact("stops-plan")
def _(scene, reason):
    game, rival, turns = scene.game, reason.rival, 2 * reason.counts[0] - 1
    had, has = (forces(game, with_turn(game, state, rival), rival, turns) for state in (scene.before, scene.after))
    return had and not has


@fact("threatens")
def _(scene, reason):
    return bool(threats_of(scene)[1])


@fact("unstoppable", "unstoppable-by", "double-threat", "zugzwang", "forcing")
def _(scene, reason):
    _turned, wins = threats_of(scene)
    if bool(wins) == (reason.kind == "zugzwang"):
        return False
    if reason.kind == "double-threat" and len({scene.game.write_move(win).rstrip("nesw") for win in wins}) < 2:
        return False
    return forces(scene.game, scene.after, scene.mover, 4 if reason.kind == "forcing" else 2)


@fact("prepares", "prepares-two")
def _(scene, reason):
    game, seat, turns = scene.game, scene.mover, 2 * reason.counts[0] - 1
    turned, wins = threats_of(scene)
    if wins or not forces(game, turned, seat, turns):
        return False
    squares = set()
    for move in game.moves(turned) if reason.kind == "prepares-two" else ():
        square = game.events(turned, move)[0].target
        if len(squares) < 2 and square not in squares and forces(game, game.play(turned, move), seat, turns - 1):
            squares.add(square)
    return reason.kind == "prepares" or len(squares) > 1


@what_if("leaves-post")
def _(scene, reason):
    [square], game = reason.squares, scene.game
    [piece] = reason.pieces
    was, now = (
        sum((each.seat, each.kind) == (scene.mover, piece.kind) for each in game.layout(state).get(square, ()))
        for state in (scene.before, scene.after)
    )
    if now < was:
        yield with_turn(game, scene.before, 1 - scene.mover)


# Swipe and Kairai


def is_in_line(game, square):
    east, north = offset(square)
    diagonals = "on" in (game.options.get("diagonals"), game.options.get("lord-diagonals"))
    return square != CENTRE and (east * north == 0 or (diagonals and abs(east) == abs(north)))


def beyond_centre(game, square):
    east, north = offset(square)
    return step(game, CENTRE, -((east > 0) - (east < 0)), -((north > 0) - (north < 0)))


def of_leader(test, was, now):
    """A fact that the test's answer for the named leader changes."""

    def check(scene, reason):
        game, seat = scene.game, reason.pieces[0].seat
        answers = [bool(test(game, state, leader(game, state, seat))) for state in (scene.before, scene.after)]
        return reason.pieces[0].kind in ("leader", "lord") and answers == [was, now]

    return check


def _beside(game, state, square):
    return is_beside_centre(square) and is_in_line(game, square)


def _barred(game, state, square):
    return is_in_line(game, square) and not is_beside_centre(square) and is_barred(game, state, square)


def _backed(game, state, square):
    return is_in_line(game, square) and beyond_centre(game, square) in tops(game, state)


def leader_stays(scene, reason):
    return len({leader(scene.game, state, reason.pieces[0].seat) for state in (scene.before, scene.after)}) == 1


def staying(check):
    return lambda scene, reason: leader_stays(scene, reason) and check(scene, reason)


FACTS |= {
    "nears-centre": of_leader(_beside, False, True),
    "leader-retreats": of_leader(_beside, True, False),
    "leader-out-of-line": of_leader(lambda game, state, square: is_in_line(game, square), True, False),
    "bars-way": of_leader(_barred, False, True),
    "bars-own-way": of_leader(_barred, False, True),
    "clears-way": staying(of_leader(_barred, True, False)),
    "unbars-way": staying(of_leader(_barred, True, False)),
    "removes-backstop": staying(of_leader(_backed, True, False)),
    "drives-off": lambda scene, reason: not leader_stays(scene, reason),
}


@fact("lines-up")
def _(scene, reason):
    square = leader(scene.game, scene.after, scene.mover)
    has_neared = FACTS["nears-centre"](scene, reason)
    return not leader_stays(scene, reason) and is_in_line(scene.game, square) and not has_neared


@fact("leader-stuck")
def _(scene, reason):
    return not legal_slides(scene.game, scene.after, scene.mover)


@fact("hems-in")
def _(scene, reason):
    if not scene.game.moves(scene.after):
        return False
    before, after = (legal_slides(scene.game, state, reason.pieces[0].seat) for state in (scene.before, scene.after))
    return len(after) < len(before) and len(after) <= reason.counts[0]


@fact("allows-slide")
def _(scene, reason):
    game = scene.game
    is_legal = "".join(map(game.grid.name, reason.squares)) in map(game.write_move, game.moves(scene.after))
    return is_legal and tops(game, scene.after)[reason.squares[0]] == reason.pieces[0]


@fact("boxes-in")
def _(scene, reason):
    def slides_in(state):
        turned = with_turn(scene.game, state, reason.rival)
        moves = [] if turned is None else scene.game.moves(turned)
        return sum("@" not in scene.game.write_move(move) for move in moves)

    return bool(scene.game.moves(scene.after)) and slides_in(scene.before) > slides_in(scene.after) <= reason.counts[0]


@fact("posts-backstop", "lends-backstop", "gives-up-backstop")
def _(scene, reason):
    game = scene.game
    before, after = (
        {at for at in squares_of(game, state, reason.pieces[0]) if is_beside_centre(at) and is_in_line(game, at)}
        for state in (scene.before, scene.after)
    )
    return bool(before - after if reason.kind == "gives-up-backstop" else after - before)


@what_if("stopper", "backstop-sets-out", "leader-sets-out")
def _(scene, reason):
    """The piece that has moved, put away in a corner."""
    game, piece = scene.game, reason.pieces[0]
    fields = game.write_position(scene.after).partition(" ")[2]
    cell = f"{piece.seat + 1}{piece.kind[0]}"
    arrivals = set(squares_of(game, scene.after, piece)) - set(squares_of(game, scene.before, piece))
    for arrival, corner in product(arrivals, {0, 4, 20, 24} - set(tops(game, scene.after))):
        cells = {at: f"{each.seat + 1}{each.kind[0]}" for at, each in tops(game, scene.after).items() if at != arrival}
        cells[corner] = cell
        ranks = ("".join(cells.get(5 * rank + file, ".") for file in range(5)) for rank in reversed(range(5)))
        yield game.read_position(f"{'/'.join(ranks)} {fields}")


# The Void games


def changed(state, **parts):
    names = ("seat", "tiles", "occupied", "owned", "hands", "marks", "out")
    return TileState(*(parts.get(name, getattr(state, name)) for name in names))


def kind_placed(scene):
    return KINDS["sdk".index(scene.game.write_move(scene.move)[0])]


@fact("last-of-kind")
def _(scene, reason):
    before, after = (held(scene.game, state, scene.mover) for state in (scene.before, scene.after))
    return set(before) - set(after) == {reason.pieces[0].kind}


@what_if("spends-kind", "saves-kind")
def _(scene, reason):
    named, spent = reason.pieces[0].kind, kind_placed(scene)
    if (named == spent) != (reason.kind == "spends-kind"):
        return
    for kept in held(scene.game, scene.after, scene.mover):
        if kept != spent and named in (kept, spent):
            one_of = {kind: 1 << 4 * (3 * scene.mover + number) for number, kind in enumerate(KINDS)}
            yield changed(scene.after, hands=scene.after.hands + one_of[spent] - one_of[kept])


@what_if("saves-square", "leaves-square")
def _(scene, reason):
    [square] = reason.squares
    taken = set(tops(scene.game, scene.after)).union(*(reserved(scene.game, scene.after, seat) for seat in range(2)))
    if square not in taken:
        yield changed(scene.after, occupied=scene.after.occupied | 1 << square)


def with_a_way_on(scene):
    """The mover's reserved squares from which it could place. A rival's knight will let one of its squares go."""
    game, state, seat = scene.game, scene.after, scene.mover
    others = [reserved(game, state, other) for other in range(game.seats) if other != seat]
    filled = set(tops(game, state)).union(*(squares for squares in others if len(squares) == 1))
    hand = Counter(held(game, state, seat))
    return {square for square in reserved(game, state, seat) if can_place_so_many(game, [square], filled, hand, 1)}


@fact("into-dead-end")
def _(scene, reason):
    return reserved(scene.game, scene.after, scene.mover) and not with_a_way_on(scene)


@fact("cramps", "keeps-room")
def _(scene, reason):
    left = len(room(scene.game, scene.after, scene.mover)) if reserved(scene.game, scene.after, scene.mover) else 0
    return 0 < left <= reason.counts[0] if reason.kind == "cramps" else left >= reason.counts[0]


@fact("squeezes")
def _(scene, reason):
    if not reserved(scene.game, scene.after, reason.rival):
        return False
    before, after = (len(room(scene.game, state, reason.rival)) for state in (scene.before, scene.after))
    return before == reason.counts[0] and after <= reason.counts[1] < before


@fact("two-ways")
def _(scene, reason):
    return len(with_a_way_on(scene)) == 2


def can_place_so_many(game, origins, filled, hand, wanted):
    if not wanted:
        return True
    for square, kind, facing in product(origins, +hand, range(8)):
        onward = set(targets(game, square, kind, facing)) - filled - {None}
        if onward and can_place_so_many(game, onward, filled | {square}, hand - Counter([kind]), wanted - 1):
            return True
    return False


@fact("shuts-in", "shuts-self-in")
def _(scene, reason):
    game, state, seat = scene.game, scene.after, reason.seat if reason.rival is None else reason.rival
    filled, origins = set(tops(game, state)), reserved(game, state, seat)
    if game.id == "void" and game.seats == 2 and len(theirs := reserved(game, state, 1 - seat)) == 1:
        filled |= theirs
    hand = Counter(dict(zip(KINDS, game.hand(state, seat), strict=True)))
    goes_on = can_place_so_many(game, origins, filled, hand, 1)
    return goes_on and not can_place_so_many(game, origins, filled, hand, reason.counts[0] + 1)


def sizes_open_to(game, state, seat):
    """How many open squares each of its placements would use up."""
    left, board = open_squares(game, state), {None, *tops(game, state)}
    aims = [targets(game, *pose) for pose in product(left, held(game, state, seat), range(8))]
    return {1 + len(left.intersection(aim)) for aim in aims if aim and not board.intersection(aim)}


@fact("leaves-open", "leaves-even", "leaves-odd", "has-the-last")
def _(scene, reason):
    game, left = scene.game, len(open_squares(scene.game, scene.after))
    if left != reason.counts[0] or not game.moves(scene.after):
        return False
    if reason.kind == "has-the-last":
        return forces(game, scene.after, scene.mover, 2)
    apart = all(sizes_open_to(game, scene.after, seat) == {1} for seat in range(game.seats))
    return reason.kind == "leaves-open" or (apart and left % 2 == (reason.kind == "leaves-odd"))


@fact("can-use", "cannot-use")
def _(scene, reason):
    sizes = sizes_open_to(scene.game, scene.after, reason.rival)
    return bool(sizes) and (reason.counts[0] in sizes) == (reason.kind == "can-use")


@what_if("rightly-closes", "rightly-spares", "wrongly-closes", "wrongly-spares")
def _(scene, reason):
    [square], left = reason.squares, open_squares(scene.game, scene.after)
    if len(left) == reason.counts[0] and (square in left) == reason.kind.endswith("spares"):
        yield changed(scene.after, marks=[scene.after.marks[0] ^ 1 << square, 0])


def open_fours(game, state, seat):
    """Each with how many of the seat's tiles it holds."""
    can_fill = sum(game.hand(state, seat)) if game.id == "tic-tac-void" else 4
    tallies = [(line, owners(game, state, line)) for line in lines(game, 4)]
    if game.is_out(state, seat):
        return []
    return [(line, tiles[seat]) for line, tiles in tallies if set(tiles) <= {seat} and 4 - tiles[seat] <= can_fill]


def placed_on(scene):
    return set(tops(scene.game, scene.after)) - set(tops(scene.game, scene.before))


def counting_lines(*kinds):
    """For a fact about one line, and its fellow about so many."""

    def register(find):
        for kind in kinds:
            FACTS[kind] = lambda scene, reason: bool(find(scene, reason))
            FACTS[f"{kind}-many"] = lambda scene, reason: len(find(scene, reason)) >= reason.counts[0]

    return register


@counting_lines("three-of-four", "two-of-four")
def _(scene, reason):
    wanted, game = 3 if reason.kind.startswith("three") else 2, scene.game
    fours = open_fours(game, scene.after, scene.mover)
    return [line for line, tiles in fours if tiles == wanted > owners(game, scene.before, line)[scene.mover]]


@counting_lines("blocks-three", "blocks-two")
def _(scene, reason):
    least, fours = 3 if "three" in reason.kind else 2, open_fours(scene.game, scene.before, reason.rival)
    return [line for line, tiles in fours if tiles >= least and line & placed_on(scene)]


@counting_lines("reserves-four", "reserves-line", "reserves-block")
def _(scene, reason):
    game, seat = scene.game, scene.mover if reason.rival is None else reason.rival
    wanted = {"four": (3,), "line": (2,), "block": (2, 3)}[reason.kind.split("-")[1]]
    fours = open_fours(game, scene.after, seat)
    squares = with_a_way_on(scene) if reason.rival is None else reserved(game, scene.after, scene.mover)
    return [line for line, tiles in fours if tiles in wanted and line & squares]


def completes(game, state, seat, line):
    """Whatever the rival does, and placing nowhere else."""
    tiles = owners(game, state, line)
    if tiles[seat] == 4 or set(+tiles) - {seat} or not game.moves(state):
        return tiles[seat] == 4
    children = (game.play(state, move) for move in game.moves(state))
    if state.seat != seat:
        return reserved(game, state, seat) & line and all(completes(game, each, seat, line) for each in children)
    return any(owners(game, each, line)[seat] > tiles[seat] and completes(game, each, seat, line) for each in children)


@fact("runs-clear")
def _(scene, reason):
    fours = open_fours(scene.game, scene.after, scene.mover)
    return any(tiles in (1, 2) and completes(scene.game, scene.after, scene.mover, line) for line, tiles in fours)


@fact("reserves-three")
def _(scene, reason):
    game, seat = scene.game, scene.mover
    threes = [line for line in lines(game, 3) if line & with_a_way_on(scene)]
    return any(owners(game, scene.after, line)[seat] == 2 for line in threes)


@fact("makes-three", "breaks-three")
def _(scene, reason):
    before, after = (len(full_lines(scene.game, state, scene.mover, 3)) for state in (scene.before, scene.after))
    return after > before if reason.kind == "makes-three" else after < before


@fact("unblocks")
def _(scene, reason):
    before, after = (open_fours(scene.game, state, reason.rival) for state in (scene.before, scene.after))
    return any(tiles >= 2 and (line, tiles) not in before for line, tiles in after)


@fact("many-lines", "few-lines")
def _(scene, reason):
    game, seat = scene.game, scene.mover
    is_bound = game.id == "tic-tac-void" and reserved(game, scene.before, seat)
    place = reserved(game, scene.after, seat) if is_bound else placed_on(scene)
    fours = open_fours(game, scene.after, seat)
    through = max((sum(square in line for line, _tiles in fours) for square in place), default=0)
    return bool(place) and (through >= reason.counts[0] if reason.kind == "many-lines" else through <= reason.counts[0])


# ZBG


def aims(game, state, reason):
    """Each as the attacker's square and the victim's."""
    board = tops(game, state)
    pairs = product(*([at for at, piece in board.items() if piece == each] for each in reason.pieces))
    return [(origin, square) for origin, square in pairs if square in game.range_of(state, origin)]


def can_shoot(game, state, origin, square):
    return origin not in game.range_of(state, square)


def worth_of(piece):
    return 3 if is_life(piece) else 1 if piece.kind == "wolf" else 2


def taken(scene):
    def theirs(state):
        stacks = scene.game.layout(state).values()
        return Counter((p.seat, p.kind, p.captured, p.head) for stack in stacks for p in stack if p.seat != scene.mover)

    lost = theirs(scene.before) - theirs(scene.after)
    stacks = scene.game.layout(scene.before).values()
    return [p for stack in stacks for p in stack if (p.seat, p.kind, p.captured, p.head) in lost]


def actor(scene):
    origin = scene.game.write_move(scene.move)[:2]
    return None if origin == "w@" else tops(scene.game, scene.before)[scene.game.grid.square(origin)]


@fact("takes", "takes-life")
def _(scene, reason):
    attacker, victim = reason.pieces
    return actor(scene) == attacker and victim in taken(scene) and is_life(victim) == (reason.kind == "takes-life")


@fact("leaves-in-range", "puts-in-range", "puts-under-fire")
def _(scene, reason):
    game, victim = scene.game, reason.pieces[1]
    if any(worth_of(piece) >= worth_of(victim) and not piece.head for piece in taken(scene)):
        return False
    for origin, square in aims(game, scene.after, reason):
        was_there = [(piece.seat, piece.kind, piece.captured) for piece in game.layout(scene.before).get(square, ())]
        stayed = (victim.seat, victim.kind, victim.captured) in was_there
        is_shot = can_shoot(game, scene.after, origin, square)
        if reason.kind == ("leaves-in-range" if stayed else "puts-under-fire" if is_shot else "puts-in-range"):
            return True
    return False


@fact("aims-at", "outranges", "aims-at-life")
def _(scene, reason):
    game, covered = scene.game, scene.game.covered_by(scene.before, scene.mover)
    for origin, square in aims(game, scene.after, reason):
        was_aimed_at = square in covered and tops(game, scene.before).get(square, reason.pieces[0]).seat != scene.mover
        by_range = "outranges" if can_shoot(game, scene.after, origin, square) else "aims-at"
        if not was_aimed_at and reason.kind == ("aims-at-life" if is_life(reason.pieces[1]) else by_range):
            return True
    return False


@fact("spends-life")
def _(scene, reason):
    return lives(scene.game, scene.after, scene.mover) < lives(scene.game, scene.before, scene.mover)


@fact("rallies", "ends-rally")
def _(scene, reason):
    before, after = (scene.game.is_rallied(state, scene.mover) for state in (scene.before, scene.after))
    return before != after == (reason.kind == "rallies")


@fact("boosts")
def _(scene, reason):
    return scene.game.write_move(scene.move)[2:] == f"+{reason.pieces[0].kind}"


def can_rally(game, state, seat):
    turned = with_turn(game, state, seat)
    joins = [] if turned is None or game.is_rallied(state, seat) else game.moves(turned)
    return any("-" in game.write_move(move) and game.is_rallied(game.play(turned, move), seat) for move in joins)


@fact("prepares-rally", "allows-rally", "stops-rally")
def _(scene, reason):
    seat = scene.mover if reason.rival is None else reason.rival
    before, after = (can_rally(scene.game, state, seat) for state in (scene.before, scene.after))
    return before != after == (reason.kind != "stops-rally")


@fact("nears-rally", "forgoes-rally")
def _(scene, reason):
    game, seat = scene.game, scene.mover

    def is_near(state):
        turned = with_turn(game, state, seat)
        texts = {move: game.write_move(move) for move in game.moves(turned)} if turned else {}
        steps = [m for m, text in texts.items() if "-" in text and game.grid.square(text[3:]) not in tops(game, state)]
        then = (game.play(turned, move) for move in steps)
        return game.is_rallied(state, seat) or any(can_rally(game, each, seat) for each in (state, *then))

    if game.is_rallied(scene.before, seat) or (reason.kind == "nears-rally" and can_rally(game, scene.after, seat)):
        return False
    return is_near(scene.before) != is_near(scene.after) == (reason.kind == "nears-rally")


@fact("uncovers")
def _(scene, reason):
    before, after = (scene.game.layout(state) for state in (scene.before, scene.after))
    stacked = [at for at, stack in before.items() if stack[:-1] == reason.pieces and stack[-1].seat == scene.mover]
    return any(after.get(at) == reason.pieces for at in stacked)


@fact("advances")
def _(scene, reason):
    game, text = scene.game, scene.game.write_move(scene.move)
    if "-" not in text or actor(scene) != reason.pieces[0]:
        return False
    was, now = (int(rank) if game.armies[scene.mover] == "white" else 8 - int(rank) for rank in (text[1], text[4]))
    is_onto_an_enemy = tops(game, scene.before).get(game.grid.square(text[3:]), reason.pieces[0]).seat != scene.mover
    return not is_onto_an_enemy and was < now >= reason.counts[0]


@fact("shields", "buries")
def _(scene, reason):
    stack = reason.pieces[::-1]
    before, after = ([*scene.game.layout(state).items()] for state in (scene.before, scene.after))
    return stack[0].seat == scene.mover and any(each[1] == stack and each not in before for each in after)


@fact("brings-out")
def _(scene, reason):
    game, text = scene.game, scene.game.write_move(scene.move)
    if "-" not in text or actor(scene) != reason.pieces[0]:
        return False
    origin, target = map(game.grid.square, text.split("-"))
    is_onto_an_enemy = tops(game, scene.before).get(target, reason.pieces[0]).seat != scene.mover
    now = len(game.range_of(scene.after, target))
    return not is_onto_an_enemy and len(game.range_of(scene.before, origin)) < now >= reason.counts[0]


@fact("suppresses")
def _(scene, reason):
    stack = reason.pieces[::-1]
    before, after = ([*scene.game.layout(state).items()] for state in (scene.before, scene.after))
    return stack[0].seat != scene.mover and any(each[1] == stack and each not in before for each in after)


@fact("revives")
def _(scene, reason):
    before, after = (squares_of(scene.game, state, reason.pieces[0]) for state in (scene.before, scene.after))
    return bool(after) and not before and "+" in scene.game.write_move(scene.move)


@fact("rescues")
def _(scene, reason):
    game, victim = scene.game, reason.pieces[1]
    exposed = {at for at in game.covered_by(scene.after, 1 - scene.mover) if tops(game, scene.after).get(at) == victim}
    stands = count(game, scene.after, lambda piece: piece == victim)
    if any(victim in stack[:-1] for stack in game.layout(scene.after).values()):
        states = (game.play(scene.after, reply) for reply in game.moves(scene.after))
        alike = partial(count, game, wanted=lambda piece: (piece.seat, piece.kind) == (victim.seat, victim.kind))
        stands = stands and all(alike(state) >= alike(scene.after) for state in states)
    return bool(aims(game, scene.before, reason)) and stands and not exposed and not FACTS["spends-life"](scene, reason)
