"""Alpha-beta for a game with many moves and a guide that can rate them: it goes deeper by passing most of them over.

It suits only two seats that alternate, and for which passing would never be better than moving.
"""

import math
from typing import Any, Final

from mypy_extensions import i64

from game.ai.alpha_beta import MAX_PLY, UNKNOWN, AlphaBeta, from_root
from game.ai.budget import Meter
from game.ai.guides.base import SelectiveGuide
from game.ai.guides.margins import Margins
from game.ai.memory import SearchMemory
from game.ai.scores import DECIDED, WIN
from game.ai.tactics.rated import MOVE_MASK, NO_MOVE, next_best, queued
from game.ai.transpositions import TranspositionTable
from game.engines.base import MOVE_BITS, State
from game.engines.vectors import Vector, appended, empty_vector, vector, without_last, zeros
from game.match import Match

SAFE_LEAD_DEPTH: Final = 5
"""Up to this depth, a seat that leads by enough is taken to keep its lead."""
FUTILE_DEPTH: Final = 4
"""Up to this depth, moves that come late or gain too little are passed over."""
STRIKES_TRIED: Final = 3
UNVISITED_DEPTH: Final = 4
SLOTS: Final = 8191
"""Moves are counted by their remainder, which is quicker than a dict."""
MERIT_BITS: Final = 12
MOST_MERIT: Final = 1 << MERIT_BITS
MOST_JUDGED: Final = 50_000
GAIN_BITS: Final = 13
NO_GAIN: Final = 1 << GAIN_BITS - 1
LOGS: Final = vector([round(16 * math.log(max(number, 1))) for number in range(256)])


def _reduction(margins: Margins, index: i64, depth: i64) -> i64:
    """How much less deeply a move is searched at first, for coming so late in the order."""
    return LOGS[min(index + 1, 255)] * LOGS[min(depth, 255)] * margins.reduction_percent // 100 + 300 >> 9


def late_move_reduction(margins: Margins, tried: i64, depth: i64, gain: i64, is_main_line: bool) -> i64:
    """The same after so many moves were `tried`, but less for a promising one. It leaves a turn to search."""
    if tried < 2 or gain >= margins.strike:
        return 0
    reduction = _reduction(margins, tried, depth)
    if is_main_line:
        reduction -= 1
    if gain >= margins.notable_gain:
        reduction -= 1
    elif gain < -margins.notable_gain:
        reduction += 1
    return max(0, min(reduction, depth - 2))


def _is_futile(margins: Margins, static: i64, gain: i64, depth: i64, floor: i64) -> bool:
    return depth <= FUTILE_DEPTH and static + gain + margins.futility + margins.futility_per_turn * depth <= floor


def _is_hopeless(margins: Margins, static: i64, gain: i64, tried: i64, depth: i64, floor: i64) -> bool:
    early_moves = margins.early_moves + margins.early_moves_growth * depth * depth // 100
    is_late = static != UNKNOWN and depth <= FUTILE_DEPTH and gain < margins.strike and tried >= early_moves
    return is_late or gain < -margins.risk_per_turn * depth or _is_futile(margins, static, gain, depth, floor)


def _gain_in(ranked_move: i64) -> i64:
    return (ranked_move >> MOVE_BITS & 2 * NO_GAIN - 1) - NO_GAIN


def _hopeful(margins: Margins, ranked: Vector, static: i64, tried: i64, depth: i64, floor: i64) -> Vector:
    """A hopeless move stays so, and dropping them all at once spares picking each one out in its turn."""
    hopeful = empty_vector()
    for packed in ranked:
        if not _is_hopeless(margins, static, _gain_in(packed), tried, depth, floor):
            hopeful = appended(hopeful, packed)
    return hopeful


class SelectiveSearch(AlphaBeta):
    def __init__(
        self,
        guide: SelectiveGuide[Any],
        match: Match[Any],
        meter: Meter,
        moves: list[int],
        bonuses: dict[int, int],
        memory: SearchMemory,
    ) -> None:
        super().__init__(guide, match, meter, moves, bonuses, memory)
        self._rater: Final[SelectiveGuide[State]] = guide
        self._margins: Final = guide.margins
        self._merits: Final = zeros(2 * SLOTS)
        """How often each seat's moves have lately refuted others, less how often they have failed to."""
        self._replies: Final = vector([NO_MOVE] * (2 * SLOTS))
        """The last move that refuted each move."""
        self._refutations: Final = vector([NO_MOVE] * (MAX_PLY + 1))
        self._line: Final = vector([NO_MOVE] * (MAX_PLY + 1))
        """The move made at each ply; NO_MOVE for a pass, and at the root."""
        self._judged: Final = TranspositionTable(min(meter.expected_nodes() // 2, MOST_JUDGED))

    def _judgement(self, state: State, digest: i64) -> tuple[i64, bool]:
        """The static score, and whether the seat to move is threatened. Deeper searches ask again, so it is kept."""
        entry = self._judged.get(digest)
        if not entry:
            entry = self._rater.evaluate(state) + UNKNOWN << 1
            if self._rater.is_threatened(state):
                entry |= 1
            self._judged.put(digest, entry, 0)
        return (entry >> 1) - UNKNOWN, entry & 1 == 1

    def _root_reduction(self, index: i64, depth: i64) -> i64:
        return min(depth - 2, _reduction(self._margins, index, depth)) if depth > 2 else 0

    def _expand(self, state: State, digest: i64, entry: i64, depth: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        static, threatened = self._judgement(state, digest)
        if abs(static) > DECIDED:
            return from_root(static, ply)
        if beta - alpha == 1 and static >= beta and not threatened and abs(beta) < DECIDED:
            if depth <= SAFE_LEAD_DEPTH and static - self._margins.safe_lead_per_turn * depth >= beta:
                return (static + beta) // 2
            if depth >= 2 and self._passing_is_enough(state, depth, beta, ply):
                return beta
        if threatened and ply < 2 * self._depth:
            depth += 1
        elif not entry and depth >= UNVISITED_DEPTH:
            depth -= 1  # No shallower search thought it worth a visit.
        if threatened:
            static = UNKNOWN
        self._path = appended(self._path, digest)
        score = self._search_likely(state, digest, (entry & MOVE_MASK) - 1, static, depth, alpha, beta, ply)
        self._path = without_last(self._path)
        return score

    def _passing_is_enough(self, state: State, depth: i64, beta: i64, ply: i64) -> bool:
        if ply > 1 and self._line[ply - 1] == NO_MOVE:
            return False
        passed = self._rater.tactics.with_turn(state, 1 - state.seat)
        self._line[ply] = NO_MOVE
        left = depth - 3 - depth // 4
        return passed is not None and self._after(state, passed, left, beta - 1, beta, ply + 1) >= beta

    def _ranked(self, state: State, moves: Vector, ply: i64) -> Vector:
        """A queue of the moves, each with its gain in the low bits of its rating."""
        guide, margins, merits, seat = self._rater, self._margins, self._merits, state.seat
        refutation, reply = self._refutations[ply], self._replies[self._line[ply - 1] % SLOTS * 2 + seat]
        gains, placements = guide.gains(state, moves), guide.placements(state, moves)
        merit_bonus, placement_percent = margins.merit_bonus, margins.placement_percent
        count: i64 = len(moves)
        for index in range(count):
            move, gain = moves[index], gains[index]
            rank = gain + (merits[move % SLOTS * 2 + seat] * merit_bonus >> MERIT_BITS)
            rank += placements[index] * placement_percent // 100
            if move == refutation:
                rank += margins.refutation_bonus
            if move == reply:
                rank += margins.refutation_bonus
            moves[index] = (rank << GAIN_BITS | gain + NO_GAIN) << MOVE_BITS | move
        return queued(moves)

    def _search_likely(
        self, state: State, digest: i64, remembered: i64, static: i64, depth: i64, alpha: i64, beta: i64, ply: i64
    ) -> i64:
        """`static` is UNKNOWN under a threat, when it says little about any move."""
        guide, margins = self._rater, self._margins
        best_move, tried = remembered, empty_vector()
        best: i64 = -WIN - 1
        if remembered != NO_MOVE:
            # It is often enough, and then no moves need be listed.
            self._line[ply] = remembered
            best = self._after(state, self._game.play(state, remembered), depth - 1, alpha, beta, ply + 1)
            tried = appended(tried, remembered)
        floor = max(alpha, best)
        if best >= beta:
            ranked = zeros(0)
        elif _is_futile(margins, static, margins.strike, depth, floor):
            best, ranked = max(best, static), self._ranked(state, guide.forcing(state), ply)
        else:
            ranked = self._ranked(state, guide.unordered_candidates(state), ply)
            if len(ranked) == 0:
                return from_root(guide.final_score(state), ply)
        taken: i64 = 0
        while taken < len(ranked) and best < beta:
            packed = next_best(ranked, taken)
            taken += 1
            move, gain = packed & MOVE_MASK, _gain_in(packed)
            if move == remembered:
                continue
            if best > -DECIDED and _is_hopeless(margins, static, gain, len(tried), depth, floor):
                ranked, taken = _hopeful(margins, ranked[taken:], static, len(tried), depth, floor), 0
                continue
            self._line[ply], child, score = move, self._game.play(state, move), floor + 1
            if reduction := late_move_reduction(margins, len(tried), depth, gain, beta - alpha > 1):
                score = self._after(state, child, depth - 1 - reduction, floor, floor + 1, ply + 1)
            if score > floor and len(tried) > 0 and beta - floor > 1:
                score = self._after(state, child, depth - 1, floor, floor + 1, ply + 1)
            if score > floor:
                score = self._after(state, child, depth - 1, floor, beta, ply + 1)
            tried = appended(tried, move)
            best = max(best, score)
            if score > floor:
                floor, best_move = score, move
        if best >= beta:
            self._learn(state.seat, tried, depth, ply)
        self._remember(digest, best, best_move, depth, alpha, beta, ply)
        return best

    def _learn(self, seat: i64, tried: Vector, depth: i64, ply: i64) -> None:
        """The last of the moves tried has refuted the one before."""
        merits, step, refutation = self._merits, min(40 * depth * depth, MOST_MERIT // 4), tried[-1]
        self._refutations[ply] = self._replies[self._line[ply - 1] % SLOTS * 2 + seat] = refutation
        for move in tried:
            slot = move % SLOTS * 2 + seat
            merits[slot] += (step if move == refutation else -step) - merits[slot] * step // MOST_MERIT

    def _quiesce(self, state: State, turns: i64, alpha: i64, beta: i64, ply: i64) -> i64:
        self._meter.tick()
        guide = self._rater
        static, threatened = self._judgement(state, self._game.digest(state))
        if abs(static) > DECIDED:
            return from_root(static, ply)
        if not turns:
            return static
        best = static
        if threatened:
            best = ply + 2 - WIN
        elif static >= beta:
            return static
        least = max(self._margins.strike, alpha - static - self._margins.strike_slack)
        moves = guide.unordered_candidates(state) if threatened else guide.forcing(state)
        if len(moves) == 0:
            return best
        gains, ranked = guide.gains(state, moves), empty_vector()
        count: i64 = len(moves)
        for index in range(count):
            if threatened or gains[index] >= least:
                ranked = appended(ranked, gains[index] << MOVE_BITS | moves[index])
        ranked = queued(ranked)
        tried: i64 = 0
        while tried < len(ranked) and best < beta and (tried < STRIKES_TRIED or best < -DECIDED):
            child = self._game.play(state, next_best(ranked, tried) & MOVE_MASK)
            best = max(best, -self._quiesce(child, turns - 1, -beta, -max(alpha, best), ply + 1))
            tried += 1
        return best
