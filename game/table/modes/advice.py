"""The computer's help for the person on turn: a hint when asked, and a warning of a threat."""

from typing import Any

from game.ai.analysis import Threat
from game.ai.reasons.threats import why_threat
from game.ai.thinker import Thinker, Ticket
from game.core.marks import BoardMark, Marks, Sign, advised, marked
from game.match import Match
from game.words.why import Reason

_THREATS_DRAWN = 3


class Advice:
    """For one turn. Each answer adds to that turn's marks, which stay until it is over."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._hint: Ticket[Reason] | None = None
        self._threats: Ticket[list[Threat]] | None = None

    def cancel(self) -> None:
        for ticket in (self._hint, self._threats):
            if ticket:
                ticket.cancel()
        self._hint = self._threats = None

    def ask_for_hint(self, match: Match[Any]) -> None:
        self._hint = self._hint or self._thinker.hint(match)

    def look_for_threats(self, match: Match[Any]) -> None:
        self._threats = self._thinker.threats(match)

    def take_answer(self, match: Match[Any]) -> tuple[Marks, Reason] | None:
        """One that has come back, with what to say of it."""
        if self._threats and self._threats.done:
            # The same tile on the same square is a threat in every facing.
            threats = {threat.square: threat for threat in self._threats.result}
            self._threats = None
            if reasons := [why_threat(match, threat) for threat in list(threats.values())[:_THREATS_DRAWN]]:
                drawn = (BoardMark(Sign.THREAT, events=tuple(events)) for each in reasons for events in each.drawn)
                return (*marked(Sign.DANGER, threats), *drawn), reasons[0]
        if self._hint and self._hint.done:
            reason = self._hint.result
            self._hint = None
            return advised(reason.line[0]), reason
        return None
