"""An ordinary game's policy, with no window."""

from random import Random

import pytest

from game.ai.thinker import Ticket
from game.core.happenings import Request
from game.core.marks import Sign, advice_in, squares_of
from game.core.people import Aids, Computer, Person, Warnings
from game.core.terms import Terms
from game.match import Match
from game.shell.services import Services
from game.storage.games import load_game
from game.storage.settings import Settings
from game.storage.store import Store
from game.table.modes.advice import Advice
from game.table.modes.free_play import FreePlay, accepts_draw
from game.table.modes.mode import NoticeRaised, Remark, new_game, terms_for
from game.table.modes.movers import Thinking
from tests.drivers.history import random_match
from tests.drivers.instant_thinker import InstantThinker

THREATENED = "2s.2l2s./..1s../...../2s...2s/1s1s1l.1s turn=2"


class Listening(InstantThinker):
    def __init__(self):
        self.asked = []

    def _answer(self, match, question):
        self.asked.append(question)
        return super()._answer(match, question)


def begun(seating, match=None, terms=None):
    match = match or Match(load_game("avoid", {"players": str(len(seating))}))
    mode = FreePlay(Services(Store(None), Listening(), Random(1)), new_game(match, seating, terms))
    mode.begin()
    return mode


def threatened(person, rival):
    game = load_game("swipe")
    return begun([rival, person], Match(game, game.read_position(THREATENED)))


def remarks(mode):
    return [news.text for news in mode.take_news() if isinstance(news, Remark)]


@pytest.mark.parametrize(
    ("turns", "share", "accepts"), [(9, 0.1, False), (10, 0.525, True), (11, 0.1, True), (11, 0.53, False)]
)
def test_the_computer_takes_a_draw_from_turn_10_unless_it_stands_better(turns, share, accepts):
    assert accepts_draw(share, random_match("void", 1, turns)) == accepts


@pytest.mark.parametrize(
    ("warnings", "rival", "is_warned"),
    [
        (Warnings.ALWAYS, Person(2), True),
        (Warnings.NEVER, Computer(1), False),
        (Warnings.WHILE_NEW, Person(2), False),
        (Warnings.WHILE_NEW, Computer(1), True),
    ],
)
def test_who_is_warned_of_a_threat(warnings, rival, is_warned):
    mode = threatened(Person(1, aids=Aids(warnings)), rival)
    mode.pass_time(0)
    assert bool(squares_of(mode.marks, Sign.DANGER)) == is_warned


def test_a_hints_reason_takes_the_place_of_the_threats():
    mode = threatened(Person(1), Computer(1))
    mode.pass_time(0)
    assert mode.reason.kind == "threat"
    mode.ask_for_hint()
    mode.pass_time(0)
    assert mode.reason.line[0] == advice_in(mode.marks)


def test_advice_that_is_cancelled_frees_the_thinker():
    class Slow:
        tickets = Ticket(), Ticket()
        hint, threats = (lambda _thinker, _match, ticket=ticket: ticket for ticket in tickets)

    advice = Advice(Slow())
    advice.ask_for_hint(None)
    advice.look_for_threats(None)
    advice.cancel()
    assert all(ticket.cancelled for ticket in Slow.tickets)


def test_only_the_person_on_turn_moves_and_not_while_a_question_is_open():
    ann, ben = Person(1), Person(2)
    mode = begun([ann, ben])
    mode.move(ben, mode.legal[0])
    assert (mode.match.turns, mode.takes_moves) == (0, True)
    mode.ask(ann, Request.DRAW)
    assert not mode.takes_moves


def test_a_refusal_is_told_and_a_withdrawal_is_not():
    ann, ben = Person(1), Person(2)
    mode = begun([ann, ben])
    for voter, told in ((ann, []), (ben, ["Player 2 says no."])):
        mode.ask(ann, Request.DRAW)
        mode.vote(voter, agrees=False)
        assert remarks(mode) == told


def test_leaving_a_game_that_goes_on_is_told_for_what_it_was():
    people = [Person(number) for number in (1, 2, 3)]
    mode = begun(people, terms=Terms(minutes=1))
    mode.pass_time(60)
    mode.resign(people[1])
    mode.resign(people[2])
    assert remarks(mode) == [
        "Player 1 is out of time, and the computer takes the seat.",
        "Player 2 resigns, and the computer takes the seat.",
    ]


def test_the_turn_clock_moves_for_a_person_at_level_1():
    mode = begun([Person(1), Person(2)])
    mode.referee.clocks.turn_seconds = 10
    mode.pass_time(10)
    assert (mode.match.turns, [question.level for question in mode.services.thinker.asked]) == (1, [1])


@pytest.mark.parametrize(("swap_rule", "opens_evenly"), [(True, True), (False, False)])
def test_the_computer_opens_evenly_only_under_the_swap_rule(swap_rule, opens_evenly):
    mode = begun([Computer(1), Person(1)], terms=Terms(swap_rule))
    assert (mode.services.thinker.asked[0].kind != "choose") == opens_evenly


@pytest.mark.parametrize(("name", "seats", "swaps"), [("void", 2, True), ("void", 3, False), ("avoid", 2, False)])
def test_the_swap_rule_is_for_the_chosen_games_with_two_seats(name, seats, swaps):
    match = Match(load_game(name, {"players": str(seats)}))
    assert terms_for(Settings(swap_rule=["void"], game_clock="3+2"), match) == Terms(swaps, 3, 2)


@pytest.mark.parametrize(("turns", "is_suited"), [(0, True), (2, False)])
def test_an_even_match_is_suited_to_its_person_only_as_it_begins(turns, is_suited):
    mode = begun([Person(1), Computer(5, even=5.0)], random_match("swipe", 0, turns).copy())
    assert (mode.referee.seating[1].strength < 2) == is_suited


def test_a_weakened_computer_is_told_of_once_and_makes_the_game_practice():
    mode = begun([Computer(1), Computer(1)])
    for _turn in range(2):
        ticket = Ticket()
        ticket.deliver(mode.legal[0], weakened=True)
        mode.mover = Thinking(ticket, pause=1)
        turns = [mode.pass_time(0.5) or mode.match.turns for _step in range(2)]
        assert turns == [turns[0], turns[0] + 1]
    assert mode.stakes.practice and sum(isinstance(news, NoticeRaised) for news in mode.take_news()) == 1
    assert not mode.services.store.saves.on_offer
