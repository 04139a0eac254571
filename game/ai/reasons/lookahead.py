"""What a move can do in any game: the threats that it makes and stops, and the reply that it allows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from game.ai.analysis import fatal_moves, tactics_of
from game.ai.budget import Meter
from game.ai.prover import Prover
from game.ai.reasons.base import Fact, Reasoner, Weight
from game.ai.stalling import StallHistory
from game.ai.tactics.rated import best_first
from game.engines.events import Did
from game.match import Match
from game.words.why import Reason

WIN_IN_TWO, WIN_IN_THREE = 3, 5
"""In turns of both seats."""


def _own_moves(turns: int) -> int:
    return (turns + 1) // 2


class Lookahead:
    """For the seat to move. Its searches raise BudgetSpentError once the meter has run out."""

    def __init__(self, match: Match[Any], reasoner: Reasoner[Any], meter: Meter) -> None:
        self._game = match.game
        self._reasoner = reasoner
        self._before = match.state
        self._seat = match.seat
        self._rivals = [seat for seat in range(match.game.seats) if seat != match.seat]
        self._tactics = tactics_of(match, meter)
        self._plan_turns = reasoner.turns_of_a_plan if match.game.seats == 2 else 0
        self._seen = set(match.keys)
        stalls = StallHistory(Match(match.game, match.state))  # A threat is about the board, and not about repeating.
        self._provers = [Prover(self._tactics, stalls, meter, seat) for seat in range(match.game.seats)]

    def _on_turn(self, state: Any, seat: int) -> Any:
        if self._tactics.is_over(state):
            return None
        return state if state.seat == seat else self._tactics.with_turn(state, seat)

    def _threatens(self, state: Any, seat: int, victim: int) -> bool:
        theirs = self._on_turn(state, seat)
        moves = [] if theirs is None else best_first(self._tactics.attacks(theirs, 1))
        return any(self._tactics.is_fatal(self._game.play(theirs, move), seat, victim) for move in moves)

    def _is_threatened(self, state: Any) -> bool:
        return any(self._threatens(state, rival, self._seat) for rival in self._rivals)

    def _plans(self, state: Any, seat: int, turns: int) -> Iterator[int]:
        """The moves by which a seat would force a win within so many turns, were it to move."""
        if (theirs := self._on_turn(state, seat)) is not None:
            prover = self._provers[seat]
            yield from (move for move in prover.moves_to_try(theirs, turns) if prover.wins_after(theirs, move, turns))

    def _has_a_plan(self, state: Any, seat: int, turns: int) -> bool:
        return next(self._plans(state, seat, turns), None) is not None

    @cached_property
    def _danger(self) -> int:
        """The turns in which a rival would win if the seat could pass, or 0."""
        if self._is_threatened(self._before):
            return 1
        lengths = range(WIN_IN_TWO, self._plan_turns + 1, 2)
        return next((turns for turns in lengths if self._has_a_plan(self._before, self._rivals[0], turns)), 0)

    def parries(self, move: int) -> Iterator[Fact]:
        then, rival = self._game.play(self._before, move), self._rivals[0]
        if not self._danger or self._tactics.is_over(then) or self._is_threatened(then):
            return
        if self._danger == 1:
            yield Fact(Reason("stops-threat", self._seat), Weight.DECISIVE)
        elif not self._has_a_plan(then, rival, self._danger):
            yield Fact(Reason("stops-plan", self._seat, rival, counts=(_own_moves(self._danger),)), Weight.DECISIVE)

    def gains_time(self, move: int) -> bool:
        """Whether it need not stop the rival's plan, because its own threat comes first."""
        return self._danger > 1 and self._threatens(self._game.play(self._before, move), self._seat, self._rivals[0])

    def threats(self, move: int) -> Iterator[Fact]:
        then, seat = self._game.play(self._before, move), self._seat
        rival = then.seat
        if rival == seat or self._tactics.is_over(then):
            return
        threatens = self._threatens(then, seat, rival)
        if threatens:
            yield Fact(Reason("threatens", seat, rival), Weight.TACTICAL)
        if not self._plan_turns or then.seat != self._rivals[0]:
            return
        if self._provers[seat].wins_after(self._before, move, WIN_IN_TWO):
            yield Fact(self._no_defence(then) if threatens else Reason("zugzwang", seat, rival), Weight.DECISIVE)

    def _no_defence(self, then: Any) -> Reason:
        seat, turned = self._seat, self._on_turn(then, self._seat)
        wins = fatal_moves(self._tactics, then, seat, then.seat)
        squares = tuple(sorted({self._tactics.fatal_square(turned, move) for move in wins}))
        if len(squares) > 1:
            return Reason("double-threat", seat, then.seat, squares=squares)
        how = self._reasoner.finish(turned, wins[0], then.seat)
        if how and how.pieces:
            return Reason("unstoppable-by", seat, then.seat, how.pieces, squares=how.squares)
        return Reason("unstoppable", seat, then.seat, squares=how.squares if how else squares)

    def repeats(self, move: int, to_own_gain: bool) -> Iterator[Fact]:
        """Where repeating decides the game for one seat."""
        then = self._game.play(self._before, move)
        if self._game.can_stall and self._game.key(then) in self._seen:
            winners = self._game.stall_verdict(then, True).winners
            if len(winners) == 1 and (winners == (self._seat,)) == to_own_gain:
                reason = (
                    Reason("repeats-to-win", self._seat) if to_own_gain else Reason("repeats", self._seat, *winners)
                )
                yield Fact(reason, Weight.TACTICAL)

    def allows(self, reply: int, move: int) -> Iterator[Fact]:
        """That the rival's slide is still to be had after the move."""
        then = self._game.play(self._before, move)
        if reply in self._game.moves(then) and (slide := self._game.events(then, reply)[0]).did is Did.SLID:
            squares = slide.origin, slide.target
            yield Fact(Reason("allows-slide", self._seat, then.seat, (slide.piece,), squares=squares), Weight.SUBTLE)

    def plans(self, move: int) -> Iterator[Fact]:
        """Threats that lie further off."""
        then, seat = self._game.play(self._before, move), self._seat
        rival = then.seat
        if not self._plan_turns or rival == seat or self._tactics.is_over(then):
            return
        if self._threatens(then, seat, rival):
            if self._provers[seat].wins_after(self._before, move, WIN_IN_THREE):
                yield Fact(Reason("forcing", seat, rival), Weight.SUBTLE)
            return
        turned = self._on_turn(then, seat)
        for turns in range(WIN_IN_TWO, self._plan_turns + 1, 2):
            plans = self._plans(then, seat, turns)
            if squares := tuple(sorted({self._game.events(turned, plan)[0].target for plan in plans})):
                weight = Weight.TACTICAL if turns == WIN_IN_TWO else Weight.SUBTLE
                prepares = Reason("prepares", seat, rival, counts=(_own_moves(turns),), squares=squares)
                if len(squares) > 1:
                    yield Fact(replace(prepares, kind="prepares-two"), weight, -turns)
                yield Fact(replace(prepares, squares=squares[:1]), weight, -turns)
                return
