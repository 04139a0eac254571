"""A cup's programme, points and file, with no window."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.happenings import Request
from game.match import Match
from game.modes.base import Services, new_game
from game.modes.cup import LENGTHS, Cup, drawn_games, points_for, seats_all
from game.modes.cup_match import next_match
from game.modes.free_play import FreePlay
from game.people import Computer, Person
from game.storage import tables
from game.storage.cup_file import Round, cup_from, write_cup
from game.storage.errors import StorageError
from game.storage.games import load_game
from game.storage.store import Store
from tests.drivers.instant_thinker import InstantThinker

TYPED = """
seats = ["human", "human", "cpu3"]
names = ["Ann", "さくら", ""]

[[rounds]]
play = "void"
placings = [[2, 1, 3]]

[[rounds]]
play = "kairai"
"""


def cup_of(entrants, *games):
    players = [Person(number + 1) for number in range(entrants)] if isinstance(entrants, int) else entrants
    return Cup(players, list(map(Round, games)), "")


def first_mover_wins(cup):
    """Decides the next match, and says who met."""
    meeting, index = cup.meetings()[0], cup.current
    placings = [meeting.index(place) + 1 if place in meeting else 0 for place in range(len(cup.entrants))]
    cup.note(index, len(cup.rounds[index].results), tuple(placings))
    return meeting


def begin(store, cup):
    mode = next_match(Services(store, InstantThinker(), Random(1)), cup)
    mode.begin()
    return mode


def move(mode):
    mode.move(mode.referee.on_turn, mode.match.legal[0])


def reopened(home):
    store = Store(home)
    return store, Cup.resumed(store.cup.record, store.household)


@pytest.mark.parametrize(
    ("placings", "points"),
    [
        ((4, 3, 2, 1), [1, 2, 3, 5]),
        ((1, 3, 2), [5, 1, 3]),
        ((0, 2, 0, 1), [0, 1, 0, 5]),
        ((1, 1), [3, 3]),
        ((1, 1, 3, 3), [4, 4, 1, 1]),
        ((1, 1, 1, 1), [2, 2, 2, 2]),
    ],
)
def test_points_go_by_placing_and_a_draw_is_worth_less_than_a_win(placings, points):
    assert points_for(placings) == points


@pytest.mark.parametrize("entrants", [2, 3, 4])
@pytest.mark.parametrize("length", LENGTHS)
def test_drawn_games_suit_the_party(entrants, length):
    draws = [drawn_games(length, entrants, Random(seed)) for seed in range(12)]
    assert len(set(map(tuple, draws))) > 1
    for games in draws:
        assert len(games) == length
        assert len(set(games)) >= min(length, 5)
        assert sum(seats_all(game, entrants) for game in games) >= min(length, 4)
        assert seats_all(games[-1], entrants)
        assert ("zbg" in games) == ((entrants, length) == (2, 7))


def test_a_chosen_game_keeps_its_place_and_is_not_drawn_again():
    for seed in range(12):
        games = drawn_games(5, 4, Random(seed), {1: "void", 4: "zbg"})
        assert (games[1], games[4], len(set(games))) == ("void", "zbg", 5)


def test_four_play_in_pairs_and_meet_everybody_in_three_rounds():
    cup = cup_of(4, "swipe", "void", "kairai", "swipe")
    pairs = [frozenset(meeting) for _match in range(7) if len(meeting := first_mover_wins(cup)) == 2]
    assert cup.is_over
    assert Counter(pairs) == Counter(map(frozenset, combinations(range(4), 2)))


def test_of_a_pair_the_one_who_is_behind_moves_first():
    cup = cup_of(4, "void", "swipe")
    cup.note(0, 0, (1, 2, 4, 3))
    assert cup.meetings() == [(1, 0), (2, 3)]


def test_computers_meet_each_other_only_when_they_must():
    cup = cup_of([Person(1), Person(2), Computer(1), Computer(3)], "swipe", "swipe", "swipe")
    assert {tuple(sorted(first_mover_wins(cup))) for _match in range(6)} == {(0, 2), (0, 3), (1, 2), (1, 3)}


def test_three_all_meet_and_are_placed_once_they_have():
    cup = cup_of(3, "swipe")
    assert sorted(first for first, _second in cup.meetings()) == [0, 1, 2]
    for number, placings in enumerate([(1, 2, 0), (0, 2, 1), (1, 0, 2)]):
        assert cup.totals() == [0, 0, 0]
        assert {place for place in range(3) if placings[place]} == set(cup.meetings()[0])
        cup.note(0, number, placings)
    assert cup.totals() == [5, 1, 3]


@pytest.mark.parametrize("entrants", [2, 3, 4])
def test_the_first_move_goes_round(entrants):
    cup = cup_of(entrants, *["avoid"] * 5)
    assert [first_mover_wins(cup)[0] for _round in range(5)] == [number % entrants for number in range(5)]


def test_equal_points_go_to_the_one_with_more_wins_or_share_the_step():
    cup = cup_of(3, "void", "void")
    cup.note(0, 0, (1, 2, 3))
    cup.note(1, 0, (3, 2, 1))
    assert (cup.totals(), cup.standings()) == ([6, 6, 6], [1, 3, 1])


def test_a_cup_that_is_cut_short_counts_only_whole_rounds():
    cup = cup_of(4, "void", "swipe", "void")
    first_mover_wins(cup)
    first_mover_wins(cup)
    cup.cut_short()
    assert (cup.is_over, cup.totals()) == (True, [5, 3, 2, 1])


def test_a_result_follows_people_through_a_swap_and_goes_when_it_is_undone(tmp_path):
    store = Store(tmp_path)
    store.settings.swap_rule = ["swipe"]
    ann, ben = store.household.first_few(2)
    mode = begin(store, cup_of([ann, ben], "swipe", "void"))
    assert mode.referee.on_turn is ann
    move(mode)
    mode.swap(ben)
    mode.resign(ann)
    assert reopened(tmp_path)[1].totals() == [1, 5]
    mode.ask(ann, Request.UNDO)
    mode.vote(ben, True)
    assert reopened(tmp_path)[1].totals() == [0, 0]


@pytest.mark.parametrize("another_game_since", [False, True])
def test_a_match_is_taken_up_where_it_was_left(tmp_path, another_game_since):
    store = Store(tmp_path)
    ann, guest = store.household.first_few(2)
    guest.colour, guest.portrait = "magenta", "nano-spy"
    mode = begin(store, cup_of([ann, guest, Computer(4)], "avoid"))
    move(mode)
    mode.step_out(guest)
    if another_game_since:
        other = FreePlay(mode.services, new_game(Match(load_game("swipe")), [ann, Computer(1)]))
        other.begin()
        move(other)
    store.close()

    store, cup = reopened(tmp_path)
    again = begin(store, cup)
    assert (again.referee.id, again.match.moves) == (mode.referee.id, mode.match.moves)
    assert again.referee.entrants == cup.entrants
    assert again.referee.on_turn.stands_in_for is cup.entrants[1]
    assert (cup.entrants[1].colour, cup.entrants[1].face, cup.entrants[2].level) == ("magenta", "nano-spy", 4)


def test_a_newcomer_takes_a_computers_place_and_points_but_a_waiting_entrant_cannot():
    store = Store(None)
    ann, ben, cy = store.household.first_few(3)
    cup = cup_of([ann, ben, Computer(1), Computer(3)], "void", "swipe")
    cup.note(0, 0, (4, 3, 1, 2))
    mode = begin(store, cup)
    assert (mode.admits(ben), mode.admits(cy)) == (False, True)
    mode.take_seat(1 - mode.referee.seating.index(ann), cy)
    mode.resign(ann)
    assert (cup.entrants[2], cup.totals(), cup.meetings()) == (cy, [2, 2, 10, 3], [(1, 3)])


def test_a_typed_cup_reads_like_a_written_one():
    cup = tables.read(TYPED, cup_from)
    assert cup.rounds == (Round("void", ((2, 1, 3),)), Round("kairai"))
    assert tables.read(write_cup(cup), cup_from) == cup
    untidy = TYPED.replace("rounds", "Rounds").replace('"void"', '" VOID "').replace("2, 1", '"2", 1.0')
    assert tables.read(untidy.replace("\n", "\r\n"), cup_from) == cup


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"human", "human", ', "", "two to four seats"),
        ("[[2, 1, 3]]", "[2, 1, 3]", "a placing for each seat"),
        ("[[2, 1, 3]]", "[[2, 1]]", "a placing for each seat"),
        ("[[2, 1, 3]]", "[[2, 1, 4]]", "from 0 to 3"),
        ("[[2, 1, 3]]", "[[0, 1, 0]]", "two placings or more"),
        ("kairai", "chess", "chess"),
        ("names", "nams", "nams"),
    ],
)
def test_a_mistake_in_the_file_is_named(old, new, cause):
    with pytest.raises(StorageError, match=cause):
        tables.read(TYPED.replace(old, new), cup_from)


def test_a_damaged_cup_is_set_aside_and_a_newer_one_is_left_alone(tmp_path):
    (tmp_path / "cup.toml").write_text(TYPED.replace("kairai", "chess"), "utf-8")
    store = Store(tmp_path)
    assert (store.cup.record, len(store.take_notices()), len(list(tmp_path.glob("damaged/cup-*")))) == (None, 1, 1)
    (tmp_path / "cup.toml").write_text("format = 3\n")
    store = Store(tmp_path)
    store.cup.keep(cup_of(2, "void").record())
    store.cup.clear()
    store.close()
    assert (tmp_path / "cup.toml").read_text() == "format = 3\n"
