import json
import math
from random import Random

import pytest

from game.ai.analysis import Assessment, assess
from game.ai.coach import Coach, TurningPoint, Verdict
from game.ai.thinker import Ticket
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game
from scripts.benchmarks.reasons import LimitedThinker, seeded_game
from tests.ai.positions import PLANTED
from tests.drivers.instant_thinker import InstantThinker

THROWN_AWAY = [
    (game, blunder.get("options", {}), blunder["position"], blunder["moves"])
    for game, planted in PLANTED.items()
    for blunder in planted["blunders"]
]


class Thinking(InstantThinker):
    """The real analysis at its full budget, unless it is given a script."""

    def __init__(self, script=None):
        self._script = script

    def _ask(self, match, question):
        ticket = Ticket()
        if not self._script:
            ticket.deliver(question.answer(match))
        else:
            ticket.deliver(self._script(match) if question.kind == "assess" else question.answer(match, max_nodes=50))
        return ticket


def played(game, moves, position="", **options):
    rules = load_game(game, options)
    match = Match(rules, rules.read_position(position) if position else None)
    match.play_texts(moves.split())
    return match


def coached(match, script=None):
    coach = Coach(match, Thinking(script))
    while not coach.finished:
        coach.update()
    return coach


def test_every_game_has_a_planted_blunder():
    assert {game for game, *_ in THROWN_AWAY} == set(GAMES)


@pytest.mark.parametrize(("game", "options", "position", "moves"), THROWN_AWAY, ids=[case[0] for case in THROWN_AWAY])
def test_the_real_analysis_finds_a_planted_blunder(game, options, position, moves):
    match = played(game, moves, position, **options)
    coach, blunderer, winner = coached(match), match.states[0].seat, match.states[1].seat
    assert list(coach.turning_points) == [0]
    assert coach.turning_points[0].is_blunder
    proved = {turn: (verdict.winner, verdict.win_in) for turn, verdict in coach.verdicts.items()}
    assert proved == {0: (blunderer, 1), 1: (winner, 1), 2: (winner, 0)}
    assert coach.reasons[0].kind == "misses-win"
    instead = match.until(0)
    instead.play(coach.turning_points[0].better)
    assert instead.outcome.winners == (blunderer,)


def _lost_by_one_move(rules):
    """The last four turns of a random game, whose loser stood well until the last move but one."""
    dice = Random(2)
    while True:
        match = Match(rules)
        while match.legal:
            match.play(dice.choice(sorted(match.legal)))
        if match.turns < 4 or match.outcome.winners != (match.states[-2].seat,):
            continue
        ending = Match(rules, match.states[-5])
        ending.play_texts(match.move_texts()[-4:])
        choice = ending.until(2)
        if ending.outcome and choice.seat not in ending.outcome.winners and assess(choice).shares[choice.seat] > 0.5:
            return ending


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_real_analysis_finds_the_losing_move_of_a_random_game(game):
    assert coached(_lost_by_one_move(load_game(game))).turning_points[2].is_blunder


def test_a_forced_win_counts_only_the_winners_moves():
    # The first seat's third tile points at the fourth square, which nobody else may then take.
    match = played("tic-tac-void", "s@a1e s@a5e s@b1e s@b5e s@c1e s@c5s s@d1n")
    verdicts = coached(match, _real_from(4)).verdicts
    assert [(verdicts[turn].winner, verdicts[turn].win_in) for turn in (4, 5, 6)] == [(0, 2), (0, 1), (0, 1)]


def _real_from(turn):
    def script(match):
        return assess(match) if match.turns >= turn else Assessment(None, (0.5, 0.5))

    return script


def judged(before, as_played, if_better, played_the_best=False):
    """The first seat's opening move, given its share at each of the three positions that matter."""
    match = played("kairai", "a1a4")
    best = match.game.read_move("a1a4" if played_the_best else "b1b4")
    shares = {(): before, (best,): if_better, tuple(match.moves): as_played}

    def script(position):
        share = shares[tuple(position.moves)]
        return Assessment(position.legal[0] if position.moves else best, (share, 1 - share))

    coach = coached(match, script)
    assert all(verdict.winner is None and not verdict.win_in for verdict in coach.verdicts.values())
    return coach.turning_points.get(0)


def test_the_size_of_the_fall_makes_a_mistake_or_a_blunder():
    assert judged(0.5, 0.4, 0.5) is None
    assert not judged(0.5, 0.3, 0.5).is_blunder
    assert judged(0.5, 0.1, 0.5).is_blunder


def test_the_coachs_own_choice_is_never_blamed():
    assert judged(0.5, 0.1, 0.1, played_the_best=True) is None


def test_a_move_is_not_blamed_when_the_better_one_turns_out_as_badly():
    assert judged(0.5, 0.1, 0.15) is None


@pytest.mark.parametrize(("turns", "expected"), [((5, 4), [3, 2]), ((None, None), [0, 0])])
def test_a_number_is_given_only_for_a_proof_of_known_length(turns, expected):
    coach = coached(played("swipe", "a1a4"), lambda match: Assessment(match.legal[0], (1, 0), 0, turns[match.turns]))
    assert [coach.verdicts[turn].win_in for turn in (0, 1)] == expected


def test_the_end_of_the_game_is_judged_first():
    match = seeded_game("swipe", 0)
    coach = Coach(match, LimitedThinker(300))
    for _ in range(3):
        coach.update()
    assert match.turns - 1 in coach.verdicts and 0 not in coach.verdicts and not coach.has_judged(0)


def hastening(turns_as_played, turns_if_better):
    """Seat 1's opening move in a game that seat 2 is proved to win."""
    match = played("swipe", "a1a4")
    best = match.game.read_move("b1b4")
    turns = {(): turns_if_better and turns_if_better + 1, (best,): turns_if_better, tuple(match.moves): turns_as_played}

    def script(position):
        return Assessment(position.legal[0] if position.moves else best, (0, 1), 1, turns[tuple(position.moves)])

    return coached(match, script).turning_points.get(0)


def test_the_move_that_makes_a_loss_quick_is_marked():
    assert hastening(1, 7).hastened and hastening(3, None).hastened
    assert hastening(3, 3) is None and hastening(7, 11) is None


@pytest.mark.parametrize("game", ["kairai", "tic-tac-void"])
def test_stored_work_is_taken_up_without_asking_again(game):
    match = seeded_game(game, 1)
    first = Coach(match, LimitedThinker(300))
    while not first.finished:
        first.update()
    second = Coach(match, None, json.loads(json.dumps(first.stored())))
    assert second.progress == 1
    assert second.verdicts == first.verdicts
    second._thinker = LimitedThinker(0)  # Only what could not be proved is asked again.
    while not second.finished:
        second.update()
    assert (second.verdicts, second.turning_points) == (first.verdicts, first.turning_points)


@pytest.mark.parametrize(
    "damage",
    [
        {"best": "a1a1"},
        {"best": 3},
        {"shares": [1]},
        {"shares": [math.nan] * 2},
        {"winner": 2},
        {"turns": "x"},
        {"turn": 0},
        {"turn": "one"},
        {"then": "zz"},
        {"check": 0},
    ],
)
def test_a_damaged_row_is_assessed_again(damage):
    match = played("swipe", "a1a4")
    rows = coached(match, lambda position: Assessment(position.legal[0], (0.5, 0.5))).stored()
    assert Coach(match, None, rows).progress == 1
    assert Coach(match, None, [rows[0] | damage, *rows[1:]]).progress == 0


def test_another_games_stored_work_is_not_used():
    rows = coached(played("swipe", "a1a4"), lambda position: Assessment(position.legal[0], (0.5, 0.5))).stored()
    assert Coach(played("swipe", "e1e4"), None, rows).progress == 0


def test_the_deciding_move_of_a_resigned_game_is_not_a_later_slip_when_it_was_as_good_as_lost():
    match = played("swipe", "a1a4")
    match.resign(0)
    coach = Coach(match, InstantThinker())
    for turn, before, then in ((0, 0.5, 0.2), (2, 0.2, 0.02)):
        coach.turning_points[turn] = TurningPoint(turn, 0, 1, 2, before, then, is_blunder=False)
    assert coach.deciding_point().turn == 0


@pytest.mark.parametrize(("resigns", "proved_from"), [(1, 0), (0, None)])
def test_a_proof_is_told_as_the_story_only_if_its_seat_did_win(resigns, proved_from):
    match = played("swipe", "a1a4 e5e2")
    match.resign(resigns)
    coach = Coach(match, InstantThinker())
    coach.verdicts |= dict.fromkeys(range(3), Verdict((1, 0), winner=0))
    assert coach.proved_from() == proved_from
