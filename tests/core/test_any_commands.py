"""Every command, from every seat and from outside, in any order."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from game.core.happenings import Granted, Request
from game.core.people import Computer, Person
from game.core.referee import Referee
from game.core.terms import Terms
from game.match import Match
from game.storage.games import load_game
from game.storage.records import Record, read_record, write_record
from game.storage.seats import players_of, seat_of

PEOPLE = [Person(number) for number in range(1, 6)]
anyone = st.sampled_from(PEOPLE)


class Commands(RuleBasedStateMachine):
    @initialize(levels=st.lists(st.sampled_from((0, 0, 0, 2)), min_size=2, max_size=4), clock=st.sampled_from((0, 10)))
    def sit_down(self, levels, clock):
        game = load_game("avoid", {"players": str(len(levels)), "size": "5", "stock": "2"})
        players = [Computer(level) if level else PEOPLE[seat] for seat, level in enumerate(levels)]
        self.referee = Referee("id", Match(game), players, Terms(len(players) == 2, minutes=clock // 10))
        self.referee.clocks.turn_seconds = clock
        self.consenting = set()

    def state(self):
        referee, match = self.referee, self.referee.match
        return [*match.moves], [*match.undone], match.outcome, [*referee.seating], referee.question

    def send(self, command, *arguments):
        before, people = self.state(), self.referee.people
        answer = command(*arguments)
        if not isinstance(answer, list):
            assert self.state() == before, "a denial changed something"
        elif any(isinstance(happening, Granted) for happening in answer):
            assert self.consenting >= set(people), "granted without everyone's consent"
        return isinstance(answer, list)

    @rule(choice=st.integers(0, 200), who=st.none() | anyone)
    def move(self, choice, who):
        referee = self.referee
        mover, legal, on_turn, question = (
            who or referee.on_turn,
            referee.match.legal or [0],
            referee.on_turn,
            referee.question,
        )
        moved = self.send(referee.move, mover, legal[choice % len(legal)])
        assert moved == (on_turn is not None and mover == on_turn and question is None)

    @rule(who=anyone, request=st.sampled_from(Request))
    def ask(self, who, request):
        if self.referee.question is None:
            self.consenting = {who}
        allowed = self.referee.denial(who, request) is None
        assert self.send(self.referee.ask, who, request) == allowed

    @rule(who=anyone, agrees=st.booleans())
    def vote(self, who, agrees):
        self.consenting |= {who} if agrees else set()
        self.send(self.referee.vote, who, agrees)

    @rule()
    def everyone_agrees(self):
        question = self.referee.question
        for voter in question.waiting if question else ():
            self.vote(voter, True)
        assert self.referee.question is None
        if question and question.request is Request.UNDO:
            assert question.asker in self.referee.people and self.referee.match.outcome is None

    @rule(who=anyone)
    def resign(self, who):
        entrants = self.referee.entrants
        self.send(self.referee.resign, who)
        assert self.referee.entrants == entrants

    @rule(who=anyone)
    def step_out(self, who):
        self.send(self.referee.step_out, who)

    @rule()
    def swap(self):
        referee = self.referee
        is_open, before = referee.swap_is_open and not referee.question, [*referee.seating]
        assert self.send(referee.swap, referee.on_turn) == is_open
        assert referee.seating == (before[::-1] if is_open else before)

    @invariant()
    def a_swap_has_a_move_to_take_over(self):
        assert self.referee.match.turns or not self.referee.swapped

    @rule(seat=st.integers(0, 3), to=anyone)
    def hand_over(self, seat, to):
        self.send(self.referee.hand_over, seat % len(self.referee.seating), to)

    @rule(seconds=st.integers(0, 40))
    def pass_time(self, seconds):
        moves = [*self.referee.match.moves]
        self.referee.pass_time(seconds)
        assert self.referee.match.moves == moves and 0 <= (self.referee.seconds_left or 0) <= 10

    @invariant()
    def nobody_has_two_seats(self):
        assert len(set(self.referee.entrants)) == self.referee.match.game.seats

    @invariant()
    def a_question_waits_for_others_who_have_seats(self):
        if question := self.referee.question:
            assert question.waiting and set(question.waiting) <= set(self.referee.seating) - {question.asker}

    @invariant()
    def the_record_tells_the_same_game(self):
        referee = self.referee
        record = read_record(write_record(Record(referee.match, tuple(map(seat_of, referee.seating)))))
        match, titles = record.match, [player.title for player in players_of(record.seats)]
        assert (match.moves, match.undone, match.outcome) == self.state()[:3]
        assert titles == [player.title for player in referee.seating]


@pytest.mark.parametrize("games", [12, pytest.param(300, marks=pytest.mark.slow)])
def test_any_commands(games):
    chosen = settings(max_examples=games, stateful_step_count=40, deadline=None, derandomize=True, database=None)
    run_state_machine_as_test(Commands, settings=chosen)
