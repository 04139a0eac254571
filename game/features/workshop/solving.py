"""Proving that a position makes a puzzle, and finding the line that solves it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from game.ai.analysis import prove
from game.ai.budget import Budget, BudgetSpentError, Meter
from game.ai.goals import solutions
from game.match import Match
from game.storage.set_ups import read_set_up
from game.words.goal import Goal, survive, win_in

WINS = tuple(map(win_in, range(1, 7)))
DEFENCES = tuple(map(survive, range(1, 4)))
MOST_NODES = 1_500_000
"""For one goal. The game proves a puzzle again while it is being solved, so a longer proof would be felt."""


@dataclass(frozen=True)
class Finding:
    goal: Goal
    solutions: tuple[int, ...] = ()
    """The first move of one way to meet it, and of a second if there is one."""
    settled: bool = True
    """False if the search ran out first."""
    quicker: Goal | None = None
    """A shorter win, if there is one."""
    line: tuple[int, ...] = ()
    """The first solution, against the longest defence."""

    @property
    def holds(self) -> bool:
        return self.settled and bool(self.solutions)


def goals_for(match: Match[Any]) -> tuple[Goal, ...]:
    return WINS + DEFENCES if match.game.seats == 2 else WINS


def _meter(goal: Goal) -> Meter:
    return Meter(Budget(nodes=MOST_NODES, depth=goal.turns))


def _tried(match: Match[Any], goal: Goal) -> Finding:
    try:
        return Finding(goal, tuple(islice(solutions(match, goal, _meter(goal)), 2)))
    except BudgetSpentError:
        return Finding(goal, settled=False)


def _quickest_win(match: Match[Any], most_moves: int) -> Finding:
    """Or else the last that was tried."""
    for goal in map(win_in, range(1, most_moves + 1)):
        if (finding := _tried(match, goal)).holds or not finding.settled:
            break
    return finding


def _line(match: Match[Any], goal: Goal, first: int) -> tuple[int, ...]:
    line = match.copy()
    line.play(first)
    turns = 0 if goal.defends else match.game.seats * (goal.moves - 1)
    while not line.outcome and turns:
        move = prove(line, turns).move
        assert move is not None
        line.play(move)
        turns -= 1
    return tuple(line.moves[match.turns :])


def examine(match: Match[Any], goal: Goal) -> Finding:
    finding = _tried(match, goal)
    if not finding.holds:
        return finding
    if not goal.defends and (quickest := _quickest_win(match, goal.moves)).holds and quickest.goal != goal:
        return replace(finding, quicker=quickest.goal, line=_line(match, quickest.goal, quickest.solutions[0]))
    return replace(finding, line=_line(match, goal, finding.solutions[0]))


def best_goal(match: Match[Any]) -> Goal:
    """The quickest win; or else the shortest defence that only one move makes; or else the last win that was tried."""
    win = _quickest_win(match, WINS[-1].moves)
    defences = (goal for goal in goals_for(match) if goal.defends and len(_tried(match, goal).solutions) == 1)
    return win.goal if win.holds else next(defences, win.goal)


def examining(set_up: str, goal: Goal | None) -> Iterator[Finding]:
    """As a job. With no goal, it finds one."""
    match = read_set_up(set_up).match()
    yield examine(match, goal or best_goal(match))
