"""The estimating search and the exact one, taking turns on one position with one budget."""

from random import Random
from typing import Any, Final

from game.ai.alpha_beta import AlphaBeta
from game.ai.budget import MAX_DEPTH, Meter
from game.ai.estimator import Estimator
from game.ai.guides.catalog import guide_for
from game.ai.monte_carlo import MonteCarlo
from game.ai.scores import DECIDED, WIN
from game.ai.solver import Solver
from game.ai.stalling import StallHistory
from game.match import Match


class CombinedSearch:
    """For a match that is not over. Shares are the parts of the whole budget that may be gone when a step ends."""

    def __init__(self, match: Match[Any], meter: Meter, dice: Random, noise: int = 0) -> None:
        """Each move gets up to `noise` points at random."""
        self.match: Final = match
        self.meter: Final = meter
        self.guide: Final = guide_for(match.game, match.state, meter)
        self._finite: Final = not match.game.can_stall
        moves = self._root_moves()
        self.estimator: Estimator
        if match.game.seats == 2:
            bonuses = {move: dice.randrange(noise + 1) for move in sorted(moves)}
            self.estimator = AlphaBeta(self.guide, match, meter, moves, bonuses)
        else:
            self.estimator = MonteCarlo(self.guide, match, meter, moves, dice)
        self.solver: Final = Solver(self.guide.tactics, match, meter, moves)

    def _root_moves(self) -> list[int]:
        """The guide's candidates, and any move that ends the game by stalling, which guides know nothing of."""
        match, stalls = self.match, StallHistory(self.match)
        moves = self.guide.root_candidates(match.state)
        if stalls.stalling_keys or stalls.turns_left == 1:
            for move in match.legal:
                ends = (
                    stalls.turns_left == 1 or match.game.key(match.game.play(match.state, move)) in stalls.stalling_keys
                )
                if ends and move not in moves:
                    moves.append(move)
        return moves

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

    def solve(self, estimating_share: float) -> None:
        """Proves all that it can about every seat, after the estimator has ordered the moves."""
        seats = [(self.match.seat + step) % self.match.game.seats for step in range(self.match.game.seats)]
        self.find_quickest(estimating_share / 4, seats)
        if not self.solver.is_solved:
            self.estimate(estimating_share)
        self._solve_outright(1.0, seats)
        self.find_quickest(1.0, seats)
