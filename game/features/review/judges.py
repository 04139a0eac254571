"""The coach's two exercises: finding a better move at a game's turning points, and defending against a proof."""

from typing import Any

from game.ai.analysis import Assessment, proved
from game.ai.coach import MISTAKE, TurningPoint
from game.ai.thinker import Ticket
from game.core.marks import BoardMark, Marks, Sign, marked
from game.features.review.opinions import LastMoveCoach, Opinion
from game.match import Match
from game.storage.solved import recall
from game.table.modes.exercise import Attempt, Exercise, Judge
from game.words import _
from game.words.why import Reason


def refutation(reason: Reason, played: int) -> Marks:
    """On the position after a bad move: the reply that punishes it, and the squares that the reason speaks of."""
    if reason.line[:1] != (played,):
        return marked(Sign.LOOK, reason.squares if reason.causes else ())
    replies = (BoardMark(Sign.BAD_MOVE, events=tuple(reply)) for reply in reason.drawn[1:2])
    return (*marked(Sign.EVIDENCE, reason.squares), *replies)


def answer_to(opinion: Opinion, position: Match[Any], move: int) -> Marks:
    """For a move that is pointed at or tried: what refutes it, if anything does."""
    if opinion.reason:
        return refutation(opinion.reason, move)
    verdict, then = opinion.verdict, position.game.play(position.state, move)
    if verdict is None or verdict.best is None or verdict.winner != then.seat or then.seat == position.seat:
        return ()
    return (BoardMark(Sign.BAD_MOVE, events=tuple(position.game.events(then, verdict.best))),)


class BetterMoveJudge(Judge):
    def __init__(self, point: TurningPoint) -> None:
        self.point = point
        self.was_found = False
        """Unaided."""
        self.is_shown = False
        self.reason: Reason | None = None
        """Against the attempt, if the coach has one."""
        self.why_better: Reason | None = None
        """For a move that is right or has been shown, once the coach has found the words."""
        self._coach: LastMoveCoach | None = None
        self._asking_why: Ticket[Reason] | None = None

    def went_back(self, attempt: Attempt) -> None:
        self.is_shown = False
        self.reason = self.why_better = None

    def awaits_the_learner(self, attempt: Attempt) -> bool:
        return not attempt.played

    def hint(self, attempt: Attempt) -> None:
        attempt.restart()
        self.is_shown = True
        attempt.say(_("I would play this."))
        attempt.reply(self.point.better)

    def turn_began(self, attempt: Attempt) -> None:
        if not attempt.played:
            return
        move = attempt.match.moves[-1]
        if self.is_shown:
            self._ask_why(attempt)
            attempt.solve()
        elif move == self.point.better:
            self._accept(attempt, _("Yes! I would play that too."))
        elif move == self.point.played:
            self._refuse(attempt, _("That is the move that was played. Look for another."))
        else:
            attempt.say(_("Let me see..."))
            self._coach = LastMoveCoach(attempt.match, attempt.services.thinker, proves=self.point.is_proved)

    def _ask_why(self, attempt: Attempt) -> None:
        position, point = attempt.exercise.position, self.point
        better = attempt.match.moves[-1]
        self._asking_why = attempt.services.thinker.why_better(position, point.played, better, point.is_proved)

    def update(self, attempt: Attempt) -> None:
        if self._asking_why and self._asking_why.done:
            self.why_better = self._asking_why.result
            self._asking_why = None
        if self._coach:
            self._coach.update()
            if (opinion := self._coach.opinion).settled:
                self._coach = None
                self._weigh(attempt, opinion)

    def _weigh(self, attempt: Attempt, opinion: Opinion) -> None:
        if self._is_better(opinion):
            self._accept(attempt, _("Yes!"))
            return
        self.reason = opinion.reason
        if self.reason:
            attempt.marks = refutation(self.reason, attempt.match.moves[-1])
        self._refuse(attempt, _("That seems no better than the move that was played."))

    def _is_better(self, opinion: Opinion) -> bool:
        """It must be no mistake itself, and clearly gain on the move that was played."""
        if opinion.point or not opinion.verdict:
            return False
        gain = opinion.verdict.shares[self.point.seat] - self.point.share_as_played
        return self.point.hastened or gain >= MISTAKE / 2

    def _accept(self, attempt: Attempt, words: str) -> None:
        self.was_found = True
        self._ask_why(attempt)
        attempt.say(words, True)
        attempt.solve()

    def _refuse(self, attempt: Attempt, words: str) -> None:
        attempt.say(words, False)
        attempt.fail(attempt.first_turn)

    def stop(self) -> None:
        if self._coach:
            self._coach.pause()
        if self._asking_why:
            self._asking_why.cancel()
        self._coach = self._asking_why = None


def turning_points_again(match: Match[Any], points: list[TurningPoint], first: TurningPoint) -> list[Exercise]:
    """From one turning point round through all the others of the same seat."""

    def exercise(point: TurningPoint) -> Exercise:
        position = match.until(point.turn)
        played = BoardMark(Sign.BAD_MOVE, events=tuple(match.game.events(position.state, point.played)))
        goal = _("The move with the cross was played. Find a better one.")
        return Exercise(position, goal, BetterMoveJudge(point), (point.seat,), (played,))

    own = [first, *(point for point in points if point.seat == first.seat and point.turn != first.turn)]
    return [exercise(point) for point in sorted(own, key=lambda point: (point.turn < first.turn, point.turn))]


class ProofJudge(Judge):
    """The coach plays a proved win, and the learner plays every other seat."""

    def __init__(self, winner: int) -> None:
        self.winner = winner
        self._found: dict[int, Assessment] = {}
        """At each of the coach's turns so far."""
        self._ticket: Ticket[Assessment] | None = None
        self._may_look_further = False

    def last_defence(self, attempt: Attempt) -> int | None:
        turns = reversed(range(attempt.first_turn, attempt.match.turns))
        return next((turn for turn in turns if attempt.match.states[turn].seat != self.winner), None)

    def went_back(self, attempt: Attempt) -> None:
        self._found = {turn: found for turn, found in self._found.items() if turn < attempt.match.turns}
        self._tell_the_outlook(attempt)

    def turn_began(self, attempt: Attempt) -> None:
        """Once a win's length is known, an exact search for what is left of it cannot lose the thread."""
        match = attempt.match
        thinker = attempt.services.thinker
        if match.seat != self.winner or match.outcome:
            return
        wins = {turn: found for turn, found in self._found.items() if found.proved_winner == self.winner}
        self._may_look_further = False
        if ends := [turn + found.turns for turn, found in wins.items() if found.turns]:
            self._ticket = thinker.prove(match, min(ends) - match.turns)
        elif (book := recall(match)) and book.winner == self.winner:
            self._play(attempt, book.move, proved(match, book.move, self.winner))
        else:
            # The short search finds the quickest win, which the review has announced. The long one finds any.
            self._ticket = thinker.assess(match)
            self._may_look_further = True

    def update(self, attempt: Attempt) -> None:
        if not (self._ticket and self._ticket.done):
            return
        found = self._ticket.result
        self._ticket = None
        if self._may_look_further and not found.is_proved:
            self._may_look_further = False
            self._ticket = attempt.services.thinker.settle(attempt.match)
        elif found.move is not None:
            self._play(attempt, found.move, found)

    def _play(self, attempt: Attempt, move: int, found: Assessment) -> None:
        self._found[attempt.match.turns] = found
        self._tell_the_outlook(attempt)
        attempt.reply(move)

    def _tell_the_outlook(self, attempt: Attempt) -> None:
        latest = self._found[max(self._found)] if self._found else None
        if latest is None or latest.proved_winner == self.winner:
            attempt.say(attempt.exercise.goal)
        elif latest.is_proved:
            attempt.say(_("I guessed wrong, and the win has slipped away."))
        else:
            attempt.say(_("From here the win is too deep for me to find, so I can only guess."))

    def stop(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None


def defence_against(position: Match[Any], judge: ProofJudge, winners_name: str) -> Exercise:
    goal = _("I will play for {player}, and win. Try any defence you like.").format(player=winners_name)
    return Exercise(position, goal, judge, tuple(seat for seat in range(position.game.seats) if seat != judge.winner))
