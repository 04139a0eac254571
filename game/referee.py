"""The owner of one game: its id, match, seating, clocks, and any open question with its votes.

Every command names who sends it. One that is denied changes nothing.

>>> from game.storage.games import load_game
>>> ann, ben = Person(1, "Ann"), Person(2, "Ben")
>>> referee = Referee("id", Match(load_game("swipe")), [ann, ben])
>>> referee.move(ben, referee.match.legal[0])
<Denial.NOT_ON_TURN: 2>
>>> _ = referee.ask(ann, Request.DRAW)
>>> referee.vote(ben, agrees=True)
[Granted(request=<Request.DRAW: 3>)]
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.clocks import Clocks
from game.happenings import (
    Answer,
    Asked,
    Declined,
    Denial,
    Granted,
    Happening,
    Joined,
    Moved,
    Question,
    Request,
    Resigned,
    SteppedOut,
    Swapped,
    TimeRanOut,
)
from game.match import Match
from game.people import USUAL_LEVEL, Computer, Person, Player, told_apart
from game.terms import Terms

_COUNTDOWN = 10


class Referee:
    def __init__(self, game_id: str, match: Match[Any], seating: Sequence[Player], terms: Terms | None = None) -> None:
        self.id = game_id
        self.match = match
        self.seating = told_apart(seating)
        self.question: Question | None = None
        self.terms = terms or Terms()
        self.clocks = Clocks(self.terms, len(seating))
        self.swapped = False
        """Whether the second player took over the first move."""

    @property
    def people(self) -> list[Person]:
        """Those who have a seat now."""
        return [player for player in self.seating if isinstance(player, Person)]

    @property
    def entrants(self) -> list[Player]:
        """The seating, with anyone who has resigned or stepped out back in their seat."""
        return [(isinstance(player, Computer) and player.stands_in_for) or player for player in self.seating]

    @property
    def on_turn(self) -> Player | None:
        return None if self.match.outcome else self.seating[self.match.seat]

    @property
    def winners(self) -> list[Player]:
        return [self.seating[seat] for seat in self.match.outcome.winners] if self.match.outcome else []

    def _hindrance(self, who: Player) -> Denial | None:
        """What stands in the way of any command that plays on."""
        if who not in self.seating:
            return Denial.NOT_SEATED
        if self.match.outcome:
            return Denial.GAME_OVER
        return Denial.QUESTION_OPEN if self.question else None

    # Moves and the clock

    def move(self, who: Player, move: int) -> Answer:
        if denial := self._hindrance(who):
            return denial
        if who != self.on_turn:
            return Denial.NOT_ON_TURN
        if refusal := self.match.refusal(move):
            return refusal
        self.clocks.moved(self.match.seat) if self.is_timed(who) else self.clocks.new_turn()
        self.match.play(move)
        return [Moved(who, move)]

    def is_timed(self, player: Player | None) -> bool:
        return isinstance(player, Person) and player.aids.timed

    @property
    def seconds_left(self) -> float | None:
        """For this move. None while no turn clock runs, until the game clock is about to run out."""
        if not self.is_timed(self.on_turn):
            return None
        last_seconds = [left for left in self.clocks.left[self.match.seat :][:1] if left <= _COUNTDOWN]
        return min((left for left in (self.clocks.turn_left, *last_seconds) if left is not None), default=None)

    @property
    def game_clocks(self) -> list[float | None]:
        """Each seat's seconds, or None for one that is not timed. Empty without a game clock."""
        return [left if self.is_timed(self.seating[seat]) else None for seat, left in enumerate(self.clocks.left)]

    def pass_time(self, seconds: float) -> Answer:
        """The clocks stand while a question is open. Whoever uses up the game clock resigns."""
        person, had_time = self.on_turn, bool(self.clocks.turn_left)
        if self.question or not (isinstance(person, Person) and self.is_timed(person)):
            return []
        self.clocks.run(self.match.seat, seconds)
        if self.clocks.is_spent(self.match.seat):
            return self.resign(person, out_of_time=True)
        return [TimeRanOut()] if had_time and not self.clocks.turn_left else []

    # The swap rule

    @property
    def swap_is_open(self) -> bool:
        """Whether the player on turn may take over the first move."""
        match = self.match
        after_the_opening = match.turns == 1 and match.seat != match.states[0].seat
        return (
            self.terms.swap_rule
            and len(self.seating) == 2
            and after_the_opening
            and not (self.swapped or match.outcome)
        )

    def swap(self, who: Player) -> Answer:
        """The two change seats, so the one who opened moves again, for the other side."""
        if denial := self._hindrance(who):
            return denial
        if not self.swap_is_open or who != self.on_turn:
            return Denial.NO_SWAP
        self._change_seats()
        self.clocks.new_turn()
        return [Swapped(who)]

    def _change_seats(self) -> None:
        self.swapped = not self.swapped
        self.seating.reverse()
        self.clocks.left.reverse()
        self.match.undone.clear()

    # Questions

    def last_act(self, person: Person) -> float | None:
        """When they last did something that can be undone, as a turn. Resigning falls between two turns."""
        if person not in self.entrants:
            return None
        match, seat = self.match, self.entrants.index(person)
        if isinstance(stand_in := self.seating[seat], Computer):
            return stand_in.since - 0.5
        if match.resigned == seat or match.agreed_draw:
            return match.turns - 0.25
        turns = range(self.swapped, match.turns)
        # After a swap, the first move is still the opener's, and the swap itself is the other's first act.
        opening = (0.5 if seat == match.states[0].seat else 0) if self.swapped else None
        return next((turn for turn in reversed(turns) if match.states[turn].seat == seat), opening)

    def denial(self, who: Person, request: Request) -> Denial | None:
        """Why they may not ask for that now."""
        if request is not Request.UNDO:
            stuck = request is Request.REDO and not self.match.can_redo
            return self._hindrance(who) or (Denial.NOTHING_TO_REDO if stuck else None)
        if self.question:
            return Denial.QUESTION_OPEN
        return Denial.NOTHING_TO_UNDO if self.last_act(who) is None else None

    def ask(self, who: Person, request: Request) -> Answer:
        """Every other person must agree, unless to a free undo. Computers have a say only in a draw with one person."""
        if denial := self.denial(who, request):
            return denial
        voters: list[Player] = [person for person in self.people if person is not who]
        if request is Request.UNDO and who.aids.free_undo:
            voters = []
        elif not voters and request is Request.DRAW:
            voters = [player for player in self.seating if player is not who]
        return self._put(Question(request, who, tuple(voters)))

    def vote(self, who: Player, agrees: bool) -> Answer:
        """One no closes the question. The asker's own no withdraws it."""
        question = self.question
        if question is None or not (who in question.waiting or (who is question.asker and not agrees)):
            return Denial.NOT_ASKED
        if not agrees:
            self.question = None
            return [Declined(question, who)]
        waiting = tuple(voter for voter in question.waiting if voter != who)
        return self._put(replace(question, waiting=waiting, agreed=(*question.agreed, who)))

    def _put(self, question: Question) -> list[Happening]:
        if question.waiting:
            self.question = question
            return [Asked(question)]
        self.question = None
        self.clocks.new_turn()
        if question.request is Request.UNDO:
            self._undo(question.asker)
        elif question.request is Request.REDO:
            self._redo()
        else:
            self.match.agree_draw()
        return [Granted(question.request)]

    def _undo(self, person: Person) -> None:
        """Takes back their last act, and all that followed it. Others who have resigned stay out."""
        match, act = self.match, self.last_act(person) or 0
        turns, undoes_the_swap = math.ceil(act), act in (0, 0.5) and person in self.people
        while match.turns > turns or match.resigned is not None or match.agreed_draw:
            match.undo()
        if self.swapped and undoes_the_swap:
            self._change_seats()
        self.seating[self.entrants.index(person)] = person
        for seated in self.people:
            self.clocks.revive(self.seating.index(seated))
        self.seating = [
            replace(player, since=min(player.since, turns)) if isinstance(player, Computer) else player
            for player in self.seating
        ]

    def _redo(self) -> None:
        self.match.redo()
        while isinstance(self.on_turn, Computer) and self.match.can_redo:
            self.match.redo()

    # Seats

    def resign(self, who: Person, out_of_time: bool = False) -> Answer:
        """Where two seats and another person remain, their game goes on, with the computer in this seat."""
        if denial := self._hindrance(who):
            return denial
        seat = self.seating.index(who)
        if len(self.seating) > 2 and len(self.people) > 1:
            self._stand_in_for(who)
        else:
            self.match.resign(seat, out_of_time)
        return [Resigned(who, out_of_time)]

    def step_out(self, who: Person) -> Answer:
        """The computer minds their seat until it is handed over again."""
        if denial := self._hindrance(who):
            return denial
        self._stand_in_for(who)
        return [SteppedOut(who)]

    def _stand_in_for(self, person: Person) -> None:
        self.seating[self.seating.index(person)] = Computer(USUAL_LEVEL, stands_in_for=person, since=self.match.turns)

    def hand_over(self, seat: int, to: Person) -> Answer:
        """Gives a computer's seat to a person who has no other. Only an undo gives back one that was lost on time."""
        if denial := self._hindrance(self.seating[seat]):
            return denial
        if isinstance(self.seating[seat], Person) or to in self.entrants[:seat] + self.entrants[seat + 1 :]:
            return Denial.SEAT_TAKEN
        if self.clocks.is_spent(seat):
            return Denial.OUT_OF_TIME
        self.seating[seat] = to
        self.seating = told_apart(self.seating)
        if seat == self.match.seat:
            self.clocks.new_turn()
        return [Joined(to)]
