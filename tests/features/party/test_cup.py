"""A cup's programme, points and file, with no window."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise
from random import Random

import pytest

from game.ai.questions import Snapshot
from game.core.cup import LENGTHS, Cup, Round, drawn_games, minutes_for, points_for
from game.core.happenings import Request
from game.core.people import Computer, Person
from game.engines.reasons import Ending
from game.features.party.cup_match import next_match
from game.match import Match
from game.shell.services import Services
from game.storage.errors import StorageError
from game.storage.games import load_game
from game.storage.ledger.cups import note_cup_match
from game.storage.ledger.merge import merge
from game.storage.records import read_record, write_record
from game.storage.store import Store
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import new_game
from game.words.games import words_of
from tests.drivers.history import taken
from tests.drivers.instant_thinker import InstantThinker


def cup_of(entrants, *games):
    players = [Person(number + 1) for number in range(entrants)] if isinstance(entrants, int) else entrants
    return Cup(players, list(map(Round, games)))


def note(cup, placings):
    played = cup.rounds[cup.current]
    cup.rounds[cup.current] = Round(played.game, (*played.results, placings))


def decide(store, cup, placings):
    store.cups.keep(cup)
    placed = {place: placing for place, placing in enumerate(placings) if placing}
    store.ledger.change(partial(note_cup_match, cup_id=cup.id, round_index=cup.next_round, placings=placed))
    store.cups.catch_up(cup)


def first_mover_wins(cup):
    """Decides the next match, and says who met."""
    meeting = cup.meetings()[0]
    placings = [meeting.index(place) + 1 if place in meeting else 0 for place in range(len(cup.entrants))]
    note(cup, tuple(placings))
    return meeting


def begin(store, cup):
    mode = next_match(Services(store, InstantThinker(), Random(1)), cup, taken(store, cup.id))
    mode.begin()
    return mode


def move(mode):
    mode.move(mode.referee.on_turn, mode.match.legal[0])


def reopened(home):
    store = Store(home)
    return store, store.cups.current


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
def test_a_drawn_cup_mixes_the_families_and_takes_about_its_time(entrants, length):
    family = {"swipe": "sliding", "kairai": "sliding", "zbg": "zbg"}
    draws = [drawn_games(length, entrants, Random(seed)) for seed in range(6)]
    assert len(set(map(tuple, draws))) > 1
    for games in draws:
        assert len(set(games)) == len(games) > 1
        assert all(family.get(game) != family.get(following) for game, following in pairwise(games))
        assert 0.8 <= minutes_for(games, entrants) / LENGTHS[length] <= 1.2


def test_a_chosen_game_keeps_its_place_and_is_not_drawn_again():
    for seed in range(12):
        games = drawn_games("long", 2, Random(seed), {1: "void", 2: "zbg"})
        assert (games[1], games[2], len(set(games))) == ("void", "zbg", len(games))


def test_four_play_in_pairs_and_meet_everybody_in_three_rounds():
    cup = cup_of(4, "swipe", "void", "kairai", "swipe")
    pairs = [frozenset(meeting) for _match in range(7) if len(meeting := first_mover_wins(cup)) == 2]
    assert cup.is_over
    assert Counter(pairs) == Counter(map(frozenset, combinations(range(4), 2)))


def test_of_a_pair_the_one_who_is_behind_moves_first():
    cup = cup_of(4, "void", "swipe")
    note(cup, (1, 2, 4, 3))
    assert cup.meetings() == [(1, 0), (2, 3)]


def test_computers_meet_each_other_only_when_they_must():
    cup = cup_of([Person(1), Person(2), Computer(1), Computer(3)], "swipe", "swipe", "swipe")
    assert {tuple(sorted(first_mover_wins(cup))) for _match in range(6)} == {(0, 2), (0, 3), (1, 2), (1, 3)}


def test_three_all_meet_and_are_placed_once_they_have():
    cup = cup_of(3, "swipe")
    assert sorted(first for first, _second in cup.meetings()) == [0, 1, 2]
    for placings in [(1, 2, 0), (0, 2, 1), (1, 0, 2)]:
        assert cup.totals() == [0, 0, 0]
        assert {place for place in range(3) if placings[place]} == set(cup.meetings()[0])
        note(cup, placings)
    assert cup.totals() == [5, 1, 3]


@pytest.mark.parametrize("entrants", [2, 3, 4])
def test_the_first_move_goes_round(entrants):
    cup = cup_of(entrants, *["avoid"] * 5)
    assert [first_mover_wins(cup)[0] for _round in range(5)] == [number % entrants for number in range(5)]


def test_a_tie_for_first_is_played_off_even_after_a_restart(tmp_path):
    store = Store(tmp_path)
    cup = cup_of(store.household.first_few(4), "void", "void")
    decide(store, cup, (1, 2, 3, 4))
    decide(store, cup, (2, 1, 3, 4))
    assert (cup.is_over, cup.winners, cup.meetings(), cup.next_game) == (False, [], [(0, 1)], "avoid")
    move(begin(store, cup))
    store.close()

    store, cup = reopened(tmp_path)
    mode = begin(store, cup)
    assert mode.match.turns == 1
    mode.resign(cup.entrants[0])
    assert (cup.totals(), cup.standings(), cup.winners) == ([8, 8, 4, 2], [2, 1, 3, 4], [cup.entrants[1]])
    assert store.cups.holders == cup.winners


def test_a_match_of_an_unfinished_round_is_not_taken_for_the_play_off():
    store = Store(None)
    cup = cup_of(store.household.first_few(4), "void", "swipe")
    decide(store, cup, (1, 1, 3, 4))
    decide(store, cup, (1, 2, 0, 0))
    store.cups.cut_short(cup)
    assert cup.tied == (0, 1)


def test_somebody_who_came_too_late_to_play_is_in_no_play_off():
    store = Store(None)
    *early, late = store.household.first_few(3)
    cup = cup_of(early, "void", "avoid")
    decide(store, cup, (1, 1))
    cup.admit(late, 1)
    store.cups.keep(cup)
    store.cups.cut_short(cup)
    assert cup.tied == (0, 1) and late not in cup.winners


def test_equal_points_with_no_play_off_go_to_the_one_with_more_wins_or_share_the_step():
    cup = cup_of(3, "void", "void")
    note(cup, (1, 2, 3))
    note(cup, (3, 2, 1))
    assert (cup.totals(), cup.tied) == ([6, 6, 6], (1, 0, 2))
    cup.is_closed = True
    assert cup.standings() == [1, 3, 1]


def test_a_late_arrival_plays_from_the_next_game_level_with_the_last(tmp_path):
    store = Store(tmp_path)
    *early, late = store.household.first_few(4)
    cup = cup_of(early, "void", "swipe", "swipe")
    decide(store, cup, (1, 2, 3))
    decide(store, cup, (1, 2, 0))
    cup.admit(late, cup.first_round_for_a_newcomer(is_under_way=False))
    assert (cup.arrivals, cup.meetings()) == ({3: 2}, [(1, 2), (2, 0)])
    decide(store, cup, (0, 1, 2, 0))
    decide(store, cup, (1, 0, 2, 0))
    store.close()

    cup = reopened(tmp_path)[1]
    assert (cup.current, cup.totals()) == (2, [10, 6, 2, 2])
    assert sorted(place for meeting in cup.meetings() for place in meeting) == [0, 1, 2, 3]


def test_nobody_joins_a_game_that_has_begun_or_a_cup_with_no_game_to_come():
    cup = cup_of(2, "void", "swipe")
    assert [cup.first_round_for_a_newcomer(is_under_way) for is_under_way in (False, True)] == [0, 1]
    note(cup, (1, 2))
    assert cup.first_round_for_a_newcomer(is_under_way=True) is None


def test_a_match_ends_at_its_turn_limit_and_its_record_says_so(tmp_path):
    store = Store(tmp_path)
    cup = cup_of(store.household.first_few(2), "swipe", "void")
    mode = begin(store, cup)
    move(mode)
    store.close()

    store, cup = reopened(tmp_path)
    mode = begin(store, cup)
    while not mode.match.outcome:
        match = mode.match
        fresh = (
            each
            for each in sorted(match.legal)
            if match.game.key(after := match.game.play(match.state, each)) not in match.keys and match.game.moves(after)
        )
        mode.move(mode.referee.on_turn, next(fresh))
    assert (match.turns, match.outcome.ending, cup.totals()) == (40, Ending.TURN_LIMIT, [3, 3])
    assert read_record(write_record(mode.record())).match.outcome == match.outcome
    assert Snapshot.of(match).replayed(match.game).outcome == match.outcome


@pytest.mark.parametrize(("game", "limit"), [("swipe", "0"), ("swipe", "301"), ("swipe", '"soon"'), ("void", "40")])
def test_a_record_with_a_turn_limit_that_cannot_be_is_refused(game, limit):
    with pytest.raises(StorageError, match="turn-limit"):
        read_record(f'game = "{game}"\nturn-limit = {limit}')


def test_a_cup_that_is_cut_short_counts_only_whole_rounds():
    store = Store(None)
    cup = cup_of(store.household.first_few(4), "void", "swipe", "void")
    decide(store, cup, (1, 2, 3, 4))
    decide(store, cup, (0, 0, 1, 2))
    store.cups.cut_short(cup)
    assert (cup.is_over, cup.totals()) == (True, [5, 3, 2, 1])


def test_a_result_follows_people_through_a_swap_and_stands_when_it_is_undone(tmp_path):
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
    assert reopened(tmp_path)[1].totals() == [1, 5]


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
    decide(store, cup, (4, 3, 1, 2))
    mode = begin(store, cup)
    assert (mode.admits(ben), mode.admits(cy)) == (False, True)
    mode.take_seat(1 - mode.referee.seating.index(ann), cy)
    mode.resign(ann)
    assert (cup.entrants[2], cup.totals(), cup.meetings()) == (cy, [2, 2, 10, 3], [(1, 3)])


@pytest.mark.parametrize("how", ["resigns", "runs out of time"])
def test_whoever_gives_up_is_placed_behind_all_who_stayed_though_their_stand_in_wins(how):
    store = Store(None)
    store.settings.game_clock = "1+2"
    cup = cup_of(store.household.first_few(3), "avoid")
    for seed in range(60):
        cup = Cup(cup.entrants, [Round("avoid")])
        mode, chance = begin(store, cup), Random(seed)
        quitter = mode.referee.on_turn
        if how == "resigns":
            mode.resign(quitter)
        else:
            mode._follow(mode.referee.pass_time(60))
        while not mode.match.outcome:
            mode._follow(mode.referee.move(mode.referee.on_turn, chance.choice(sorted(mode.match.legal))))
        if mode.match.outcome.winners == (mode.referee.entrants.index(quitter),):
            break
    assert mode.referee.winners[0].stands_in_for is quitter
    assert (cup.totals()[cup.entrants.index(quitter)], sum(cup.totals())) == (1, 9)
    assert mode.result.winners == [cup.entrants[cup.totals().index(5)]]


def test_whoever_has_resigned_stays_out_though_they_ask_for_the_seat_or_are_deleted():
    store = Store(None)
    ann, ben, cy = store.household.first_few(3)
    mode = begin(store, cup_of([ann, ben, cy], "avoid"))
    seat = mode.referee.seating.index(ben)
    mode.resign(ben)
    mode.take_seat(seat, ben)
    assert mode.referee.seating[seat].resigned
    store.delete_person(ben)
    assert begin(store, store.cups.current).referee.seating[seat].resigned


def test_a_cup_that_was_finished_early_elsewhere_is_won_here_too():
    here, there = Store(None), Store(None)
    cup = cup_of(there.household.first_few(2), "swipe", "void")
    decide(there, cup, (1, 2))
    here.ledger.change(partial(merge, there.ledger.db))
    there.cups.cut_short(cup)
    there.cups.close(cup)
    here.ledger.change(partial(merge, there.ledger.db))
    here.ledger.when_replaced()
    assert here.cups.won_by(here.household.person(cup.entrants[0].id)) == 1


def test_a_cup_goes_on_without_a_deleted_entrant_even_in_the_middle_of_a_match(tmp_path):
    store = Store(tmp_path)
    ann, ben, cy = store.household.first_few(3)
    store.household.keep(ann, ben, cy)
    cup = cup_of([ann, ben, cy], "void", "avoid")
    decide(store, cup, (2, 1, 3))
    move(begin(store, cup))
    store.delete_person(ben)
    store.close()
    store, cup = reopened(tmp_path)
    assert ([type(entrant) for entrant in cup.entrants], cup.totals()) == ([Person, Computer, Person], [3, 5, 1])
    mode = begin(store, cup)
    assert (mode.match.turns, len(mode.referee.people)) == (1, 2)


def test_two_copies_lose_none_of_a_cups_results(tmp_path):
    first = Store(tmp_path)
    cup = cup_of(first.household.first_few(2), "swipe", "kairai", "void")
    first.cups.keep(cup)
    second, stale = reopened(tmp_path)
    for _round in range(2):
        mode = begin(first, cup)
        mode.resign(cup.entrants[0])
    first.wait()
    mode = begin(second, stale)
    mode.resign(stale.entrants[1])
    second.wait()
    assert reopened(tmp_path)[1].totals() == [2, 10]
    assert second.results.scores(stale.entrants[0]).total == {"won": 1, "lost": 2}


def test_only_a_cup_that_was_played_to_its_end_is_won():
    store = Store(None)
    ann, ben = store.household.first_few(2)
    for games in (["swipe"], ["swipe", "void"]):
        decide(store, cup_of([ann, ben], *games), (1, 2))
    assert (store.cups.won_by(ann), store.cups.won_by(ben)) == (1, 0)


def test_a_cup_takes_each_games_minutes_for_every_match_of_it():
    swipe, void = words_of("swipe").minutes, words_of("void").minutes
    assert [minutes_for(["swipe", "void"], entrants) for entrants in (2, 3, 4)] == [n * swipe + void for n in (1, 3, 2)]


def test_a_game_chosen_for_a_round_that_the_cup_does_not_have_changes_nothing():
    games = drawn_games("short", 2, Random(1))
    assert drawn_games("short", 2, Random(1), {len(games): games[0]}) == games


def test_three_go_round_the_other_way_in_every_second_game_for_two():
    cup = cup_of(3, "swipe", "kairai", "zbg")
    one_way, the_other = [(0, 1), (1, 2), (2, 0)], [(0, 2), (1, 0), (2, 1)]
    assert [first_mover_wins(cup) for _match in range(9)] == one_way + the_other + one_way


def test_level_points_are_parted_by_rounds_won_outright():
    cup = cup_of(3, "void", "avoid", "void")
    for placings in ((1, 3, 2), (1, 3, 2), (2, 1, 3)):
        note(cup, placings)
    assert (cup.totals(), cup.standings()) == ([13, 7, 7], [1, 2, 3])


def test_somebody_who_came_for_the_last_round_can_be_in_the_play_off():
    cup = cup_of(2, "void", "avoid")
    note(cup, (1, 2, 0))
    cup.admit(Person(3), 1)
    note(cup, (3, 2, 1))
    assert (cup.totals(), cup.tied) == ([6, 4, 6], (0, 2))


@pytest.mark.parametrize("change", [{"round": 1}, {"entrants": (2, 3)}, None])
def test_a_save_that_is_not_the_match_that_is_due_is_not_taken_up(change):
    store = Store(None)
    cup = cup_of(store.household.first_few(4), "swipe", "kairai")
    mode = begin(store, cup)
    move(mode)
    saved = mode.record()
    saved.stakes = replace(saved.stakes, cup=change and replace(saved.stakes.cup, **change))
    assert next_match(mode.services, cup, saved).match.turns == 0


def test_a_swapped_match_is_taken_up_with_each_entrant_in_the_others_seat():
    store = Store(None)
    store.settings.swap_rule = ["swipe"]
    cup = cup_of(store.household.first_few(2), "swipe")
    mode = begin(store, cup)
    move(mode)
    mode.swap(cup.entrants[1])
    again = begin(store, cup)
    assert again.referee.seating == cup.entrants[::-1]
    again.resign(cup.entrants[0])
    assert cup.rounds[0].results == ((2, 1),)


def test_a_seat_that_cannot_be_taken_leaves_the_cups_entrants_as_they_are():
    store = Store(None)
    *entrants, third = store.household.first_few(3)
    cup = cup_of(entrants, "swipe")
    begin(store, cup).take_seat(0, third)
    assert cup.entrants == entrants
