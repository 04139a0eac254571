"""The computer as the window sees it: ask, get a ticket, and find the answer on it some frames later."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.ai.analysis import Assessment, Threat
from game.ai.jobs import Job, ProcessJob, SteppedJob, Work
from game.ai.levels import LEVELS
from game.ai.line import Line
from game.ai.questions import Question
from game.match import Match
from game.words.goal import Goal
from game.words.why import Reason

if TYPE_CHECKING:
    from game.ai.themes import Explanation


T = TypeVar("T")
INSTANT_NODES = 100
INSTANT_PROOF_NODES = 200_000


class Ticket(Generic[T]):
    """`result` is there once `done` is true. A ticket cancelled before that never becomes done."""

    result: T

    def __init__(self) -> None:
        self.done = False
        self.cancelled = False
        self.weakened = False
        """The worker failed, so the result was made with a tiny budget, far below the level that was asked for."""

    def cancel(self) -> None:
        self.cancelled = True

    def deliver(self, result: T, weakened: bool = False) -> None:
        if not self.cancelled:
            self.result, self.weakened, self.done = result, weakened, True


class Thinker(ABC):
    """Every method returns at once, and the match may change afterwards."""

    def choose(self, match: Match[Any], level: int, seed: int, habit: str = "") -> Ticket[int]:
        if match.outcome or level not in LEVELS:
            raise ValueError("a move needs a running game and a level from 1 to 5")
        return self._ask(match, Question("choose", level=level, seed=seed, habit=habit))

    def even_opening(self, match: Match[Any], level: int, seed: int) -> Ticket[int]:
        """A first move for the swap rule."""
        return self._ask(match, Question("even opening", level=level, seed=seed))

    def should_swap(self, match: Match[Any], level: int) -> Ticket[bool]:
        return self._ask(match, Question("swap", level=level))

    def assess(self, match: Match[Any]) -> Ticket[Assessment]:
        return self._ask(match, Question("assess"))

    def settle(self, match: Match[Any]) -> Ticket[Assessment]:
        """A long search for who wins a running game. It may fail to prove it."""
        return self._ask(match, Question("settle"))

    def assess_on_spare_core(self, match: Match[Any]) -> Ticket[Assessment] | None:
        """The answer of `assess`, without delaying any other; None if no core is free."""
        return None

    def best_lines(self, match: Match[Any], count: int) -> Ticket[list[Line]]:
        """The best few moves, each with its score and the play expected to follow."""
        if count < 1:
            raise ValueError("ask for at least one line")
        return self._ask(match, Question("best lines", count=count))

    def threats(self, match: Match[Any]) -> Ticket[list[Threat]]:
        """How a rival would win, or put the seat to move out, if that seat did nothing."""
        return self._ask(match, Question("threats"))

    def prove(self, match: Match[Any], turns: int) -> Ticket[Assessment]:
        """Whether a seat forces a win within so many turns, with the quickest win or the longest defence."""
        return self._ask(match, Question("prove", turns=turns))

    def hint(self, match: Match[Any]) -> Ticket[Reason]:
        """Why the best move is good. That move is the first of the reason's line."""
        if match.outcome:
            raise ValueError("a hint needs a running game")
        return self._ask(match, Question("hint"))

    def why_bad(self, match: Match[Any], played: int, better: int, is_proved: bool = False) -> Ticket[Reason]:
        """Of two legal moves, why the search thinks less of the first. `is_proved` if `settle` has shown it."""
        return self._compare(match, Question("why bad", moves=(played, better), is_proved=is_proved))

    def why_better(self, match: Match[Any], played: int, better: int, is_proved: bool = False) -> Ticket[Reason]:
        """The same, told of the second."""
        return self._compare(match, Question("why better", moves=(played, better), is_proved=is_proved))

    def _compare(self, match: Match[Any], question: Question) -> Ticket[Reason]:
        if len(set(question.moves).intersection(match.legal)) != 2:
            raise ValueError("compare two different legal moves")
        return self._ask(match, question)

    def why_solved(self, match: Match[Any], start: int, goal: Goal) -> "Ticket[Explanation]":
        """For a match in which a puzzle that began after `start` turns has been solved."""
        return self._ask(match, Question("solution", turns=start, goal=goal))

    def start_job(self, work: Work[T]) -> Job[T]:
        """Long work that is no question about a match. Its owner polls it, and cancels it on leaving."""
        return ProcessJob(work)

    @abstractmethod
    def _ask(self, match: Match[Any], question: Question) -> Ticket[Any]: ...

    @abstractmethod
    def poll(self) -> None:
        """Delivers answers. Call it every frame."""

    @abstractmethod
    def close(self) -> None: ...


def answer_at_once(match: Match[Any], question: Question) -> Any:
    """With a budget so small that the window can wait for it."""
    return question.answer(match, max_nodes=INSTANT_PROOF_NODES if question.kind == "prove" else INSTANT_NODES)


class BlockingThinker(Thinker):
    """Thinks in this process, and answers before it returns: for a command with no window."""

    def _ask(self, match: Match[Any], question: Question) -> Ticket[Any]:
        ticket = Ticket[Any]()
        ticket.deliver(self._answer(match, question))
        return ticket

    def _answer(self, match: Match[Any], question: Question) -> Any:
        return question.answer(match)

    def start_job(self, work: Work[T]) -> Job[T]:
        return SteppedJob(work)

    def poll(self) -> None:
        pass

    def close(self) -> None:
        pass
