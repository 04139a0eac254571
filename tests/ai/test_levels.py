"""The five levels, in every game and for any number of seats."""

import os
from dataclasses import replace
from random import Random
from typing import Any

import pytest

from game.ai.analysis import prove
from game.ai.budget import Budget, Meter, is_compiled
from game.ai.levels import LEVELS, SPREAD_OUT, budget_of, choose_move
from game.ai.transpositions import TranspositionTable
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from scripts.benchmarks.contest import contest, game_named, level_player, match_named
from tests.ai.positions import after

MANY_SEATS = ["void players=3", "tic-tac-void players=4", "avoid players=4", "four-in-a-row-void players=3"]


def one_turn_from_a_win(set_up: str) -> Match[Any]:
    for seed in range(50):
        dice, match = Random(seed), after(set_up)
        while not match.outcome:
            mover = match.seat
            match.play(dice.choice(match.legal))
        if match.outcome.winners == (mover,) and match.turns < 300 and not match.game.moves(match.state):
            return match.until(match.turns - 1)
    raise AssertionError("no game ended so")


@pytest.mark.skipif(not os.environ.get("KAIRAI_ARCADE_EXPECT_COMPILED"), reason="only make test-compiled expects it")
def test_the_wheel_is_compiled() -> None:
    assert is_compiled()


@pytest.mark.parametrize("set_up", [*GAMES, *MANY_SEATS])
def test_every_level_plays_a_whole_game_on_a_tiny_budget(set_up: str) -> None:
    match = after(set_up)
    while not match.outcome:
        match.play(choose_move(match, 1 + match.turns % 5, 0, Meter(Budget(nodes=[0, 1, 60][match.turns % 3]))))


@pytest.mark.parametrize("set_up", [*GAMES, *MANY_SEATS])
def test_every_level_takes_a_win_at_once(set_up: str) -> None:
    for level in range(1, 6):
        match = one_turn_from_a_win(set_up)
        mover = match.seat
        match.play(choose_move(match, level, level, Meter(Budget(nodes=3000)) if level > 3 else None))
        assert match.outcome and match.outcome.winners == (mover,)


@pytest.mark.parametrize("set_up", [*GAMES, "void players=3"])
def test_a_seed_repeats_and_openings_vary(set_up: str) -> None:
    start = after(set_up)
    moves = [choose_move(start, 2, seed) for seed in range(12)]
    assert moves == [choose_move(start, 2, seed) for seed in range(12)]
    assert len(set(moves)) > 1


def test_level_1_often_misses_a_threat_and_level_3_never_does() -> None:
    match = after("four-in-a-row-void", "s@a1s s@a5n s@b1s s@e4n s@c1s")

    def blocks(level: int) -> int:
        return sum("d1" in match.game.write_move(choose_move(match, level, seed)) for seed in range(20))

    assert 2 <= blocks(1) <= 16
    assert blocks(3) == 20


@pytest.mark.parametrize(("level", "nodes"), [(3, None), (4, None), (5, 45_000)])
def test_a_lost_seat_of_three_still_stops_the_next_four(level: int, nodes: int | None) -> None:
    """Seat 3 threatens f5. If that is stopped, seat 1 has two ways to win and only one seat to stop them."""
    squares = ["b6", "a1", "c5", "d2", "c4", "d5", "b4", "b5", "e5", "c3"]
    match = after("four-in-a-row-void players=3", " ".join(f"s@{square}n" for square in squares))
    moves = [choose_move(match, level, seed, nodes and Meter(Budget(nodes=nodes))) for seed in range(4)]
    assert all("f5" in match.game.write_move(move) for move in moves)


def test_tic_tac_void_guards_a_four_before_its_last_square_is_reserved() -> None:
    """Seat 1 will place on c1, and could then reserve d1."""
    match = after("tic-tac-void", "s@a1e d@d5s s@b1e")
    assert match.game.write_move(choose_move(match, 5, 0, Meter(Budget(nodes=400)))) == "d@d3s"


@pytest.mark.parametrize(
    ("set_up", "turns", "nodes"),
    [("swipe diagonals=on", 7, 20_000), pytest.param("kairai", 11, 600_000, marks=pytest.mark.slow)],
)
def test_full_strength_converts_the_standard_start(set_up: str, turns: int, nodes: int) -> None:
    match = after(set_up)
    while not match.outcome:
        match.play(choose_move(match, 5, 0, Meter(Budget(nodes=nodes))))
    assert (match.outcome.winners, match.turns) == ((0,), turns)


def test_a_lost_seat_takes_the_draw_that_a_third_occurrence_gives() -> None:
    game = game_named("swipe diagonals=on")
    for seed in range(400):
        dice, match = Random(seed), Match(game)
        while not match.outcome and match.turns < 30:
            match.play(dice.choice(match.legal))
        lost = match.until(max(0, match.turns - 2))
        if match.outcome and prove(lost, 2).proved_winner == 1 - lost.seat:
            break
    for move in lost.legal[:4]:
        # As if the position after this move had already stood twice.
        seen = lost.until(lost.turns)
        seen.states[:2] = [game.play(lost.state, move)] * 2
        seen.keys[:2] = map(game.key, seen.states[:2])
        assert choose_move(seen, 4, 0) == move


def test_a_full_table_keeps_costly_entries_and_never_mixes_keys() -> None:
    table, keys = TranspositionTable(0), [Random(n).getrandbits(62) for n in range(20_000)]
    table.put(keys[0], 7, weight=60)
    for value, key in enumerate(keys[1:], 8):
        table.put(key, value, weight=1)
    assert (table.get(keys[0]), table.get(keys[-1])) == (7, len(keys) + 6)
    assert all(table.get(key) in (0, value) for value, key in enumerate(keys, 7))
    assert sum(table.get(key) != 0 for key in keys) < len(keys) / 2


def test_a_costly_entry_of_an_earlier_search_can_be_read_until_its_place_is_needed() -> None:
    table = TranspositionTable(0)
    table.put(1, 7, weight=60)
    table.begin_search()
    assert table.get(1) == 7
    for key in range(2, 5000):
        table.put(key, key, weight=1)
    assert table.get(1) == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_level_3_beats_level_1(name: str) -> None:
    assert contest(after(name), level_player(3), level_player(1), games=10).mean >= 0.8


@pytest.mark.parametrize("name", ["void", "tic-tac-void", "avoid", "four-in-a-row-void"])
def test_openings_among_three_differ_from_seed_to_seed(name: str) -> None:
    def opening(seed: int) -> tuple[int, ...]:
        match = Match(load_game(name, {"players": "3"}))
        for _turn in range(2):
            match.play(choose_move(match, 3, seed, Meter(Budget(nodes=600))))
        return tuple(match.moves)

    assert len({opening(seed) for seed in range(5)}) >= 3


def test_level_2_looks_at_fewer_moves_at_a_crowded_table_of_four_in_a_row_void(monkeypatch: pytest.MonkeyPatch) -> None:
    """Looking at 30 of a few hundred, it nearly always finds one of the four middle squares."""
    for levels in (LEVELS, SPREAD_OUT["four-in-a-row-void", 3]):
        monkeypatch.setitem(levels, 2, replace(LEVELS[2], opening_noise=0, carelessness=1))

    def in_the_middle(seats: int) -> int:
        start = after(f"four-in-a-row-void players={seats} size=6")
        moves = [start.game.write_move(choose_move(start, 2, seed)) for seed in range(40)]
        return len([move for move in moves if move[2:4] in ("c3", "c4", "d3", "d4")])

    assert in_the_middle(3) < 32 < in_the_middle(2)


@pytest.mark.parametrize(
    ("set_up", "nodes"),
    [
        ("tic-tac-void", 30_000),
        ("tic-tac-void players=3", 90_000),
        ("tic-tac-void players=4", 3000),
        ("void players=3", 15_000),
        ("four-in-a-row-void players=4", 3000),
    ],
)
def test_level_4_searches_less_only_at_the_tables_where_level_5_needs_the_room(set_up, nodes):
    assert budget_of(4, after(set_up)).nodes == nodes


@pytest.mark.parametrize(("seats", "depth"), [(2, 3), (3, 3), (4, 2)])
def test_level_3_looks_less_far_only_at_the_table_where_level_4_needs_the_room(seats, depth):
    assert budget_of(3, after(f"tic-tac-void players={seats}")).depth == depth


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_level_5_has_its_full_time_at_any_table(seats):
    assert budget_of(5, after(f"four-in-a-row-void players={seats}")) == Budget(seconds=1.5)


def test_a_long_search_does_not_leave_an_open_three_for_two_rivals_to_block():
    """Seat 4 has c4, d4 and e4. Seats 2 and 3 could stop an end each, if both saw it."""
    moves = "s@a1n s@g1n s@g7s s@c4n s@b1n s@g2n s@f7s s@d4n s@a7n s@a6s s@e1n s@e4n"
    match = after("four-in-a-row-void players=4", moves)
    move = choose_move(match, 5, 0, Meter(Budget(nodes=100_000)))
    assert match.game.write_move(move)[2:4] in ("b4", "f4")


@pytest.mark.parametrize("seats", [2, 3])
def test_a_contest_is_played_from_the_tiles_that_its_start_has_placed(seats):
    start, first_positions = match_named(f"four-in-a-row-void players={seats} s@b1e"), set()

    def player(match, seed):
        first_positions.add(match.keys[0])
        return level_player(1)(match, seed)

    contest(start, player, player, games=seats)
    assert first_positions == {start.keys[0]}
