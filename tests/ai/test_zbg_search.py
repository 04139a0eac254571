"""ZBG's survey, judgement and selective search, and the scripts that fit and test them."""

from functools import partial
from random import Random

import numpy as np
import pytest

from game.ai.analysis import best_lines, prove
from game.ai.budget import Budget, Meter
from game.ai.guides.margins import Margins
from game.ai.guides.zbg import FITTED
from game.ai.guides.zbg_weights import WEIGHTS
from game.ai.scores import POINTS_PER_LOGIT, WIN
from game.ai.selective import late_move_reduction
from game.ai.tactics.rated import best_first
from game.ai.tactics.zbg_survey import Survey
from game.engines.events import Did
from game.engines.vectors import vector
from game.engines.zbg.position import DROP, MELEE, STEP, TOP, ZbgState, split_move
from game.match import Match
from scripts.benchmarks.contest import contest, level_player
from scripts.benchmarks.fit_zbg import SIZE, Sample, TermCounter, fit, random_set_up
from scripts.benchmarks.sprt import sequential_test
from scripts.benchmarks.tune_zbg import FIRST_GUESS, lead_in_pair, tuned
from tests.ai.positions import after, game_of, guide_to

ATTACKS = (Did.DESTROYED, Did.LOST_HEAD)


@pytest.fixture(scope="module")
def positions():
    """From random games that like a fight, with every squad, and some with made-up ranges."""
    dice, found = Random(0), []
    for _ in range(10):
        match = Match(random_set_up(dice, game_of("zbg").recipe.roster))
        while not match.outcome and match.turns < 80:
            found.append(Match(match.game, match.state))
            onto_pieces = [move for move in match.legal if match.state.cells[move & 63]]
            match.play(dice.choice(onto_pieces if onto_pieces and dice.random() < 0.3 else match.legal))
    return found[::4]


def winning_moves(game, state):
    return {move for move in game.moves(state) if game.play(state, move).lives(1 - state.seat) < 2}


def test_summaries_kept_move_by_move_equal_those_made_afresh(positions):
    for match in positions:
        kept = match.state
        fresh = ZbgState(kept.seat, kept.cells[:], kept.counts, kept.wolves, kept.lost_heads)
        for name in ("occupied", "second", "stacked", "joined", "life_counts", "hashed"):
            assert getattr(kept, name) == getattr(fresh, name)


def test_a_survey_that_has_seen_other_positions_finds_what_a_new_one_does(positions):
    def findings(survey, state):
        survey.look_at(state)
        names = ("rallied", "zoids", "majors", "exposed", "covered", "covered_twice", "covered_by_wolves", "strikers")
        armies = [getattr(army, name) for army in (survey.mover, survey.waiter) for name in names]
        return armies, [survey.reach_bits[square] for square, cell in enumerate(state.cells) if cell]

    for match in positions:
        used = Survey(match.game.ranges)
        for move in match.legal:
            for state in (match.state, match.game.play(match.state, move)):
                assert findings(used, state) == findings(Survey(match.game.ranges), state)


def test_the_survey_sees_the_attacks_that_the_rules_allow(positions):
    for match in positions:
        game, state, survey = match.game, match.state, guide_to(match).tactics.survey
        survey.look_at(state)
        hits = shots = 0
        for move in match.legal:
            first, *_ = game.events(state, move)
            hits |= (first.did in (*ATTACKS, Did.SHOT)) << max(first.target, 0)
            shots |= (first.did is Did.SHOT) << max(first.target, 0)
        assert (survey.mover.hits, survey.mover.shots) == (hits, shots)


def test_a_win_at_once_is_claimed_only_if_there_is_one_and_the_prover_is_offered_it(positions):
    claimed = 0
    for match in positions:
        guide, wins = guide_to(match), winning_moves(match.game, match.state)
        assert wins <= set(best_first(guide.tactics.attacks(match.state, 1))) <= set(match.legal)
        if match.state.lives(1 - match.seat) == 2:
            assert (guide.evaluate(match.state) == WIN - 1) == bool(wins)
            claimed += bool(wins)
    assert claimed > 3


def test_no_parry_is_passed_over(positions):
    threatened = [match for match in positions if guide_to(match).is_threatened(match.state)]
    assert len(threatened) > 3
    for match in threatened:
        guide = guide_to(match)
        for move in set(match.legal) - set(guide.unordered_candidates(match.state)):
            assert winning_moves(match.game, match.game.play(match.state, move))


def test_both_armies_are_judged_alike_but_for_blacks_edge():
    """The same opening with the colours exchanged, and so turned half a circle."""
    as_white = after("zbg white=kingdom black=empire first=white", "c2-c4 e6-e5 a2-b2")
    as_black = after("zbg white=empire black=kingdom first=black", "c6-c4 a2-a3 e6-d6")
    white, black = (guide_to(match).evaluate(match.state) for match in (as_white, as_black))
    assert white - black == 2 * WEIGHTS["black"][0]


@pytest.mark.parametrize(
    ("moves", "better", "worse"),
    [("c2-c4 a6-a5 a2-a3 d6-d5", "c4xc6", "a3-a4"), ("c2-c4 b6-b5 a2-a3 d6-d5", "e2-e3", "c4-c5")],
    ids=["taking a major", "not walking into range"],
)
def test_a_moves_gain_is_guessed_sensibly(moves, better, worse):
    match = after("zbg", moves)
    gains = guide_to(match).gains(match.state, vector([match.game.read_move(move) for move in (better, worse)]))
    assert gains[0] >= 0 > gains[1]


def test_the_fit_counts_the_very_terms_that_the_judge_adds(positions):
    assert len(FITTED) == SIZE
    for match in positions:
        if (score := guide_to(match).evaluate(match.state)) != WIN - 1:
            counts = TermCounter(match.game).counts(match.state)
            assert score == counts @ np.array(FITTED)


def test_the_fit_finds_the_weights_behind_its_labels():
    counts = np.random.default_rng(0).integers(-1, 2, (3000, SIZE))
    weights = np.arange(SIZE) % 41 - 20
    labels = 1 / (1 + np.exp(-counts @ weights / POINTS_PER_LOGIT))
    found = fit([Sample(row, label) for row, label in zip(counts, labels, strict=True)])
    assert np.abs(found - weights).max() <= 4


def test_the_wins_that_the_selective_search_sees_are_real(positions):
    seen = 0
    for match in [match for match in positions if match.state.lives(1 - match.seat) == 2]:
        (line,) = best_lines(match, 1, Meter(Budget(nodes=150)))
        if line.score == WIN - 3:
            won = match.copy()
            won.play(line.moves[0])
            assert prove(won, 2).proved_winner == match.seat
            seen += 1
    assert seen >= 2


def test_only_late_quiet_moves_are_searched_less_deeply_and_never_to_no_depth():
    reduction = partial(late_move_reduction, Margins(strike=100))
    assert [reduction(tried, 8, 0, False) for tried in (0, 1, 2, 20)] == [0, 0, 1, 3]
    assert [reduction(20, depth, 0, False) for depth in (1, 2, 3, 4)] == [0, 0, 1, 2]
    assert [reduction(20, 8, gain, False) for gain in (-99, 99, 100, 101)] == [4, 2, 0, 0]
    assert reduction(20, 8, 0, True) == 2
    assert late_move_reduction(Margins(reduction_percent=50), 20, 8, 0, False) == 2


def test_a_moves_placement_is_what_it_adds_to_the_material_where_it_does_nothing_else(positions):
    seen = set()
    for match in positions:
        guide, state = guide_to(match), match.state
        for move, placement in zip(match.legal, guide.placements(state, vector(match.legal)), strict=True):
            action, origin, target, _ = split_move(move)
            is_plain_step = action == STEP and state.cells[origin] <= TOP and not state.cells[target]
            if is_plain_step or action == DROP:
                gained = guide.lead(match.game.play(state, move), state.seat) - guide.lead(state, state.seat)
                assert placement == gained
                seen.add((action, gained))
            elif action > MELEE:
                assert placement == 0
    assert len(seen) > 50
    assert {action for action, _ in seen} == {STEP, DROP}


def test_tuning_moves_the_margins_that_matter_to_their_best_and_leaves_the_others_near_their_first_guess():
    def loss(margins):
        return ((margins.futility - 150) / 200) ** 2 + ((margins.strike - 40) / 150) ** 2

    found = tuned(lambda _, first, second: loss(second) - loss(first), pairs=2000, seed=0)
    assert (found.futility, found.strike, found.merit_bonus) == pytest.approx((150, 40, FIRST_GUESS.merit_bonus), abs=9)


@pytest.mark.slow
def test_a_pair_of_games_is_level_between_equals_and_lost_by_a_search_that_passes_strikes_over():
    blind = Margins(strike=4000, risk_per_turn=-4000, placement_percent=-3000)
    assert lead_in_pair("a pair", FIRST_GUESS, FIRST_GUESS, nodes=200) == 0
    assert sum(lead_in_pair(f"pair {number}", FIRST_GUESS, blind, nodes=200) for number in range(6)) >= 3


def test_a_major_that_can_be_shot_is_attacked_or_else_moved_away():
    drawing = ".2o2a2o./...../...../..2c../...../..1b../.1o1a1o. wolves=4,4"
    (taking,), (fleeing,) = (
        best_lines(after("zbg", start=f"{drawing} turn={turn}"), 1, Meter(Budget(nodes=400))) for turn in (1, 2)
    )
    assert (taking.moves[0] & 63, fleeing.moves[0] >> 6 & 63) == (game_of("zbg").grid.square("c4"),) * 2
    assert taking.score + fleeing.score > 100


@pytest.mark.slow
def test_it_plays_sensibly_with_a_made_up_roster(monkeypatch):
    monkeypatch.setattr("scripts.benchmarks.fit_zbg.MADE_UP_ROSTERS", 1)
    game = random_set_up(Random(1), game_of("zbg").recipe.roster)
    assert contest(Match(game), level_player(3), level_player(1), games=6).mean >= 0.8


@pytest.mark.parametrize(("share", "verdict"), [(0.65, "passed"), (0.45, "failed")])
def test_the_sequential_test_tells_a_gain_from_none(share, verdict):
    dice = Random(0)
    pairs = iter(lambda: [float(dice.random() < share) for _ in range(2)], None)
    found, score = sequential_test(pairs, 0, 20, most_games=5000)
    assert (found, len(score.points) > 50) == (verdict, True)
    assert sequential_test(pairs, 0, 20, most_games=10)[0] == "undecided"
