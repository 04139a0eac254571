"""The exact search: can one seat force a win within so many turns, against all the others together?

Nothing is guessed, and no verdict depends on the path to a position. Positions that the match has already seen twice
end the game; a cycle within the search is simply searched on, since a quickest win never goes round one.
"""

from typing import Any, Final

from game.ai.budget import Meter
from game.ai.guides.base import FOREVER, MOVE_BITS, MOVE_MASK, Guide
from game.ai.stalling import Past
from game.ai.table import Table
from game.engines.base import STALL_OCCURRENCES, STALL_TURNS, State

# An entry: the turns within which the win is known (0 if it is not), those for which it is known to fail, a move + 1.
TURN_BITS: Final = 9
REMEMBERED_FROM_TURNS: Final = 3


class Prover:
    def __init__(self, guide: Guide[Any], past: Past, meter: Meter, hero: int) -> None:
        self.hero: Final = hero
        self._game: Final = guide.game
        self._guide = guide
        self._meter: Final = meter
        self._past: Final = past
        self._table = Table(meter.expected_nodes())
        self._may_stall = False
        self._to_the_limit = False
        if past.stalling_keys:
            self._heed_stalling()

    def _heed_stalling(self) -> None:
        # A guide's shortcuts assume that the game goes on, so only the bare rules will do.
        self._guide, self._may_stall = Guide(self._game), True

    def can_end_on(self, turn: int, hero_to_move: bool) -> bool:
        """Whether a win could take just so many turns."""
        return not self._guide.alternates or turn == self._past.turns_left or (turn % 2 == 1) == hero_to_move

    def wins_after(self, state: State, move: int, turns: int) -> bool:
        """From the match's present position. `turns` counts the move itself."""
        to_the_limit = self._game.can_stall and turns >= self._past.turns_left
        if to_the_limit != self._to_the_limit:
            self._to_the_limit, self._table = to_the_limit, Table(self._meter.expected_nodes())
            self._heed_stalling()
        turns = min(turns, self._past.turns_left)
        return self._wins(self._game.play(state, move), turns if turns == FOREVER else turns - 1)

    def _wins(self, state: State, turns: int) -> bool:
        self._meter.tick()
        guide, game, attacking = self._guide, self._game, state.seat == self.hero
        if self._may_stall:
            repeated = game.key(state) in self._past.stalling_keys
            if repeated or (self._to_the_limit and not turns):
                outcome = game.outcome(state, STALL_OCCURRENCES if repeated else 1, STALL_TURNS)
                return outcome is not None and outcome.winners == (self.hero,)
        if not turns:
            return guide.winner(state) == self.hero
        key = entry = 0
        if turns > REMEMBERED_FROM_TURNS:
            # At the turn limit a verdict holds only for the very number of turns that is left.
            key = game.key(state) << TURN_BITS | turns if self._to_the_limit else game.key(state)
            entry = self._table.get(key)
            if 0 < entry >> MOVE_BITS + TURN_BITS <= turns:
                return True
            if entry >> MOVE_BITS & FOREVER >= turns:
                return False
        moves = guide.attacks(state, turns) if attacking else guide.defences(state, turns)
        if not moves:
            return guide.winner(state) == self.hero
        best, began = (entry & MOVE_MASK) - 1, self._meter.nodes
        if entry and best != moves[0] and best in moves:
            moves.remove(best)
            moves.insert(0, best)
        wins, left = not attacking, turns if turns == FOREVER else turns - 1
        for move in moves:
            if self._wins(game.play(state, move), left) == attacking:
                wins, best = attacking, move
                guide.learn(state, move, turns)
                break
        if turns > REMEMBERED_FROM_TURNS:
            won_within = turns if wins else entry >> MOVE_BITS + TURN_BITS
            fails_for = entry >> MOVE_BITS & FOREVER if wins else turns
            entry = (won_within << TURN_BITS | fails_for) << MOVE_BITS | best + 1
            self._table.put(key, entry, (self._meter.nodes - began).bit_length())
        return wins
