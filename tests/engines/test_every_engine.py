"""What every engine promises, checked along seeded random games under varied options."""

import gc
import random
import re
from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engines.base import MOVE_BITS
from game.engines.catalog import GAMES
from game.engines.events import apply_event
from game.engines.grid import DIRECTIONS
from game.engines.reasons import IllegalMoveError, Refusal, RulesError
from game.engines.tiles import TileGame
from game.match import Match
from game.storage.games import load_game

SEEDED = settings(max_examples=10, derandomize=True, deadline=None, database=None)
every_game = pytest.mark.parametrize("game_id", GAMES)


def orders(letters):
    return st.permutations(letters).map("".join)


FREE_FORM = {
    "stock": st.sampled_from([*"123456789", "6,6,0", "0,0,1", "1,9,2", "0,3,0"]),
    "layout": st.sampled_from(["c1,a1,b1,d1,e1", "a1,b1,c1,a2,b2", "c2,a1,e1,b2,d2"]),
    "row1": orders("iglps"),
    "row2": orders("iglps"),
    "white-row": orders("abcd"),
    "black-row": orders("abcd"),
}


@st.composite
def matches(draw, game_id):
    """A random game, played to its end or for 60 turns."""
    known = GAMES[game_id].options
    options = {o.key: draw(FREE_FORM.get(o.key, st.sampled_from(o.values or [o.default]))) for o in known}
    if "white" in options:
        options["white"], options["black"], _ = draw(st.permutations(known[0].values))
    match, chance = Match(load_game(game_id, options)), random.Random(draw(st.integers(0, 2**32)))
    while not match.outcome and match.turns < 60:
        match.play(chance.choice(match.legal))
    return match


def some(items, count):
    return random.Random(len(items)).sample(items, min(count, len(items)))


def spellable(game, legal, chance):
    """A move's text that the game can read, legal or not."""
    a, b, c = (game.grid.name(chance.randrange(game.grid.size)) for _ in range(3))
    if game.id == "zbg":
        major, head = chance.choice("abcd"), chance.choice(["none", "saucer", "gatling"])
        steps = [f"{a}{sign}{b}" for sign in "-x:"]
        return chance.choice([*steps, f"{a}:{b}:{c}", f"w@{a}", f"{a}+{major}", f"{a}+{major}@{b}", f"{a}={head}"])
    if game.id in ("swipe", "kairai"):
        return chance.choice([a + b, f"{chance.choice('pis')}@{a}" if game.id == "kairai" else b + c])
    if isinstance(game, TileGame):
        return chance.choice([f"{chance.choice('sdk')}@{a}", a + b]) + chance.choice(DIRECTIONS)
    return re.sub("[a-i][1-9]", lambda _: chance.choice([a, b, c]), game.write_move(chance.choice(legal)))


def check_reason(refusal, text, game, layout, seat):
    """As far as any board can tell: whose piece is on the move's first square, and what is on its last."""
    stacks = [layout.get(game.grid.square(name), ()) for name in re.findall("[a-i][1-9]", text)]
    owner, lifts = stacks[0][-1].seat if stacks[0] else None, text[1].isdigit() and "+" not in text and len(text) > 2
    if lifts and refusal is not Refusal.TILES_STAY and owner != seat:
        assert refusal is (Refusal.NO_PIECE if owner is None else Refusal.NOT_YOURS)
    else:
        assert refusal not in (Refusal.NO_PIECE, Refusal.NOT_YOURS)
    assert stacks[-1] or refusal not in (Refusal.OCCUPIED, Refusal.SQUARE_FULL, Refusal.STANDOFF)
    assert refusal is not Refusal.GAME_OVER or text.count(":") == 2, "only a second shot can come after the end"


@every_game
@SEEDED
@given(st.data())
def test_a_moves_text_reads_back_in_any_case_and_spacing(game_id, data):
    match = data.draw(matches(game_id))
    game = match.game
    for state in some(match.states, 10):
        moves = game.moves(state)
        assert len(set(moves)) == len(moves)
        assert all(0 <= move < 2**MOVE_BITS - 1 for move in moves)
        for move in some(moves, 50):
            assert game.read_move(f" {game.write_move(move).upper()}\n") == move


@every_game
@SEEDED
@given(st.data())
def test_a_positions_text_reads_back_as_a_line_or_a_drawing(game_id, data):
    match = data.draw(matches(game_id))
    game = match.game
    for state in [match.state, *some(match.states, 15)]:
        text = game.write_position(state)
        read = game.read_position(text.upper().replace("/", " \r\n"))
        assert game.write_position(read) == text
        assert (game.key(read), game.outcome(read)) == (game.key(state), game.outcome(state))
        assert sorted(game.moves(read)) == sorted(game.moves(state))


@every_game
@SEEDED
@given(st.data())
def test_a_moves_events_turn_the_old_layout_into_the_new(game_id, data):
    match = data.draw(matches(game_id))
    game = match.game
    for state, played in zip(match.states, match.moves, strict=False):
        before = game.write_position(state)
        for move in [played, *some(game.moves(state), 4)]:
            layout = reduce(apply_event, game.events(state, move), game.layout(state))
            assert layout == game.layout(game.play(state, move))
        assert game.write_position(state) == before


@every_game
@SEEDED
@given(st.data())
def test_any_illegal_move_that_can_be_spelled_is_refused_for_a_true_reason(game_id, data):
    match, chance = data.draw(matches(game_id)), random.Random(0)
    game = match.game
    for state in some(match.states[:-1], 10):
        position, layout = Match(game, state), game.layout(state)
        for text in (spellable(game, position.legal, chance) for _ in range(80)):
            move = game.read_move(text)
            assert game.write_move(move) == text
            assert 0 <= move < 2**MOVE_BITS - 1
            if move not in position.legal:
                with pytest.raises(IllegalMoveError) as refused:
                    position.play(move)
                check_reason(refused.value.refusal, text, game, layout, state.seat)
        assert position.states == [state]


@every_game
@SEEDED
@given(st.data())
def test_positions_with_one_key_have_the_same_moves(game_id, data):
    """Two pieces change owners, which is the kind of difference that a key may forget."""
    match, chance = data.draw(matches(game_id)), random.Random(0)
    game = match.game
    for state in some(match.states[1:], 8):
        text = game.write_position(state)
        owners = [found.start() for found in re.finditer("[1-4]", text.split()[0])]
        for _ in range(10):
            swapped, (a, b) = list(text), chance.choices(owners, k=2)
            swapped[a], swapped[b] = text[b], text[a]
            with suppress(RulesError):
                other = game.read_position("".join(swapped))
                assert game.key(other) != game.key(state) or sorted(game.moves(other)) == sorted(game.moves(state))


@every_game
@SEEDED
@given(st.data())
def test_a_mistyped_position_is_refused_or_can_be_played(game_id, data):
    match, chance = data.draw(matches(game_id)), random.Random(0)
    game, text = match.game, match.game.write_position(match.state)
    for _ in range(40):
        place = chance.randrange(len(text))
        state = None
        with suppress(RulesError):
            state = game.read_position(text[:place] + chance.choice([*text, ""]) + text[place + 1 :])
        if state is not None and game.outcome(state) is None:
            played = game.write_position(game.play(state, game.moves(state)[0]))
            assert game.write_position(game.read_position(played)) == played


@every_game
def test_a_position_has_the_header_that_freeing_it_deep_in_a_tree_writes_to(game_id) -> None:
    """Compiled as `acyclic`, it would have none, and mypyc 2.5 would write to the memory before it."""
    assert gc.is_tracked(load_game(game_id).start())


def test_isinstance_tells_the_games_apart() -> None:
    games = [load_game(game_id) for game_id in GAMES]
    kinds = [kind for game in games for kind in type(game).__mro__]
    for game in games:
        assert [isinstance(game, kind) for kind in kinds] == [kind in type(game).__mro__ for kind in kinds]
