"""Proves a puzzle's goal, for `check --prove`."""

from itertools import islice

from game.ai.budget import Budget, BudgetSpentError, Meter
from game.ai.goals import idea_of, solutions
from game.storage.errors import StorageError
from game.storage.puzzles import Puzzle
from game.words import _
from game.words.goal import Goal


def prove_puzzle(puzzle: Puzzle, seconds: float) -> str:
    """A move that meets the goal, or else StorageError. One from a set must also have just its stated solution."""
    match = puzzle.match()
    goal = puzzle.goal
    meter = Meter(Budget(seconds=seconds, depth=puzzle.goal.turns))
    try:
        found = list(islice(solutions(match, goal, meter), 2 if puzzle.solution else 1))
        if not found:
            raise StorageError(_('The goal "{goal}" is false: no move achieves it.').format(goal=goal))
        if puzzle.solution:
            _hold_to_solution(puzzle, found, meter)
    except BudgetSpentError:
        message = _('The goal "{goal}" was not proved in {seconds} seconds. Allow more with --seconds.')
        raise StorageError(message.format(goal=goal, seconds=f"{seconds:g}")) from None
    return match.game.write_move(found[0])


def _hold_to_solution(puzzle: Puzzle, found: list[int], meter: Meter) -> None:
    match = puzzle.match()
    goal = puzzle.goal
    solved = puzzle.solved_match()
    if len({idea_of(match.game, match.state, move) for move in (*found, solved.moves[0])}) > 1:
        raise StorageError(_("The first move of its solution is not the one move that meets the goal."))
    if goal.moves > 1:
        sooner = list(islice(solutions(match, Goal(goal.defends, goal.moves - 1), meter), 2 if goal.defends else 1))
        if len(sooner) != (2 if goal.defends else 0):
            raise StorageError(_("It is decided in fewer moves than its goal says."))
    own_moves = sum(state.seat == match.seat for state in solved.states[:-1])
    won = solved.outcome is not None and solved.outcome.winners == (match.seat,)
    if not (solved.turns == 1 if goal.defends else won and own_moves == goal.moves):
        raise StorageError(_("Its solution does not end as its goal says."))
