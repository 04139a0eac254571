"""The exact search: can one seat force a win within so many turns, against all the others together?

Nothing is guessed. Positions that the match has already seen twice end the game. If a repetition cannot win for the
attacker, a cycle within the search is simply searched on, since a quickest win never goes round one. If it can, the
positions along the line are counted too, and a verdict that this count has touched is not remembered.
"""

from typing import Final

from mypy_extensions import i64

from game.ai.budget import Meter
from game.ai.stalling import Occurrences, StallHistory
from game.ai.tactics.base import FOREVER, Tactics
from game.ai.tactics.rated import MOVE_MASK, NO_MOVE, best_first, next_best, queued
from game.ai.transpositions import MAX_ENTRIES, TranspositionTable
from game.engines.base import MOVE_BITS, STALL_OCCURRENCES, STALL_TURNS, State
from game.engines.bits import ZERO, top_square

# An entry: the turns within which the win is known (0 if it is not), those for which it is known to fail, a move + 1.
TURN_BITS: Final = 9
REMEMBERED_FROM_TURNS: Final = 4


class Prover:
    def __init__(self, tactics: Tactics[State], stalls: StallHistory, meter: Meter, attacker: i64) -> None:
        self.attacker: Final = attacker
        self._game: Final = tactics.game
        self._tactics: Final = tactics
        self._meter: Final = meter
        self._stalls: Final = stalls
        self._counts_line: Final = tactics.may_win_by_repetition(attacker)
        self._watches_repeats: Final = self._counts_line or bool(stalls.stalling_digests)
        self._occurrences: Final = Occurrences(stalls.digests)
        self._seen_twice = stalls.stalling_states.copy()
        self._new_repetitions: i64 = 0
        """How often a line has ended on a position that the match itself had not seen twice."""
        self._table: Final = TranspositionTable(min(meter.expected_nodes(), 2 * MAX_ENTRIES // tactics.game.seats))

    def _reaches_limit(self, turns: int) -> bool:
        return self._game.can_stall and turns >= self._stalls.turns_left

    def can_end_on(self, turn: int, attacker_to_move: bool) -> bool:
        """Whether a win could take just so many turns."""
        if not self._tactics.alternates or self._counts_line or self._reaches_limit(turn):
            return True
        return (turn % 2 == 1) == attacker_to_move

    def moves_to_try(self, state: State, turns: int) -> list[int]:
        """From the match's present position."""
        if self._reaches_limit(turns):
            return self._game.moves(state)
        tactics = self._tactics
        attacking = state.seat == self.attacker
        moves = best_first(tactics.attacks(state, turns) if attacking else tactics.defences(state, turns))
        return moves + [move for move in self._stalls.stalling_moves if move not in moves]

    def wins_after(self, state: State, move: int, turns: int) -> bool:
        """From the match's present position. `turns` counts the move itself."""
        after = self._game.play(state, move)
        # A spent budget leaves the last line counted.
        self._occurrences.cut_to(len(self._stalls.digests))
        self._seen_twice = self._stalls.stalling_states.copy()
        if self._reaches_limit(turns):
            return self._wins_by_the_limit(after, self._stalls.turns_left - 1)
        return self._wins(after, turns if turns == FOREVER else turns - 1, False)

    def _wins_by_the_limit(self, state: State, turns: int) -> bool:
        """Here going round in circles uses up the game, so the path does matter, and nothing can be remembered."""
        self._meter.tick()
        game, digest, attacking = self._game, self._game.digest(state), state.seat == self.attacker
        if outcome := game.outcome(state, self._occurrences.count(digest) + 1, STALL_TURNS - turns):
            return outcome.winners == (self.attacker,)
        self._occurrences.add(digest)
        wins = not attacking
        for move in game.moves(state):
            if self._wins_by_the_limit(game.play(state, move), turns - 1) == attacking:
                wins = attacking
                break
        self._occurrences.remove_last()
        return wins

    def _wins_if_repeated(self, state: State) -> bool:
        return self._counts_line and self._tactics.wins_by_repetition(state, self.attacker)

    def _wins(self, state: State, turns: i64, line_may_win: bool) -> bool:
        """`line_may_win`: the line so far holds a position that can recur, and would then win for the attacker."""
        self._meter.tick()
        digest: i64 = self._game.digest(state) if self._watches_repeats or turns >= REMEMBERED_FROM_TURNS else ZERO
        before: i64 = self._occurrences.count(digest) if self._watches_repeats else ZERO
        if before >= STALL_OCCURRENCES - 1:
            if digest not in self._stalls.stalling_digests:
                self._new_repetitions += 1
            return self._wins_if_repeated(state)
        if not turns:
            return self._tactics.winner(state) == self.attacker
        if not self._counts_line:
            return self._wins_by_moving(state, digest, turns, False)
        self._occurrences.add(digest)
        if before:
            self._seen_twice.append(state)
        wins = self._wins_by_moving(state, digest, turns, line_may_win)
        if before:
            self._seen_twice.pop()
        self._occurrences.remove_last()
        return wins

    def _wins_by_moving(self, state: State, digest: i64, turns: i64, line_may_win: bool) -> bool:
        tactics, game, attacking = self._tactics, self._game, state.seat == self.attacker
        entry: i64 = self._table.get(digest) if turns >= REMEMBERED_FROM_TURNS else ZERO
        won_within, fails_for = entry >> MOVE_BITS + TURN_BITS, entry >> MOVE_BITS & FOREVER
        if 0 < won_within <= turns:
            return True
        if fails_for >= turns and not line_may_win:
            return False
        moves = tactics.attacks(state, turns) if attacking else tactics.defences(state, turns)
        if len(moves) == 0:
            # An attacker with nothing worth trying may still repeat a position.
            return tactics.winner(state) == self.attacker or (attacking and self._decides_by_repeating(state))
        best, began, repetitions = (entry & MOVE_MASK) - 1, self._meter.nodes, self._new_repetitions
        moves, left = queued(moves, best), turns if turns == FOREVER else turns - 1
        decider: i64 = NO_MOVE
        count: i64 = len(moves)
        line_may_win = line_may_win or (left >= REMEMBERED_FROM_TURNS and self._wins_if_repeated(state))
        for index in range(count):
            move = next_best(moves, index) & MOVE_MASK
            if self._wins(game.play(state, move), left, line_may_win and tactics.can_be_undone(move)) == attacking:
                best = decider = move
                tactics.learn(state, move, turns)
                break
        wins = attacking == (decider != NO_MOVE or self._decides_by_repeating(state))
        if turns >= REMEMBERED_FROM_TURNS:
            if repetitions == self._new_repetitions:
                won_within, fails_for = turns if wins else won_within, fails_for if wins else max(turns, fails_for)
            entry = (won_within << TURN_BITS | fails_for) << MOVE_BITS | best + 1
            self._table.put(digest, entry, top_square(self._meter.nodes - began) + 1)
        return wins

    def _decides_by_repeating(self, state: State) -> bool:
        """Whether the seat to move gets its way by a third occurrence. Tactics may have left such a move out."""
        game, attacking = self._game, state.seat == self.attacker
        for twice in self._seen_twice:
            if self._tactics.may_lead_to(state, twice) and self._wins_if_repeated(twice) == attacking:
                digest = game.digest(twice)
                for move in game.move_vector(state):
                    if game.digest(game.play(state, move)) == digest:
                        if digest not in self._stalls.stalling_digests:
                            self._new_repetitions += 1
                        return True
        return False
