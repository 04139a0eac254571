"""The coach's second pass, which replaces estimates with proofs."""

import json

import pytest

from game.ai.analysis import Assessment, proved
from game.ai.budget import Budget, Meter
from game.ai.coach import Coach
from game.ai.thinker import BlockingThinker
from game.cli import main
from game.storage.games import load_game
from game.tools.solve import solve
from tests.ai.positions import after
from tests.drivers.random_games import sample_match

UNSOLVED = "avoid stock=3"
"""No book has it."""


class Scripted(BlockingThinker):
    """Thinks every position even, unless `quick` or `long` gives its winner, by the turns played."""

    def __init__(self, match, quick=None, long=None):
        self.match, self.winners, self.settled = match, {"assess": quick or {}, "settle": long or {}}, []

    def _answer(self, match, question):
        if question.kind not in self.winners:
            return question.answer(match, max_nodes=50)
        if question.kind == "settle":
            self.settled.append(match.turns)
        other = next(move for move in match.legal if [move] != self.match.moves[match.turns : match.turns + 1])
        winners = self.winners[question.kind]
        if match.turns in winners and match.moves == self.match.moves[: match.turns]:
            return proved(match, other, winners[match.turns])
        return Assessment(other, (0.9, 0.1) if match.game.can_stall else (0.5, 0.5))


class Shortsighted(BlockingThinker):
    def _answer(self, match, question):
        return question.answer(match, max_nodes=200_000 if question.kind == "settle" else 30)


def coached(match, thinker, stored=()):
    coach = Coach(match, thinker, stored)
    while not coach.finished:
        coach.update()
    return coach


@pytest.mark.parametrize(("game", "seed"), [("void", 1), ("void", 2), ("avoid", 1), ("tic-tac-void", 3)])
def test_between_proofs_a_move_is_marked_exactly_when_it_changes_the_result(game, seed):
    match = sample_match(load_game(game, {"size": "4"}), 99, seed)
    first = max(0, match.turns - 5)
    coach = Coach(match, Shortsighted(), first_turn=first)
    while not coach.finished:
        coach.update()
    winners = {turn: solve(match.until(turn), Meter(Budget()))["winner"] for turn in range(first, match.turns + 1)}
    assert {turn: None if each.drawn else each.winner + 1 for turn, each in coach.verdicts.items()} == winners
    marked = {turn for turn, point in coach.turning_points.items() if not point.hastened}
    assert marked == {turn for turn in range(first, match.turns) if winners[turn] != winners[turn + 1]}
    assert coach.reasons.keys() == coach.turning_points.keys()


def test_the_estimates_come_first_and_a_move_that_they_blamed_is_cleared():
    match = after(UNSOLVED, "s@c3n s@a1e s@e5s")
    thinker = Scripted(match, quick={3: 1}, long={2: 1, 1: 1})
    coach = Coach(match, thinker)
    while 0 not in coach.verdicts:
        coach.update()
    assert list(coach.turning_points) == [2] and coach.verdicts[2].winner is None
    while not coach.finished:
        coach.update()
    assert (coach.turning_points, coach.reasons) == ({}, {})
    assert [coach.verdicts[turn].winner for turn in range(4)] == [None, 1, 1, 1]
    assert thinker.settled == [2, 0]  # Seat 2's own winning move proves turn 1.


def test_it_stops_at_the_first_position_that_it_cannot_prove_and_blames_nobody_there():
    match = after(UNSOLVED, "s@c3n s@a1e s@e5s")
    thinker = Scripted(match, quick={3: 1})
    assert not coached(match, thinker).turning_points and thinker.settled == [2]


def test_a_proved_draw_is_kept_and_losing_it_is_a_blunder():
    match = after(UNSOLVED, "s@c3n s@a1e s@e5s")
    first = coached(match, Scripted(match, quick={3: 1}, long={2: None}))
    for coach in (first, coached(match, Scripted(match), json.loads(json.dumps(first.stored())))):
        assert coach.verdicts[2].drawn and coach.turning_points[2].is_blunder and coach.turning_points[2].is_proved


def test_the_solved_books_are_used():
    match = after("void", "s@c3n")
    verdicts = coached(match, Scripted(match)).verdicts
    assert (verdicts[0].winner, verdicts[1].winner) == (1, 1)


@pytest.mark.parametrize(("long", "marked"), [({}, [2]), ({3: 0}, [])])
def test_a_missed_win_is_marked_however_good_the_rest_looks_unless_it_still_wins(long, marked):
    match = after("kairai", "c1c4 b5a4 e1e4")
    coach = coached(match, Scripted(match, quick={2: 0}, long=long))
    assert [turn for turn in coach.turning_points if turn >= 2] == marked


def test_the_command_prints_a_row_for_each_move(tmp_path, capsys):
    path = tmp_path / "game.toml"
    path.write_text('game = "swipe"\nstart = ".1s2s.1s/2s.1l../...../..2l2s2s/...1s1s turn=2"\nmoves = "e2e4 c4c3"')
    assert not main(["review", str(path), "--json"])
    missed, won = json.loads(capsys.readouterr().out)["turns"]
    assert missed == {
        **{"turn": 1, "seat": 2, "move": "e2e4", "proved": 1, "chances": [1, 0], "mark": "blunder", "better": "c2c3"},
        **{"reason": missed["reason"], "line": ["c2c3"]},
    }
    assert missed["reason"].startswith("Player 2 could have won at once.")
    assert (won["mark"], won["better"], won["reason"], won["line"], won["proved"]) == (None, None, None, [], 1)
    assert not main(["review", str(path)]) and "blunder; better is c2c3." in capsys.readouterr().out
    path.write_text('game = "swipe"\nmoves = "a1a2"')
    assert main(["review", str(path)]) == 1 and "'a1a2' is illegal" in capsys.readouterr().err
