"""The outright solvers have their own rules, which are held here against the engines. Compiling them is slow."""

from random import Random

import pytest

from game.ai.analysis import settle
from game.ai.budget import Budget, Meter
from game.ai.reasons.lines import after
from game.engines.sliding import CENTRE, arranged, slide_end
from tests.ai.positions import at_random, game_of

pytestmark = pytest.mark.slow
SQUARES = [square for square in range(25) if square != CENTRE]


@pytest.mark.parametrize("diagonals", ["off", "on"])
def test_the_tables_slides_are_the_engines(diagonals):
    from scripts.solving import swipe_table

    game, dice = game_of(f"swipe diagonals={diagonals}"), Random(0)
    ways = swipe_table.STRAIGHT + swipe_table.DIAGONAL * (diagonals == "on")
    for _ in range(500):
        squares = dice.sample(SQUARES, 10)
        occupied = sum(1 << square for square in squares)
        slides = [(origin, swipe_table.slide_end(origin, *way, occupied)) for origin in squares[:5] for way in ways]
        legal = [(origin, end) for origin, end in slides if end != origin and (end != CENTRE or origin == squares[0])]
        assert sorted(game.grid.name(origin) + game.grid.name(end) for origin, end in legal) == sorted(
            map(game.write_move, game.moves(arranged(0, squares, 0)))
        )


@pytest.mark.parametrize(("diagonals", "team"), [(True, 2), (False, 3)])
def test_a_smaller_swipes_table_follows_from_its_moves(diagonals, team):
    """Only the true lengths do: by induction on them, and whatever is left is drawn."""
    from scripts.solving.swipe import solved_table

    table, dice, lengths = solved_table(diagonals, team), Random(0), set()

    def lengths_after(mover, other):
        for origin in mover:
            for way in range(0, 8, 1 if diagonals else 2):
                end = slide_end(origin, way, sum(1 << square for square in mover + other))
                if end == CENTRE and origin == mover[0]:
                    yield 0
                elif end not in (origin, CENTRE):
                    yield table.length(other, [end if square == origin else square for square in mover])

    for _ in range(5000):
        squares = dice.sample(SQUARES, 2 * team)
        after = list(lengths_after(squares[:team], squares[team:]))
        wins = [length for length in after if length is not None and length % 2 == 0]
        expected = min(wins) + 1 if wins else None if None in after else max(after, default=-1) + 1
        assert table.length(squares[:team], squares[team:]) == expected
        lengths.add(expected)
    assert lengths > {None, 1, 2, 3, 4, 5}


@pytest.mark.parametrize("set_up", ["void", "void size=4 stock=2"])
def test_voids_search_has_the_engines_moves(set_up):
    import numpy as np

    from scripts.solving.void_search import list_moves, play, position_of, rules_of

    game, moves = game_of(set_up), np.zeros(500, np.int64)
    rules = rules_of(game.grid.files)
    for seed in range(4):
        states = at_random(set_up, seed).states
        for state in states[:-1]:
            position, theirs = position_of(game, state), [game.play(state, move) for move in game.moves(state)]
            ours = {play(rules, position, move) for move in moves[: list_moves(rules, position, moves)]}
            going_on = {after for after in ours if list_moves(rules, after, moves)}
            assert going_on == {position_of(game, after) for after in theirs if game.moves(after)}
            assert (ours > going_on) == any(not game.moves(after) for after in theirs)


def search_for(game, table_bits):
    from scripts.solving.avoid_search import AvoidSearch
    from scripts.solving.void_search import VoidSearch

    return (AvoidSearch if game.id == "avoid" else VoidSearch)(game, table_bits)


@pytest.mark.parametrize(
    ("set_up", "turns"), [("void", 11), ("void stock=2 size=4", 5), ("avoid", 9), ("avoid size=4", 4)]
)
def test_a_search_with_a_full_table_agrees_with_brute_force(set_up, turns):
    game, known, results = game_of(set_up), {}, set()
    search = search_for(game, table_bits=8)

    def mover_wins(state):
        if (key := game.key(state)) not in known:
            children = (game.play(state, move) for move in game.moves(state))
            known[key] = any(not game.moves(after) or not mover_wins(after) for after in children)
        return known[key]

    for seed in range(25):
        if not (match := at_random(set_up, seed, turns)).outcome:
            assert search.mover_wins(match.state) == mover_wins(match.state)
            results.add(mover_wins(match.state))
    assert results == {False, True}
    assert search.mover_wins(game.start(), most_nodes=50) is None


@pytest.mark.parametrize(("set_up", "turns"), [("avoid", 8), ("avoid stock=2", 8), ("avoid size=4 stock=2", 4)])
def test_avoids_proofs_serve_other_positions_only_where_the_prover_agrees(set_up, turns):
    search, recalled = search_for(game_of(set_up), table_bits=22), []
    for seed in range(4):
        match = at_random(set_up, seed, turns - 1)
        for move in () if match.outcome else match.legal[::3]:
            if not (then := after(match, move)).outcome:
                known = search.mover_wins(then.state, most_nodes=0)
                winner = then.seat if search.mover_wins(then.state) else 1 - then.seat
                assert settle(then, Meter(Budget(nodes=10**6))).proved_winner == winner
                recalled.append(known)
    assert {None, True} <= set(recalled)
