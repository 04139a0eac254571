"""Play with two seats: iterative-deepening alpha-beta, with a transposition table and quiescence."""

import math
from contextlib import suppress
from typing import Any, Final

from mypy_extensions import i64

from game.ai.budget import BudgetSpentError, Meter
from game.ai.estimator import Estimator
from game.ai.guides.base import Guide
from game.ai.memory import SearchMemory
from game.ai.scores import DECIDED, POINTS_PER_LOGIT, WIN
from game.ai.stalling import StallHistory
from game.ai.tactics.rated import MOVE_MASK, NO_MOVE, next_best, only, queued
from game.engines.base import MOVE_BITS, STALL_OCCURRENCES, STALL_TURNS, State
from game.engines.vectors import Vector, appended, empty_vector, without_last
from game.match import Match

# An entry: score + WIN, depth, which bounds the score is, a move + 1.
AT_LEAST: Final = 1
AT_MOST: Final = 2
DEPTH_SHIFT: Final = MOVE_BITS + 2
SCORE_SHIFT: Final = DEPTH_SHIFT + 9
MAX_PLY: Final = 100
CYCLE: Final = 600
"""The worth of a cycle to the seat that it would win for. The other seat may yet leave it."""
FULL_DEPTH_MOVES: Final = 3
UNKNOWN: Final = 2 * WIN


def from_root(score: i64, ply: i64) -> i64:
    """A win in so many turns from here is further from the root."""
    return score - ply if score > DECIDED else score + ply if score < -DECIDED else score


class AlphaBeta(Estimator):
    def __init__(
        self,
        guide: Guide[State],
        match: Match[Any],
        meter: Meter,
        moves: list[int],
        bonuses: dict[int, int],
        memory: SearchMemory,
    ) -> None:
        """`bonuses` are points added to moves, for variety and for weak levels."""
        super().__init__(moves)
        self._guide: Final = guide
        self._game: Final = guide.game
        self._root: Final[State] = match.state
        self._meter: Final = meter
        self._bonuses: Final = bonuses
        self._stalls: Final = StallHistory(match)
        self._table: Final = memory.table_for(match, self._stalls, meter)
        self._scores: Final[dict[int, int]] = {}
        self._path = empty_vector()
        """The digests of the positions from the root on."""
        self._depth: i64 = 0

    def shares(self) -> list[float]:
        own = 1 / (1 + math.exp(-self.score / POINTS_PER_LOGIT))
        return [own, 1 - own] if self._root.seat == 0 else [1 - own, own]

    def estimate(self) -> None:
        with suppress(BudgetSpentError):
            # Going on to a decided game's own length finds any quicker win or longer defence than the first one seen.
            while self._depth < min(self._meter.budget.depth, WIN - abs(self.score), MAX_PLY):
                self._search_root(self._depth + 1)
                self._depth += 1
                self._meter.reached(self._depth)

    def score_of(self, move: int) -> int | None:
        return self._scores.get(move)

    def play_after(self, move: int) -> list[int]:
        game, line = self._game, list[int]()
        state, seen = game.play(self._root, move), {game.digest(self._root), *self._stalls.stalling_digests}
        while len(line) < min(self._depth, self._stalls.turns_left - 1) and (digest := game.digest(state)) not in seen:
            seen.add(digest)
            move = (self._table.get(digest) & MOVE_MASK) - 1
            if move not in game.moves(state):
                break
            line.append(move)
            state = game.play(state, move)
        return line

    def _search_root(self, depth: i64) -> None:
        self._path = only(self._game.digest(self._root))
        leading: list[int] = []  # The scores of the first moves, with their bonuses.
        for index, move in enumerate(self.moves.copy()):
            child, bonus = self._game.play(self._root, move), self._bonuses.get(move, 0)
            bar = leading[-1] if len(leading) == self.wanted else -WIN - 1
            floor: i64 = bar if abs(bar) > DECIDED else bar - bonus
            score = floor + 1
            if index >= self.wanted:
                reduced = depth - 1 - (self._root_reduction(index, depth) if bar > -DECIDED else 0)
                score = self._after(self._root, child, reduced, floor, floor + 1, 1)
            if score > floor:
                score = self._after(self._root, child, depth - 1, floor, WIN, 1)
            if score > floor:
                merit = score if abs(score) > DECIDED else score + bonus
                rank = len([other for other in leading if other >= merit])
                leading.insert(rank, merit)
                del leading[self.wanted :]
                self.moves.remove(move)
                self.moves.insert(rank, move)
                self._scores[move] = score
                # One lost move says nothing yet about the others.
                if not rank and score > -DECIDED:
                    self.score = score
        if leading[0] < -DECIDED:
            self.score = leading[0]

    def _root_reduction(self, index: i64, depth: i64) -> i64:
        return int(index > 2 * FULL_DEPTH_MOVES and depth > 3)

    def _after(self, state: State, child: State, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        """A child's score for the seat to move in `state`, which in some games moves again."""
        if depth <= 0 and ply > 1 and ply < self._stalls.turns_left:
            if child.seat == state.seat:
                return self._quiesce(child, self._guide.forcing_turns, alpha, beta, ply)
            return -self._quiesce(child, self._guide.forcing_turns, -beta, -alpha, ply)
        if child.seat == state.seat:
            return self._search(child, depth, alpha, beta, ply)
        return -self._search(child, depth, -beta, -alpha, ply)

    def _stalls_here(self, digest: i64, ply: i64) -> bool:
        stalls = self._stalls
        return self._game.can_stall and (
            digest in self._path or digest in stalls.stalling_digests or ply >= stalls.turns_left
        )

    def _stalled(self, state: State, digest: i64, ply: i64) -> i64:
        repeated, at_limit = digest in self._stalls.stalling_digests, ply >= self._stalls.turns_left
        occurrences = STALL_OCCURRENCES if repeated or not at_limit else 1
        outcome = self._game.outcome(state, occurrences, STALL_TURNS)
        if outcome is None or not outcome.winners:
            return 0
        score: i64 = WIN - ply if repeated or at_limit else CYCLE
        return score if outcome.winners[0] == state.seat else -score

    def _search(self, state: State, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        digest = self._game.digest(state)
        if self._stalls_here(digest, ply):
            self._meter.tick()
            return self._stalled(state, digest, ply)
        if depth <= 0 or ply >= MAX_PLY:
            return self._quiesce(state, self._guide.forcing_turns, alpha, beta, ply)
        self._meter.tick()
        if alpha >= WIN - ply or beta <= ply - WIN:
            return alpha if alpha > 0 else beta
        entry = self._table.get(digest)
        score = self._recalled(entry, depth, alpha, beta, ply)
        if score != UNKNOWN:
            return score
        return self._expand(state, digest, entry, depth, alpha, beta, ply)

    def _expand(self, state: State, digest: i64, entry: i64, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        """The score of a position that neither the stalling rule nor its `entry` in the table has settled."""
        moves = self._guide.candidates(state)
        if len(moves) == 0:
            return from_root(self._guide.final_score(state), ply)
        self._path = appended(self._path, digest)
        score = self._search_moves(state, digest, queued(moves, (entry & MOVE_MASK) - 1), depth, alpha, beta, ply)
        self._path = without_last(self._path)
        return score

    def _recalled(self, entry: i64, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        """The score in a table's entry, if that settles the search; else UNKNOWN."""
        if entry:
            score = from_root((entry >> SCORE_SHIFT) - WIN, ply)
            deep = entry >> DEPTH_SHIFT & 511 >= depth
            if entry >> MOVE_BITS & AT_LEAST and score >= beta and (deep or score > DECIDED):
                return score
            if entry >> MOVE_BITS & AT_MOST and score <= alpha and (deep or score < -DECIDED):
                return score
        return UNKNOWN

    def _remember(self, digest: i64, score: i64, move: i64, depth: i64, alpha: i64, beta: i64, ply: i64) -> None:
        bounds: i64 = AT_LEAST if score >= beta else AT_MOST if score <= alpha else AT_LEAST | AT_MOST
        entry = (from_root(score, -ply) + WIN << 9 | depth) << 2 | bounds
        self._table.put(digest, entry << MOVE_BITS | move + 1, depth)

    def _search_moves(
        self, state: State, digest: i64, moves: Vector, depth: i64, alpha: i64, beta: i64, ply: i64
    ) -> i64:
        # A forced reply costs no depth.
        left = depth if len(moves) == 1 and ply < 2 * self._depth + 2 else depth - 1
        best: i64 = -WIN - 1
        best_move: i64 = NO_MOVE
        count: i64 = len(moves)
        floor = alpha
        for index in range(count):
            move = next_best(moves, index) & MOVE_MASK
            child = self._game.play(state, move)
            score = floor + 1
            if index >= FULL_DEPTH_MOVES and depth >= 3:
                reduction: i64 = 2 if index >= 4 * FULL_DEPTH_MOVES and depth >= 4 else 1
                score = self._after(state, child, left - reduction, floor, floor + 1, ply + 1)
            if score > floor and index and beta - floor > 1:
                score = self._after(state, child, left, floor, floor + 1, ply + 1)
            if score > floor:
                score = self._after(state, child, left, floor, beta, ply + 1)
            if score > best:
                best, best_move = score, move
                if score >= beta:
                    self._guide.tactics.learn(state, move, depth)
                    break
                if score > floor:
                    floor = score
        self._remember(digest, best, best_move, depth, alpha, beta, ply)
        return best

    def _quiesce(self, state: State, turns: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        """The score once the forcing moves have been played out."""
        self._meter.tick()
        guide = self._guide
        best = guide.evaluate(state)
        if best > DECIDED or best < -DECIDED:
            return from_root(best, ply)
        if not turns:
            return best
        if guide.is_threatened(state):
            moves = guide.candidates(state)
            if len(moves) > 0:
                best = -WIN
        elif best >= beta or turns == 1:
            return best
        else:
            moves = guide.forcing(state)
        count: i64 = len(moves)
        if count > 1:
            moves = queued(moves)
        for index in range(count):
            child, floor = self._game.play(state, next_best(moves, index) & MOVE_MASK), max(alpha, best)
            if child.seat == state.seat:
                score = self._quiesce(child, turns - 1, floor, beta, ply + 1)
            else:
                score = -self._quiesce(child, turns - 1, -beta, -floor, ply + 1)
            if score > best:
                best = score
                if score >= beta:
                    break
        return best
