"""A computer that needs no worker process."""

from typing import Any

from game.ai.questions import Question
from game.ai.thinker import Thinker, Ticket, answer_at_once
from game.match import Match


class InstantThinker(Thinker):
    """Thinks a very little, in this process: for screen tests and soak runs."""

    def _ask(self, match: Match[Any], question: Question) -> Ticket[Any]:
        ticket = Ticket[Any]()
        ticket.deliver(answer_at_once(match, question))
        return ticket

    def poll(self) -> None:
        pass

    def close(self) -> None:
        pass
