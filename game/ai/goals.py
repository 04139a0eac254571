"""Which moves meet a puzzle's goal. Every search here is exact, and raises BudgetSpentError if its meter runs out."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from game.ai.analysis import tactics_of
from game.ai.budget import Budget, Meter
from game.ai.prover import Prover
from game.ai.stalling import StallHistory
from game.engines.catalog import AnyGame
from game.engines.events import Did
from game.engines.tiles import TileGame, move_origin, move_square
from game.match import Match
from game.words.goal import Goal

Judge = Callable[[int], bool]
"""Whether a legal move meets the goal."""


def idea_of(game: AnyGame, state: Any, move: int) -> Hashable:
    """Equal for moves that a player would call the same.

    Only tiles have such moves: those that bring a tile to one square from one place, and reserve or close the same
    squares, whatever its kind and facing. Once a tile makes a four, what it reserves is of no account either.
    """
    if not isinstance(game, TileGame):
        return move
    marked = game.marked(game.play(state, move))
    if marked and any(event.did is Did.LINED_UP for event in game.events(state, move)):
        marked = []
    return move_origin(move), move_square(move), frozenset(square for _, _, square in marked)


def count_ideas(match: Match[Any], moves: Iterable[int]) -> int:
    return len({idea_of(match.game, match.state, move) for move in moves})


def may_lose_a_turn(match: Match[Any], goal: Goal) -> bool:
    """Whether a seat might go out or be skipped while play goes on, so that counting turns could miscount moves."""
    game = match.game
    if game.seats > 2:
        return True
    if not isinstance(game, TileGame) or not game.counts_lines:
        return False
    return not game.can_stall or any(sum(game.hand(match.state, seat)) <= goal.moves for seat in range(game.seats))


def _attacker(match: Match[Any], goal: Goal) -> int:
    return 1 - match.seat if goal.defends else match.seat


def judge_by_turns(match: Match[Any], goal: Goal, meter: Meter) -> Judge:
    """The quick way, for two seats that take turns."""
    prover = Prover(tactics_of(match, meter), StallHistory(match), meter, _attacker(match, goal))
    return lambda move: prover.wins_after(match.state, move, goal.turns) != goal.defends


def judge_by_the_rules(match: Match[Any], goal: Goal, meter: Meter) -> Judge:
    """Far slower: it takes no shortcut from the search, and counts the attacker's own moves."""
    game, attacker = match.game, _attacker(match, goal)
    known: dict[tuple[int, int], bool] = {}

    def wins(state: Any, moves_left: int) -> bool:
        meter.tick()
        key = game.key(state), moves_left
        if key not in known:
            known[key] = False  # A rival that can go round in circles is not beaten.
            if not (moves := game.moves(state)):
                known[key] = game.verdict(state).winners == (attacker,)
            elif state.seat != attacker:
                known[key] = all(wins(game.play(state, move), moves_left) for move in moves)
            elif moves_left:
                known[key] = any(wins(game.play(state, move), moves_left - 1) for move in moves)
        return known[key]

    return lambda move: wins(game.play(match.state, move), goal.moves - (not goal.defends)) != goal.defends


def one_of_each_idea(match: Match[Any], judge: Judge) -> Iterator[int]:
    """The first move of each idea that the judge passes."""
    found: set[Hashable] = set()
    for move in match.legal:
        if (not found or idea_of(match.game, match.state, move) not in found) and judge(move):
            found.add(idea_of(match.game, match.state, move))
            yield move


def solutions(match: Match[Any], goal: Goal, meter: Meter | None = None) -> Iterator[int]:
    """A move for each way to meet the goal."""
    judging = judge_by_the_rules if may_lose_a_turn(match, goal) else judge_by_turns
    return one_of_each_idea(match, judging(match, goal, meter or Meter(Budget(depth=goal.turns))))
