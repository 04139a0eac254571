"""Finds puzzles in self-play. Work is bounded by nodes, so the same seed and search find the same ones."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from game.ai.analysis import prove, tactics_of
from game.ai.budget import MAX_DEPTH, Budget, BudgetSpentError, Meter
from game.ai.goals import count_ideas, judge_by_the_rules, judge_by_turns, may_lose_a_turn, one_of_each_idea
from game.ai.levels import choose_move
from game.ai.reasons.lines import after
from game.ai.solver import Solver
from game.engines.catalog import AnyGame
from game.match import Match
from game.storage.games import load_game
from game.words.goal import Goal, survive, win_in
from scripts.assets.puzzles.seams import Seam

RANDOM_TURNS = 4
FEWEST_CHOICES = 4
MISSES = 2
"""Going back through a game stops at so many of the winner's positions that are not yet won."""
SPARE = 1.5
"""So many finds for each puzzle that is wanted, so that there is a choice."""


@dataclass(frozen=True)
class Find:
    match: Match[Any]
    goal: Goal
    line: tuple[int, ...]


def self_play(game: AnyGame, dice: Random) -> Match[Any]:
    """Weak players, because a puzzle begins where the rival has just gone wrong."""
    match, seed = Match(game), dice.getrandbits(60)
    levels = dice.sample([dice.choice((2, 2, 3)), 2], 2)
    while not match.outcome:
        at_random = match.turns < RANDOM_TURNS
        match.play(dice.choice(match.legal) if at_random else choose_move(match, levels[match.seat], seed))
    return match


def _position(played: Match[Any], turn: int) -> Match[Any]:
    """Read back from text, so that what is proved is what the file will hold: a position with no past."""
    game = played.game
    return Match(game, game.read_position(game.write_position(played.states[turn])))


def _solver(match: Match[Any], nodes: int) -> Solver:
    return Solver(tactics_of(match), match, Meter(Budget(nodes=nodes)), match.legal)


def _quickest_win(match: Match[Any], most_moves: int, nodes: int) -> int:
    """In the mover's own moves; 0 if none was found."""
    solver = _solver(match, nodes)
    solver.find_quickest([match.seat], win_in(most_moves).turns)
    return (solver.turns + 1) // 2 if solver.turns % 2 else 0


def _only_move(match: Match[Any], goal: Goal, nodes: int) -> int | None:
    """Its bound is also a bound on the work of refuting a wrong move, which a player waits for."""
    with suppress(BudgetSpentError):
        found = list(islice(one_of_each_idea(match, judge_by_turns(match, goal, Meter(Budget(nodes)))), 2))
        if len(found) == 1 and count_ideas(match, match.legal) >= FEWEST_CHOICES:
            return found[0]
    return None


def _recount_agrees(match: Match[Any], goal: Goal, key: int, nodes: int) -> bool:
    """Where turns may be lost, the goal must also hold when moves are counted."""
    if not may_lose_a_turn(match, goal):
        return True
    meter = Meter(Budget(nodes))
    with suppress(BudgetSpentError):
        if list(islice(one_of_each_idea(match, judge_by_the_rules(match, goal, meter)), 2)) != [key]:
            return False
        if goal.moves == 1:
            return True
        sooner = one_of_each_idea(match, judge_by_the_rules(match, Goal(goal.defends, goal.moves - 1), meter))
        return len(list(islice(sooner, 2))) == (2 if goal.defends else 0)
    return False


def winning_line(match: Match[Any], goal: Goal, key: int) -> tuple[int, ...]:
    """Against the longest defence, as the game plays it. Empty if the line does not take the goal's moves."""
    position, own_moves = after(match, key), 1
    for turns in reversed(range(1, goal.turns)):
        if (move := prove(position, turns).move) is not None:
            own_moves += position.seat == match.seat
            position.play(move)
    won = position.outcome is not None and position.outcome.winners == (match.seat,)
    return tuple(position.moves[match.turns :]) if won and own_moves == goal.moves else ()


def _holds(match: Match[Any], goal: Goal, key: int, nodes: int) -> bool:
    """A defence must not merely put off the loss, as far as can be seen, nor be a quick win in disguise."""
    then = after(match, key)
    if then.outcome or then.seat == match.seat or _quickest_win(match, goal.moves + 1, nodes // 4):
        return False
    if not match.game.can_stall:
        outright = _solver(then, nodes // 2)
        outright.solve_outright([then.seat])
        if outright.winner == then.seat:
            return False
    with suppress(BudgetSpentError):
        if judge_by_turns(match, survive(goal.moves + 1), Meter(Budget(nodes)))(key):
            further = _solver(then, nodes // 4)
            further.find_quickest([then.seat], MAX_DEPTH)
            return further.winner != then.seat
    return False


class Digger:
    """It stops looking for a kind of puzzle once it has enough of them."""

    def __init__(self, game_id: str, seam: Seam, seed: int) -> None:
        self._game_id, self._seam, self._seed = game_id, seam, seed
        self._engines = [load_game(game_id, options) for options in seam.options]
        self._found: Counter[Goal] = Counter()

    def _wanted(self, defends: bool) -> list[Goal]:
        quotas = self._seam.quotas.items()
        return sorted(goal for goal, quota in quotas if goal.defends == defends and self._found[goal] < SPARE * quota)

    @property
    def has_enough(self) -> bool:
        return not self._wanted(False) and not self._wanted(True)

    def dig(self, number: int) -> list[Find]:
        """The longest win and the deepest defence in one game."""
        game = self._engines[number % len(self._engines)]
        played = self_play(game, Random(f"{self._seed} {self._game_id} {number}"))
        if not played.outcome or len(played.outcome.winners) != 1:
            return []
        won = list(self._won_positions(played, played.outcome.winners[0]))
        wins = [(_position(played, turn), moves) for turn, moves in won]
        slips = [turn - 1 for turn, _ in reversed(won) if played.states[turn - 1].seat != played.states[turn].seat]
        defences = [_position(played, turn) for turn in slips]
        found = (next(self._wins(wins), None), next(self._defences(defences), None))
        finds = [find for find in found if find]
        self._found.update(find.goal for find in finds)
        return finds

    def _won_positions(self, played: Match[Any], winner: int) -> Iterator[tuple[int, int]]:
        """Back from the end: each turn on which the mover could force a win, and in how many moves."""
        longest = max([goal.moves for defends in (False, True) for goal in self._wanted(defends)], default=1)
        misses = 0
        for turn in reversed(range(RANDOM_TURNS, played.turns)):
            # The loser seldom had a win, but one that was missed makes a good puzzle.
            is_winner = played.states[turn].seat == winner
            nodes = self._seam.nodes // (2 if is_winner else 10)
            if moves := _quickest_win(_position(played, turn), longest, nodes):
                yield turn, moves
            elif is_winner and (misses := misses + 1) == MISSES:
                return

    def _wins(self, positions: list[tuple[Match[Any], int]]) -> Iterator[Find]:
        nodes = self._seam.nodes
        for match, moves in sorted(positions, key=lambda position: -position[1]):
            goal = win_in(moves)
            key = _only_move(match, goal, nodes) if goal in self._wanted(False) else None
            if key is None or not _recount_agrees(match, goal, key, nodes):
                continue
            if line := winning_line(match, goal, key):
                yield Find(match, goal, line)

    def _defences(self, positions: list[Match[Any]]) -> Iterator[Find]:
        nodes, wanted = self._seam.nodes, self._wanted(True)
        for match in positions if wanted else ():
            with suppress(BudgetSpentError):
                for goal in map(survive, range(1, wanted[-1].moves + 1)):
                    judge = judge_by_turns(match, goal, Meter(Budget(nodes)))
                    safe = list(islice(one_of_each_idea(match, judge), 2))
                    if len(safe) > 1:
                        continue
                    sound = safe and goal in wanted and count_ideas(match, match.legal) >= FEWEST_CHOICES
                    if sound and _holds(match, goal, safe[0], nodes) and _recount_agrees(match, goal, safe[0], nodes):
                        yield Find(match, goal, (safe[0],))
                    break
