"""Play with three or four seats: Monte Carlo tree search, in which every seat plays for itself."""

import math
from contextlib import suppress
from typing import Any, Final

from librt.random import Random
from mypy_extensions import i64

from game.ai.budget import BudgetSpentError, Meter
from game.ai.estimator import Estimator
from game.ai.guides.base import Guide
from game.ai.scores import POINTS_PER_LOGIT, score_for_share, shares_of
from game.ai.stalling import StallHistory
from game.ai.tactics.rated import MOVE_MASK, NO_MOVE, next_best, queued
from game.engines.base import MOVE_BITS, State
from game.engines.vectors import vector, zeros
from game.match import Match

EXPLORATION: Final = 0.5
GROWS_AFTER_VISITS: Final = 3
MAX_NODES: Final = 150_000
PLAYOUTS_PER_DEPTH: Final = 50
SHARE_PER_POINT: Final = 0.1 / POINTS_PER_LOGIT


def _shares_of(winners: int, seats: int) -> list[float]:
    """`winners` has a bit for each; a draw has none."""
    winners = winners or (1 << seats) - 1
    return [(winners >> seat & 1) / winners.bit_count() for seat in range(seats)]


class TreeNode:
    """`total` is what the seat that made `move` has gained here. `settled` is every seat's share, once certain."""

    __slots__ = ("children", "move", "queue", "settled", "total", "visits")

    def __init__(self, move: i64) -> None:
        self.move: Final = move
        self.visits = 0
        self.total = 0.0
        self.children: list[TreeNode] | None = None
        self.queue = zeros(0)
        """The rated moves, from which the children are taken one by one."""
        self.settled: list[float] | None = None


class MonteCarlo(Estimator):
    def __init__(
        self,
        guide: Guide[State],
        match: Match[Any],
        meter: Meter,
        moves: list[int],
        seed: int,
        noise: int = 0,
        rivals_slip: float = 0.0,
    ) -> None:
        """`rivals_slip` is how often the other seats are taken to play any likely move, rather than their best."""
        super().__init__(moves)
        self._guide: Final = guide
        self._game: Final = guide.game
        self._state: Final[State] = match.state
        self._meter: Final = meter
        self._dice: Final = Random(seed)
        self._rivals_slip: Final = rivals_slip
        # Where there are no playouts, nothing else would make one game differ from the last.
        most = 0.0 if guide.playout_turns else noise * SHARE_PER_POINT
        self._bonuses: Final = {move: most * self._dice.random() for move in moves if most}
        self._stalls: Final = StallHistory(match)
        self._root: Final = TreeNode(NO_MOVE)
        self._root.children = []
        self._root.queue = queued(vector([-rank << MOVE_BITS | move for rank, move in enumerate(moves)]))
        self._offered: Final = moves.copy()
        self._shares: Final = [_shares_of(winners, guide.game.seats) for winners in range(1 << guide.game.seats)]
        self._nodes = 0
        self._rounds = 0
        self._totals = [1 / guide.game.seats] * guide.game.seats

    def shares(self) -> list[float]:
        total = sum(self._totals)
        return self._root.settled or [share / total for share in self._totals]

    def estimate(self) -> None:
        with suppress(BudgetSpentError):
            while self._rounds < self._meter.budget.depth and self._root.settled is None:
                for _ in range(PLAYOUTS_PER_DEPTH * (self._rounds + 1)):
                    for seat, share in enumerate(self._visit(self._root, self._state, 0)):
                        self._totals[seat] = self._totals[seat] + share
                self._rounds += 1
                self._meter.reached(self._rounds)
        merits = dict.fromkeys(self._offered, 0.0)
        for child in self._root.children or []:
            merits[child.move] = self._merit(child)
        # A move that the guide did not offer comes after even those that lose: it may well lose at once.
        self.moves.sort(key=lambda move: -merits.get(move, -1.0) if self._root.visits else 0.0)

    def _child(self, move: int) -> TreeNode | None:
        return next((child for child in self._root.children or [] if child.move == move and child.visits), None)

    def score_of(self, move: int) -> int | None:
        child = self._child(move)
        if child is None:
            return None
        share = child.total / child.visits if child.settled is None else child.settled[self._state.seat]
        return score_for_share(share, self._game.seats)

    def play_after(self, move: int) -> list[int]:
        node, line = self._child(move), list[int]()
        while node is not None and node.children:
            node = max(node.children, key=lambda child: child.visits)
            line.append(node.move)
        return line

    def _merit(self, child: TreeNode) -> float:
        """A cautious estimate, so that a lucky move with few visits does not win."""
        if child.settled is not None:
            # Of two losses, the one that took more finding is the longer fight.
            return child.settled[self._state.seat] - 1e-6 / (1 + child.visits)
        return child.total / (child.visits + 2 + math.sqrt(self._root.visits))

    def _visit(self, node: TreeNode, state: State, ply: i64) -> list[float]:
        self._meter.tick()
        if node.settled is None and node.children is None:
            self._grow(node, state, ply)
        if node.settled is not None:
            shares = node.settled
        elif node.children is None:
            shares = self._playout(state)
        else:
            child = self._choose(node, node.children, state.seat)
            shares = self._visit(child, self._game.play(state, child.move), ply + 1)
            child.total += shares[state.seat] + (0.0 if ply else self._bonuses.get(child.move, 0.0))
            if child.settled is not None:
                self._settle(node, node.children, state.seat)
        node.visits += 1
        return shares

    def _grow(self, node: TreeNode, state: State, ply: i64) -> None:
        game = self._game
        if not node.visits:
            stalling = self._stalls.stalling_digests
            repeated = len(stalling) > 0 and game.digest(state) in stalling
            if self._guide.tactics.is_over(state):
                node.settled = self._shares[self._guide.tactics.winning_seats(state)]
            elif repeated or ply >= self._stalls.turns_left:
                node.settled = shares_of(game.stall_verdict(state, repeated), game.seats)
        elif node.visits >= GROWS_AFTER_VISITS and self._nodes < MAX_NODES:
            node.children, node.queue = [], queued(self._guide.candidates(state))

    def _choose(self, node: TreeNode, children: list[TreeNode], seat: i64) -> TreeNode:
        if self._rivals_slip and seat != self._state.seat and children and self._dice.random() < self._rivals_slip:
            return children[self._dice.randrange(len(children))]
        best, best_priority, scale = None, -1.0, EXPLORATION * math.sqrt(math.log(node.visits + 1.0))
        for child in children:
            if child.settled is None:
                priority = (
                    (child.total + scale * math.sqrt(float(child.visits))) / child.visits if child.visits else 9.0
                )
            else:
                priority = child.settled[seat]
            if priority > best_priority:
                best, best_priority = child, priority
        # Moves are let in a few at a time, likeliest first, so that hundreds of them do not thin out the search.
        taken: i64 = len(children)
        if best is None or (taken < len(node.queue) and (taken * taken <= 2 * node.visits or best.settled is not None)):
            best = TreeNode(next_best(node.queue, taken) & MOVE_MASK)
            children.append(best)
            self._nodes += 1
        return best

    def _settle(self, node: TreeNode, children: list[TreeNode], seat: i64) -> None:
        results = [child.settled for child in children if child.settled is not None]
        top = max([shares[seat] for shares in results])
        if top == 1 or len(results) == len(node.queue):
            # A seat with nothing to choose between its moves might make any of them.
            equals = [shares for shares in results if shares[seat] == top]
            node.settled = [sum([shares[s] for shares in equals]) / len(equals) for s in range(self._game.seats)]

    def _playout(self, state: State) -> list[float]:
        for _ in range(self._guide.playout_turns):
            move = self._guide.playout_move(state, self._dice)
            if move == NO_MOVE:
                return self._shares[self._guide.tactics.winning_seats(state)]
            self._meter.tick()
            state = self._game.play(state, move)
        return self._guide.chances(state)
