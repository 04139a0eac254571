"""Proving that a position makes a puzzle, and finding the line that solves it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from game.ai.analysis import prove
from game.ai.budget import Budget, BudgetSpentError, Meter
from game.ai.goals import solutions
from game.ai.reasons.lines import after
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
    ends_late: bool = False
    """The game would go on after the solver's last move, so a puzzle could not show the win."""

    @property
    def holds(self) -> bool:
        return self.settled and bool(self.solutions) and not self.ends_late


def goals_for(match: Match[Any]) -> tuple[Goal, ...]:
    return WINS + DEFENCES if match.game.seats == 2 else WINS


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


class Examiner:
    """Of one position. No goal is searched for twice."""

    def __init__(self, match: Match[Any]) -> None:
        self._match = match
        self._findings: dict[Goal, Finding] = {}

    def _tried(self, goal: Goal) -> Finding:
        if goal not in self._findings:
            meter = Meter(Budget(nodes=MOST_NODES, depth=goal.turns))
            try:
                self._findings[goal] = Finding(goal, tuple(islice(solutions(self._match, goal, meter), 2)))
            except BudgetSpentError:
                self._findings[goal] = Finding(goal, settled=False)
        return self._findings[goal]

    def _quickest_win(self, most_moves: int) -> Finding:
        """Or else the last that was tried."""
        for goal in map(win_in, range(1, most_moves + 1)):
            if (finding := self._tried(goal)).holds or not finding.settled:
                break
        return finding

    def examine(self, goal: Goal) -> Finding:
        finding = self._tried(goal)
        if not finding.holds:
            return finding
        quickest = finding if goal.defends else self._quickest_win(goal.moves)
        shown = quickest if quickest.holds else finding
        line = _line(self._match, shown.goal, shown.solutions[0])
        if not goal.defends and not after(self._match, *line).outcome:
            return replace(finding, ends_late=True)
        return replace(finding, quicker=None if shown is finding else shown.goal, line=line)

    def best_goal(self) -> Goal:
        """The quickest win; or else the shortest defence that only one move makes; or else the last win tried."""
        win = self._quickest_win(WINS[-1].moves)
        defences = (goal for goal in goals_for(self._match) if goal.defends and len(self._tried(goal).solutions) == 1)
        return win.goal if win.holds else next(defences, win.goal)


def examining(set_up: str, goal: Goal | None) -> Iterator[Finding]:
    """As a job. With no goal, it finds one."""
    examiner = Examiner(read_set_up(set_up).match())
    yield examiner.examine(goal or examiner.best_goal())
