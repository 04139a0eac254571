"""The computer's help for the person on turn: a hint when asked, and a warning of a threat."""

from typing import Any

from game.ai.thinker import Assessment, Thinker, Threat, Ticket
from game.match import Match


class Advice:
    """Each answer is given once."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._hint: Ticket[Assessment] | None = None
        self._threats: Ticket[list[Threat]] | None = None

    def cancel(self) -> None:
        for ticket in (self._hint, self._threats):
            if ticket:
                ticket.cancel()
        self._hint = self._threats = None

    def ask_for_hint(self, match: Match[Any]) -> None:
        self._hint = self._hint or self._thinker.assess(match)

    def look_for_threats(self, match: Match[Any]) -> None:
        self._threats = self._thinker.threats(match)

    def hint(self) -> int | None:
        if not (self._hint and self._hint.done):
            return None
        move, self._hint = self._hint.result.move, None
        return move

    def threats(self) -> tuple[int, ...]:
        """The squares where a rival would win."""
        if not (self._threats and self._threats.done):
            return ()
        threats, self._threats = self._threats.result, None
        return tuple({threat.square for threat in threats})
