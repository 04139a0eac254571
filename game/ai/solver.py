"""Who wins with best play, as far as the budget lets it be proved."""

from contextlib import suppress
from typing import Any, Final

from game.ai.budget import BudgetSpentError, Meter
from game.ai.prover import Prover
from game.ai.stalling import StallHistory
from game.ai.tactics.base import FOREVER, NOBODY, Tactics
from game.ai.tactics.rated import NO_MOVE
from game.match import Match


class Solver:
    """Each method works until the meter stops it, and may be called again. What it has proved is in the attributes."""

    def __init__(self, tactics: Tactics[Any], match: Match[Any], meter: Meter, preferred: list[int]) -> None:
        self.winner = NOBODY
        self.drawn = False
        self.turns = 0
        """The length of the shortest forced win; 0 until that is known."""
        self.preferred = preferred
        """The moves to try first."""
        self.losing: Final[set[int]] = set()
        """Moves proved to let a rival force a win."""
        self._tactics: Final = tactics
        self._state: Final = match.state
        self._seat: Final = match.seat
        self._stalls: Final = StallHistory(match)
        self._meter: Final = meter
        self._provers: Final[dict[int, Prover]] = {}
        self._clear_for: Final = [0] * match.game.seats
        """For each seat, the turns within which it cannot force a win."""
        self._decider: Final = [NO_MOVE] * match.game.seats
        """For the seat to move its win; for each rival, the move that escaped it for longest."""

    @property
    def is_solved(self) -> bool:
        return self.drawn or self.winner != NOBODY

    @property
    def move(self) -> int:
        """The win, the longest defence found, or else the most preferred move that is not known to lose."""
        if self.winner != NOBODY:
            known = [self._decider[self.winner]]
        else:
            known = [move for move in self.preferred if move not in self.losing] + self._decider
        return next(move for move in known + self.preferred if move != NO_MOVE)

    def cleared(self) -> int:
        """No seat forces a win within so many turns."""
        return min(self._clear_for)

    def find_quickest(self, attackers: list[int], most_turns: int) -> None:
        """Looks one turn further at a time for a forced win by one of these seats."""
        with suppress(BudgetSpentError):
            for turns in range(1, min(most_turns, self._stalls.turns_left) + 1):
                attackers = [
                    attacker
                    for attacker in attackers
                    if self.winner in (NOBODY, attacker) and self._clear_for[attacker] < FOREVER
                ]
                if self.turns or not attackers:
                    break
                for attacker in attackers:
                    if not self.turns and self._clear_for[attacker] < turns and self._wins(attacker, turns):
                        self.turns = turns
                self._meter.reached(turns)

    def solve_outright(self, attackers: list[int]) -> None:
        """For a game that cannot stall: searches to its end, which is far quicker than a turn at a time."""
        with suppress(BudgetSpentError):
            for attacker in attackers:
                if self.is_solved or self._clear_for[attacker] == FOREVER:
                    continue
                if self._tactics.alternates and self._clear_for[1 - attacker] == FOREVER:
                    self.winner = attacker
                else:
                    self._wins(attacker, FOREVER)

    def _wins(self, attacker: int, turns: int) -> bool:
        if attacker not in self._provers:
            self._provers[attacker] = Prover(self._tactics, self._stalls, self._meter, attacker)
        prover, attacking = self._provers[attacker], attacker == self._seat
        if turns == FOREVER or prover.can_end_on(turns, attacking):
            move = self._deciding_move(prover, turns)
            if move != NO_MOVE:
                self._decider[attacker] = move
            if attacking == (move != NO_MOVE):
                self.winner = attacker
                return True
        self._clear_for[attacker] = turns
        self.drawn = len(self._clear_for) == 2 and self.cleared() >= self._stalls.turns_left
        return False

    def _deciding_move(self, prover: Prover, turns: int) -> int:
        """The first move that wins for the attacker or, if that is a rival, escapes it; NO_MOVE if none does."""
        attacking, needed = prover.attacker == self._seat, prover.moves_to_try(self._state, turns)
        if attacking:
            wanted = set(needed)
            first = [move for move in [self._decider[self._seat], *self.preferred] if move in wanted]
        else:
            first = self.preferred
        for move in dict.fromkeys(first + needed):
            if prover.wins_after(self._state, move, turns) == attacking:
                return move
            if not attacking or (turns == FOREVER and self._tactics.alternates):
                self.losing.add(move)
        return NO_MOVE
