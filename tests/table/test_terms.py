"""The swap rule, the game clock, aids and stepping out."""

from random import Random

import pytest

from game.ai.analysis import prove
from game.ai.swap import even_opening, should_swap
from game.core.happenings import Denial, Granted, Request, Resigned
from game.core.people import Aids, Computer, Person
from game.core.terms import Terms
from game.engines.reasons import Ending
from game.features.play.rematch import Rematches
from game.match import Match
from game.shell.services import Services
from game.storage.errors import StorageError
from game.storage.games import load_game
from game.storage.records import read_record, write_record
from game.storage.store import Store
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import new_game
from tests.drivers.history import continue_game
from tests.drivers.instant_thinker import InstantThinker

SWAP = Terms(swap_rule=True)


def start(seating, terms=SWAP, store=None, match=None):
    services = Services(store or Store(None), InstantThinker(), Random(1))
    mode = FreePlay(services, new_game(match or Match(load_game("swipe")), seating, terms))
    mode.begin()
    return mode


def play(mode, *texts):
    for text in texts:
        mode.move(mode.referee.on_turn, mode.match.game.read_move(text))


def undo(mode, asker):
    mode.ask(asker, Request.UNDO)
    for voter in mode.referee.question.waiting if mode.referee.question else ():
        mode.vote(voter, True)


def test_only_the_second_player_swaps_only_once_and_only_after_the_first_move():
    ann, ben = Person(1), Person(2)
    mode = start([ann, ben])
    referee = mode.referee
    assert referee.swap(ann) is Denial.NO_SWAP
    play(mode, "a1a4")
    assert referee.swap(ann) is Denial.NO_SWAP
    mode.swap(ben)
    assert (referee.seating, referee.on_turn, referee.swap(ann)) == ([ben, ann], ann, Denial.NO_SWAP)
    assert Rematches(mode).rematch().referee.seating == [ben, ann]
    without = start([ann, ben], Terms())
    play(without, "a1a4")
    assert without.referee.swap(ben) is Denial.NO_SWAP


@pytest.mark.parametrize(
    ("asker", "later", "turns", "swapped"), [(1, (), 1, False), (0, (), 0, False), (0, ("e5e2",), 1, True)]
)
def test_undo_knows_whose_the_first_move_and_the_swap_were(asker, later, turns, swapped):
    people = [Person(1), Person(2)]
    mode = start(people)
    play(mode, "a1a4")
    mode.swap(people[1])
    play(mode, *later)
    undo(mode, people[asker])
    assert (mode.match.turns, mode.referee.swapped, mode.referee.on_turn) == (turns, swapped, people[asker])


def test_a_swap_and_the_clocks_survive_quitting(tmp_path):
    store = Store(tmp_path)
    ann, ben = store.household.first_few(2)
    mode = start([ann, ben], Terms(True, minutes=1, increment=2), store)
    mode.pass_time(12)
    play(mode, "a1a4")
    mode.swap(ben)
    mode.pass_time(5)
    mode.close()
    store.close()
    referee = continue_game(Services(Store(tmp_path), InstantThinker(), Random(1))).referee
    assert [person.number for person in referee.seating] == [2, 1]
    assert (referee.swap_is_open, referee.clocks.left, referee.terms) == (False, [60, 45], Terms(True, 1, 2))


def test_the_computer_takes_over_a_winning_first_move_and_opens_with_an_even_one():
    game = load_game("swipe")
    match = Match(game, game.read_position("2s2s2l2s./.1s.1s./...../....2s/.1s1l.1s turn=1"))
    verdicts = {}
    for move in match.legal:
        after = match.copy()
        after.play(move)
        if (winner := prove(after, 3).proved_winner) is not None:
            verdicts[move] = winner
            assert should_swap(after, 3) == (winner == 0)
    assert set(verdicts.values()) == {0, 1}
    assert even_opening(match, 3, seed=1) not in verdicts


@pytest.mark.parametrize("swaps", [True, False])
def test_the_computer_acts_on_its_decision(monkeypatch, swaps):
    monkeypatch.setattr("game.ai.questions.should_swap", lambda *arguments: swaps)
    you = Person(1)
    mode = start([you, Computer(3)])
    play(mode, "a1a4")
    mode.pass_time(0)
    assert (mode.referee.seating.index(you), mode.match.turns, mode.referee.on_turn) == (swaps, 2 - swaps, you)


def test_the_game_clock_adds_its_increment_and_running_out_loses():
    ann, ben = Person(1), Person(2)
    mode = start([ann, ben], Terms(minutes=1, increment=2))
    mode.pass_time(20)
    play(mode, "a1a4")
    assert mode.referee.pass_time(59) == [] and mode.referee.clocks.left == [42, 1]
    assert mode.referee.pass_time(2) == [Resigned(ben, out_of_time=True)]
    assert read_record(write_record(mode.record())).match.outcome == mode.match.outcome
    assert (mode.match.outcome.ending, mode.referee.winners) == (Ending.OUT_OF_TIME, [ann])
    undo(mode, ben)
    mode.pass_time(1)
    assert (mode.referee.on_turn, mode.referee.clocks.left[1]) == (ben, 59)


@pytest.mark.parametrize("restarts", [False, True])
def test_undo_and_redo_put_the_clocks_back_as_they_were(tmp_path, restarts):
    store = Store(tmp_path)
    mode = start(store.household.first_few(2), Terms(minutes=5, increment=5), store)
    readings = []
    for seconds, text in ((10, "a1a4"), (30, "e5e2"), (2, "b1b4")):
        readings.append(list(mode.referee.clocks.left))
        mode.pass_time(seconds)
        play(mode, text)
    if restarts:
        store.close()
        mode = continue_game(Services(Store(tmp_path), InstantThinker(), Random(1)))
        mode.begin()
    ann, ben = mode.referee.seating
    for _undo in range(20):
        undo(mode, ann)
        assert mode.referee.clocks.left == readings[2] == [295, 275]
        play(mode, "b1b4")
    undo(mode, ben)
    assert mode.referee.clocks.left == readings[1]
    mode.ask(ben, Request.REDO)
    mode.vote(ann, True)
    assert mode.referee.clocks.left == readings[2]


def test_an_undo_in_a_record_without_its_earlier_times_still_takes_back_the_increment():
    record = read_record('game = "swipe"\nmoves = "a1a4 e5e2"\n[clock]\nminutes = 5\nincrement = 5\nleft = [290, 280]')
    ann, ben = Person(1), Person(2)
    mode = FreePlay.resumed(Services(Store(None), InstantThinker(), Random(1)), record, [ann, ben])
    undo(mode, ann)
    assert mode.referee.clocks.left == [285, 275]


def test_free_undo_does_not_let_a_redo_go_without_consent():
    child, parent = Person(1, aids=Aids(free_undo=True)), Person(2)
    mode = start([child, parent], Terms())
    play(mode, "a1a4")
    mode.ask(child, Request.UNDO)
    mode.ask(child, Request.REDO)
    assert (mode.match.turns, mode.referee.question.waiting) == (0, (parent,))


def test_the_winners_undo_gives_the_loser_on_time_their_clock_back_too():
    ann, ben = Person(1), Person(2)
    mode = start([ann, ben], Terms(minutes=1))
    play(mode, "a1a4")
    mode.pass_time(51)
    assert mode.referee.seconds_left == 9
    mode.pass_time(9)
    undo(mode, ann)
    assert mode.referee.game_clocks == [60, 60]


def test_a_seat_lost_on_time_is_not_taken_back_by_asking_however_long_the_computer_plays():
    ann, *others = map(Person, (1, 2, 3))
    mode = start([ann, *others], Terms(minutes=1, increment=5), match=Match(load_game("void", {"players": "3"})))
    mode.pass_time(60)
    mode.pass_time(0)
    assert (mode.match.turns, mode.referee.game_clocks) == (1, [None, 60, 60])
    assert mode.referee.hand_over(0, ann) is Denial.RESIGNED


def test_aids_differ_by_person(tmp_path):
    store = Store(tmp_path)
    child, parent = store.household.first_few(2)
    child.aids, parent.aids = Aids(warnings=True, free_undo=True, timed=False), Aids(hints=False)
    store.household.keep(child, parent)
    assert [person.aids for person in Store(tmp_path).household.first_few(2)] == [child.aids, parent.aids]
    store.settings.turn_clock = 10
    mode = start([child, parent], Terms(minutes=1), store)
    mode.pass_time(99)
    assert (mode.match.outcome, mode.referee.seconds_left, mode.gives_hints) == (None, None, True)
    play(mode, "a1a4")
    assert (mode.referee.seconds_left, mode.gives_hints) == (10, False)
    play(mode, "e5e2")
    assert mode.referee.ask(child, Request.UNDO) == [Granted(Request.UNDO)]


def test_a_seat_that_the_computer_minded_is_taken_back_and_earns_no_medal():
    store = Store(None)
    you, game = store.household.playing, load_game("swipe")
    match = Match(game, game.read_position("2s2s.2s2s/..2l../...../...../1s1s1l1s1s"))
    mode = start([you, Computer(5)], Terms(), store, match)
    mode.step_out(you)
    for text in ("e1e4", "a5a2"):
        mode._follow(mode.referee.move(mode.referee.on_turn, game.read_move(text)))
    assert (mode.referee.people, store.saves.game().seats[0].stand_in) == ([], 2)
    mode.take_seat(0, you)
    play(mode, "c1c3")
    assert (mode.referee.winners, store.progress.beaten) == ([you], {})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('swap = "taken"', "Use allowed"),
        ("clock = {increment = 2}", "'minutes' is missing"),
        ("clock = {minutes = 0}", "from 1 to 180"),
        ("clock = {minutes = 1, left = [5]}", "for each seat"),
    ],
)
def test_a_mistake_in_the_terms_is_named(line, cause):
    with pytest.raises(StorageError, match=cause):
        read_record(f'game = "swipe"\n{line}')


def test_a_clock_may_have_a_single_minute():
    assert read_record('game = "swipe"\nclock = {minutes = 1}').terms == Terms(minutes=1)
