"""The computer's help for the person on turn: a hint when asked, and a warning of a threat."""

from dataclasses import replace
from typing import Any

from game.ai.reasons.threats import why_threat
from game.ai.thinker import Thinker, Threat, Ticket
from game.core.marks import Annotations
from game.match import Match
from game.words.why import Reason

_THREATS_DRAWN = 3


class Advice:
    """For one turn. Each answer adds to that turn's annotations, which stay until it is over."""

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

    def added_to(self, annotations: Annotations, match: Match[Any]) -> Annotations:
        """With whatever answers have come back."""
        if self._threats and self._threats.done:
            # The same tile on the same square is a threat in every facing.
            threats, self._threats = {threat.square: threat for threat in self._threats.result}, None
            if reasons := [why_threat(match, threat) for threat in list(threats.values())[:_THREATS_DRAWN]]:
                drawn = tuple(events for reason in reasons for events in reason.drawn)
                annotations = replace(annotations, warnings=tuple(threats), threats=drawn, reason=reasons[0])
        if self._hint and self._hint.done:
            reason, self._hint = self._hint.result, None
            annotations = replace(annotations, suggested=reason.line[0], reason=reason)
        return annotations
