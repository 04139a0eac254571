import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.engines.catalog import GAMES
from game.people import STRENGTHS
from game.rating import Rating, rated
from game.storage.anchors import anchor, skill_share, strength_for
from game.storage.errors import StorageError
from game.storage.filters import Filter
from game.storage.library import INDEX, Library
from game.storage.records import read_record, write_record
from game.storage.seats import Seat
from game.storage.store import Store
from game.storage.writer import WRITER
from tests.drivers.history import ANN, BEN, decided, shelve

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "home"


def opened(home, *records):
    for record in records:
        shelve(home, record)
    store = Store(home)
    store.shelves.look()
    store.shelves.read_on(1000)
    return store


def points(store, number=1, game="swipe"):
    return store.standings.rating(store.household.person(number), game).points


def scores(store, number=1):
    return store.standings.scores(store.household.person(number))


def test_a_first_win_over_an_equal_is_worth_what_the_formula_says():
    # Weng and Lin: doubt² / c × (1 - 1/2), where c² is both doubts² and (400 / ln 10)². Each doubt has drifted by 25.
    won, lost = rated([Rating(), Rating()], [1, 2])
    assert (round(won.points), round(lost.points), str(won)) == (1135, 865, "1135?")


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
        "swipe": {3: {"won": 1, "lost": 1}, "even": {"drawn": 1}, "people": {"lost": 1}},
        "void": {2: {"lost": 1}},
    }
    assert (scores(store).head_to_head, scores(store, 2).head_to_head) == ({2: {"lost": 1}}, {1: {"won": 1}})
    assert len(store.standings.history(store.household.playing, "swipe")) == 3


def test_whoever_resigned_to_a_stand_in_lost_though_the_seat_won(tmp_path):
    gone = Seat(name="Ann", id=1, stand_in=2, since=1)
    store = opened(tmp_path, decided(0, (gone, BEN, Seat(1)), 1, "void"))
    assert (scores(store).total, scores(store).head_to_head) == ({"lost": 1}, {2: {"lost": 1}})
    assert points(store, 1, "void") < points(store, 2, "void")


def test_deleting_a_game_rates_the_later_ones_again(tmp_path):
    games = [decided(number, (ANN, Seat(2)), loser) for number, loser in enumerate((1, 0, 1))]
    store, without = opened(tmp_path / "a", *games), opened(tmp_path / "b", games[0], games[2])
    assert points(store) < points(without)
    store.remove_shelved(store.library()[1])
    store.standings.catch_up("swipe")
    assert points(store) == points(without)


def test_the_index_spares_every_file_but_one_that_has_changed(tmp_path, monkeypatch):
    opened(tmp_path, *(decided(number, (ANN, Seat(2)), 1) for number in range(3))).close()
    edited = shelve(tmp_path, decided(1, (ANN, Seat(2)), None))
    read, record = [], Library.record
    monkeypatch.setattr(Library, "record", lambda self, name: read.append(name) or record(self, name))
    assert (scores(opened(tmp_path)).total, read) == ({"won": 2, "drawn": 1}, [edited.name])


@pytest.mark.parametrize(
    "spoil",
    [
        Path.unlink,
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_bytes(path.read_bytes().replace(b"true", b"null")),
        lambda path: (path.unlink(), path.mkdir()),
    ],
)
def test_a_lost_or_damaged_index_is_rebuilt_in_silence(tmp_path, spoil):
    first = opened(tmp_path, decided(0, (ANN, Seat(2)), 1), decided(1, (ANN, BEN), 0))
    first.close()
    spoil(tmp_path / INDEX)
    again = opened(tmp_path)
    again.close()
    assert (points(again), scores(again), again.take_notices()) == (points(first), scores(first), [])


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
    [old], under_way = store.library(), won.snapshot()
    under_way.match.undo()
    with stalled_writer():
        store.keep(under_way)
        assert store.saved_game().id == won.id
        store.keep(won)
        store.remove_shelved(old)
        store.standings.catch_up("swipe")
        [name] = store.shelves.names()
        assert (store.saved_game(), scores(store).total) == (None, {"won": 1})
        assert store.open_shelved(store.shelves.path_of(name)).match.resigned == 1
    assert [path.name for path in store.library()] == [name]


def test_format_1_games_count_in_scores_but_not_ratings_and_follow_a_renamed_person(tmp_path):
    home = shutil.copytree(FORMAT_1, tmp_path / "home")
    text = 'game = "swipe"\nnames = ["", "あおい"]\nmoves = "a1a4 e5e2"\nresigned = 1'
    (home / "library" / "20260103-000000-000000-0000-swipe.toml").write_text(text, "utf-8")
    store = Store(home)
    aoi, second = store.household.first_few(2)
    aoi.name, second.name = "Aoi", "Ben"
    store.household.keep(aoi, second)
    store.close()
    store = opened(home)
    assert (scores(store).head_to_head, scores(store, 2).in_game("swipe")) == ({2: {"won": 1}}, {"lost": 1})
    assert store.standings.history(store.household.playing, "swipe") == []


def test_a_deleted_person_leaves_their_games_and_nothing_for_a_newcomer(tmp_path):
    store = opened(tmp_path, decided(0, (ANN, Seat(4)), 1), decided(1, (ANN, BEN), 0))
    ann, ben = store.household.first_few(2)
    store.household.keep(ann, ben)
    store.progress.ladder_rung = 4
    store.save_progress()
    store.puzzle_logs.save(ann)
    bout = decided(2, (ANN, Seat(1)), 0, rung=1)
    bout.match.undo()
    store.keep(bout)
    bens = points(store, 2)
    store.delete_person(ann)
    store.close()
    assert not [*tmp_path.glob("progress*"), *tmp_path.glob("puzzles*"), *tmp_path.glob("ladder/1/*")]
    store = opened(tmp_path)
    household = store.household
    assert (household.known, household.playing.id, points(store, 2)) == ([household.playing], 2, bens)
    assert household.first_besides(household.known).id == 3
    assert [store.open_shelved(path).seats[0].name for path in store.library()] == ["Ann"] * 3


def test_filters_combine(tmp_path):
    unfinished = decided(4, (ANN, BEN), 0)
    unfinished.match.undo()
    games = [(ANN, Seat(1)), 1], [(Seat(1), BEN), 1, "void"], [(ANN, BEN), 0], [(BEN, Seat(1)), None]
    store = opened(tmp_path, *(decided(number, *game) for number, game in enumerate(games)), unfinished)
    ann, ben = store.household.first_few(2)

    def found(*arguments):
        names = Filter(*arguments).names_among(store.shelves.entries(), store.household)
        return [int(name.split("-")[3], 16) for name in names]

    assert (found("void"), found("", ann), found("swipe", ben)) == ([1], [4, 2, 0], [4, 3, 2])
    assert (found("", ann, "won"), found("", ann, "lost"), found("", ben, "won")) == ([0], [2], [2])
    assert [found("", None, each) for each in ("won", "lost", "drawn", "unfinished")] == [[2, 0], [1], [3], [4]]


def test_what_only_this_household_needs_is_stored_but_not_exported():
    record = decided(0, (ANN, Seat(2, even=2.4)), 1, rung=3)
    stored = read_record(write_record(record, ids=True))
    assert (stored.rated, stored.rung, stored.seats[1].even) == (True, 3, 2.4)
    assert write_record(record).startswith("format = 1\n")


@pytest.mark.parametrize("even", ["[0, 3.1]", "[1.5, 2.4]", "[0, 2.44]", "[0, nan]", "[0, true]", "[2.4]", "2.4"])
def test_a_strength_must_fit_its_seat(even):
    with pytest.raises(StorageError, match="even"):
        read_record(f'game = "swipe"\nseats = ["human", "cpu2"]\neven = {even}')
