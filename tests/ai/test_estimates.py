"""The searches that estimate, and the guides' judgement that they rest on."""

from random import Random

import pytest

from game.ai.alpha_beta import AlphaBeta
from game.ai.budget import Budget, Meter
from game.ai.monte_carlo import MonteCarlo
from game.engines.catalog import GAMES
from tests.ai.positions import after, at_random, guide_to

# Seat 1 is ahead: nearer the centre, with more room or more kinds of tile, or by several pieces. Nothing is threatened.
AHEAD = {
    "swipe": "2s2s2s2s2l/...../.1l.../.1s.1s./1s...1s",
    "swipe diagonals=on": "2s2s2s2s2l/...../.1l.../1s..1s./1s...1s",
    "kairai": "2p2s2i2g2l/...../.1l.../1p..1g./1s...1i",
    "void": "...../...../1de..../...../.2sw... reserved1=c3 reserved2=a1",
    "tic-tac-void": "...../...../.1se.../...../.2sw... reserved1=c3 reserved2=a1",
    "avoid size=6 stock=2": "2se.2se.../....../....../....../....../1se..1de..",
    "four-in-a-row-void": "2sn...2sn/..1sn../.1sn1sn../...../2sn....",
    "zbg": ".2o2a2o./2w2w..2w/...../...../..1b../1w1w.1w1w/1c1o1a1o1d wolves=1,0",
}


@pytest.mark.parametrize("set_up", AHEAD)
def test_the_seat_that_is_ahead_is_judged_so(set_up):
    for turn, sign in ((1, 1), (2, -1)):
        match = after(set_up, start=f"{AHEAD[set_up]} turn={turn}")
        guide = guide_to(match)
        assert guide.lead(match.state, 0) == -guide.lead(match.state, 1) > 0
        assert 0 < sign * guide.evaluate(match.state) < 5000
        assert guide.chances(match.state)[0] > 0.5


def test_every_game_has_a_lead_to_judge():
    assert {set_up.split()[0] for set_up in AHEAD} == set(GAMES)


def minimax(guide, state, depth):
    if not depth:
        return guide.evaluate(state)
    moves = guide.game.moves(state)
    assert len(moves) > 1, "the search looks further down forced lines"
    return max(-minimax(guide, guide.game.play(state, move), depth - 1) for move in moves)


@pytest.mark.parametrize("seed", range(4))
def test_alpha_beta_scores_as_minimax_does_at_each_depth(seed):
    """Up to three turns it leaves out no move, and the table holds what each shallower search found."""
    match = at_random("void size=5 stock=6", seed, turns=4)
    for depth in (1, 2, 3):
        guide = guide_to(match)
        search = AlphaBeta(guide, match, Meter(Budget(depth=depth)), match.legal.copy(), {})
        search.estimate()
        assert search.score == minimax(guide, match.state, depth)
        assert search.score == -minimax(guide, match.game.play(match.state, search.moves[0]), depth - 1)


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
        search = MonteCarlo(guide_to(match), match, Meter(Budget(nodes=1000)), choice, Random(0))
        search.estimate()
        return match.game.write_move(search.moves[0]), search.shares()[match.seat]

    (chosen, share), (_, if_good), (_, if_bad) = searched([good, bad][::order]), searched([good]), searched([bad])
    assert chosen == good
    assert share > (if_good + if_bad) / 2 > if_bad
