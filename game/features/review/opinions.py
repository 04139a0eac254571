"""What the coach makes of one move: played, tried, or only pointed at."""

from dataclasses import dataclass, replace
from typing import Any

from game.ai.coach import Coach, TurningPoint, Verdict
from game.ai.reasons.lines import after
from game.ai.thinker import Thinker
from game.core.move_tree import Node
from game.match import Match
from game.words.why import Reason

_POINTING_SECONDS = 0.3


@dataclass(frozen=True)
class Opinion:
    """The coach's, of a position and of the move that led to it. It fills in as the coach goes."""

    verdict: Verdict | None = None
    point: TurningPoint | None = None
    reason: Reason | None = None
    settled: bool = False
    before: Verdict | None = None


def opinion_of(coach: Coach, turn: int) -> Opinion:
    verdict = coach.verdicts.get(turn)
    settled = coach.has_judged(max(0, turn - 1))
    point, reason = coach.turning_points.get(turn - 1), coach.reasons.get(turn - 1)
    return Opinion(verdict, point, reason, settled, coach.verdicts.get(turn - 1))


class LastMoveCoach:
    def __init__(self, position: Match[Any], thinker: Thinker, proves: bool) -> None:
        """Unless it `proves`, its first estimate settles the matter."""
        self._coach = Coach(position, thinker, first_turn=max(0, position.turns - 1))
        self._turn = position.turns
        self._proves = proves

    @property
    def opinion(self) -> Opinion:
        opinion = opinion_of(self._coach, self._turn)
        return replace(opinion, settled=self._coach.finished) if self._proves else opinion

    def update(self) -> None:
        if not self.opinion.settled:
            self._coach.update()
        if self.opinion.settled:
            self.pause()

    def pause(self) -> None:
        self._coach.pause()


class PointedMoves:
    """The coach's opinion of the move that the player is pointing at, once they have stayed on it for a moment."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._coaches: dict[tuple[Node, int], LastMoveCoach] = {}
        self._pointed: tuple[Node, int] | None = None
        self._seconds = 0.0

    @property
    def _coach(self) -> LastMoveCoach | None:
        return self._coaches.get(self._pointed) if self._pointed else None

    @property
    def is_thinking(self) -> bool:
        return self._coach is not None and not self._coach.opinion.settled

    @property
    def opinion(self) -> Opinion | None:
        return self._coach.opinion if self._coach and not self.is_thinking else None

    def point_at(self, node: Node, move: int | None, seconds: float) -> None:
        pointed = None if move is None else (node, move)
        if pointed != self._pointed:
            self.pause()
            self._pointed = pointed
            self._seconds = 0
        self._seconds += seconds
        if pointed and self._seconds >= _POINTING_SECONDS and pointed not in self._coaches:
            self._coaches[pointed] = LastMoveCoach(after(node.position, pointed[1]), self._thinker, proves=True)
        if self._coach:
            self._coach.update()

    def pause(self) -> None:
        if self._coach:
            self._coach.pause()
