"""The five levels. The first four are set by work, so they play alike on any machine."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Final

from game.ai.budget import UNLIMITED, Budget, Meter
from game.ai.guides.catalog import guide_for
from game.ai.study import Study
from game.match import Match

OPENING_TURNS: Final = 4
GLANCED_MOVES: Final = 30
PLAYOUT_ALLOWANCE: Final = 3


@dataclass(frozen=True)
class Level:
    budget: Budget
    whim: int
    """Up to so many points are added to each move at random."""
    opening_whim: int
    lapses: float = 0.0
    """How often it plays what looks good, without asking what the others can do."""
    forcing_turns: int | None = None
    """How far it follows captures and threats. None is as far as need be, with the exact search beside it."""


LEVELS: Final = {
    1: Level(Budget(nodes=150, depth=1), whim=300, opening_whim=300, lapses=0.65, forcing_turns=0),
    2: Level(Budget(nodes=500, depth=2), whim=100, opening_whim=250, lapses=0.15, forcing_turns=0),
    3: Level(Budget(nodes=2000, depth=3), whim=40, opening_whim=150, forcing_turns=2),
    4: Level(Budget(nodes=30_000), whim=6, opening_whim=50),
    5: Level(Budget(seconds=1.5), whim=0, opening_whim=15),
}


def budget_of(level: int, match: Match[Any]) -> Budget:
    budget = LEVELS[level].budget
    if budget.nodes == UNLIMITED:
        return budget
    nodes = budget.nodes // guide_for(match.game, match.state, Meter(budget)).node_cost
    return replace(budget, nodes=nodes if match.game.seats == 2 else nodes * PLAYOUT_ALLOWANCE)


def _glance(study: Study, dice: Random, whim: int) -> int:
    """The move that looks best among those that catch the eye. A win at once always does."""
    match, guide = study.match, study.guide
    for move in guide.attacks(match.state, 1):
        if guide.winner(match.game.play(match.state, move)) == match.seat:
            return move
    moves = dice.sample(match.legal, min(GLANCED_MOVES, len(match.legal)))
    looks = [guide.standing(match.game.play(match.state, move), match.seat) + dice.randint(0, whim) for move in moves]
    return moves[looks.index(max(looks))]


def choose_move(match: Match[Any], level: int, seed: int, meter: Meter | None = None) -> int:
    """For a match that is not over. A `meter` takes the place of the level's own budget."""
    if len(match.legal) == 1:
        return match.legal[0]
    style, dice = LEVELS[level], Random(f"{seed} {match.turns}")
    whim = style.opening_whim if match.turns < OPENING_TURNS else style.whim
    study = Study(match, meter or Meter(budget_of(level, match)), dice, whim)
    if dice.random() < style.lapses:
        return _glance(study, dice, whim)
    if len(study.explorer.moves) == 1:
        return study.explorer.moves[0]
    if style.forcing_turns is None:
        return study.best_move()
    study.guide.forcing_turns = min(study.guide.forcing_turns, style.forcing_turns)
    # Should the budget end before the search has seen anything, a glance stands.
    glanced = _glance(study, dice, whim)
    study.explorer.moves[:] = dict.fromkeys([glanced, *study.explorer.moves])
    study.explore(1.0)
    return study.explorer.moves[0]
