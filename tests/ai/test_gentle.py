"""Level 1 can be beaten by a novice, and does nothing absurd. The checks here use the rules alone."""

import pytest

from game.ai.levels import choose_move
from game.engines.catalog import GAMES
from scripts.benchmarks.novice import against_a_novice
from tests.ai.positions import after, game_of
from tests.ai.reason_checks import ends_game_of, played, with_turn


def wins_at_once(match, move):
    outcome = played(match, move).outcome
    return outcome is not None and outcome.winners == (match.seat,)


def absurdity(match, move):
    game, seat, then = match.game, match.seat, played(match, move)
    if then.outcome:
        return "ends the game as a loser" if then.outcome.winners and seat not in then.outcome.winners else None
    own = [turn for turn in range(match.turns) if match.states[turn].seat == seat]
    if own:
        there, back = game.events(match.states[own[-1]], match.moves[own[-1]])[0], game.events(match.state, move)
        if [(event.target, event.origin) for event in back] == [(there.origin, there.target)]:
            return "takes back its last move"
    wins = set() if then.seat == seat else ends_game_of(game, then.state, seat)
    if wins and wins - ends_game_of(game, with_turn(game, match.state, then.seat), seat):
        return "hands over a win"
    return None


def check_game(set_up, seed):
    game = against_a_novice(game_of(set_up), seed)
    for turn, move in enumerate(game.match.moves):
        position = game.match.until(turn)
        if position.seat != game.novice and not wins_at_once(position, move):
            assert not any(wins_at_once(position, other) for other in position.legal), (seed, turn)
            if fault := absurdity(position, move):
                assert all(absurdity(position, other) for other in position.legal), (seed, turn, fault)


@pytest.mark.parametrize(("set_up", "seed"), [("kairai", 1), ("kairai", 2), ("void", 0), ("void", 1), ("void", 2)])
def test_it_does_nothing_absurd(set_up, seed):
    check_game(set_up, seed)


@pytest.mark.slow
@pytest.mark.parametrize("set_up", [*GAMES, "void players=3", "four-in-a-row-void players=3"])
def test_it_does_nothing_absurd_in_any_game(set_up):
    for seed in range(4):
        check_game(set_up, seed)


def test_it_never_leaves_a_piece_for_the_other_leader_to_stop_against():
    match = after("swipe", start="2s2s2l2s./...../...../1s..2s./.1s1l1s1s")
    assert absurdity(match, match.game.read_move("a2c2")) == "hands over a win"
    assert "a2c2" not in {match.game.write_move(choose_move(match, 1, seed)) for seed in range(60)}


@pytest.mark.slow
@pytest.mark.parametrize(("set_up", "count"), [("kairai", 100), ("swipe", 60), ("void", 100)])
def test_a_novice_often_wins_and_is_hardly_ever_beaten_quickly(set_up, count):
    games = [against_a_novice(game_of(set_up), 5000 + seed) for seed in range(count)]
    assert sum(game.winners == (game.novice,) for game in games) >= 0.4 * count
    # So few games cannot show the 3% that `scripts.benchmarks.novice` measures.
    assert sum(game.is_lost_quickly for game in games) <= 0.06 * count
