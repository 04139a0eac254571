"""A question to the computer as plain data, which any process can answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from game.ai.analysis import assess, assess_budget, best_lines, prove, settle, settle_budget, threats
from game.ai.budget import UNLIMITED, Budget, Meter, never
from game.ai.levels import budget_of, choose_move
from game.ai.memory import SearchMemory
from game.ai.swap import even_opening, should_swap
from game.engines.catalog import AnyGame
from game.engines.options import Recipe
from game.match import Match
from game.words.goal import Goal


@dataclass(frozen=True)
class Snapshot:
    recipe: Recipe
    start: str
    moves: tuple[int, ...]
    resigned: int | None
    agreed_draw: bool
    turn_limit: int

    @staticmethod
    def of(match: Match[Any]) -> "Snapshot":
        start = match.game.write_position(match.states[0])
        return Snapshot(
            match.game.recipe, start, tuple(match.moves), match.resigned, match.agreed_draw, match.turn_limit
        )

    def replayed(self, game: AnyGame) -> Match[Any]:
        match = Match(game, game.read_position(self.start), self.turn_limit)
        for move in self.moves:
            match.play(move)
        if self.resigned is not None:
            match.resign(self.resigned)
        if self.agreed_draw:
            match.agree_draw()
        return match


@dataclass(frozen=True)
class Question:
    kind: Literal[
        "choose",
        "assess",
        "settle",
        "best lines",
        "threats",
        "prove",
        "hint",
        "why bad",
        "why better",
        "solution",
        "even opening",
        "swap",
    ]
    level: int = 0
    seed: int = 0
    turns: int = 0
    count: int = 0
    moves: tuple[int, ...] = ()
    is_proved: bool = False
    goal: Goal | None = None
    habit: str = ""

    def answer(
        self,
        match: Match[Any],
        interrupted: Callable[[], bool] = never,
        max_nodes: int = UNLIMITED,
        memory: SearchMemory | None = None,
    ) -> Any:
        def meter(budget: Budget) -> Meter:
            return Meter(replace(budget, nodes=min(budget.nodes, max_nodes)), interrupted)

        if self.kind == "choose":
            return choose_move(match, self.level, self.seed, meter(budget_of(self.level, match)), memory, self.habit)
        if self.kind == "even opening":
            return even_opening(match, self.level, self.seed, meter)
        if self.kind == "swap":
            return should_swap(match, self.level, meter)
        if self.kind == "assess":
            return assess(match, meter(assess_budget(match)))
        if self.kind == "settle":
            return settle(match, meter(settle_budget(match)))
        if self.kind == "best lines":
            return best_lines(match, self.count, meter(assess_budget(match)))
        if self.kind == "prove":
            return prove(match, self.turns, meter(Budget(depth=self.turns)))
        if self.kind == "threats":
            return threats(match)
        return self._explain(match, meter)

    def _explain(self, match: Match[Any], meter: Callable[[Budget], Meter]) -> Any:
        # Loading these would slow every start.
        from game.ai.reasons.moves import MoveReasons
        from game.ai.themes import explain_solution

        if self.goal:
            return explain_solution(match, self.turns, self.goal, meter)
        if self.kind == "hint":
            return MoveReasons(match, meter).hint()
        played, better = self.moves
        reasons = MoveReasons(match, meter)
        return (reasons.why_bad if self.kind == "why bad" else reasons.why_better)(played, better, self.is_proved)
