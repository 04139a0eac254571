"""A "win in N" puzzle. No solution is stored: the computer judges each move, and defends as well as it can."""

from game.ai.thinker import Assessment, Ticket
from game.modes.annotations import Annotations
from game.modes.base import Completed, Services
from game.modes.exercise import Exercise, Pause
from game.modes.movers import ByHand, Mover
from game.storage.levels import Puzzle
from game.words import _, later, ngettext

_GRADES = (later("Easy"), later("Medium"), later("Hard"))
_BEST_DEFENCE = 5
_CELEBRATION_SECONDS = 1.6


def goal_text(moves: int) -> str:
    return ngettext("Win in {count} move.", "Win in {count} moves.", moves).format(count=moves)


def puzzle_title(puzzle: Puzzle, number: int) -> str:
    """`number` counts from 1."""
    name = puzzle.title.text if puzzle.title else _("Puzzle {number}").format(number=number)
    return _("{puzzle} ({grade})").format(puzzle=name, grade=_(_GRADES[puzzle.grade - 1]))


class PuzzleMode(Exercise):
    def __init__(self, services: Services, puzzle: Puzzle, number: int) -> None:
        self.puzzle, self._number = puzzle, number
        match = self.puzzle.match()
        super().__init__(services, match, match.seat, _BEST_DEFENCE)
        self._first_turn = match.turns
        self._proof: Ticket[Assessment] | None = None
        """The search of the present position."""
        self._best: int | None = None
        self._slipped_at: int | None = None
        """The turn on which the learner let the win go."""
        self.hints = 0

    def _own_turns(self) -> list[int]:
        match = self.match
        return [turn for turn in range(self._first_turn, match.turns) if match.states[turn].seat == self.learner]

    @property
    def _moves_left(self) -> int:
        return self.puzzle.win_in - len(self._own_turns())

    @property
    def solved(self) -> bool:
        return self.match.outcome is not None and self.match.outcome.winners == (self.learner,)

    def progress(self) -> tuple[int, int]:
        good = [turn for turn in self._own_turns() if turn != self._slipped_at]
        return self.puzzle.win_in if self.solved else len(good), self.puzzle.win_in

    # Turns

    def _find_mover(self) -> Mover:
        """The defender is seated by `update`, once the search that judges the learner's move is back."""
        in_time = self._moves_left > 0 and self._slipped_at is None
        return ByHand() if self.match.seat == self.learner and in_time else Mover()

    def _turn_began(self) -> None:
        self._stop_proving()
        self._best, self.hints = None, 0
        match, left = self.match, self._moves_left
        if self.solved:
            self._mark_finished(self.puzzle.id)
            self._say(_("Solved!"), True)
        elif match.outcome or (match.seat == self.learner and not left):
            self._slip()
        elif match.seat != self.learner or self._slipped_at is None:
            self._proof = self.services.thinker.prove(match, self._turns_left())
            if not self._own_turns():
                self._say(f"{puzzle_title(self.puzzle, self._number)}\n{goal_text(left)}")
            elif match.seat != self.learner and self._slipped_at is None:
                self._say(_("Let's see..."))

    def _turns_left(self) -> int:
        """Every seat's turns up to the learner's last, or just the one reply when that has been played."""
        seats = self.match.game.seats
        until_own_turn = (self.learner - self.match.seat) % seats
        return until_own_turn + 1 + seats * (self._moves_left - 1) if self._moves_left else until_own_turn

    def _slip(self) -> None:
        if self._slipped_at is None:
            self._slipped_at = self._own_turns()[-1]
        self._say(_("That does not win in time. Try another move."), False)

    def _judge(self, proof: Assessment) -> None:
        """The search is back, and says whether the win is still there."""
        wins, left = proof.proved_winner == self.learner and self._slipped_at is None, self._moves_left
        if not self._own_turns():
            if not wins:
                self._say(_("This puzzle is faulty: the computer finds no such win."), False)
        elif not wins:
            self._slip()
        elif left:
            words = ngettext("Good! Now win in {count} move.", "Good! Now win in {count} moves.", left)
            self._say(words.format(count=left), True)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._proof and self._proof.done:
            proof, self._proof = self._proof.result, None
            self._best = proof.move
            self._judge(proof)
            if self.match.seat != self.learner and proof.move is not None:
                self.mover = self._script(proof.move)
            elif self._slipped_at is not None:
                # The rivals are out or were skipped, so there is no reply to wait for.
                self.mover = Mover()
                self.settled()
        if self._best is not None and self.hints > 1 and self.annotations.suggested is None:
            self.annotations = Annotations(self._best)
            self._say(_("Try the move shown in green."))

    def settled(self) -> None:
        if self.solved:
            self._wait(Pause.NEXT, lambda: self._tell(Completed()), _CELEBRATION_SECONDS)
        elif (turn := self._slipped_at) is not None and (self.match.outcome or self.match.seat == self.learner):
            self._wait(Pause.RETRY, lambda: self._go_back_to(turn))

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
            self._say(goal_text(self._moves_left))

    def ask_for_hint(self) -> None:
        """The first gives a `clue`, and the second the whole move."""
        self.hints += 1
        if self._best is None:
            self._say(_("Thinking..."))

    @property
    def clue(self) -> int | None:
        """The move of which only the beginning is to be shown."""
        return self._best if self.hints == 1 else None
