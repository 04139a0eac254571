"""A computer that needs no worker process."""

from typing import Any

from game.ai.questions import Question
from game.ai.thinker import BlockingThinker, answer_at_once
from game.match import Match


class InstantThinker(BlockingThinker):
    """Thinks a very little, in this process: for screen tests and soak runs."""

    def _answer(self, match: Match[Any], question: Question) -> Any:
        return answer_at_once(match, question)
