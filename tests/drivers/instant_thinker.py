"""A computer that needs no worker process."""

from typing import Any

from game.ai.questions import Question
from game.ai.thinker import BlockingThinker, answer_at_once
from game.match import Match

REASON_NODES = 1500


class InstantThinker(BlockingThinker):
    """Thinks a very little, in this process: for screen tests and soak runs."""

    def _answer(self, match: Match[Any], question: Question) -> Any:
        if question.kind in ("why bad", "why better", "solution"):
            return question.answer(match, max_nodes=REASON_NODES)
        return answer_at_once(match, question)
