"""A puzzle's judge. It tries each move by a search, and defends as well as it can."""

from game.ai.analysis import Assessment
from game.ai.themes import Explanation, explain_solution
from game.ai.thinker import Ticket
from game.core.marks import advice_in, advised
from game.storage.ledger.puzzle_log import PuzzleMark
from game.storage.puzzles import Puzzle
from game.table.modes.exercise import Attempt, Exercise, Judge
from game.words import _, later, ngettext
from game.words.goal import Goal, told_length, win_in
from game.words.puzzles import goal_text

_HEADLINES = {
    PuzzleMark.CLEAN: later("Perfect!"),
    PuzzleMark.SOLVED: later("Solved!"),
    PuzzleMark.SHOWN: later("Now you know!"),
}
_BEST_DEFENCE = 5
_CELEBRATION_SECONDS = 1.6


class Marking:
    """How well an attempt has gone. As it stands, it keeps nothing."""

    def __init__(self) -> None:
        self.mark = PuzzleMark.CLEAN
        """What solving it would now earn."""

    @property
    def headline(self) -> str:
        return _(_HEADLINES[self.mark])

    def went_wrong(self, mark: PuzzleMark = PuzzleMark.SOLVED) -> None:
        self.mark = min(self.mark, mark)

    def solved(self) -> None: ...

    def found_faulty(self) -> None: ...


class PuzzleJudge(Judge):
    """A defence is one move, which has held if the rival then has no win in time."""

    def __init__(self, goal: Goal, marking: Marking) -> None:
        self._goal = goal
        self.marking = marking
        self._proof: Ticket[Assessment] | None = None
        """The search of the present position."""
        self.best: int | None = None
        self._slipped_at: int | None = None
        """The turn on which the learner let the goal go."""
        self.hints = 0
        self._why: Ticket[Explanation] | None = None

    def _own_turns(self, attempt: Attempt) -> list[int]:
        match = attempt.match
        return [turn for turn in range(attempt.first_turn, match.turns) if match.states[turn].seat == attempt.learner]

    @property
    def _moves_in_all(self) -> int:
        return 1 if self._goal.defends else self._goal.moves

    def _moves_left(self, attempt: Attempt) -> int:
        return self._moves_in_all - len(self._own_turns(attempt))

    def progress(self, attempt: Attempt) -> tuple[int, int]:
        good = [turn for turn in self._own_turns(attempt) if turn != self._slipped_at and not self._goal.defends]
        return self._moves_in_all if attempt.solved else len(good), self._moves_in_all

    def awaits_the_learner(self, attempt: Attempt) -> bool:
        return self._moves_left(attempt) > 0 and self._slipped_at is None

    def went_back(self, attempt: Attempt) -> None:
        self._slipped_at = None
        if attempt.played:
            attempt.say(goal_text(win_in(self._moves_left(attempt)), attempt.match.game.seats))

    def turn_began(self, attempt: Attempt) -> None:
        self.best = None
        self.hints = 0
        match = attempt.match
        has_slipped = self._slipped_at is not None
        is_out_of_moves = not (self._moves_left(attempt) or self._goal.defends)
        if match.outcome:
            winners = match.outcome.winners
            if winners == (attempt.learner,) or (self._goal.defends and not winners):
                self._solve(attempt)
            else:
                self._slip(attempt)
        elif match.seat == attempt.learner and (has_slipped or is_out_of_moves):
            self._slip(attempt)
        elif not (has_slipped and self._goal.defends):
            self._proof = attempt.services.thinker.prove(match, self._turns_left(attempt))
            if attempt.played and match.seat != attempt.learner and not has_slipped:
                attempt.say(_("Let's see..."))
        self._fail_once_refuted(attempt)

    def _turns_left(self, attempt: Attempt) -> int:
        """Every seat's turns up to the learner's last, or just the one reply when that has been played."""
        if self._goal.defends:
            return self._goal.turns - 1 if attempt.played else self._goal.turns
        seats = attempt.match.game.seats
        moves_left = self._moves_left(attempt)
        until_own_turn = (attempt.learner - attempt.match.seat) % seats
        return until_own_turn + 1 + seats * (moves_left - 1) if moves_left else until_own_turn

    def _solve(self, attempt: Attempt) -> None:
        self.marking.solved()
        self._why = attempt.services.thinker.why_solved(attempt.match, attempt.first_turn, self._goal)
        attempt.say(self.marking.headline, True)
        attempt.solve(_CELEBRATION_SECONDS)

    def _slip(self, attempt: Attempt) -> None:
        if self._slipped_at is None:
            self._slipped_at = self._own_turns(attempt)[-1]
            self.marking.went_wrong()
        if self._goal.defends:
            attempt.say(_("That lets your opponent force a win. Try another move."), False)
        else:
            attempt.say(_("That does not win in time. Try another move."), False)

    def _fail_once_refuted(self, attempt: Attempt) -> None:
        """The learner first sees the reply that shows why."""
        match = attempt.match
        has_replied = self._goal.defends and attempt.played > 1
        reply_is_due = not (match.outcome or match.seat == attempt.learner or has_replied)
        if self._slipped_at is not None and not (self._proof or reply_is_due or attempt.solved):
            attempt.fail(self._slipped_at)

    def _weigh(self, attempt: Attempt, proof: Assessment) -> None:
        """The search is back, and says whether the goal can still be met."""
        left = self._moves_left(attempt)
        winner = proof.proved_winner
        holds = winner in (None, attempt.learner) if self._goal.defends else winner == attempt.learner
        if not attempt.played:
            if not holds:
                self._find_faulty(attempt)
        elif not holds or self._slipped_at is not None:
            self._slip(attempt)
        elif self._goal.defends:
            self._solve(attempt)
        elif left:
            words = ngettext("Good! Now win in {count} move.", "Good! Now win in {count} moves.", left)
            attempt.say(words.format(count=told_length(left, attempt.match.game.seats)), True)

    def _find_faulty(self, attempt: Attempt) -> None:
        self.marking.found_faulty()
        if self._goal.defends:
            attempt.say(_("This puzzle is faulty: the computer finds no such defence."), False)
        else:
            attempt.say(_("This puzzle is faulty: the computer finds no such win."), False)

    def update(self, attempt: Attempt) -> None:
        if self._proof and self._proof.done:
            proof = self._proof.result
            self._proof = None
            self.best = proof.move
            self._weigh(attempt, proof)
            if attempt.match.seat != attempt.learner and proof.move is not None and not attempt.solved:
                attempt.reply(proof.move)
            self._fail_once_refuted(attempt)
        if self.best is not None and self.hints > 1 and advice_in(attempt.marks) is None:
            attempt.marks = advised(self.best)
            attempt.say(_("Try the move with the light bulb."))

    def stop(self) -> None:
        for ticket in (self._proof, self._why):
            if ticket:
                ticket.cancel()
        self._proof = self._why = None

    def explanation(self, attempt: Attempt) -> Explanation:
        """Of a solved attempt. Until the search for a deeper cause is back, it is what lies on the surface."""
        if self._why and self._why.done:
            return self._why.result
        return explain_solution(attempt.match, attempt.first_turn, self._goal)

    def hint(self, attempt: Attempt) -> None:
        """The first gives a `clue`, and the second the whole move."""
        self.hints += 1
        self.marking.went_wrong(PuzzleMark.SHOWN if self.hints > 1 else PuzzleMark.SOLVED)
        if self.best is None:
            attempt.say(_("Thinking..."))

    @property
    def clue(self) -> int | None:
        """The move of which only the beginning is to be shown."""
        return self.best if self.hints == 1 else None


def puzzle_exercise(puzzle: Puzzle, judge: PuzzleJudge, title: str) -> Exercise:
    position = puzzle.match()
    return Exercise(
        position,
        f"{title}\n{goal_text(puzzle.goal, position.game.seats)}",
        judge,
        (position.seat,),
        level=_BEST_DEFENCE,
    )
