"""Why a move is bad, and why the best one is good. These search, so only the thinker calls them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.ai.analysis import (
    Assessment,
    assess_budget,
    fatal_moves,
    glance_budget,
    long_budget,
    settle_budget,
    tactics_of,
)
from game.ai.reasons.base import Weight
from game.ai.reasons.catalog import reasoner_for
from game.ai.reasons.causes import Causes
from game.ai.reasons.endings import why_ended
from game.ai.reasons.lines import LineFinder, Metering, Proof, after, shown
from game.ai.reasons.sorting import ByEstimate, ByProof, Sorting
from game.ai.tactics.base import FOREVER
from game.match import Match
from game.words.why import NO_REASON, POINTING, Reason

EASILY_FOLLOWED = 6
"""A forced win of up to so many turns is its own reason. A longer one gives way to something on the board."""
_SLACK_TURNS = 2
"""A move that only wins, or loses, a little more slowly than another is of the same sort."""
_CLEARLY_WORSE = 0.1
_ALTERNATIVES_TRIED = 8

_Cause = tuple[str, tuple[Reason, ...]]
"""A kind of reason, and its causes."""


def _why_good(causes: Causes, move: int, sorting: Sorting, won: Match[Any] | None) -> tuple[Reason, ...]:
    separating = causes.of_good_move(move, sorting.is_good, won)
    if separating or not isinstance(sorting, ByProof):
        return separating
    return causes.needed_by(move, causes.foils_for(move, sorting.is_bad), sorting, won)


class MoveReasons:
    """For the seat to move in a match that is not over."""

    def __init__(self, match: Match[Any], metering: Metering) -> None:
        self._match = match
        self._seat = match.seat
        self._metering = metering
        self._lines = LineFinder(metering)
        self._reasoner = reasoner_for(match.game)
        self._tactics = tactics_of(match)
        self._causes = self._causes_in(match)

    def _causes_in(self, position: Match[Any]) -> Causes:
        return Causes(position, self._metering(long_budget(position)))

    # A bad move

    def why_bad(self, played: int, better: int, is_proved: bool = False) -> Reason:
        """The caller vouches that `better` is better, and says whether a long search has proved it."""
        match, seat, then = self._match, self._seat, after(self._match, played)
        if self._wins(better):
            return self._finishing("misses-win", seat, (better,))
        if then.outcome and seat not in then.outcome.winners:
            return shown(match, Reason("ends-game", seat, detail=why_ended(then, seat).detail), (played,))
        if fatal := self._allows_a_win(played):
            return fatal
        outlooks = {move: self._lines.assess(after(match, move)) for move in (played, better)}
        loss, win = (self._proof_after(move, outlooks[move]) for move in (played, better))
        loss = loss if loss and loss.winner != seat else None
        win = win if win and win.winner == seat else None
        sorting = self._sorting_between(played, better, outlooks, is_proved)
        if loss and len(loss.line) <= EASILY_FOLLOWED:
            return self._quick_loss(loss, sorting)
        line = loss.line if loss else self._line_from(played, outlooks[played], sorting)
        won = after(match, *win.line) if win else None
        kind, causes = next((each for each in self._causes_between(line, better, sorting, won) if each[1]), ("", ()))
        if kind.startswith("misses"):
            line = win.line if win else self._line_from(better, outlooks[better], sorting)
        if causes:
            return shown(match, Reason(kind, seat, causes=causes), line)
        if reply := self._strong_reply(line, sorting):
            return reply
        if causes := self._causes.leaving(played, sorting):
            return shown(match, Reason("spoilt", seat, causes=causes), line)
        if proof := loss or win:
            return self._forced("allows-forced" if loss else "misses-forced", proof)
        outcome = after(match, *line).outcome
        if sorting.bad_moves_lose and outcome and outcome.winners == (1 - seat,):  # Only the long search proves it.
            return self._forced("allows-forced", Proof(1 - seat, line, own_moves=0))
        return shown(match, Reason(NO_REASON, seat), line)

    def _allows_a_win(self, played: int) -> Reason | None:
        match, seat, then = self._match, self._seat, after(self._match, played)
        wins = [] if then.outcome or then.seat == seat else fatal_moves(self._tactics, then.state, then.seat, seat)
        if not wins:
            return None
        reason, win = self._reasoner.blunder(match.state, played, wins[0]), wins[0]
        if reason is None:
            threatened = win in fatal_moves(self._tactics, match.state, then.seat, seat)
            how = self._reasoner.finish(then.state, win, seat)
            reason = Reason("ignores-threat" if threatened else "allows-win", seat, then.seat, detail=how)
        return shown(match, reason, (played, win))

    def _quick_loss(self, loss: Proof, sorting: Sorting) -> Reason:
        """With what the move itself does wrong, or else with what makes the reply so strong."""
        faults = (each for each in self._causes.faults(loss.line) if self._causes.separates(each, sorting.is_bad))
        fault = next(faults, None) if sorting.bad_moves_lose else None
        by_fault = fault and shown(self._match, Reason("costs-game", self._seat, causes=fault.reasons), loss.line)
        if fault and by_fault and fault.weight <= Weight.TACTICAL:
            return by_fault
        return self._strong_reply(loss.line, sorting) or by_fault or self._forced("allows-forced", loss)

    def _strong_reply(self, line: tuple[int, ...], sorting: Sorting) -> Reason | None:
        """What sets the line's second move apart from the replies that would let the first go unpunished."""
        then, end = after(self._match, line[0]), after(self._match, *line)
        if len(line) < 2 or after(then, line[1]).outcome or then.seat == self._seat or self._match.game.seats != 2:
            return None
        replies = sorting.of_replies(then, line[1])
        won = end if end.outcome and end.outcome.winners == (then.seat,) else None
        if not replies.is_good(line[1]) or all(map(replies.is_good, then.legal)):
            return None
        if not (causes := _why_good(self._causes_in(then), line[1], replies, won)):
            return None
        kind = "allows-winning" if replies.good_moves_win else "allows-reply"
        return shown(self._match, Reason(kind, self._seat, then.seat, causes=causes), line)

    def _sorting_between(self, played: int, better: int, outlooks: dict[int, Assessment], is_proved: bool) -> Sorting:
        """The surest that tells the two apart."""
        match, seat = self._match, self._seat
        for attacker, turns in self._proofs_to_try(outlooks[played], outlooks[better], is_proved):
            budget = settle_budget(match) if is_proved else long_budget(match)
            proved = ByProof(match, attacker, turns, self._metering(budget))
            if is_proved and proved.reaches_the_end and self._tactics.alternates:
                proved.take_as_known({played: False, better: True})  # With no draws, one wins and the other loses.
            if proved.is_good(better) and proved.is_bad(played):
                return proved
        midway = (outlooks[played].shares[seat] + outlooks[better].shares[seat]) / 2
        # Where no proof will follow, the other moves are looked at as closely as these two were.
        budget = assess_budget(match) if match.game.can_stall else glance_budget(match)
        return ByEstimate(match, midway, self._metering, {played: False, better: True}, budget)

    def _proofs_to_try(self, then: Assessment, instead: Assessment, is_proved: bool) -> Iterator[tuple[int, int]]:
        """Each is a seat, and the turns in which it is to win."""
        if self._match.game.seats != 2:
            return
        rival = 1 - self._seat
        attackers = [(self._seat, instead), (rival, then)]
        if then.proved_winner == rival:
            attackers.reverse()
        if not self._match.game.can_stall and (is_proved or (then.is_proved and instead.is_proved)):
            yield from ((attacker, FOREVER) for attacker, _outlook in attackers)
        for attacker, outlook in attackers:
            if outlook.proved_winner == attacker and outlook.turns:
                yield from ((attacker, outlook.turns + 1 + _SLACK_TURNS), (attacker, outlook.turns + 1))

    def _causes_between(
        self, line: tuple[int, ...], better: int, sorting: Sorting, won: Match[Any] | None
    ) -> Iterator[_Cause]:
        """For the line's first move. The simplest come first, and some are empty."""
        causes, played = self._causes, line[0]
        costs = "costs-game" if sorting.bad_moves_lose else "costs"
        misses = "misses-winning" if won or sorting.good_moves_win else "misses-better"
        candidates = [(costs, each, sorting.is_bad) for each in causes.faults(line)]
        candidates += [(misses, each, sorting.is_good) for each in causes.merits(better, won)]
        candidates.sort(key=lambda each: each[1].weight)

        def separating(light: bool) -> Iterator[_Cause]:
            for kind, candidate, belongs in candidates:
                if (candidate.weight <= Weight.SUBTLE) == light and causes.separates(candidate, belongs):
                    yield kind, candidate.reasons

        yield from separating(light=True)
        yield "spoilt", causes.spoiling(played, better, sorting)
        yield misses, causes.needed_by(better, [played], sorting, won)
        yield from separating(light=False)

    # A good move

    def why_better(self, played: int, better: int, is_proved: bool = False) -> Reason:
        """Its line begins with the better move."""
        match, seat = self._match, self._seat
        if self._wins(better):
            return self._finishing("wins", seat, (better,))
        outlooks = {move: self._lines.assess(after(match, move)) for move in (played, better)}
        sorting = self._sorting_between(played, better, outlooks, is_proved)
        proof = self._proof_after(better, outlooks[better])
        win = proof if proof and proof.winner == seat else None
        line = win.line if win else self._line_from(better, outlooks[better], sorting)
        if causes := _why_good(self._causes, better, sorting, after(match, *line) if win else None):
            kind = "wins-because" if win or sorting.good_moves_win else "works-because"
            return shown(match, Reason(kind, seat, causes=causes), line)
        if win:
            return self._forced("forces-win", win)
        for fault in self._causes.faults((played, *self._lines.likely(after(match, played), outlooks[played].move))):
            if self._causes.separates(fault, sorting.is_bad):
                avoids = shown(match, Reason("avoids", seat, causes=fault.reasons), line)
                is_pointing = any(cause.kind in POINTING for cause in fault.reasons)
                return avoids if is_pointing else replace(avoids, squares=())
        return shown(match, Reason(NO_REASON, seat), line)

    def hint(self) -> Reason:
        """Its line begins with the best move."""
        match, seat, outlook = self._match, self._seat, self._lines.assess(self._match)
        move, proof = outlook.move, self._lines.proof(match, outlook)
        if move is None:
            raise ValueError("the game is over")
        if self._wins(move):
            return self._finishing("wins", seat, (move,))
        if outlook.proved_winner not in (None, seat):
            return self._all_lose(outlook, proof.line if proof else (move,))
        sorting = self._sorting_by(outlook, move)
        alternatives = self._alternatives(move)
        foil = next((other for other in alternatives if sorting.is_bad(other)), None)
        # Where no move is known to be bad, only the answer to a threat is worth telling.
        matters = foil is not None or self._causes.parries(move)
        causes = _why_good(self._causes, move, sorting, after(match, *proof.line) if proof else None) if matters else ()
        if proof:
            because = shown(match, Reason("wins-because", seat, causes=causes), proof.line)
            return because if causes else self._forced("forces-win", proof)
        is_one_of_many = foil is None and bool(alternatives) and all(map(sorting.is_good, alternatives))
        kind = "good" if causes else "one-of-many" if is_one_of_many else NO_REASON
        return shown(match, Reason(kind, seat, causes=causes), self._lines.likely(match, move))

    def _sorting_by(self, outlook: Assessment, best: int) -> Sorting:
        match, seat = self._match, self._seat
        meter = self._metering(long_budget(match))
        if outlook.is_proved and match.game.seats == 2 and not match.game.can_stall:
            return ByProof(match, 1 - seat if outlook.proved_draw else seat, FOREVER, meter)
        if outlook.proved_winner == seat and outlook.turns:
            return ByProof(match, seat, outlook.turns + _SLACK_TURNS, meter)
        return ByEstimate(
            match, outlook.shares[seat] - _CLEARLY_WORSE, self._metering, {best: True}, glance_budget(match)
        )

    def _alternatives(self, best: int) -> list[int]:
        """A few, from all over the list."""
        others = [move for move in self._match.legal if move != best]
        return others[:: max(1, len(others) // _ALTERNATIVES_TRIED)]

    def _all_lose(self, outlook: Assessment, line: tuple[int, ...]) -> Reason:
        kind = "all-lose-longest" if outlook.turns else "all-lose"
        return shown(self._match, Reason(kind, self._seat, outlook.proved_winner), line)

    # Lines

    def _wins(self, move: int) -> bool:
        outcome = after(self._match, move).outcome
        return outcome is not None and outcome.winners == (self._seat,)

    def _proof_after(self, move: int, outlook: Assessment) -> Proof | None:
        """With that move at the head of its line."""
        proof = self._lines.proof(after(self._match, move), outlook)
        if proof is None:
            return None
        own_moves = proof.own_moves + 1 if proof.own_moves and proof.winner == self._seat else proof.own_moves
        return Proof(proof.winner, (move, *proof.line), own_moves)

    def _line_from(self, move: int, outlook: Assessment, sorting: Sorting) -> tuple[int, ...]:
        then = after(self._match, move)
        if isinstance(sorting, ByProof) and sorting.reaches_the_end:
            line = self._lines.to_the_end(then, sorting.keeping_move)
            if sorting.would_be_good(after(then, *line).state) == sorting.is_good(move):  # Unless the budget ran out.
                return move, *line
        return move, *self._lines.likely(then, outlook.move)

    def _finishing(self, kind: str, winner: int, line: tuple[int, ...], counts: tuple[int, ...] = ()) -> Reason:
        """A reason whose line wins the game."""
        how, rival = why_ended(after(self._match, *line), self._seat).detail, None if winner == self._seat else winner
        return shown(self._match, Reason(kind, self._seat, rival, counts=counts, detail=how), line)

    def _forced(self, kind: str, proof: Proof) -> Reason:
        if proof.own_moves < 2:
            return self._finishing(kind, proof.winner, proof.line)
        return self._finishing(f"{kind}-in", proof.winner, proof.line, (proof.own_moves,))
