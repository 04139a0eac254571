"""Two things to do with the coach: look for better moves at a game's turning points, and defend against a proof."""

from enum import Enum, auto
from typing import Any

from game.ai.coach import MISTAKE, TurningPoint
from game.ai.reasons.lines import after
from game.ai.thinker import Assessment, Thinker, Ticket
from game.features.review.analysis import LastMoveCoach, Opinion
from game.match import Match
from game.words.why import Reason


class Attempt(Enum):
    AWAITED = auto()
    BEING_JUDGED = auto()
    AS_PLAYED = auto()
    NO_BETTER = auto()
    BETTER = auto()
    BEST = auto()
    SHOWN = auto()


class Retry:
    """From one turning point round through all the others of the same seat."""

    def __init__(self, match: Match[Any], points: list[TurningPoint], first: TurningPoint, thinker: Thinker) -> None:
        self._match, self._thinker = match, thinker
        others = (point for point in points if point.seat == first.seat and point.turn != first.turn)
        self.points = [first, *sorted(others, key=lambda point: (point.turn < first.turn, point.turn))]
        self.number = 0
        self.found: set[int] = set()
        """The numbers of those where a better move was found unaided."""
        self._judge: LastMoveCoach | None = None
        self.start_over()

    @property
    def point(self) -> TurningPoint:
        return self.points[self.number]

    @property
    def takes_moves(self) -> bool:
        return self.attempt is Attempt.AWAITED

    @property
    def solved(self) -> bool:
        return self.attempt in (Attempt.BETTER, Attempt.BEST, Attempt.SHOWN)

    @property
    def is_last(self) -> bool:
        return self.number == len(self.points) - 1

    def start_over(self) -> None:
        self.pause()
        self.position, self.attempt, self._judge = self._match.until(self.point.turn), Attempt.AWAITED, None
        self.reason: Reason | None = None
        """Against the attempt, if the coach has one."""

    def go_on(self) -> None:
        self.number += not self.is_last
        self.start_over()

    def show(self) -> None:
        self.start_over()
        self.position, self.attempt = after(self.position, self.point.better), Attempt.SHOWN

    def move(self, move: int) -> None:
        self.position = after(self.position, move)
        if move == self.point.better:
            self._conclude(Attempt.BEST)
        elif move == self.point.played:
            self._conclude(Attempt.AS_PLAYED)
        else:
            self.attempt, self._judge = Attempt.BEING_JUDGED, LastMoveCoach(self.position, self._thinker)

    def update(self) -> None:
        if self._judge:
            self._judge.update()
            if (opinion := self._judge.opinion).settled:
                self.reason, self._judge = opinion.reason, None
                self._conclude(Attempt.BETTER if self._is_better(opinion) else Attempt.NO_BETTER)

    def _is_better(self, opinion: Opinion) -> bool:
        """It must be no mistake itself, and clearly gain on the move that was played."""
        if opinion.point or not opinion.verdict:
            return False
        gain = opinion.verdict.shares[self.point.seat] - self.point.share_as_played
        return self.point.hastened or gain >= MISTAKE / 2

    def _conclude(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if self.solved:
            self.found.add(self.number)

    def pause(self) -> None:
        if self._judge:
            self._judge.pause()


class PlayOut:
    """The coach plays a proved win, and the person plays every other seat."""

    def __init__(self, position: Match[Any], winner: int, thinker: Thinker) -> None:
        self.position, self.winner = position, winner
        self._start, self._thinker = position, thinker
        self._turns: dict[int, int | None] = {}
        """How long the win was proved to take, at each of the coach's turns."""
        self._ticket: Ticket[Assessment] | None = None

    @property
    def takes_moves(self) -> bool:
        return self.position.outcome is None and self.position.seat != self.winner

    def move(self, move: int) -> None:
        self.position = after(self.position, move)

    @property
    def _last_defence(self) -> int | None:
        turns = reversed(range(self._start.turns, self.position.turns))
        return next((turn for turn in turns if self.position.states[turn].seat != self.winner), None)

    @property
    def can_take_back(self) -> bool:
        return self._last_defence is not None

    def take_back(self) -> None:
        if (turn := self._last_defence) is not None:
            self.pause()
            self.position = self.position.until(turn)

    def update(self) -> None:
        """Call it when the coach may move."""
        if self.position.outcome or self.takes_moves:
            return
        if self._ticket is None:
            self._ticket = self._ask()
        elif self._ticket.done and (move := self._ticket.result.move) is not None:
            self._turns[self.position.turns], self._ticket = self._ticket.result.turns, None
            self.move(move)

    def _ask(self) -> Ticket[Assessment]:
        """Once a win's length is known, an exact search for what is left of it cannot lose the thread."""
        now = self.position.turns
        left = [turns - (now - then) for then, turns in self._turns.items() if turns and then < now]
        return self._thinker.prove(self.position, min(left)) if left else self._thinker.assess(self.position)

    def pause(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None
        self._turns = {then: turns for then, turns in self._turns.items() if then < (self._last_defence or 0)}
