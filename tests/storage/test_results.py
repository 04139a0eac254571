"""Ratings and scores, and what they must never be moved by."""

import shutil
import threading
from contextlib import contextmanager
from random import Random
from statistics import mean

import pytest

from game.core.people import STRENGTHS
from game.core.rating import Rating, expected_score, rated
from game.core.result import Stakes, result_of
from game.engines.catalog import GAMES
from game.storage.anchors import anchor, skill_share, strength_for
from game.storage.errors import StorageError
from game.storage.ledger.library_index import Filter
from game.storage.records import read_record, write_record
from game.storage.seats import Seat, seat_of
from game.storage.store import Store
from game.storage.writer import WRITER
from tests.drivers.history import ANN, BEN, decided, library_names, person, played_here, seated_here, shelved
from tests.drivers.places import FRIENDS


def opened(home, *records):
    return played_here(Store(home), *records)


def points(store, number=1, game="swipe"):
    return store.results.rating(person(store, number), game).points


def scores(store, number=1):
    return store.results.scores(person(store, number))


def test_a_win_is_worth_what_glickmans_own_example_says():
    # 1500 ± 200 beats 1400 ± 30, loses to 1550 ± 100 and to 1700 ± 300, and becomes 1464 ± 151.4.
    before = Rating(1500, (200**2 - 20**2) ** 0.5)
    after = rated([before, Rating(1400, 30), Rating(1550, 100), Rating(1700, 300)], [2, 3, 1, 1])[0]
    assert (round(after.points), round(after.doubt, 1)) == (1464, 151.4)


@pytest.mark.parametrize("strength", [600, 1400])
def test_ratings_settle_at_the_true_strength_against_much_stronger_or_weaker_opponents(strength):
    def career(chance):
        rating, against = Rating(), Rating.fixed(1000)
        for _game in range(120):
            won = chance.random() < expected_score(strength, 1000)
            rating = rated([rating, against], [1, 2] if won else [2, 1])[0]
        return rating.points

    assert mean(career(Random(seed)) for seed in range(80)) == pytest.approx(strength, abs=30)


def test_a_draw_with_a_stronger_anchor_is_a_gain_and_four_places_are_in_order():
    assert rated([Rating(), Rating.fixed(1500)], [1, 1])[0].points > 1050
    first, second, third, last = (each.points for each in rated([Rating()] * 4, [1, 2, 3, 4]))
    assert first > second > 1000 > third > last


@pytest.mark.parametrize("game", [*GAMES, "a-game-with-no-matches"])
def test_anchors_rise_with_strength_and_each_is_its_own_even_match(game):
    anchors = [anchor(game, strength) for strength in STRENGTHS]
    assert anchors == sorted(set(anchors)) and anchors[0] == 800
    assert tuple(strength_for(game, each) for each in anchors) == STRENGTHS
    assert (strength_for(game, 0), strength_for(game, 9000)) == (1, 5)


def test_a_lead_tells_less_at_a_crowded_table():
    assert skill_share("tic-tac-void", 4) < skill_share("tic-tac-void", 2) == 1


def test_scores_are_kept_by_game_and_rival(tmp_path):
    store = opened(
        tmp_path,
        decided(0, (ANN, Seat(3)), 1),
        decided(1, (Seat(3), ANN), 1, rated=False),
        decided(2, (ANN, Seat(2, even=2.5)), None),
        decided(3, (ANN, BEN), 0),
        decided(4, (ANN, Seat(4), Seat(2)), 0, "void"),
        decided(5, (ANN, Seat(5)), 1, practice=True),
    )
    assert scores(store).by_rival == {
        "swipe": {"3": {"won": 1, "lost": 1}, "even": {"drawn": 1}, "people": {"lost": 1}},
        "void": {"2": {"lost": 1}},
    }
    assert scores(store).head_to_head == {person(store, 2): {"lost": 1}}
    assert scores(store, 2).head_to_head == {person(store, 1): {"won": 1}}
    assert len(store.results.history(store.household.playing, "swipe", 99)) == 3


def test_whoever_resigned_to_a_stand_in_lost_though_the_seat_won(tmp_path):
    gone = Seat(name="Ann", number=1, stand_in=2, since=1)
    store = opened(tmp_path, decided(0, (gone, BEN, Seat(1)), 1, "void"))
    assert (scores(store).total, scores(store).head_to_head) == ({"lost": 1}, {person(store, 2): {"lost": 1}})
    assert points(store, 1, "void") < points(store, 2, "void")


def test_a_long_history_is_thinned_out_and_keeps_its_end():
    store = opened(None, *(decided(number, (ANN, Seat(2)), number % 2) for number in range(25)))
    whole, thin = (store.results.history(person(store, 1), "swipe", most) for most in (99, 10))
    assert (len(whole), thin) == (25, whole[::3])


def test_nothing_done_to_a_record_touches_its_result(tmp_path):
    store = opened(tmp_path, *(decided(number, (ANN, Seat(2)), loser) for number, loser in enumerate((1, 0, 1))))
    before, (last, lost, first) = (points(store), scores(store)), library_names(store)
    store.library.remove(lost)
    store.close()
    library = tmp_path / "library"
    (library / first).write_text((library / first).read_text().replace("resigned = 2", "resigned = 1"))
    shutil.copy(library / last, library / "again.toml")
    shutil.copy(library / last, tmp_path / "saves" / "again.toml")
    shutil.copy(library / last, tmp_path / "saves" / f"{last.removesuffix('-swipe.toml')}.toml")
    store = Store(tmp_path)
    assert len(shelved(store)) == 4
    assert (points(store), scores(store)) == before


def test_a_new_anchor_rewrites_no_rating(tmp_path, monkeypatch):
    store = opened(tmp_path, decided(0, (ANN, Seat(2)), 1))
    monkeypatch.setattr("game.storage.ledger.settling.anchor", lambda game, strength: 3000)
    assert points(Store(tmp_path)) == points(store)


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize(
    "place", ["library/friend.toml", "saves/friend.toml", "saves/20261103-000001-000000-0a1b.toml", "ladder/1/a.toml"]
)
def test_a_friends_record_counts_for_nobody_wherever_it_is_put(tmp_path, place, has_played):
    if has_played:
        opened(tmp_path, decided(0, (ANN, BEN), 0)).close()
    (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FRIENDS, tmp_path / place)
    for _run in range(2):
        store = Store(tmp_path)
        theirs = [game for game in shelved(store) if game.match.game.id == "kairai"]
        assert not any(game.stakes.rated or game.seats[0].name != "Visitor" for game in theirs)
        assert not (scores(store).in_game("kairai") or store.progress.beaten)
        assert library_names(store, Filter("kairai", store.household.playing)) == []
        store.close()


@contextmanager
def stalled_writer():
    go_on = threading.Event()
    WRITER.submit(lambda: go_on.wait(30))
    try:
        yield
        assert WRITER.busy, "something waited for the writer"
    finally:
        go_on.set()
        WRITER.wait()


def test_a_game_counts_and_continue_answers_while_the_disk_is_still_busy(tmp_path):
    store, won = opened(tmp_path, decided(0, (ANN, BEN), 0)), decided(1, (ANN, Seat(1)), 1)
    [old], won = library_names(store), seated_here(store, won)
    under_way = won.snapshot()
    under_way.match.undo()
    with stalled_writer():
        store.saves.keep(under_way)
        assert store.saves.game().id == won.id
        store.saves.finish(won, result_of(won.referee(store.household.players_of(won.seats)), won.stakes, None))
        store.library.remove(old)
        store.poll(10)
        [name] = store.library.names(Filter())
        assert (store.saves.game(), scores(store).total) == (None, {"won": 1, "lost": 1})
    assert library_names(store) == [name]


def test_a_deleted_person_leaves_their_games_under_their_last_name_and_nothing_for_a_newcomer(tmp_path):
    store = opened(tmp_path, decided(0, (ANN, Seat(4)), 1), decided(1, (ANN, BEN), 0))
    ann, ben = store.household.known
    ann.name = "Annie"
    store.household.keep(ann)
    bout = decided(2, (ANN, Seat(1)), 0, rung=1)
    bout.match.undo()
    played_here(store, bout)
    bens = points(store, 2), scores(store, 2).total
    store.delete_person(ann)
    store.close()
    store = opened(tmp_path)
    household, newcomer = store.household, store.household.newcomer([])
    assert (household.known, household.playing.id) == ([household.playing], ben.id)
    assert (points(store, 2), scores(store, 2).total) == bens
    assert (newcomer.number, store.results.scores(newcomer).total) == (3, {})
    assert [game.seats[0].name for game in shelved(store)] == ["Annie"] * 3
    assert not list((tmp_path / "saves").iterdir())


@pytest.mark.parametrize("restarts", [False, True])
def test_a_new_person_inherits_nothing_from_a_guest(tmp_path, restarts):
    store = Store(tmp_path)
    host, guest = store.household.first_few(2)
    game = decided(0, (seat_of(host), seat_of(guest)), 0)
    store.saves.finish(game, result_of(game.referee([host, guest]), game.stakes, None))
    store = Store(tmp_path) if restarts else store
    newcomer = store.household.newcomer([])
    store.household.keep(newcomer)
    assert (newcomer.title, store.results.scores(newcomer).total) == (guest.title, {})
    assert (scores(store).head_to_head, library_names(store, Filter(person=newcomer))) == ({None: {"lost": 1}}, [])


def test_filters_combine(tmp_path):
    unfinished = decided(4, (ANN, BEN), 0)
    unfinished.match.undo()
    games = [(ANN, Seat(1)), 1], [(Seat(1), BEN), 1, "void"], [(ANN, BEN), 0], [(BEN, Seat(1)), None]
    store = opened(tmp_path, *(decided(number, *game) for number, game in enumerate(games)), unfinished)
    ann, ben = store.household.first_few(2)
    store.saves.vacate("")

    def found(*arguments):
        names = library_names(store, Filter(*arguments))
        return [int(name.split("-")[3], 16) for name in names]

    assert (found("void"), found("", ann), found("swipe", ben)) == ([1], [4, 2, 0], [4, 3, 2])
    assert (found("", ann, "won"), found("", ann, "lost"), found("", ben, "won")) == ([0], [2], [2])
    assert [found("", None, each) for each in ("won", "lost", "drawn", "unfinished")] == [[2, 0], [1], [3], [4]]


def test_what_only_this_household_needs_is_stored_but_not_exported():
    record = decided(0, (ANN, Seat(2, even=2.4)), 1, rung=3)
    stored = read_record(write_record(record))
    assert (stored.stakes.rated, stored.stakes.rung, stored.seats[1].even) == (True, 3, 2.4)
    assert read_record(write_record(record.for_others())).stakes == Stakes()


@pytest.mark.parametrize("even", ["[0, 3.1]", "[1.5, 2.4]", "[0, 2.44]", "[0, nan]", "[0, true]", "[2.4]", "2.4"])
def test_a_strength_must_fit_its_seat(even):
    with pytest.raises(StorageError, match="even"):
        read_record(f'game = "swipe"\nseats = ["human", "cpu2"]\neven = {even}')
