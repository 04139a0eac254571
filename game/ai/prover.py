"""The exact search: can one seat force a win within so many turns, against all the others together?

Nothing is guessed, and no remembered verdict depends on the path to a position. Positions that the match has already
seen twice end the game. A cycle within the search is simply searched on: a quickest win never goes round one, unless
the repetition is itself the win, and such wins are not found.
"""

from typing import Any, Final

from game.ai.budget import Meter
from game.ai.stalling import StallHistory
from game.ai.tactics.base import FOREVER, MOVE_MASK, Tactics
from game.ai.transpositions import MAX_ENTRIES, TranspositionTable
from game.engines.base import MOVE_BITS, STALL_OCCURRENCES, STALL_TURNS, State

# An entry: the turns within which the win is known (0 if it is not), those for which it is known to fail, a move + 1.
TURN_BITS: Final = 9
REMEMBERED_FROM_TURNS: Final = 4


class Prover:
    def __init__(self, tactics: Tactics[Any], stalls: StallHistory, meter: Meter, attacker: int) -> None:
        self.attacker: Final = attacker
        self._game: Final = tactics.game
        # Shortcuts assume that the game goes on, so where it may stall only the bare rules will do.
        self._tactics: Final = Tactics(tactics.game) if stalls.stalling_keys else tactics
        self._meter: Final = meter
        self._stalls: Final = stalls
        self._may_repeat: Final = bool(stalls.stalling_keys)
        self._table: Final = TranspositionTable(min(meter.expected_nodes(), 2 * MAX_ENTRIES // tactics.game.seats))

    def _reaches_limit(self, turns: int) -> bool:
        return self._game.can_stall and turns >= self._stalls.turns_left

    def can_end_on(self, turn: int, attacker_to_move: bool) -> bool:
        """Whether a win could take just so many turns."""
        return not self._tactics.alternates or self._reaches_limit(turn) or (turn % 2 == 1) == attacker_to_move

    def moves_to_try(self, state: State, turns: int) -> list[int]:
        if self._reaches_limit(turns):
            return self._game.moves(state)
        return (
            self._tactics.attacks(state, turns) if state.seat == self.attacker else self._tactics.defences(state, turns)
        )

    def wins_after(self, state: State, move: int, turns: int) -> bool:
        """From the match's present position. `turns` counts the move itself."""
        after = self._game.play(state, move)
        if self._reaches_limit(turns):
            return self._wins_by_the_limit(after, self._stalls.turns_left - 1, dict(self._stalls.occurrences))
        return self._wins(after, turns if turns == FOREVER else turns - 1)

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
        if before:
            occurrences[key] = before
        else:
            del occurrences[key]
        return wins

    def _wins(self, state: State, turns: int) -> bool:
        self._meter.tick()
        tactics, game, attacking = self._tactics, self._game, state.seat == self.attacker
        if self._may_repeat and game.key(state) in self._stalls.stalling_keys:
            outcome = game.outcome(state, STALL_OCCURRENCES)
            return outcome is not None and outcome.winners == (self.attacker,)
        if not turns:
            return tactics.winner(state) == self.attacker
        key = entry = 0
        if turns >= REMEMBERED_FROM_TURNS:
            key = game.key(state)
            entry = self._table.get(key)
            if 0 < entry >> MOVE_BITS + TURN_BITS <= turns:
                return True
            if entry >> MOVE_BITS & FOREVER >= turns:
                return False
        moves = tactics.attacks(state, turns) if attacking else tactics.defences(state, turns)
        if not moves:
            return tactics.winner(state) == self.attacker
        best, began = (entry & MOVE_MASK) - 1, self._meter.nodes
        if entry and best != moves[0] and best in moves:
            moves.remove(best)
            moves.insert(0, best)
        wins, left = not attacking, turns if turns == FOREVER else turns - 1
        for move in moves:
            if self._wins(game.play(state, move), left) == attacking:
                wins, best = attacking, move
                tactics.learn(state, move, turns)
                break
        if turns >= REMEMBERED_FROM_TURNS:
            won_within = turns if wins else entry >> MOVE_BITS + TURN_BITS
            fails_for = entry >> MOVE_BITS & FOREVER if wins else turns
            entry = (won_within << TURN_BITS | fails_for) << MOVE_BITS | best + 1
            self._table.put(key, entry, (self._meter.nodes - began).bit_length())
        return wins
