"""The five levels. The first four are set by work, so they play alike on any machine."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Final

from game.ai.budget import UNLIMITED, Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.ai.guides.catalog import guide_for
from game.match import Match

OPENING_TURNS: Final = 4
GLANCED_MOVES: Final = 30
PLAYOUT_ALLOWANCE: Final = 3


@dataclass(frozen=True)
class Level:
    budget: Budget
    noise: int
    """Up to so many points are added to each move at random."""
    opening_noise: int
    carelessness: float = 0.0
    """How often it plays what looks good, without asking what the others can do."""
    forcing_turns: int | None = None
    """How far it follows captures and threats. None is as far as need be, with the exact search beside it."""


LEVELS: Final = {
    1: Level(Budget(nodes=150, depth=1), noise=300, opening_noise=300, carelessness=0.65, forcing_turns=0),
    2: Level(Budget(nodes=500, depth=2), noise=100, opening_noise=250, carelessness=0.15, forcing_turns=0),
    3: Level(Budget(nodes=2000, depth=3), noise=40, opening_noise=150, forcing_turns=2),
    4: Level(Budget(nodes=30_000), noise=6, opening_noise=50),
    5: Level(Budget(seconds=1.5), noise=0, opening_noise=15),
}


def budget_of(level: int, match: Match[Any]) -> Budget:
    budget = LEVELS[level].budget
    if budget.nodes == UNLIMITED:
        return budget
    nodes = budget.nodes // guide_for(match.game, match.state, Meter(budget)).node_cost
    return replace(budget, nodes=nodes if match.game.seats == 2 else nodes * PLAYOUT_ALLOWANCE)


def _glance(search: CombinedSearch, dice: Random, noise: int) -> int:
    """The move that looks best among those that catch the eye. A win at once always does."""
    match, guide = search.match, search.guide
    for move in guide.tactics.attacks(match.state, 1):
        if guide.tactics.winner(match.game.play(match.state, move)) == match.seat:
            return move
    moves = dice.sample(match.legal, min(GLANCED_MOVES, len(match.legal)))
    looks = [guide.lead(match.game.play(match.state, move), match.seat) + dice.randint(0, noise) for move in moves]
    return moves[looks.index(max(looks))]


def choose_move(match: Match[Any], level: int, seed: int, meter: Meter | None = None) -> int:
    """For a match that is not over. A `meter` takes the place of the level's own budget."""
    if len(match.legal) == 1:
        return match.legal[0]
    style, dice = LEVELS[level], Random(f"{seed} {match.turns}")
    noise = style.opening_noise if match.turns < OPENING_TURNS else style.noise
    search = CombinedSearch(match, meter or Meter(budget_of(level, match)), dice, noise)
    if dice.random() < style.carelessness:
        return _glance(search, dice, noise)
    if len(search.estimator.moves) == 1:
        return search.estimator.moves[0]
    if style.forcing_turns is None:
        return search.best_move()
    search.guide.forcing_turns = min(search.guide.forcing_turns, style.forcing_turns)
    # Should the budget end before the search has seen anything, a glance stands.
    glanced = _glance(search, dice, noise)
    search.estimator.moves[:] = dict.fromkeys([glanced, *search.estimator.moves])
    search.estimate(1.0)
    return search.estimator.moves[0]
