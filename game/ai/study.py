"""One position under study: the estimating search and the exact one, sharing a guide and a budget."""

from random import Random
from typing import Any, Final

from game.ai.budget import MAX_DEPTH, Meter
from game.ai.explorer import Explorer
from game.ai.guides.base import DECIDED, WIN
from game.ai.guides.catalog import guide_for
from game.ai.playouts import Playouts
from game.ai.search import Search
from game.ai.solver import Solver
from game.ai.stalling import Past
from game.match import Match


class Study:
    """For a match that is not over. Shares are the parts of the whole budget that may be gone when a step ends."""

    def __init__(self, match: Match[Any], meter: Meter, dice: Random, whim: int = 0) -> None:
        """Each move gets up to `whim` points at random."""
        self.match: Final = match
        self.meter: Final = meter
        self.guide: Final = guide_for(match.game, match.state, meter)
        self._finite: Final = not match.game.can_stall
        moves = self._root_moves()
        self.explorer: Explorer
        if match.game.seats == 2:
            whims = {move: dice.randrange(whim + 1) for move in sorted(moves)}
            self.explorer = Search(self.guide, match, meter, moves, whims)
        else:
            self.explorer = Playouts(self.guide, match, meter, moves, dice)
        self.solver: Final = Solver(self.guide, match, meter, moves)

    def _root_moves(self) -> list[int]:
        """The guide's candidates, and any move that ends the game by stalling, which guides know nothing of."""
        match, past = self.match, Past(self.match)
        moves = self.guide.root_candidates(match.state)
        if past.stalling_keys or past.turns_left == 1:
            for move in match.legal:
                stalls = (
                    past.turns_left == 1 or match.game.key(match.game.play(match.state, move)) in past.stalling_keys
                )
                if stalls and move not in moves:
                    moves.append(move)
        return moves

    def explore(self, share: float) -> None:
        self.meter.allow(share)
        self.explorer.explore()
        self.solver.preferred = self.explorer.moves

    def find_quickest(self, share: float, heroes: list[int], turns: int = MAX_DEPTH) -> None:
        self.meter.allow(share)
        self.solver.find_quickest(heroes, min(turns, self.meter.budget.depth))

    def _solve_outright(self, share: float, heroes: list[int]) -> None:
        if self._finite and self.meter.budget.depth >= MAX_DEPTH:
            self.meter.allow(share)
            self.solver.solve_outright(heroes)

    def best_move(self) -> int:
        """Full strength."""
        solver, explorer, seat, two_seats = self.solver, self.explorer, self.match.seat, self.match.game.seats == 2
        self.find_quickest(1.0, [seat], 1)
        self.find_quickest(self.guide.proof_share, [seat])
        if solver.winner == seat:
            return solver.move
        self.explore(0.3 if self._finite else 0.7)
        if abs(explorer.score) < DECIDED:
            self._solve_outright(0.8 if two_seats else 0.4, [seat, 1 - seat] if two_seats else [seat])
        if solver.winner == seat:
            self.find_quickest(self.meter.used() + 0.1, [seat])
        elif explorer.score > DECIDED:
            self.find_quickest(1.0, [seat], WIN - explorer.score - 1)
        elif not solver.drawn:
            explorer.moves = [move for move in explorer.moves if move not in solver.losing] or explorer.moves
            self.explore(1.0)
        return solver.move if solver.winner == seat or solver.drawn else explorer.moves[0]

    def solve(self, exploring_share: float) -> None:
        """Proves all that it can about every seat, after exploring for a move order and an estimate."""
        seats = [(self.match.seat + step) % self.match.game.seats for step in range(self.match.game.seats)]
        self.find_quickest(exploring_share / 4, seats)
        if not self.solver.is_solved:
            self.explore(exploring_share)
        self._solve_outright(1.0, seats)
        self.find_quickest(1.0, seats)
