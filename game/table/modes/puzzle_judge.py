"""A puzzle. The computer judges each move by a search, and defends as well as it can."""

from game.ai.thinker import Assessment, Ticket
from game.core.marks import Annotations
from game.features.puzzles.marking import Marking
from game.features.puzzles.tasks import Task
from game.storage.ledger.puzzle_log import Mark
from game.table.modes.exercise import Exercise, Pause
from game.table.modes.mode import Completed, Services
from game.table.modes.movers import ByHand, Mover
from game.words import _, later, ngettext
from game.words.goal import win_in
from game.words.puzzles import goal_text

_HEADLINES = {Mark.CLEAN: later("Perfect!"), Mark.SOLVED: later("Solved!"), Mark.SHOWN: later("Now you know!")}
_BEST_DEFENCE = 5
_CELEBRATION_SECONDS = 1.6


class PuzzleMode(Exercise):
    """A defence is one move, which has held if the rival then has no win in time."""

    def __init__(self, services: Services, task: Task) -> None:
        self.task, self.puzzle, self._goal = task, task.puzzle, task.puzzle.goal
        match = self.puzzle.match()
        super().__init__(services, match, match.seat, _BEST_DEFENCE)
        self.marking = Marking(services.store, task)
        self._first_turn = match.turns
        self._proof: Ticket[Assessment] | None = None
        """The search of the present position."""
        self._best: int | None = None
        self._slipped_at: int | None = None
        """The turn on which the learner let the goal go."""
        self.solved = False
        self.hints = 0

    def _own_turns(self) -> list[int]:
        match = self.match
        return [turn for turn in range(self._first_turn, match.turns) if match.states[turn].seat == self.learner]

    @property
    def _moves_in_all(self) -> int:
        return 1 if self._goal.defends else self._goal.moves

    @property
    def _moves_left(self) -> int:
        return self._moves_in_all - len(self._own_turns())

    def progress(self) -> tuple[int, int]:
        good = [turn for turn in self._own_turns() if turn != self._slipped_at and not self._goal.defends]
        return self._moves_in_all if self.solved else len(good), self._moves_in_all

    # Turns

    def _find_mover(self) -> Mover:
        """The defender is seated by `update`, once the search that judges the learner's move is back."""
        in_time = self._moves_left > 0 and self._slipped_at is None
        return ByHand() if self.match.seat == self.learner and in_time else Mover()

    def _turn_began(self) -> None:
        self._stop_proving()
        self._best, self.hints, self.solved = None, 0, False
        match, slipped = self.match, self._slipped_at is not None
        if match.outcome:
            winners = match.outcome.winners
            self._solve() if winners == (self.learner,) or (self._goal.defends and not winners) else self._slip()
        elif match.seat == self.learner and (slipped or not (self._moves_left or self._goal.defends)):
            self._slip()
        elif not (slipped and self._goal.defends):
            self._proof = self.services.thinker.prove(match, self._turns_left())
            if not self._own_turns():
                self._say(f"{self.task.title}\n{goal_text(self._goal)}")
            elif match.seat != self.learner and not slipped:
                self._say(_("Let's see..."))

    def _turns_left(self) -> int:
        """Every seat's turns up to the learner's last, or just the one reply when that has been played."""
        if self._goal.defends:
            return self._goal.turns - self.begun
        seats = self.match.game.seats
        until_own_turn = (self.learner - self.match.seat) % seats
        return until_own_turn + 1 + seats * (self._moves_left - 1) if self._moves_left else until_own_turn

    def _solve(self) -> None:
        self.solved = True
        self.marking.solved()
        self._say(self.headline(), True)

    def _slip(self) -> None:
        if self._slipped_at is None:
            self._slipped_at = self._own_turns()[-1]
            self.marking.went_wrong()
        if self._goal.defends:
            self._say(_("That lets your opponent force a win. Try another move."), False)
        else:
            self._say(_("That does not win in time. Try another move."), False)

    def _judge(self, proof: Assessment) -> None:
        """The search is back, and says whether the goal can still be met."""
        left, winner = self._moves_left, proof.proved_winner
        holds = winner in (None, self.learner) if self._goal.defends else winner == self.learner
        if not self._own_turns():
            if not holds:
                self._find_faulty()
        elif not holds or self._slipped_at is not None:
            self._slip()
        elif self._goal.defends:
            self._solve()
        elif left:
            words = ngettext("Good! Now win in {count} move.", "Good! Now win in {count} moves.", left)
            self._say(words.format(count=left), True)

    def _find_faulty(self) -> None:
        self.marking.found_faulty()
        if self._goal.defends:
            self._say(_("This puzzle is faulty: the computer finds no such defence."), False)
        else:
            self._say(_("This puzzle is faulty: the computer finds no such win."), False)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._proof and self._proof.done:
            proof, self._proof = self._proof.result, None
            self._best = proof.move
            self._judge(proof)
            if self.match.seat != self.learner and proof.move is not None and not self.solved:
                self.mover = self._script(proof.move)
            elif self.solved or self._slipped_at is not None:
                # There is no reply to wait for: a defence has held, or the rivals are out or were skipped.
                self.mover = Mover()
                self.settled()
        if self._best is not None and self.hints > 1 and self.annotations.suggested is None:
            self.annotations = Annotations(self._best)
            self._say(_("Try the move shown in green."))

    def settled(self) -> None:
        if self.solved:
            self._wait(Pause.NEXT, lambda: self._tell(Completed()), _CELEBRATION_SECONDS)
        elif (turn := self._slipped_at) is not None and self._proof is None and not self._reply_is_due():
            self._wait(Pause.RETRY, lambda: self._go_back_to(turn))

    def _reply_is_due(self) -> bool:
        replied = self._goal.defends and self.match.turns > self._first_turn + 1
        return not (self.match.outcome or self.match.seat == self.learner or replied)

    def _stop_proving(self) -> None:
        if self._proof:
            self._proof.cancel()
        self._proof = None

    def close(self) -> None:
        super().close()
        self._stop_proving()

    # Commands

    @property
    def begun(self) -> bool:
        return self.match.turns > self._first_turn

    def restart(self) -> None:
        self._go_back_to(self._first_turn)

    def _go_back_to(self, turn: int) -> None:
        self._slipped_at = None
        self._start_from(self.match.until(turn))
        if self.begun:
            self._say(goal_text(win_in(self._moves_left)))

    def ask_for_hint(self) -> None:
        """The first gives a `clue`, and the second the whole move."""
        self.hints += 1
        self.marking.went_wrong(Mark.SHOWN if self.hints > 1 else Mark.SOLVED)
        if self._best is None:
            self._say(_("Thinking..."))

    @property
    def clue(self) -> int | None:
        """The move of which only the beginning is to be shown."""
        return self._best if self.hints == 1 else None

    def headline(self) -> str:
        return _(_HEADLINES[self.marking.mark])
