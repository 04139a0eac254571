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

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from game.core.clocks import Clocks
from game.core.happenings import (
    Answer,
    Asked,
    Declined,
    Denial,
    Granted,
    Happening,
    Joined,
    Moved,
    OpenQuestion,
    Request,
    Resigned,
    SteppedOut,
    Swapped,
    TimeRanOut,
)
from game.core.people import USUAL_LEVEL, Computer, Person, Player, told_apart
from game.core.terms import Terms
from game.match import Match

_COUNTDOWN = 10


class Deed(IntEnum):
    """In the order in which they can follow one another within a turn."""

    SWAP = auto()
    LEAVE = auto()
    """The seat goes to a stand-in."""
    END = auto()
    """A resignation or an agreed draw ends the game."""
    MOVE = auto()


@dataclass(frozen=True)
class Act:
    """Something that an undo can take back."""

    author: Player
    deed: Deed
    turn: int
    """How many moves had been played before it."""


class Referee:
    def __init__(self, game_id: str, match: Match[Any], seating: Sequence[Player], terms: Terms | None = None) -> None:
        self.id = game_id
        self.match = match
        self.seating = told_apart(seating)
        self.question: OpenQuestion | None = None
        self.terms = terms or Terms()
        self.clocks = Clocks(self.terms, len(seating))
        self.clocks.take_up((), (), [state.seat for state in match.states[:-1]])
        self.swapped = False
        """Whether the second player took over the first move."""
        self.shared_since: dict[int, int] = {}
        """For each person's seat in which a computer has moved too, the turn on which it first did."""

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
        match = self.match
        seat = self.match.seat
        if isinstance(who, Computer) and who.stands_in_for:
            self.shared_since.setdefault(seat, match.turns)
        match.play(move)
        self.clocks.moved(seat, match.turns, self.is_timed(who), keeps_redo=bool(match.undone))
        return [Moved(who, move)]

    def is_timed(self, player: Player | None) -> bool:
        return isinstance(player, Person) and player.aids.timed

    @property
    def seconds_left(self) -> float | None:
        """For this move. None while no turn clock runs, until the game clock is about to run out."""
        if not self.is_timed(self.on_turn):
            return None
        limits = [] if self.clocks.turn_left is None else [self.clocks.turn_left]
        if self.clocks.left and self.clocks.left[self.match.seat] <= _COUNTDOWN:
            limits.append(self.clocks.left[self.match.seat])
        return min(limits, default=None)

    @property
    def game_clocks(self) -> list[float | None]:
        """Each seat's seconds, or None for one that is not timed. Empty without a game clock."""
        return [left if self.is_timed(self.seating[seat]) else None for seat, left in enumerate(self.clocks.left)]

    def pass_time(self, seconds: float) -> Answer:
        """The clocks stand while a question is open. Whoever uses up the game clock resigns."""
        person = self.on_turn
        had_time = bool(self.clocks.turn_left)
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
        self.clocks.change_seats()
        self.shared_since = {1 - seat: turn for seat, turn in self.shared_since.items()}
        self.match.undone.clear()

    # Questions

    def acts(self) -> list[Act]:
        """All that has been done in the game, in order. A stand-in's moves are listed under the seat's person."""
        match = self.match
        entrants = self.entrants
        acts = [Act(entrants[state.seat], Deed.MOVE, turn) for turn, state in enumerate(match.states[:-1])]
        if self.swapped:
            opening_seat = match.states[0].seat
            acts[:1] = [Act(entrants[1 - opening_seat], Deed.MOVE, 0), Act(entrants[opening_seat], Deed.SWAP, 1)]
        for seat, holder in enumerate(self.seating):
            if isinstance(holder, Computer) and holder.stands_in_for:
                acts.append(Act(holder.stands_in_for, Deed.LEAVE, holder.since))
            elif match.resigned == seat or match.agreed_draw:
                acts.append(Act(holder, Deed.END, match.turns))
        return sorted(acts, key=lambda act: (act.turn, act.deed))

    def last_act(self, person: Person) -> Act | None:
        """What an undo of theirs would take back. For someone who has left their seat, it is the leaving."""
        own = [act for act in self.acts() if act.author is person]
        leaving = [act for act in own if act.deed is Deed.LEAVE]
        return (leaving or own)[-1] if own else None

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
        return self._put(OpenQuestion(request, who, tuple(voters)))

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

    def _put(self, question: OpenQuestion) -> list[Happening]:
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
        match = self.match
        act = self.last_act(person)
        assert act is not None
        while match.turns > act.turn or match.resigned is not None or match.agreed_draw:
            match.undo()
        if self.swapped and (act.deed is Deed.SWAP or act.turn == 0):
            self._change_seats()
        self.seating[self.entrants.index(person)] = person
        self.seating = [
            replace(player, since=min(player.since, act.turn)) if isinstance(player, Computer) else player
            for player in self.seating
        ]
        self.shared_since = {seat: turn for seat, turn in self.shared_since.items() if turn < act.turn}
        self._set_the_clocks()

    def _redo(self) -> None:
        self.match.redo()
        while isinstance(self.on_turn, Computer) and self.match.can_redo:
            if self.on_turn.stands_in_for:
                self.shared_since.setdefault(self.match.seat, self.match.turns)
            self.match.redo()
        self._set_the_clocks()

    def _set_the_clocks(self) -> None:
        """Somebody else's undo gives no time back to one who has lost on time."""
        out = [seat for seat, holder in enumerate(self.seating) if isinstance(holder, Computer) and holder.resigned]
        self.clocks.set_to(self.match.turns, [seat for seat in range(len(self.seating)) if seat not in out])

    # Seats

    def resign(self, who: Person, out_of_time: bool = False) -> Answer:
        """Where two seats and another person remain, their game goes on, with the computer in this seat."""
        if denial := self._hindrance(who):
            return denial
        seat = self.seating.index(who)
        if len(self.seating) > 2 and len(self.people) > 1:
            self._stand_in_for(who, resigned=True)
        else:
            self.match.resign(seat, out_of_time)
        return [Resigned(who, out_of_time)]

    def step_out(self, who: Person) -> Answer:
        """The computer minds their seat until it is handed over again."""
        if denial := self._hindrance(who):
            return denial
        self._stand_in_for(who, resigned=False)
        return [SteppedOut(who)]

    def _stand_in_for(self, person: Person, resigned: bool) -> None:
        stand_in = Computer(USUAL_LEVEL, stands_in_for=person, since=self.match.turns, resigned=resigned)
        self.seating[self.seating.index(person)] = stand_in

    def hand_over(self, seat: int, to: Person) -> Answer:
        """Gives a computer's seat to a person who has no other. Only an undo gives back one that was resigned."""
        if denial := self._hindrance(self.seating[seat]):
            return denial
        holder = self.seating[seat]
        if isinstance(holder, Person) or to in self.entrants[:seat] + self.entrants[seat + 1 :]:
            return Denial.SEAT_TAKEN
        if holder.resigned:
            return Denial.RESIGNED
        former = self.entrants[seat]
        if former is not to and (acts := [act for act in self.acts() if act.author == former]):
            self.shared_since.setdefault(seat, acts[0].turn)
        self.seating[seat] = to
        self.seating = told_apart(self.seating)
        if seat == self.match.seat:
            self.clocks.new_turn()
        return [Joined(to)]
