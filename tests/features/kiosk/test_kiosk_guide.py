"""A visit's guide and its counts, with no window."""

from random import Random

import pytest

from game.core.marks import advice_in
from game.core.people import Computer, Person
from game.features.kiosk.files.figures import KioskCounter
from game.features.kiosk.guide import Visit
from game.shell.services import Services
from game.storage.store import Store
from tests.drivers.instant_thinker import InstantThinker


def visit_of(rival, guided=True):
    counter = KioskCounter(None)
    visit = Visit(Services(Store(None), InstantThinker(), Random(1)), "avoid", [Person(1), rival], counter, guided)
    visit.game.begin()
    return visit, counter


def play(visit, turns):
    game = visit.game
    for _turn in range(turns):
        if game.takes_moves:
            game.move(game.on_turn, min(game.legal))
        else:
            game.pass_time(1)
        for news in game.take_news():
            visit.note(news)
        visit.turn_began()


def counted(counter):
    return {count.kind: number for count, number in counter.counts().items()}


def test_the_guide_speaks_on_a_lone_visitors_first_four_turns():
    (visit, _counter), turns = visit_of(Computer(1)), []
    for _turn in range(9):
        turns.append(visit.guided_turn)
        play(visit, 1)
    assert turns == [0, None, 1, None, 2, None, 3, None, None]
    assert [visit_of(*each)[0].guided_turn for each in ((Person(2), True), (Computer(1), False))] == [None, None]


@pytest.mark.parametrize("turns", [0, 6])
def test_the_guide_shows_a_move_after_twenty_seconds(turns):
    (visit, _counter), shown = visit_of(Computer(1)), []
    play(visit, turns)
    for seconds in (19.5, 0.5):
        visit.pass_time(seconds)
        visit.game.pass_time(0)
        shown.append(advice_in(visit.game.marks) is not None)
    assert shown == [False, True]


def test_a_game_is_counted_once_as_it_begins_and_once_as_it_ends():
    visit, counter = visit_of(Computer(1))
    play(visit, 3)
    assert counted(counter) == {"begun": 1} and counter.in_play
    visit.game.resign(visit.game.lone_person)
    for news in visit.game.take_news() * 2:
        visit.note(news)
    assert counted(counter) == {"begun": 1, "finished": 1} and not counter.in_play


@pytest.mark.parametrize(("rival", "changed"), [(Computer(1), False), (Person(2), True)])
def test_only_two_visitors_change_sides_for_a_rematch_which_is_not_guided(rival, changed):
    again = visit_of(rival)[0].rematch()
    assert (again.game.sides_have_changed, again.game.referee.seating[0] == rival) == (changed, changed)
    assert not again.guided
