"""One position under study: the estimating search and the exact one, sharing a guide and a budget."""

from random import Random
from typing import Any, Final

from game.ai.budget import MAX_DEPTH, Meter
from game.ai.explorer import Explorer
from game.ai.guides.base import DECIDED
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
        self.solver: Final = Solver(self.guide, match, meter, [])
        self._rank()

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

    def _rank(self) -> None:
        """Has the solver try every legal move, those that the explorer likes first."""
        self.solver.moves = list(dict.fromkeys(self.explorer.moves + self.match.legal))

    def explore(self, share: float) -> None:
        self.meter.allow(share)
        self.explorer.explore()
        self._rank()

    def find_quickest(self, share: float, heroes: list[int], turns: int = MAX_DEPTH) -> None:
        self.meter.allow(share)
        self.solver.find_quickest(heroes, min(turns, self.meter.budget.depth))

    def solve_outright(self, share: float, any_winner: bool) -> None:
        if self._finite and self.meter.budget.depth >= MAX_DEPTH and not self.solver.is_solved:
            self.meter.allow(share)
            self.solver.solve_outright(any_winner)

    def best_move(self) -> int:
        """Full strength."""
        solver, explorer, seat = self.solver, self.explorer, self.match.seat
        self.find_quickest(1.0, [seat], 1)
        self.find_quickest(self.guide.proof_share, [seat])
        if solver.winner == seat:
            return solver.move
        if self._finite:
            self.explore(0.3)
            if abs(explorer.score) < DECIDED:
                self.solve_outright(0.8 if self.match.game.seats == 2 else 0.4, False)
            if solver.winner == seat or solver.drawn:
                return self._quickest_win() if solver.winner == seat else solver.move
            explorer.moves = [move for move in explorer.moves if move not in solver.losing] or explorer.moves
        self.explore(1.0)
        return explorer.moves[0]

    def _quickest_win(self) -> int:
        self.find_quickest(self.meter.used() + 0.1, [self.match.seat])
        return self.solver.move

    def safest_move(self) -> int:
        """The explorer's choice, unless the solver has found that it loses."""
        for move in self.solver.moves:
            if move not in self.solver.losing:
                return move
        return self.explorer.moves[0]

    def solve(self, exploring_share: float) -> None:
        """Proves all that it can about every seat, after exploring for a move order and an estimate."""
        seats = list(range(self.match.game.seats))
        self.find_quickest(exploring_share / 4, seats)
        if not self.solver.is_solved:
            self.explore(exploring_share)
        self.solve_outright(1.0, True)
        self.find_quickest(1.0, seats)
