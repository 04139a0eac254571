"""The searches that estimate, and the guides' judgement that they rest on."""

from functools import reduce

import pytest

from game.ai.alpha_beta import AlphaBeta
from game.ai.analysis import assess, best_lines, prove
from game.ai.budget import Budget, Meter
from game.ai.coach import MISTAKE
from game.ai.guides.catalog import GUIDES
from game.ai.line import Line
from game.ai.memory import SearchMemory
from game.ai.monte_carlo import MonteCarlo
from game.ai.scores import WIN
from game.ai.tactics.four_in_a_row_void import TILE_IN_HAND
from game.ai.tactics.lines import Lines
from game.ai.tactics.rated import best_first
from game.engines.catalog import GAMES
from tests.ai.positions import PLANTED, after, at_random, guide_to

AHEAD = {set_up: position for game in PLANTED.values() for set_up, position in game.get("ahead", {}).items()}


@pytest.mark.parametrize("set_up", AHEAD)
def test_the_seat_that_is_ahead_is_judged_so(set_up):
    for turn, sign in ((1, 1), (2, -1)):
        match = after(set_up, start=f"{AHEAD[set_up]} turn={turn}")
        guide = guide_to(match)
        assert guide.lead(match.state, 0) == -guide.lead(match.state, 1) > 0
        assert 0 < sign * guide.evaluate(match.state) < 5000
        assert guide.chances(match.state)[0] > 0.5


def test_every_guide_has_a_lead_to_judge():
    assert {set_up.split()[0] for set_up in AHEAD} == set(GUIDES)


def minimax(guide, state, depth, alpha=-WIN, beta=WIN):
    """With the textbook's cut-offs, but no table."""
    if not depth:
        return guide.evaluate(state)
    moves = best_first(guide.candidates(state))
    assert len(moves) > 1, "the search looks further down forced lines"
    for move in moves:
        alpha = max(alpha, -minimax(guide, guide.game.play(state, move), depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def test_alpha_beta_scores_as_minimax_does():
    """Up to three turns it leaves out no move, and its table holds what each shallower search found."""
    changes_of_mind = 0
    for seed in range(20):
        match, chosen = at_random("void size=6", seed, turns=6), set()
        for depth in (1, 2, 3):
            guide = guide_to(match)
            search = AlphaBeta(guide, match, Meter(Budget(depth=depth)), match.legal.copy(), {}, SearchMemory())
            search.estimate()
            assert search.score == minimax(guide, match.state, depth)
            assert search.score == -minimax(guide, match.game.play(match.state, search.moves[0]), depth - 1)
            chosen.add(search.moves[0])
        changes_of_mind += len(chosen) - 1
    assert changes_of_mind > 5


@pytest.mark.parametrize("seed", range(3))
def test_the_best_few_moves_are_those_that_minimax_ranks_first(seed):
    match = at_random("void size=6", seed, turns=6)
    scores = {move: -minimax(guide_to(match), match.game.play(match.state, move), 2) for move in match.legal}
    lines = best_lines(match, 4, Meter(Budget(depth=3)))
    assert [line.score for line in lines] == sorted(scores.values(), reverse=True)[:4]
    assert len({line.moves[0] for line in lines}) == 4
    for line in lines:
        end = reduce(match.game.play, line.moves, match.state)
        assert (len(line.moves), scores[line.moves[0]]) == (3, line.score)
        assert line.score == -guide_to(match).evaluate(end)


@pytest.mark.parametrize("set_up", [*GAMES, "void players=3"])
def test_every_line_can_be_played(set_up):
    match = at_random(set_up, 1, turns=4)
    lines = best_lines(match, 3, Meter(Budget(nodes=1500)))
    assert len(lines[0].moves) > 1 or set_up == "avoid", "there even one turn takes more nodes"
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    for line in lines:
        played = match.copy()
        for move in line.moves:
            played.play(move)


@pytest.mark.parametrize("set_up", ["void size=4", "void size=4 stock=2"])
def test_a_search_to_the_end_scores_as_the_prover_does(set_up):
    """Here the table is met at every depth, and with every kind of bound."""
    budget = Budget(nodes=50_000, depth=20)
    for seed in range(8):
        game = at_random(set_up, seed)
        match = game.until(max(2, game.turns - 6))
        proof, (line,) = prove(match, 20, Meter(budget)), best_lines(match, 1, Meter(budget))
        assert line.score == (WIN - proof.turns) * (1 if proof.proved_winner == match.seat else -1)


@pytest.mark.parametrize("depth", [1, 2])
def test_a_move_is_scored_on_the_right_side_of_any_window(depth):
    """Outside the window a score is only a bound, which the true one is at or beyond."""
    for seed in range(12):
        match = at_random("void size=6", seed, turns=4 + seed % 2)
        child = match.game.play(match.state, match.legal[0])
        guide = guide_to(match)
        true = -minimax(guide, child, depth)
        for alpha in range(true - 40, true + 40):
            search = AlphaBeta(guide, match, Meter(Budget(nodes=10_000)), match.legal, {}, SearchMemory())
            score = search._after(match.state, child, depth, alpha, alpha + 1, 1)
            assert true <= score <= alpha or alpha < score <= true


def test_a_line_says_how_soon_only_a_decided_game_ends():
    assert [Line((0,), score).turns_to_end for score in (WIN - 3, 4 - WIN, 900)] == [3, 4, None]


def test_four_in_a_row_void_would_spend_a_tile_on_a_three():
    match = after("four-in-a-row-void", "s@a1s s@a5n s@b1s s@e4n s@c1s")

    def worth(lines):
        return lines.worth(*map(lines.tally, match.state.owned))

    assert worth(guide_to(match).tactics.lines) - worth(Lines(match.game, three=0)) == TILE_IN_HAND


@pytest.mark.parametrize(("first", "score"), [("white", WIN - 1), ("black", 1 - WIN)])
def test_a_third_occurrence_is_scored_for_the_seat_that_it_wins_for(first, score):
    """It is the second seat's move that would bring the start back, and Black wins by that."""
    circle = ["a2-a3", "a6-a5", "a3-a2", "a5-a6"] if first == "white" else ["a6-a5", "a2-a3", "a5-a6", "a3-a2"]
    match = after(f"zbg first={first}", " ".join((circle * 2)[:-1]))
    move = match.game.read_move(circle[-1])
    search = AlphaBeta(guide_to(match), match, Meter(Budget(depth=1)), [move], {}, SearchMemory())
    search.estimate()
    assert search.score == score


@pytest.mark.parametrize("set_up", [*GAMES, "four-in-a-row-void size=4 stock=2", "tic-tac-void players=3"])
def test_every_move_that_a_guide_offers_is_legal(set_up):
    game = at_random(set_up, 0, turns=40)
    for match in map(game.until, range(5, game.turns, 3)):
        guide, state = guide_to(match), match.state
        offered = guide.root_candidates(state) + best_first(guide.candidates(state)) + best_first(guide.forcing(state))
        assert guide.candidates(state)
        assert set(offered) <= set(match.legal)


def nodes_to_depth_5(match, memory, seconds):
    meter = Meter(Budget(depth=5, seconds=seconds), clock=lambda: 0.0)
    AlphaBeta(guide_to(match), match, meter, match.legal.copy(), {}, memory).estimate()
    return meter.nodes


def test_only_a_search_by_the_clock_draws_on_the_last_one():
    match, memory = after("swipe", "a1a4 e5e2"), SearchMemory()
    by_work, first = nodes_to_depth_5(match, memory, None), nodes_to_depth_5(match, memory, 1.0)
    assert nodes_to_depth_5(match, memory, 1.0) < first / 2
    assert nodes_to_depth_5(match, memory, None) == by_work


@pytest.mark.parametrize(("set_up", "moves"), [("swipe diagonals=on", ""), ("swipe", "a1a4 e5e2 a4a1 e2e5")])
def test_nothing_is_kept_once_the_rules_or_the_repetitions_have_changed(set_up, moves):
    memory, match = SearchMemory(), after(set_up, moves)
    nodes_to_depth_5(after("swipe"), memory, 1.0)
    assert nodes_to_depth_5(match, memory, 1.0) == nodes_to_depth_5(match, SearchMemory(), 1.0)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("set_up", "moves", "good", "bad"),
    [
        ("four-in-a-row-void players=3", "s@c3n s@a1n s@f6s", "s@d3n", "s@a6s"),
        ("tic-tac-void players=3", "s@b3e s@a1n s@f6s", "s@c3e", "d@c3nw"),
    ],
)
def test_the_tree_search_spends_its_time_on_the_better_move_and_plays_it(set_up, moves, good, bad, order):
    match = after(set_up, moves)

    def searched(texts):
        choice = [match.game.read_move(text) for text in texts]
        search = MonteCarlo(guide_to(match), match, Meter(Budget(nodes=1000)), choice, seed=0)
        search.estimate()
        return match.game.write_move(search.moves[0]), search.shares()[match.seat]

    (chosen, share), (_, if_good), (_, if_bad) = searched([good, bad][::order]), searched([good]), searched([bad])
    assert chosen == good
    assert share > (if_good + if_bad) / 2 > if_bad


def test_no_early_move_of_avoid_is_blamed_on_a_guess():
    shares = [assess(at_random("avoid", seed, 4), Meter(Budget(nodes=8000))).shares[0] for seed in range(6)]
    assert len(set(shares)) > 1 and all(abs(share - 0.5) < MISTAKE / 2 for share in shares)
