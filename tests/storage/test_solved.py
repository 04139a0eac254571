"""The stored solutions, held against the live search."""

from itertools import combinations
from random import Random

import pytest

from game.ai.analysis import prove
from game.ai.budget import Budget, Meter
from game.ai.levels import choose_move
from game.match import Match
from game.storage.games import load_game
from game.storage.presets import fair_starts, is_proved_draw
from game.storage.solved import name_of, recall

SQUARES = [file + rank for rank in "12" for file in "abcde"]
LAYOUTS = [",".join([leader, *rest]) for leader in SQUARES for rest in combinations(sorted({*SQUARES} - {leader}), 4)]
SHORT = 7


def swipe(moves="", **options):
    match = Match(load_game("swipe", options))
    match.play_texts(moves.split())
    return match


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
@pytest.mark.parametrize("diagonals", ["off", "on"])
def test_a_sample_of_layouts_has_the_short_wins_that_the_prover_finds_and_no_others(diagonals, symmetry):
    short_wins = 0
    for layout in Random(1).sample(LAYOUTS, 25):
        match = swipe(layout=layout, diagonals=diagonals, symmetry=symmetry)
        known, proof = recall(match), prove(match, SHORT)
        is_short = known.turns is not None and known.turns <= SHORT
        assert (proof.proved_winner, proof.turns) == ((known.winner, known.turns) if is_short else (None, None)), layout
        if is_short:
            match.play(known.move)
            assert prove(match, known.turns - 1).proved_winner == known.winner
        short_wins += is_short
    assert short_wins


def test_plain_swipe_is_a_draw_after_any_first_move():
    match = swipe()
    assert {recall(swipe(text)).winner for text in map(match.game.write_move, match.legal)} == {None}


def test_swipes_fair_starts_are_proved_draws():
    assert all(is_proved_draw(load_game("swipe", preset.options)) for preset in fair_starts("swipe"))


def test_a_win_is_not_recalled_where_a_repetition_could_end_the_game_first():
    there_and_back = "a1a4 e5e2 a4a1 e2e5"
    assert recall(swipe(there_and_back, diagonals="on")).turns == 7
    assert recall(swipe(f"{there_and_back} a1a4", diagonals="on")) is None


@pytest.mark.parametrize("name", ["void", "avoid"])
def test_level_5_answers_every_first_move_from_the_book(name):
    game = load_game(name)
    for move in Random(1).sample(Match(game).legal, 12):
        match = Match(game)
        match.play(move)
        known, meter = recall(match), Meter(Budget(nodes=1000))
        assert (known.winner, choose_move(match, 5, 0, meter), meter.nodes) == (1, known.move, 0)


@pytest.mark.parametrize(
    "options", [{"stock": "3"}, {"stock": "4,4,3"}, {"stock": "6,6,0"}, {"size": "6"}, {"players": "3", "size": "5"}]
)
@pytest.mark.parametrize("name", ["void", "avoid"])
def test_other_set_ups_are_not_taken_for_the_solved_one(name, options):
    assert recall(Match(load_game(name, options))) is None


def test_three_equal_stocks_are_the_solved_game():
    assert recall(Match(load_game("void", {"stock": "4, 4, 4"}))).winner == 1


def test_avoids_book_has_the_winners_second_move_against_any_defence():
    for seed in range(6):
        match, dice = Match(load_game("avoid")), Random(seed)
        for _round in range(2):
            match.play(dice.choice(match.legal))
            known = recall(match)
            assert known.winner == 1
            match.play(known.move)


def test_a_closed_square_is_named_alike_whoever_closed_it_and_a_reserved_one_is_not():
    def name(game, moves):
        match = Match(load_game(game))
        match.play_texts(moves.split())
        return name_of(match.game, match.state)

    for game, is_alike in (("avoid", True), ("void", False)):
        assert (name(game, "s@a1n s@c2n") == name(game, "s@c2n s@a1n")) == is_alike
