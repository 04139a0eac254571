"""Goes through a game with a thinker: who stood better at each turn, and which moves changed that."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeVar

from game.ai.analysis import assess
from game.ai.budget import Budget, Meter
from game.ai.guides.catalog import guide_for
from game.ai.thinker import Assessment, Thinker, Ticket
from game.match import Match

T = TypeVar("T")
Asking = Generator[Match[Any], Assessment, T]
"""Work that yields each position it needs assessed, and is sent the assessment."""

# The share of the chances that a move gives away.
MISTAKE, BLUNDER = 0.15, 0.3


@dataclass(frozen=True)
class Verdict:
    """How one position stands. It is an estimate unless it has a `winner`."""

    shares: tuple[float, ...]
    best: int | None = None
    winner: int | None = None
    """The seat that is proved to win."""
    win_in: int = 0
    """The winner's own moves against the longest defence; 0 if it needs none, or they could not be counted."""


@dataclass(frozen=True)
class TurningPoint:
    """A move, made after `turn` turns, and how the game would have stood after a better one."""

    turn: int
    seat: int
    played: int
    better: int
    share_if_better: float
    share_as_played: float
    is_blunder: bool


def _after(match: Match[Any], move: int) -> Match[Any]:
    later = match.copy()
    later.play(move)
    return later


class Coach:
    """Asks one question at a time, so that nobody else who needs the thinker waits for long."""

    def __init__(self, match: Match[Any], thinker: Thinker) -> None:
        self._match = match.copy()
        self._thinker = thinker
        self._alternates = guide_for(match.game, match.states[0], Meter(Budget())).tactics.alternates
        self.verdicts: list[Verdict] = []
        """For each position so far, from the start."""
        self.turning_points: dict[int, TurningPoint] = {}
        self._assessed: dict[tuple[int, ...], Assessment] = {}
        self._work = self._go_through()
        self._question = next(self._work, None)
        self._ticket: Ticket[Assessment] | None = None

    @property
    def finished(self) -> bool:
        return self._question is None

    @property
    def progress(self) -> float:
        return len(self.verdicts) / (self._match.turns + 1)

    def update(self) -> None:
        """Call it every frame. It never waits."""
        if self._ticket and self._ticket.done:
            try:
                self._question = self._work.send(self._ticket.result)
            except StopIteration:
                self._question = None
            self._ticket = None
        if self._question and not self._ticket:
            self._ticket = self._thinker.assess(self._question)

    def pause(self) -> None:
        """Frees the thinker until the next `update`."""
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None

    def next_turning_point(self, turn: int) -> int | None:
        """After the last comes the first."""
        return min(self.turning_points, key=lambda point: (point <= turn, point), default=None)

    def _go_through(self) -> Asking[None]:
        for turn in range(self._match.turns + 1):
            position = self._match.until(turn)
            assessment = yield from self._assess(position)
            win_in = yield from self._count_winning_moves(position, assessment)
            verdict = Verdict(assessment.shares, assessment.move, assessment.proved_winner, win_in)
            if turn and (point := (yield from self._judge_move(turn - 1, verdict))):
                self.turning_points[point.turn] = point
            self.verdicts.append(verdict)

    def _assess(self, position: Match[Any]) -> Asking[Assessment]:
        if position.outcome:
            return assess(position)  # There is nothing to think about.
        line = tuple(position.moves)
        if line not in self._assessed:
            self._assessed[line] = yield position
        return self._assessed[line]

    def _count_winning_moves(self, position: Match[Any], proof: Assessment) -> Asking[int]:
        winner = proof.proved_winner
        if winner is None or not proof.turns:
            return 0
        if self._alternates:
            return (proof.turns + (position.seat == winner)) // 2
        # Seats may be skipped or go out, so the proof is played through.
        count, turns_left = 0, proof.turns + 1
        while not position.outcome:
            step = yield from self._assess(position)
            if step.proved_winner != winner or step.move is None or not step.turns or step.turns >= turns_left:
                return 0
            count, turns_left = count + (position.seat == winner), step.turns
            position = _after(position, step.move)
        return count if position.outcome.winners == (winner,) else 0

    def _judge_move(self, turn: int, after: Verdict) -> Asking[TurningPoint | None]:
        before, played, seat = self.verdicts[turn], self._match.moves[turn], self._match.states[turn].seat
        share = after.shares[seat]
        if before.best is None or before.best == played or before.shares[seat] - share < MISTAKE:
            return None
        # Estimates swing with whose turn it is, and a loss may only now have come into sight.
        # So the better move has to look better from one turn on as well.
        instead = yield from self._assess(_after(self._match.until(turn), before.best))
        kept = 1.0 if before.winner == seat else instead.shares[seat]
        if kept - share < MISTAKE:
            return None
        is_blunder = kept - share >= BLUNDER or after.winner is not None
        return TurningPoint(turn, seat, played, before.best, kept, share, is_blunder)
