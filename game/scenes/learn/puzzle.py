"""A "win in N" puzzle. No solution is stored: the computer judges each move, and defends as well as it can."""

from collections.abc import Sequence

from game.ai.thinker import Assessment, Ticket
from game.boards.picker import SQUARE
from game.engines.events import ARRIVALS
from game.modes.annotations import Annotations
from game.scenes.base import Command
from game.scenes.learn.exercise import Exercise, mark_finished
from game.scenes.learn.speech import Speech, SpeechScene
from game.scenes.play.players import Person, Player, Script
from game.scenes.play.scene import PlayScene
from game.shell.app import App
from game.shell.intents import Action
from game.storage.levels import Puzzle
from game.words import _, later, ngettext

_GRADES = (later("Easy"), later("Medium"), later("Hard"))
_BEST_DEFENCE = 5
_CELEBRATION_SECONDS = 1.6


def goal_text(puzzle: Puzzle) -> str:
    return ngettext("Win in {count} move.", "Win in {count} moves.", puzzle.win_in).format(count=puzzle.win_in)


def puzzle_title(puzzle: Puzzle, number: int) -> str:
    """`number` counts from 1."""
    name = puzzle.title.text if puzzle.title else _("Puzzle {number}").format(number=number)
    return _("{puzzle} ({grade})").format(puzzle=name, grade=_(_GRADES[puzzle.grade - 1]))


def open_puzzle(app: App, puzzles: Sequence[Puzzle], index: int) -> None:
    app.push(PlayScene(app, PuzzleMode(app, puzzles, index)))


class PuzzleMode(Exercise):
    def __init__(self, app: App, puzzles: Sequence[Puzzle], index: int) -> None:
        self._puzzles, self._index = puzzles, index
        self.puzzle = puzzles[index]
        match = self.puzzle.match()
        super().__init__(app, match, match.seat, _BEST_DEFENCE)
        self._first_turn = match.turns
        self._proof: Ticket[Assessment] | None = None
        """The search of the present position."""
        self._best: int | None = None
        self._slipped_at: int | None = None
        """The turn on which the learner let the win go."""
        self._hints = 0
        self._hints_shown = 0

    def _own_turns(self) -> list[int]:
        match = self.match
        return [turn for turn in range(self._first_turn, match.turns) if match.states[turn].seat == self.learner]

    @property
    def _moves_left(self) -> int:
        return self.puzzle.win_in - len(self._own_turns())

    @property
    def _solved(self) -> bool:
        return self.match.outcome is not None and self.match.outcome.winners == (self.learner,)

    def progress(self) -> tuple[int, int]:
        good = [turn for turn in self._own_turns() if turn != self._slipped_at]
        return self.puzzle.win_in if self._solved else len(good), self.puzzle.win_in

    # Turns

    def player(self) -> Player:
        """The defender is seated by `update`, once the search that judges the learner's move is back."""
        in_time = self._moves_left > 0 and self._slipped_at is None
        return Person() if self.match.seat == self.learner and in_time else Player()

    def changed(self) -> None:
        self.leave()
        self._best, self._hints, self._hints_shown = None, 0, 0
        match, left = self.match, self._moves_left
        if self._solved:
            mark_finished(self.app, self.puzzle.id)
            self.tell(_("Solved!"), True)
        elif match.outcome or (match.seat == self.learner and not left):
            self._slip()
        elif match.seat != self.learner or self._slipped_at is None:
            self._proof = self.app.thinker.prove(match, self._turns_left())
            if not self._own_turns():
                self.tell(f"{puzzle_title(self.puzzle, self._index + 1)}\n{goal_text(self.puzzle)}")
            elif match.seat != self.learner and self._slipped_at is None:
                self.tell(_("Let's see..."))

    def _turns_left(self) -> int:
        """Every seat's turns up to the learner's last, or just the one reply when that has been played."""
        seats = self.match.game.seats
        until_own_turn = (self.learner - self.match.seat) % seats
        return until_own_turn + 1 + seats * (self._moves_left - 1) if self._moves_left else until_own_turn

    def _slip(self) -> None:
        if self._slipped_at is None:
            self._slipped_at = self._own_turns()[-1]
        self.tell(_("That does not win in time. Try another move."), False)

    def _judge(self, proof: Assessment) -> None:
        """The search is back, and says whether the win is still there."""
        wins, left = proof.proved_winner == self.learner and self._slipped_at is None, self._moves_left
        if not self._own_turns():
            if not wins:
                self.tell(_("This puzzle is faulty: the computer finds no such win."), False)
        elif not wins:
            self._slip()
        elif left:
            words = ngettext("Good! Now win in {count} move.", "Good! Now win in {count} moves.", left)
            self.tell(words.format(count=left), True)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._proof and self._proof.done:
            proof, self._proof = self._proof.result, None
            self._best = proof.move
            self._judge(proof)
            if self.match.seat != self.learner and proof.move is not None:
                self.scene.player = Script(self.app, proof.move)
            elif self._slipped_at is not None:
                # The rivals are out or were skipped, so there is no reply to wait for.
                self.scene.refresh()
        if self._best is not None and self._hints > self._hints_shown:
            self._show_hint(self._best)

    def settled(self) -> None:
        if self._solved:
            self.scene.view.celebrate((self.learner,))
            self.app.audio.play("victory")
            self.soon(_CELEBRATION_SECONDS, self._finish)
            self.wait_for(_("Next"), "right", self._finish)
        elif self._slipped_at is not None and (self.match.outcome or self.match.seat == self.learner):
            self.app.audio.play("refusal")
            turn = self._slipped_at
            self.wait_for(_("Retry"), "rotate", lambda: self._go_back_to(turn))

    def leave(self) -> None:
        if self._proof:
            self._proof.cancel()
        self._proof = None

    # Tools

    def _go_back_to(self, turn: int) -> None:
        self.match, self._slipped_at = self.match.until(turn), None
        self.carry_on()
        left = self._moves_left
        self.tell(ngettext("Win in {count} move.", "Win in {count} moves.", left).format(count=left))
        self.scene.set_table()

    def _ask_for_hint(self) -> None:
        self._hints = min(2, self._hints + 1)
        if self._hints > self._hints_shown:
            self.tell(_("Thinking..."))

    def _show_hint(self, move: int) -> None:
        """First the square to look at, and then the whole move."""
        self._hints_shown, view = self._hints, self.scene.view
        if self._hints > 1:
            view.annotations = Annotations(move)
            self.tell(_("Try the move shown in green."))
        elif (event := view.events_of(move)[0]).did in ARRIVALS:
            view.annotations = Annotations(highlights=(event.target,))
            self.tell(_("Put this on the green square: {piece}.").format(piece=view.name_of(event.piece)))
        else:
            path = next(path for path, end in view.picking.paths(view.state, self.match.legal).items() if end == move)
            view.annotations = Annotations(highlights=tuple(pick.number for pick in path if pick.sort == SQUARE)[:1])
            self.tell(_("Start with the piece on the green square."))

    def right_tools(self) -> list[Command]:
        begun, hint = self.match.turns > self._first_turn, _("Show me") if self._hints else _("Hint")
        return [
            Command(_("Restart"), "first", lambda: self._go_back_to(self._first_turn), Action.UNDO, enabled=begun),
            Command(hint, "hint", self._ask_for_hint, Action.HINT, enabled=self.scene.player.is_person),
            self.onward or Command(_("Skip"), "right", self._next_puzzle, Action.REDO, enabled=len(self._puzzles) > 1),
        ]

    # The end

    def _finish(self) -> None:
        self.carry_on()
        self.wait_for(_("Next"), "right", self._finish)
        done, total = sum(puzzle.id in self.app.store.progress.finished for puzzle in self._puzzles), len(self._puzzles)
        text = _("Puzzles solved in this game: {done} of {total}.").format(done=done, total=total)
        answers = [
            *([Command(_("Next puzzle"), "puzzle", self._next_puzzle)] if done < total else []),
            Command(_("Leave"), "back", self.leave_game),
        ]
        self.app.push(SpeechScene(self.app, Speech(_("Solved!"), text, confetti=True), answers))

    def _next_puzzle(self) -> None:
        """The next that is unsolved, going round, or else simply the next."""
        count, finished = len(self._puzzles), self.app.store.progress.finished
        others = [(self._index + step) % count for step in range(1, count)]
        index = next((index for index in others if self._puzzles[index].id not in finished), others[0])
        self.app.replace(self.scene, PlayScene(self.app, PuzzleMode(self.app, self._puzzles, index)))
