"""The five levels. The first four are set by work, so they play alike on any machine."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, Final

from game.ai.budget import UNLIMITED, Budget, Meter
from game.ai.combined_search import CombinedSearch
from game.ai.gentle import Aim, GentlePlayer
from game.ai.guides.catalog import guide_for
from game.ai.habits import habitual
from game.ai.line import Line
from game.ai.memory import SearchMemory
from game.ai.scores import DECIDED, WIN
from game.ai.tactics.rated import best_first
from game.engines.base import Game
from game.match import Match
from game.storage.solved import recall

OPENING_TURNS: Final = 4
HABIT_POINTS: Final = 14
"""Added to a move that shows a rival's habit, with half of its level's noise."""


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
    is_gentle: bool = False
    """It does not search, but plays as `gentle` says."""
    aim: Aim | None = None
    """For a gentle level, in place of the game's usual one."""
    recalls_wins: bool = False
    """It plays the opening of a stored win without searching."""
    rivals_slip: float = 0.0
    """How often it expects each rival to miss its best move, with three or four seats."""


LEVELS: Final = {
    1: Level(Budget(nodes=150, depth=1), noise=0, opening_noise=0, is_gentle=True),
    2: Level(Budget(nodes=500, depth=2), noise=100, opening_noise=250, carelessness=0.15, forcing_turns=0),
    3: Level(Budget(nodes=2000, depth=3), noise=40, opening_noise=150, forcing_turns=2),
    4: Level(Budget(nodes=30_000), noise=6, opening_noise=50),
    5: Level(Budget(seconds=1.5), noise=0, opening_noise=15, recalls_wins=True),
}
AMONG_MANY: Final = LEVELS | {
    2: replace(LEVELS[2], budget=Budget(nodes=1500, depth=2), carelessness=0.65),
    3: replace(LEVELS[3], budget=Budget(nodes=6000, depth=3)),
    4: replace(LEVELS[4], budget=Budget(nodes=90_000)),
}
"""With three or four seats, playouts take more nodes, and the others' choices drown a difference in depth."""
_EASED: Final = AMONG_MANY | {
    2: replace(AMONG_MANY[2], carelessness=0.9),
    3: replace(AMONG_MANY[3], budget=Budget(nodes=6000, depth=1)),
    4: replace(AMONG_MANY[4], budget=Budget(nodes=15_000)),
}
_FOUR_IN_A_ROW: Final = _EASED | {
    2: replace(_EASED[2], noise=300, opening_noise=300),
    3: replace(_EASED[3], noise=800, opening_noise=800),
    4: replace(_EASED[4], budget=Budget(nodes=6000, depth=2), noise=200, opening_noise=200),
    # There are no playouts here. Without slips, a long search leaves each threat to the last seat that can stop it.
    5: replace(LEVELS[5], rivals_slip=0.5),
}
_TIC_TAC_VOID_FOR_FOUR: Final = AMONG_MANY | {
    1: replace(LEVELS[1], aim=Aim(-50)),
    2: replace(_EASED[2], noise=600, opening_noise=600),
    3: replace(AMONG_MANY[3], budget=Budget(nodes=6000, depth=2), carelessness=0.9),
    4: replace(AMONG_MANY[4], budget=Budget(nodes=3000)),
}
SPREAD_OUT: Final = {
    ("void", 3): _EASED,
    ("void", 4): _EASED,
    ("tic-tac-void", 4): _TIC_TAC_VOID_FOR_FOUR,
    ("four-in-a-row-void", 3): _FOUR_IN_A_ROW,
    ("four-in-a-row-void", 4): _FOUR_IN_A_ROW,
}
"""By game and seats. At these tables more search gains little, so the lower levels leave level 5 more room."""


def _levels_at(game_id: str, seats: int) -> dict[int, Level]:
    return SPREAD_OUT.get((game_id, seats), LEVELS if seats == 2 else AMONG_MANY)


def _style_of(level: int, game: Game[Any]) -> Level:
    return _levels_at(game.id, game.seats)[level]


def trial_level(game_id: str, seats: int) -> int:
    """The lowest that looks ahead on most of its moves. Self-play at a lower one makes a lopsided game look fair."""
    styles = _levels_at(game_id, seats)
    return min(level for level, style in styles.items() if not style.is_gentle and style.carelessness < 0.5)


def budget_of(level: int, match: Match[Any]) -> Budget:
    budget = _style_of(level, match.game).budget
    if budget.nodes == UNLIMITED:
        return budget
    return replace(budget, nodes=budget.nodes // guide_for(match.game, match.state, Meter(budget)).node_cost)


def _stored_win(match: Match[Any]) -> Line | None:
    known = recall(match)
    if not known or known.winner != match.seat:
        return None
    return Line((known.move,), WIN - known.turns if known.turns else DECIDED)


class MoveSearch:
    """One level's search for one move, in a match that is not over."""

    def __init__(
        self, match: Match[Any], level: int, seed: int, meter: Meter, memory: SearchMemory | None, habit: str = ""
    ) -> None:
        self._match = match
        self._style = _style_of(level, match.game)
        self._dice = Random(f"{seed} {match.turns}")
        self._noise = self._style.opening_noise if match.turns < OPENING_TURNS else self._style.noise
        self._favours = dict.fromkeys(habitual(habit, match, match.legal), self._style.noise // 2 + HABIT_POINTS)
        self._search = CombinedSearch(
            match, meter, self._dice, self._noise, memory, favours=self._favours, rivals_slip=self._style.rivals_slip
        )
        self._recalled = _stored_win(match) if self._style.recalls_wins else None

    def line(self, move: int | None = None) -> Line:
        """That of a move or, during the search, of the best one so far."""
        return self._recalled or self._search.line_of(self._search.estimator.moves[0] if move is None else move)

    def choose(self) -> int:
        search, style, estimator = self._search, self._style, self._search.estimator
        if len(self._match.legal) == 1:
            return self._match.legal[0]
        if self._recalled:
            return self._recalled.moves[0]
        if style.is_gentle:
            return GentlePlayer(self._match, search.guide, self._dice, set(self._favours), style.aim).choose()
        if self._dice.random() < style.carelessness:
            return self._glance()
        if len(estimator.moves) == 1:
            return estimator.moves[0]
        if style.forcing_turns is None:
            return search.best_move()
        search.guide.forcing_turns = min(search.guide.forcing_turns, style.forcing_turns)
        # Should the budget end before the search has seen anything, a glance stands.
        estimator.moves[:] = dict.fromkeys([self._glance(), *estimator.moves])
        search.estimate(1.0)
        return estimator.moves[0]

    def _glance(self) -> int:
        """The move that looks best among those that catch the eye. A win at once always does."""
        match, guide, dice = self._match, self._search.guide, self._dice
        for move in best_first(guide.tactics.attacks(match.state, 1)):
            if guide.tactics.winner(match.game.play(match.state, move)) == match.seat:
                return move
        moves = dice.sample(match.legal, min(guide.glanced_moves, len(match.legal)))
        leads = [guide.lead(match.game.play(match.state, move), match.seat) for move in moves]
        looks = [lead + dice.randint(0, self._noise) for lead in leads]
        return moves[looks.index(max(looks))]


def choose_move(
    match: Match[Any],
    level: int,
    seed: int,
    meter: Meter | None = None,
    memory: SearchMemory | None = None,
    habit: str = "",
) -> int:
    """For a match that is not over. A `meter` takes the place of the level's own budget."""
    return MoveSearch(match, level, seed, meter or Meter(budget_of(level, match)), memory, habit).choose()
