"""The estimating search and the exact one, taking turns on one position with one budget."""

from random import Random
from typing import Any, Final

from game.ai.alpha_beta import AlphaBeta
from game.ai.budget import MAX_DEPTH, Meter
from game.ai.estimator import Estimator
from game.ai.guides.base import SelectiveGuide
from game.ai.guides.catalog import guide_for
from game.ai.line import Line
from game.ai.memory import SearchMemory
from game.ai.monte_carlo import MonteCarlo
from game.ai.scores import DECIDED, WIN
from game.ai.selective import SelectiveSearch
from game.ai.solver import Solver
from game.ai.stalling import StallHistory
from game.ai.tactics.base import NOBODY
from game.match import Match


class CombinedSearch:
    """For a match that is not over. Shares are the parts of the whole budget that may be gone when a step ends."""

    def __init__(
        self,
        match: Match[Any],
        meter: Meter,
        dice: Random,
        noise: int = 0,
        memory: SearchMemory | None = None,
        wanted: int = 1,
        favours: dict[int, int] | None = None,
        rivals_slip: float = 0.0,
    ) -> None:
        """Each move gets up to `noise` points at random and, with two seats, its `favours`.

        The best `wanted` moves each get a score of their own. `rivals_slip` is for `MonteCarlo`.
        """
        self.match: Final = match
        self.meter: Final = meter
        self.guide: Final = guide_for(match.game, match.state, meter)
        self._finite: Final = not match.game.can_stall
        moves = self.guide.root_candidates(match.state)
        moves += [move for move in StallHistory(match).stalling_moves if move not in moves]
        if len(moves) < wanted:
            # Faced with a win or a threat, a guide offers only the moves that deal with it.
            moves += [move for move in match.legal if move not in moves]
        self.estimator: Estimator
        if match.game.seats == 2:
            bonuses = {move: dice.randrange(noise + 1) + (favours or {}).get(move, 0) for move in sorted(moves)}
            guide, memory = self.guide, memory or SearchMemory()
            if isinstance(guide, SelectiveGuide):
                self.estimator = SelectiveSearch(guide, match, meter, moves, bonuses, memory)
            else:
                self.estimator = AlphaBeta(guide, match, meter, moves, bonuses, memory)
        else:
            self.estimator = MonteCarlo(self.guide, match, meter, moves, dice.getrandbits(62), noise, rivals_slip)
        self.estimator.wanted = wanted
        self.solver: Final = Solver(self.guide.tactics, match, meter, moves)

    def estimate(self, share: float) -> None:
        self.meter.allow(share)
        self.estimator.estimate()
        self.solver.preferred = self.estimator.moves

    def find_quickest(self, share: float, attackers: list[int], turns: int = MAX_DEPTH) -> None:
        self.meter.allow(share)
        self.solver.find_quickest(attackers, min(turns, self.meter.budget.depth))

    def _solve_outright(self, share: float, attackers: list[int]) -> None:
        if self._finite and self.meter.budget.depth >= MAX_DEPTH:
            self.meter.allow(share)
            self.solver.solve_outright(attackers)

    def best_move(self) -> int:
        """Full strength."""
        solver, estimator, seat, two_seats = self.solver, self.estimator, self.match.seat, self.match.game.seats == 2
        self.find_quickest(1.0, [seat], 1)
        self.find_quickest(self.guide.proof_share, [seat])
        if solver.winner == seat:
            return solver.move
        self.estimate(0.3 if self._finite else 0.7)
        if abs(estimator.score) < DECIDED:
            self._solve_outright(0.8 if two_seats else 0.4, [seat, 1 - seat] if two_seats else [seat])
        if solver.winner == seat:
            self.find_quickest(self.meter.used() + 0.1, [seat])
        elif estimator.score > DECIDED:
            self.find_quickest(1.0, [seat], WIN - estimator.score - 1)
        elif not solver.drawn:
            estimator.moves = [move for move in estimator.moves if move not in solver.losing] or estimator.moves
            self.estimate(1.0)
        return solver.move if solver.winner == seat or solver.drawn else estimator.moves[0]

    def _seats_in_turn(self) -> list[int]:
        return [(self.match.seat + step) % self.match.game.seats for step in range(self.match.game.seats)]

    def find_winner(self, estimating_share: float) -> None:
        """The first part of `solve`. In a game that cannot stall, it may prove a win without finding its length."""
        self.find_quickest(estimating_share / 4, self._seats_in_turn())
        if not self.solver.is_solved:
            self.estimate(estimating_share)
        self._solve_outright(1.0, self._seats_in_turn())

    def find_length(self) -> None:
        self.find_quickest(1.0, self._seats_in_turn())

    def solve(self, estimating_share: float) -> None:
        """Proves all that it can about every seat, after the estimator has ordered the moves."""
        self.find_winner(estimating_share)
        self.find_length()

    def line_of(self, move: int) -> Line:
        """With the best that is known so far: a proof, an estimate, or else a glance."""
        match, solver, score = self.match, self.solver, self.estimator.score_of(move)
        if solver.is_solved and move == solver.move:
            size = WIN - solver.turns if solver.turns else DECIDED
            score = 0 if solver.winner == NOBODY else size if solver.winner == match.seat else -size
        elif score is None:
            after = match.game.play(match.state, move)
            wins = self.guide.tactics.winner(after) == match.seat
            score = WIN - 1 if wins else self.guide.lead(after, match.seat)
        return Line((move, *self.estimator.play_after(move)), score)
