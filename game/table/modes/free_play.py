"""An ordinary game: undo and hints, resigning and draws, the clock, saving after every turn, and the score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from game.ai.analysis import Assessment
from game.ai.thinker import Ticket
from game.core.happenings import Asked, Declined, Happening, Joined, Request, Resigned, SteppedOut, Swapped, TimeRanOut
from game.core.head_start import WEAKER_SEAT
from game.core.marks import advice_in
from game.core.people import PRACTISED_LEVEL, Computer, Person, Player, Warnings
from game.core.referee import Referee
from game.core.result import Result, Stakes
from game.match import Match
from game.shell.services import Services
from game.storage.head_starts import head_start_in
from game.storage.presets import fair_match, is_a_fresh_game
from game.storage.records import Record
from game.storage.seats import players_of
from game.table.modes.advice import Advice
from game.table.modes.contest import Contest
from game.table.modes.mode import NoticeRaised, Remark
from game.table.modes.movers import PAUSE_BEFORE_MOVING, Mover, Thinking
from game.table.modes.record_file import RecordFile
from game.words import _

NextMatch = Callable[[], Match[Any]]
EARLIEST_DRAW = 10
_BETTER_THAN_EVEN = 1.05
_LEVEL_FOR_THE_CLOCK = 1


def accepts_draw(share: float, match: Match[Any]) -> bool:
    """A computer with that chance of winning: not early on, and not while it stands better."""
    return match.turns >= EARLIEST_DRAW and share <= _BETTER_THAN_EVEN / match.game.seats


def _cancel(ticket: Ticket[Any] | None) -> None:
    if ticket:
        ticket.cancel()


def _same_start(match: Match[Any], chance: Random) -> Match[Any]:
    """A head start is for one person, and does not pass on with the first move."""
    return fair_match(match.game.id, chance) if head_start_in(match) else match.until(0)


class FreePlay(Contest):
    def __init__(self, services: Services, referee: Referee, next_match: NextMatch | None = None) -> None:
        """`next_match` sets up a rematch; without it, a rematch starts from the same position."""
        super().__init__(services, referee)
        self.next_match = next_match or partial(_same_start, referee.match, services.random)
        self.agreed_terms = referee.terms
        """For a rematch. A head start sets the swap rule aside."""
        self.head_start = head_start_in(referee.match)
        self.file: RecordFile | None = None
        self.is_a_rematch = False
        self.sides_have_changed = False
        """Since the game before, between the same players."""
        self.warns_a_lone_person: bool | None = None
        """Of threats, whatever the level and whatever they have won."""
        self._advice = Advice(services.thinker)
        self._swap_decision: Ticket[bool] | None = None
        self._draw_assessment: Ticket[Assessment] | None = None

    @classmethod
    def resumed(cls, services: Services, record: Record, seating: Sequence[Player]) -> "FreePlay":
        mode = cls(services, record.referee(seating))
        mode.take_up(record)
        return mode

    def record_to(self, path: Path) -> None:
        """Keeps that file up to date from the beginning on, through rematches too."""
        self.file = RecordFile(path)

    def announce_the_first_move(self) -> None:
        self._tell(Remark(_("{player} moves first.").format(player=self.referee.seating[self.match.seat].title)))

    @property
    def lone_person(self) -> Person | None:
        """Who is playing against computers alone."""
        people = [player for player in self.referee.entrants if isinstance(player, Person)]
        return people[0] if len(people) == 1 else None

    @property
    def level(self) -> int:
        """Of the weakest computer."""
        return min(player.level for player in self.referee.entrants if isinstance(player, Computer))

    # Commands

    def start_otherwise(self, match: Match[Any], seating: Sequence[Player]) -> None:
        """Before the first move: the same game, with or without a head start."""
        match.turn_limit = self.match.turn_limit
        self.head_start = head_start_in(match)
        terms = replace(self.agreed_terms, swap_rule=False) if self.head_start else self.agreed_terms
        self.referee = Referee(self.referee.id, match, seating, terms)
        self.stakes = replace(self.stakes, rated=is_a_fresh_game(match))
        self._begin_turn()

    def ask(self, who: Person, request: Request) -> None:
        self._follow(self.referee.ask(who, request))

    def vote(self, who: Person, agrees: bool) -> None:
        self._follow(self.referee.vote(who, agrees))

    def resign(self, who: Person) -> None:
        self._follow(self.referee.resign(who))

    def step_out(self, who: Person) -> None:
        self._follow(self.referee.step_out(who))

    def swap(self, who: Person) -> None:
        self._follow(self.referee.swap(who))

    def admits(self, person: Person) -> bool:
        """Whether they may take over a computer's seat."""
        return person not in self.referee.entrants

    def greet(self, person: Person) -> None:
        self._tell(Remark(_("{player} has joined!").format(player=person.title)))

    def take_seat(self, seat: int, who: Person) -> None:
        self._follow(self.referee.hand_over(seat, who))

    @property
    def gives_hints(self) -> bool:
        """To the person on turn."""
        person = self.referee.on_turn
        return self.takes_moves and isinstance(person, Person) and person.aids.hints

    def ask_for_hint(self) -> None:
        if self.gives_hints:
            self._note_a_hint()
            self.advise()
            self._tell(Remark(_("Thinking...")))

    def advise(self) -> None:
        """Shows a good move, unasked."""
        self._advice.ask_for_hint(self.match)

    # Turns

    @property
    def _can_be_continued(self) -> bool:
        return any(isinstance(player, Person) for player in self.referee.entrants)

    def begin(self) -> None:
        if self.file:
            self.file.write(self.record())
        super().begin()

    def _keep(self) -> None:
        super()._keep()
        if self.file:
            self.file.write(self.record())

    def _settled(self, result: Result) -> None:
        self.services.score.note(result)

    def _turn_began(self) -> None:
        settings = self.services.store.settings
        self.referee.clocks.turn_seconds = settings.turn_clock
        self._advice.cancel()
        _cancel(self._swap_decision)
        self._swap_decision = None
        person = self.referee.on_turn
        if isinstance(person, Person) and self._warns(person):
            self._advice.look_for_threats(self.match)

    def _find_mover(self) -> Mover:
        referee = self.referee
        player = self.referee.on_turn
        thinker = self.services.thinker
        if isinstance(player, Computer) and referee.swap_is_open:
            self._swap_decision = thinker.should_swap(self.match, player.level)
            return Mover()
        if isinstance(player, Computer) and referee.terms.swap_rule and not self.match.turns:
            return Thinking(
                thinker.even_opening(self.match, player.level, self.seed), self.services.delay(PAUSE_BEFORE_MOVING)
            )
        return super()._find_mover()

    def _follow_the_swap_decision(self) -> None:
        decision = self._swap_decision
        computer = self.referee.on_turn
        if decision and decision.done and isinstance(computer, Computer) and not self.referee.question:
            self._swap_decision = None
            if decision.result:
                self._follow(self.referee.swap(computer))
            else:
                self.mover = self._thinking(computer.level)

    def _warns(self, person: Person) -> bool:
        store = self.services.store
        if self.head_start and self.referee.seating[WEAKER_SEAT] is person:
            return True
        if person.aids.warnings != Warnings.WHILE_NEW:
            return person.aids.warnings == Warnings.ALWAYS
        if store.settings.threat_warning:
            return True
        if self.lone_person is None:
            return False
        if self.warns_a_lone_person is not None:
            return self.warns_a_lone_person
        return store.progress_of(person).beaten.get(self.match.game.id, 0) < PRACTISED_LEVEL

    def _react(self, happening: Happening) -> None:
        super()._react(happening)
        match happening:
            case TimeRanOut():
                self.mover = self._thinking(_LEVEL_FOR_THE_CLOCK, pause=0)
            case Asked(question) if isinstance(question.waiting[0], Computer) and not question.agreed:
                self._draw_assessment = self.services.thinker.assess(self.match)
                self._tell(Remark(_("Thinking...")))
            case Declined(_question, Computer()):
                self._tell(Remark(_("The computer wants to play on.")))
            case Declined(question, by) if by is not question.asker:
                self._tell(Remark(_("{player} says no.").format(player=by.title)))
            case Swapped(player):
                self._tell(
                    Remark(_("{player} takes over the first move, and you change sides.").format(player=player.title))
                )
            case SteppedOut(person):
                text = _("The computer minds the seat until {player} is back.")
                self._tell(Remark(text.format(player=person.title)))
            case Resigned(person, True) if not self.match.outcome:
                self._tell(
                    Remark(_("{player} is out of time, and the computer takes the seat.").format(player=person.title))
                )
            case Resigned(person) if not self.match.outcome:
                self._tell(Remark(_("{player} resigns, and the computer takes the seat.").format(player=person.title)))
            case Joined(person):
                self.greet(person)
        if self.referee.question is None:
            _cancel(self._draw_assessment)
            self._draw_assessment = None

    def pass_time(self, seconds: float) -> None:
        while answer := self._advice.take_answer(self.match):
            marks, reason = answer
            if advice_in(marks) is not None or advice_in(self.marks) is None:
                self.reason = reason
            self.marks = tuple(dict.fromkeys(self.marks + marks))
            self._tell(Remark(""))
        self._follow_the_swap_decision()
        super().pass_time(seconds)

    def update(self, seconds: float) -> None:
        if self._draw_assessment and self._draw_assessment.done:
            self._let_computers_vote(self._draw_assessment.result)
        if self.file and (failure := self.file.take_failure()):
            self._tell(NoticeRaised(failure))

    def _let_computers_vote(self, assessment: Assessment) -> None:
        while question := self.referee.question:
            voter = question.waiting[0]
            share = assessment.shares[self.referee.seating.index(voter)]
            self._follow(self.referee.vote(voter, accepts_draw(share, self.match)))

    def close(self) -> None:
        super().close()
        if self.referee.clocks.left and self.services.store.saves.is_in_play(self.referee.id):
            self._keep()  # Or leaving would give back the time spent on this turn.
        self._advice.cancel()
        _cancel(self._draw_assessment)
        _cancel(self._swap_decision)


def begun(services: Services, record: Record) -> FreePlay:
    """A game whose record says only which seats are people's."""
    chairs = [number for number, seat in enumerate(record.seats) if not seat.level]
    people = dict(zip(chairs, services.store.household.first_few(len(chairs)), strict=True))
    record = replace(record, stakes=Stakes(rated=is_a_fresh_game(record.match)))
    return FreePlay.resumed(services, record, players_of(record.seats, people))


def continued(services: Services, record: Record) -> FreePlay:
    """A saved game, with the people who were playing it."""
    return FreePlay.resumed(services, record, services.store.household.seated(record.seats))
