from random import Random

import pytest

from game.ai.analysis import Assessment, assess
from game.ai.coach import Coach
from game.ai.thinker import InstantThinker, Ticket
from game.engines.catalog import GAMES
from game.match import Match
from game.storage.games import load_game

# In each, the seat to move can win at once, but makes a move that lets the next seat win.
THROWN_AWAY = [
    ("swipe", {}, ".1s2s.1s/2s.1l../...../..2l2s2s/...1s1s turn=2", "e2e4 c4c3"),
    ("kairai", {}, ".2i1l../.2l.2g./....1g/..1p1s1i/2s...2p turn=2 uses=000,000", "d4d5 c5c3"),
    (
        "void",
        {},
        "1sse1de1dw1dsw2ds/..1ss1kw2sn/1dne1sw1sne2sse2ks/.2ke..2dw/..2snw2sw. turn=2 reserved1=b4 reserved2=c2",
        "k@c2e k@b4s",
    ),
    (
        "tic-tac-void",
        {},
        ".2ds1kw1ss./.1ke1sw1snw./.2ssw.2dnw2ss/2ke1kn..2snw/1sne.... turn=2 reserved1=a4 reserved2=c1,c3",
        "d@c1nw k@a4e",
    ),
    ("avoid", {}, "1ss2sse..2ds/.2sne.1sn2snw/1de..1ds./1dne.1sw2sse./1dne2dn... turn=2", "d@c1ne s@e2s"),
    (
        "four-in-a-row-void",
        {},
        "2ssw.2dn2ks1ke/2se1ds1ss1se./.2de1sne2dsw2snw/1dn.1dnw2ssw1ss/1ke.... turn=1",
        "d4e4ne d@d4se",
    ),
    (
        "zbg",
        {},
        ".2o.../..1d^2w../....2w/1w...1w/1a.2w../1w^2a.2b../...2w^1o. turn=1 counts=1323,3113 wolves=0,1",
        "a3-a4 d1xd1",
    ),
    (
        "avoid",
        {"players": "3"},
        "..1dw1de../3ds2sn3ks.1sn3sn/1se.1dse2ks1ssw./..1se..3dnw/.3sw.2kw.3ss/2dn.2de2de.. turn=2",
        "d@f4n d@e3s",
    ),
    (
        "tic-tac-void",
        {"players": "4"},
        "4sse.3sse3sw2ke2se./.4ks3sne3ss3dw.2ss/4dn.4dw3ke2se2kn2kn/4ds.1ds1sw.../4dne1ke...../.1sse1de..../"
        "1sne.1kn.... turn=3 reserved1=e2 reserved3=f4,f6 reserved4=a2 out=2",
        "k@f4s k@a2n",
    ),
]


class Thinking(InstantThinker):
    """The real analysis at its full budget, unless it is given a script."""

    def __init__(self, script=None):
        self._script = script

    def _ask(self, match, question):
        ticket = Ticket()
        ticket.deliver(self._script(match) if self._script else question.answer(match))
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
    assert [(verdict.winner, verdict.win_in) for verdict in coach.verdicts] == [
        (blunderer, 1),
        (winner, 1),
        (winner, 0),
    ]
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
    assert [(verdict.winner, verdict.win_in) for verdict in verdicts[4:7]] == [(0, 2), (0, 1), (0, 1)]


def _real_from(turn):
    def script(match):
        return assess(match) if match.turns >= turn else Assessment(None, (0.5, 0.5))

    return script


def judged(before, as_played, if_better, played_the_best=False):
    """The first seat's opening move, given its share at each of the three positions that matter."""
    match = played("swipe", "a1a4")
    best = match.game.read_move("a1a4" if played_the_best else "b1b4")
    shares = {(): before, (best,): if_better, tuple(match.moves): as_played}

    def script(position):
        share = shares[tuple(position.moves)]
        return Assessment(position.legal[0] if position.moves else best, (share, 1 - share))

    coach = coached(match, script)
    assert all(verdict.winner is None and not verdict.win_in for verdict in coach.verdicts)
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
    assert [verdict.win_in for verdict in coach.verdicts] == expected
