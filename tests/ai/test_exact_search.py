"""The exact mode against brute force, which knows only `Match`."""

from copy import deepcopy
from random import Random
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.analysis import prove
from game.ai.budget import Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.ai.prover import Prover
from game.ai.stalling import StallHistory
from game.ai.tactics.base import NOBODY
from game.ai.tactics.rated import best_first
from game.engines.catalog import build_game
from game.engines.grid import bits_of
from game.engines.options import Recipe
from game.engines.sliding import CENTRE, arranged
from game.engines.tiles import TileState
from game.match import Match
from tests.ai.positions import after, at_random, game_of, guide_to

# Each set-up, and the turns that brute force can manage in it.
SET_UPS = {
    "swipe": 5,
    "swipe diagonals=on": 4,
    "kairai": 3,
    "kairai lord-diagonals=off charges=1": 3,
    "void size=4": 5,
    "void size=4 players=3": 4,
    "tic-tac-void size=4": 4,
    "tic-tac-void size=5 players=3 stock=2": 3,
    "avoid size=4": 3,
    "avoid size=4 players=3 stock=1": 3,
    "four-in-a-row-void size=4 stock=2": 2,
    "four-in-a-row-void size=4": 2,
    "zbg": 2,
    "void size=4 stock=3,0,2": 5,
    "tic-tac-void size=4 stock=0,2,3": 4,
    "avoid size=4 stock=0,1,2": 3,
    "four-in-a-row-void size=4 stock=4,0,1": 2,
}
ONE_SINGLE_ARROW = 1
"""As a state's `hands`."""


def near_the_end(set_up: str, seed: int, most_back: int) -> Match[Any]:
    dice, match = Random(seed), Match(game_of(set_up))
    while not match.outcome:
        match.play(dice.choice(match.legal))
    return match.until(max(0, match.turns - dice.randint(1, most_back)))


def forces_win(match: Match[Any], hero: int, turns: int) -> bool:
    if match.outcome or not turns:
        return match.outcome is not None and match.outcome.winners == (hero,)
    attacking = match.seat == hero
    for move in match.legal:
        match.play(move)
        wins = forces_win(match, hero, turns - 1)
        match.undo()
        if wins == attacking:
            return attacking
    return not attacking


def check_against_brute_force(match: Match[Any], turns: int) -> None:
    seats = range(match.game.seats)
    wins = ((seat, length) for length in range(1, turns + 1) for seat in seats if forces_win(match, seat, length))
    winner, length = next(wins, (None, None))
    proof = prove(match, turns)
    assert (proof.proved_winner, proof.turns) == (winner, length)
    mover = match.seat
    assert proof.move is not None
    match.play(proof.move)
    if winner is not None and length is not None:
        assert forces_win(match, winner, length - 1)
        assert length < 2 or not forces_win(match, winner, length - 2)
    elif len(seats) == 2:
        assert not forces_win(match, 1 - mover, turns - 1)


@pytest.mark.parametrize("set_up", SET_UPS)
@settings(max_examples=4, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6))
def test_proofs_agree_with_brute_force(set_up: str, seed: int) -> None:
    check_against_brute_force(near_the_end(set_up, seed, SET_UPS[set_up] + 1), SET_UPS[set_up])


@pytest.mark.slow
@pytest.mark.parametrize("set_up", SET_UPS)
@settings(max_examples=25, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6))
def test_many_proofs_agree_with_brute_force(set_up: str, seed: int) -> None:
    check_against_brute_force(near_the_end(set_up, seed + 10**6, SET_UPS[set_up] + 3), SET_UPS[set_up])


@pytest.mark.parametrize("set_up", ["swipe", "swipe diagonals=on", "kairai", "kairai lord-diagonals=off"])
def test_the_sliding_shortcuts_drop_no_quick_win(set_up: str) -> None:
    """Guides skip moves without playing them; crowded boards, where a seat runs out of moves, are the risk."""
    game, dice = game_of(set_up), Random(1)
    corner = sorted(set(range(25)) - {CENTRE}, key=lambda square: square // 5 + square % 5)
    for _ in range(60):
        # The seat not to move is packed into a corner, and hemmed in.
        packed = dice.sample(corner[: dice.randint(5, 8)], 5)
        others = dice.sample([square for square in corner[: dice.randint(11, 24)] if square not in packed], 5)
        uses = game.start().specials & dice.getrandbits(10)
        match = Match(game, arranged(0, others + packed, uses))
        if not match.outcome:
            check_against_brute_force(match, 3)


@pytest.mark.parametrize("lengths", [(9, 7, 5), (5, 7, 9), (9, 5, 7)])
def test_what_was_proved_for_one_length_is_not_taken_for_another(lengths: tuple[int, ...]) -> None:
    match = after("swipe diagonals=on")
    prover = Prover(guide_to(match).tactics, StallHistory(match), Meter(Budget(depth=9)), attacker=0)
    for turns in lengths:
        assert prover.wins_after(match.state, match.game.read_move("c1c4"), turns) == (turns >= 7)


def shuffled_about(set_up: str, seed: int, turns: int) -> Match[Any]:
    """A game of just so many turns, or fewer if it cannot go on, that likes going back to where it has been."""
    dice, match = Random(seed), Match(game_of(set_up))
    while match.turns < turns:
        moves = dice.sample(match.legal, len(match.legal))
        if turns - match.turns < 12:
            moves.sort(key=lambda move: match.game.key(match.game.play(match.state, move)) not in match.keys)
        for move in moves:
            match.play(move)
            if not match.outcome:
                break
            match.undo()
        else:
            break
    return match


@pytest.mark.parametrize("set_up", ["swipe diagonals=on", "kairai", "four-in-a-row-void size=4 stock=2", "zbg"])
@pytest.mark.parametrize("turns", [20, 298, 299])
def test_proofs_agree_with_brute_force_where_the_game_may_stall(set_up: str, turns: int) -> None:
    for seed in range(2):
        check_against_brute_force(shuffled_about(set_up, seed, turns), 2 if set_up == "zbg" else 3)


def test_a_repeated_position_hardly_slows_a_proof() -> None:
    meters = [Meter(Budget(depth=7)), Meter(Budget(depth=7))]
    for moves, meter in zip(["", "a1a4 e5e2 a4a1 e2e5"], meters, strict=True):
        assert prove(after("swipe diagonals=on", moves), 7, meter).turns == 7
    assert meters[1].nodes < 1.2 * meters[0].nodes


@pytest.mark.parametrize("set_up", ["swipe diagonals=on", "kairai"])
def test_a_third_occurrence_saves_a_seat_that_cannot_parry(set_up: str) -> None:
    """Tactics leave out every move but one in a lost position, so the search must find this one itself."""
    saved = 0
    for seed in range(30):
        game = at_random(set_up, seed)
        match = game.until(max(2, game.turns - 3))
        proof = prove(match, 3)
        if proof.turns == 3:
            lost = match.game.play(match.state, proof.move)
            match.states[:2] = [match.game.play(lost, match.game.moves(lost)[-1])] * 2
            match.keys[:2] = map(match.game.key, match.states[:2])
            saved += prove(match, 3).move != proof.move or prove(match, 3).turns is None
            check_against_brute_force(match, 3)
    assert saved


def test_a_seat_with_the_most_threes_wins_by_repeating_a_new_position() -> None:
    """Seat 2 is stuck, but blocks every four. Any other way of ending the game takes seat 1 longer."""
    match = after("four-in-a-row-void size=4 stock=2", "c1c2s", start="2sn.2dn2sn/.2dn../...2ke/1sne1kn1sn2ks")
    for turns in (3, 2, 1):
        proof = prove(match, 3)
        assert (proof.proved_winner, proof.turns) == (0, turns)
        match.play(proof.move)
    assert (match.outcome.winners, match.occurrences) == ((0,), 3)


@pytest.mark.parametrize(
    ("moves", "turns"), [("b2-d2 b6-d6 d2-b2 d6-b6", 4), pytest.param("b2-d2 b6-d6 d2-b2", 5, marks=pytest.mark.slow)]
)
def test_black_wins_by_forcing_a_new_repetition(moves: str, turns: int) -> None:
    """Each side has one Zoid that can move, and that only two squares sideways."""
    roster = deepcopy(game_of("zbg").recipe.roster)
    for squad in ("kingdom", "empire"):
        roster[squad]["a"]["range"] = [".....", ".....", "1.@.1", ".....", "....."]
    game = build_game(Recipe("zbg", {}, roster))
    match = Match(game, game.read_position("...2o./.2a.../...../...../...../.1a.../.1o... wolves=0,8"))
    match.play_texts(moves.split())
    proof = prove(match, 5)
    assert (proof.proved_winner, proof.turns) == (1, turns)
    match.play(proof.move)
    assert prove(match, 5).turns == turns - 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_longer_proofs_agree_with_brute_force_where_few_tiles_can_move(seed: int) -> None:
    dice, game = Random(seed), game_of("four-in-a-row-void size=4 stock=2")
    while True:
        match = at_random("four-in-a-row-void size=4 stock=2", dice.getrandbits(30), dice.randint(12, 20))
        if 0 < len(match.legal) <= 8 and all(len(game.moves(game.play(match.state, m))) <= 8 for m in match.legal):
            break
    check_against_brute_force(match, 5)


@pytest.mark.parametrize("set_up", ["void size=4", "tic-tac-void size=4", "avoid size=4", "void size=4 players=3"])
def test_solving_outright_agrees_with_brute_force(set_up: str) -> None:
    for seed in range(8):
        match = near_the_end(set_up, seed, 4 if "avoid" in set_up else 6)
        winners = [seat for seat in range(match.game.seats) if forces_win(match, seat, 16)]
        search = CombinedSearch(match, Meter(Budget(nodes=10**5)), Random(0))
        search.solver.solve_outright(list(range(match.game.seats)))
        assert [search.solver.winner] == (winners or [NOBODY])
        assert search.solver.drawn == (not winners and match.game.seats == 2)


@pytest.mark.parametrize("set_up", ["tic-tac-void", "tic-tac-void stock=2", "tic-tac-void size=6"])
def test_tic_tac_void_drops_only_moves_that_lose_to_a_four(set_up: str) -> None:
    dropped = 0
    for seed in range(25):
        dice, match = Random(seed), Match(game_of(set_up))
        tactics = guide_to(match).tactics
        while not match.outcome:
            rival, kept = 1 - match.seat, best_first(tactics.defences(match.state, 4))
            assert set(best_first(tactics.defences(match.state, 3))) == set(match.legal)
            for move in set(match.legal) - set(kept):
                dropped += 1
                match.play(move)
                assert forces_win(match, rival, 3)
                match.undo()
            match.play(dice.choice(kept[:4]))
    assert dropped > 20


@pytest.mark.parametrize(
    ("free", "most_spared"), [("", -1), ("a5", 0), ("e5", 0), ("a5 e5", 0), ("a5 a4", 1), ("e5 e4 c4", 2), ("a1", -1)]
)
def test_either_of_two_reserved_fours_needs_room_of_its_own(free: str, most_spared: int) -> None:
    """Seat 1 has a single arrow left and has reserved b5 and d5. Seat 2 has filled all but the `free` squares."""
    match = after("tic-tac-void")
    game, start = match.game, match.state
    own, reserved, room = (bits_of([*map(game.grid.square, it.split())]) for it in ("b2 b3 b4 d2 d3 d4", "b5 d5", free))
    occupied = game.all_squares ^ reserved ^ room
    state = TileState(0, start.tiles, occupied, [own, occupied ^ own], ONE_SINGLE_ARROW, [reserved, 0], 0)
    for spare in range(4):
        assert guide_to(match).tactics.has_four_reserved(state, 0, spare) == (spare <= most_spared)


def test_a_lost_seat_defends_longest_whichever_move_it_would_try_first() -> None:
    tested = 0
    for seed in range(40):
        match = near_the_end("void size=4", seed, 6)
        proof = prove(match, 6)
        if proof.proved_winner == 1 - match.seat and proof.turns and proof.turns > 2:
            for first in match.legal:
                search = CombinedSearch(match, Meter(Budget(depth=6)), Random(0))
                search.solver.preferred = [first]
                search.find_quickest(1.0, [0, 1])
                defended = match.copy()
                defended.play(search.solver.move)
                assert not forces_win(defended, proof.proved_winner, proof.turns - 3)
                tested += 1
    assert tested > 10


@pytest.mark.parametrize(("limit", "winner"), [(0, 0), (5, 0), (4, None)])
def test_a_win_that_would_come_after_a_cups_limit_is_not_proved(limit, winner):
    game = game_of("swipe")
    match = Match(game, game.read_position("1s2l.2s2s/..1s2s./...../..1s../.2s.1l1s"), limit)
    assert prove(match, 5).proved_winner == winner
