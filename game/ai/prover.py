"""The exact search: can one seat force a win within so many turns, against all the others together?

Nothing is guessed. Positions that the match has already seen twice end the game. If a repetition cannot win for the
attacker, a cycle within the search is simply searched on, since a quickest win never goes round one. If it can, the
positions along the line are counted too, and a verdict that this count has touched is not remembered.
"""

from typing import Any, Final

from game.ai.budget import Meter
from game.ai.stalling import StallHistory
from game.ai.tactics.base import FOREVER, MOVE_MASK, NO_MOVE, Tactics
from game.ai.transpositions import MAX_ENTRIES, TranspositionTable
from game.engines.base import MOVE_BITS, STALL_OCCURRENCES, STALL_TURNS, State

# An entry: the turns within which the win is known (0 if it is not), those for which it is known to fail, a move + 1.
TURN_BITS: Final = 9
REMEMBERED_FROM_TURNS: Final = 4


class Prover:
    def __init__(self, tactics: Tactics[Any], stalls: StallHistory, meter: Meter, attacker: int) -> None:
        self.attacker: Final = attacker
        self._game: Final = tactics.game
        self._tactics: Final = tactics
        self._meter: Final = meter
        self._stalls: Final = stalls
        self._counts_line: Final = tactics.may_win_by_repetition(attacker)
        self._watches_keys: Final = self._counts_line or bool(stalls.stalling_keys)
        self._occurrences = dict(stalls.occurrences)
        self._seen_twice = stalls.stalling_states.copy()
        self._new_repetitions = 0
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
        moves = tactics.attacks(state, turns) if state.seat == self.attacker else tactics.defences(state, turns)
        return moves + [move for move in self._stalls.stalling_moves if move not in moves]

    def wins_after(self, state: State, move: int, turns: int) -> bool:
        """From the match's present position. `turns` counts the move itself."""
        after = self._game.play(state, move)
        if self._reaches_limit(turns):
            return self._wins_by_the_limit(after, self._stalls.turns_left - 1, dict(self._stalls.occurrences))
        if self._counts_line:  # A spent budget leaves the last line counted.
            self._occurrences, self._seen_twice = dict(self._stalls.occurrences), self._stalls.stalling_states.copy()
        return self._wins(after, turns if turns == FOREVER else turns - 1, False)

    def _wins_by_the_limit(self, state: State, turns: int, occurrences: dict[int, int]) -> bool:
        """Here going round in circles uses up the game, so the path does matter, and nothing can be remembered."""
        self._meter.tick()
        game, key, attacking = self._game, self._game.key(state), state.seat == self.attacker
        before = occurrences.get(key, 0)
        if outcome := game.outcome(state, before + 1, STALL_TURNS - turns):
            return outcome.winners == (self.attacker,)
        occurrences[key] = before + 1
        wins = not attacking
        for move in game.moves(state):
            if self._wins_by_the_limit(game.play(state, move), turns - 1, occurrences) == attacking:
                wins = attacking
                break
        _restore(occurrences, key, before)
        return wins

    def _wins_if_repeated(self, state: State) -> bool:
        return self._counts_line and self._game.stall_verdict(state, True).winners == (self.attacker,)

    def _wins(self, state: State, turns: int, line_may_win: bool) -> bool:
        """`line_may_win`: the line so far holds a position that can recur, and would then win for the attacker."""
        self._meter.tick()
        key = self._game.key(state) if self._watches_keys or turns >= REMEMBERED_FROM_TURNS else 0
        before = self._occurrences.get(key, 0) if self._watches_keys else 0
        if before >= STALL_OCCURRENCES - 1:
            if key not in self._stalls.stalling_keys:
                self._new_repetitions += 1
            return self._wins_if_repeated(state)
        if not turns:
            return self._tactics.winner(state) == self.attacker
        if not self._counts_line:
            return self._wins_by_moving(state, key, turns, False)
        self._occurrences[key] = before + 1
        if before:
            self._seen_twice.append(state)
        wins = self._wins_by_moving(state, key, turns, line_may_win)
        if before:
            self._seen_twice.pop()
        _restore(self._occurrences, key, before)
        return wins

    def _wins_by_moving(self, state: State, key: int, turns: int, line_may_win: bool) -> bool:
        tactics, game, attacking = self._tactics, self._game, state.seat == self.attacker
        entry = self._table.get(key) if turns >= REMEMBERED_FROM_TURNS else 0
        won_within, fails_for = entry >> MOVE_BITS + TURN_BITS, entry >> MOVE_BITS & FOREVER
        if 0 < won_within <= turns:
            return True
        if fails_for >= turns and not line_may_win:
            return False
        moves = tactics.attacks(state, turns) if attacking else tactics.defences(state, turns)
        if not moves:
            # An attacker with nothing worth trying may still repeat a position.
            return tactics.winner(state) == self.attacker or (attacking and self._decides_by_repeating(state))
        best, began, repetitions = (entry & MOVE_MASK) - 1, self._meter.nodes, self._new_repetitions
        if entry and best != moves[0] and best in moves:
            moves.remove(best)
            moves.insert(0, best)
        decider, left = NO_MOVE, turns if turns == FOREVER else turns - 1
        line_may_win = line_may_win or (left >= REMEMBERED_FROM_TURNS and self._wins_if_repeated(state))
        for move in moves:
            if self._wins(game.play(state, move), left, line_may_win and tactics.can_be_undone(move)) == attacking:
                best = decider = move
                tactics.learn(state, move, turns)
                break
        wins = attacking == (decider != NO_MOVE or self._decides_by_repeating(state))
        if turns >= REMEMBERED_FROM_TURNS:
            if repetitions == self._new_repetitions:
                won_within, fails_for = turns if wins else won_within, fails_for if wins else max(turns, fails_for)
            entry = (won_within << TURN_BITS | fails_for) << MOVE_BITS | best + 1
            self._table.put(key, entry, (self._meter.nodes - began).bit_length())
        return wins

    def _decides_by_repeating(self, state: State) -> bool:
        """Whether the seat to move gets its way by a third occurrence. Tactics may have left such a move out."""
        game, attacking = self._game, state.seat == self.attacker
        for twice in self._seen_twice:
            if self._tactics.may_lead_to(state, twice) and self._wins_if_repeated(twice) == attacking:
                key = game.key(twice)
                for move in game.moves(state):
                    if game.key(game.play(state, move)) == key:
                        if key not in self._stalls.stalling_keys:
                            self._new_repetitions += 1
                        return True
        return False


def _restore(occurrences: dict[int, int], key: int, count: int) -> None:
    if count:
        occurrences[key] = count
    else:
        del occurrences[key]
