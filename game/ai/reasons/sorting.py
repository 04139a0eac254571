"""Sorts a position's moves into the good and the bad: by proof where there is one, and otherwise by estimate."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from game.ai.analysis import assess, assess_budget, tactics_of
from game.ai.budget import Budget, BudgetSpentError, Meter
from game.ai.goals import idea_of
from game.ai.prover import Prover
from game.ai.reasons.lines import Metering, after
from game.ai.stalling import StallHistory
from game.ai.tactics.base import FOREVER
from game.match import Match

MOST_ESTIMATES = 60


class Sorting:
    """A move that cannot be judged within the budget is neither good nor bad."""

    def __init__(self, match: Match[Any]) -> None:
        self._match = match
        self._verdicts: dict[Hashable, bool | None] = {}
        self.good_moves_win = False
        self.bad_moves_lose = False

    def _key(self, move: int) -> Hashable:
        """Equal for moves that need only one verdict."""
        return self._match.game.key(self._match.game.play(self._match.state, move))

    def take_as_known(self, is_good: dict[int, bool]) -> None:
        self._verdicts |= {self._key(move): good for move, good in is_good.items()}

    def _verdict(self, move: int) -> bool | None:
        key = self._key(move)
        if key not in self._verdicts:
            self._verdicts[key] = self._judge(move)
        return self._verdicts[key]

    def _judge(self, move: int) -> bool | None:
        raise NotImplementedError

    def is_good(self, move: int) -> bool:
        return self._verdict(move) is True

    def is_bad(self, move: int) -> bool:
        return self._verdict(move) is False

    def of_replies(self, then: Match[Any], best: int) -> "Sorting":
        """For the rival of two, after a bad move: good replies are those that keep it bad."""
        raise NotImplementedError

    def would_be_good(self, state: Any) -> bool | None:
        """Of a position that no move leads to. None if it cannot tell."""
        raise NotImplementedError


class ByProof(Sorting):
    """If the attacker is the seat to move, good moves win within so many turns. If not, bad ones lose within them."""

    def __init__(self, match: Match[Any], attacker: int, turns: int, meter: Meter) -> None:
        super().__init__(match)
        self._attacker = attacker
        self._turns = turns
        self._meter = meter
        self._prover = self._prover_for(match)
        self.reaches_the_end = turns == FOREVER
        self._turns_after_a_move = turns if self.reaches_the_end else turns - 1
        has_no_draws = self.reaches_the_end and tactics_of(match).alternates
        self.good_moves_win = attacker == match.seat or has_no_draws
        self.bad_moves_lose = attacker != match.seat or has_no_draws

    def _prover_for(self, match: Match[Any]) -> Prover:
        return Prover(tactics_of(match, self._meter), StallHistory(match), self._meter, self._attacker)

    def _is_good_if(self, attacker_wins: bool) -> bool:
        return attacker_wins == (self._attacker == self._match.seat)

    def _judge(self, move: int) -> bool | None:
        with suppress(BudgetSpentError):
            return self._is_good_if(self._prover.wins_after(self._match.state, move, self._turns))
        return None

    def of_replies(self, then: Match[Any], best: int) -> Sorting:
        return ByProof(then, self._attacker, self._turns_after_a_move, self._meter)

    def would_be_good(self, state: Any) -> bool | None:
        position = Match(self._match.game, state)
        if position.outcome:
            return self._is_good_if(position.outcome.winners == (self._attacker,))
        prover = self._prover_for(position)  # What the first has learnt may not hold on a changed board.
        turns = self._turns_after_a_move
        with suppress(BudgetSpentError):
            wins = (prover.wins_after(state, move, turns) for move in prover.moves_to_try(state, turns))
            return self._is_good_if(any(wins) if state.seat == self._attacker else all(wins))
        return None

    def keeping_move(self, position: Match[Any]) -> int | None:
        """In a later position, if the proof `reaches_the_end`. A move that gets the mover its way, if there is one."""
        prover, state = self._prover, position.state
        attacking = state.seat == self._attacker
        with suppress(BudgetSpentError):
            for move in prover.moves_to_try(state, FOREVER):
                if prover.wins_after(state, move, FOREVER) == attacking:
                    return move
        return None


class ByEstimate(Sorting):
    """Good moves leave the mover more than that share of the chances."""

    def __init__(
        self, match: Match[Any], share: float, metering: Metering, known: dict[int, bool], budget: Budget
    ) -> None:
        """The budget is for each other move."""
        super().__init__(match)
        self._share = share
        self._budget = budget
        self._metering = metering
        self.take_as_known(known)

    def of_replies(self, then: Match[Any], best: int) -> Sorting:
        return ByEstimate(then, 1 - self._share, self._metering, {best: True}, self._budget)

    def _key(self, move: int) -> Hashable:
        return idea_of(self._match.game, self._match.state, move)

    def _judge(self, move: int) -> bool | None:
        if len(self._verdicts) >= MOST_ESTIMATES:
            return None
        return self._looks_good(after(self._match, move), self._budget)

    def _looks_good(self, position: Match[Any], budget: Budget) -> bool:
        return assess(position, self._metering(budget)).shares[self._match.seat] > self._share

    def would_be_good(self, state: Any) -> bool | None:
        """In a game that is searched to its end, estimates are too rough to show what one square or tile changes."""
        position = Match(self._match.game, state)
        return self._looks_good(position, assess_budget(position)) if position.game.can_stall else None
