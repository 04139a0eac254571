"""Why a move is bad, and why the best one is good. These search, so only the thinker calls them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.ai.analysis import Assessment, fatal_moves, tactics_of
from game.ai.reasons.base import Choice
from game.ai.reasons.catalog import reasoner_for
from game.ai.reasons.endings import why_ended
from game.ai.reasons.lines import LineFinder, Metering, Proof, after, shown
from game.match import Match
from game.words.why import NO_REASON, Reason

EASILY_FOLLOWED = 6
"""A forced win of up to so many turns is its own best reason. A longer one gives way to something on the board."""


class MoveReasons:
    """For the seat to move in a match that is not over."""

    def __init__(self, match: Match[Any], metering: Metering) -> None:
        self._match = match
        self._seat = match.seat
        self._lines = LineFinder(metering)
        self._reasoner = reasoner_for(match.game)
        self._tactics = tactics_of(match)

    def why_bad(self, played: int, better: int) -> Reason:
        """The caller vouches that `better` is better."""
        match, seat, then = self._match, self._seat, after(self._match, played)
        if self._wins(better):
            return self._finishing("misses-win", seat, (better,))
        if then.outcome and seat not in then.outcome.winners:
            return shown(match, Reason("ends-game", seat, detail=why_ended(then, seat).detail), (played,))
        if fatal := self._allows_a_win(played):
            return fatal
        outlook, instead = self._lines.assess(then), after(match, better)
        proofs = [
            (kind, replace(proof, line=(move, *proof.line), own_moves=own + proof.own_moves if proof.own_moves else 0))
            for kind, move, own, proof in (
                ("allows-forced", played, 0, self._lines.proof(then, outlook)),
                ("misses-forced", better, 1, self._lines.proof(instead, self._lines.assess(instead))),
            )
            if proof and (proof.winner == seat) == (move == better)
        ]
        forced = min((self._forced(*proof) for proof in proofs), key=lambda reason: len(reason.line), default=None)
        if forced and len(forced.line) <= EASILY_FOLLOWED:
            return forced
        reply = outlook.move if then.seat != seat else None
        return (
            next(self._on_the_board(Choice(match.state, played, better, reply)), None)
            or forced
            or shown(match, Reason(NO_REASON, seat), (played, *self._lines.likely(then, outlook.move)))
        )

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
        if proof and len(proof.line) <= EASILY_FOLLOWED:
            return self._forced("forces-win", proof)
        if self._is_threatened(match.state) and self._is_safe(move):
            return shown(match, Reason("stops-threat", seat), (move,))
        if proof:
            return self._forced("forces-win", proof)
        if merit := next(self._merits(match.state, move), None):
            return shown(match, Reason("good", seat, detail=merit), (move,))
        return shown(match, Reason(NO_REASON, seat), self._lines.likely(match, move))

    def _wins(self, move: int) -> bool:
        outcome = after(self._match, move).outcome
        return outcome is not None and outcome.winners == (self._seat,)

    def _is_threatened(self, state: Any) -> bool:
        rivals = [rival for rival in range(self._match.game.seats) if rival != self._seat]
        return any(fatal_moves(self._tactics, state, rival, self._seat) for rival in rivals)

    def _is_safe(self, move: int) -> bool:
        then = after(self._match, move)
        return not then.outcome and not self._is_threatened(then.state)

    def _all_lose(self, outlook: Assessment, line: tuple[int, ...]) -> Reason:
        kind = "all-lose-longest" if outlook.turns else "all-lose"
        return shown(self._match, Reason(kind, self._seat, outlook.proved_winner), line)

    def _finishing(self, kind: str, winner: int, line: tuple[int, ...], counts: tuple[int, ...] = ()) -> Reason:
        """A reason whose line wins the game."""
        how, rival = why_ended(after(self._match, *line), self._seat).detail, None if winner == self._seat else winner
        return shown(self._match, Reason(kind, self._seat, rival, counts=counts, detail=how), line)

    def _forced(self, kind: str, proof: Proof) -> Reason:
        if proof.own_moves < 2:
            return self._finishing(kind, proof.winner, proof.line)
        return self._finishing(f"{kind}-in", proof.winner, proof.line, (proof.own_moves,))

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

    def _merits(self, state: Any, move: int) -> Iterator[Reason]:
        yield from self._reasoner.merits(state, move)
        then, mover = self._match.game.play(state, move), state.seat
        if then.seat != mover and fatal_moves(self._tactics, then, mover, then.seat):
            yield Reason("threatens", mover, then.seat)

    def _on_the_board(self, choice: Choice[Any]) -> Iterator[Reason]:
        """What can be seen to differ between the two moves."""
        match, seat, game = self._match, self._seat, self._match.game
        line = (choice.played,) if choice.reply is None else (choice.played, choice.reply)
        for fault in self._reasoner.faults(choice):
            yield shown(match, fault, line)
        had = {merit.kind for merit in self._merits(choice.before, choice.played)}
        for merit in self._merits(choice.before, choice.better):
            if merit.kind not in had:
                yield shown(match, Reason("misses-better", seat, detail=merit), (choice.better,))
        if choice.reply is not None:
            then, instead = game.play(choice.before, choice.played), game.play(choice.before, choice.better)
            still_legal = instead.seat == then.seat and choice.reply in game.moves(instead)
            anyway = {merit.kind for merit in self._merits(instead, choice.reply)} if still_legal else set()
            for merit in self._merits(then, choice.reply):
                if merit.kind not in anyway:
                    yield shown(match, Reason("allows-reply", seat, then.seat, detail=merit), line)
