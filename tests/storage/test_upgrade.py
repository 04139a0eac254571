"""Data folders of formats 1 and 2, beyond what their fixtures hold."""

import shutil
import tomllib
from itertools import count
from pathlib import Path

import pytest

from game.core.people import Warnings
from game.core.rating import Rating
from game.features.progress.command import totals_of
from game.storage.errors import StorageError
from game.storage.folder import FIRST_LINE
from game.storage.ledger.library_index import Filter
from game.storage.notices import Trouble
from game.storage.store import Store
from game.storage.upgrade.old_cup import cup_from
from game.storage.upgrade.old_ratings import old_anchor, old_rating_after
from tests.drivers.disks import Disk, was_killed
from tests.drivers.history import library_names, person, shelved
from tests.drivers.places import FRIENDS
from tests.drivers.samples import old_home, troubles

RELEASED = tomllib.loads((Path(__file__).parents[1] / "fixtures" / "format-2-ratings.toml").read_text("utf-8"))
ANN_AND_BEN = 'format = 2\n[people.1]\nname = "Ann"\n[people.2]\nname = "Ben"\n'


def add_game(home, day, lines, folder="library", game="swipe"):
    """As format 2 named it, nine hours east of Greenwich."""
    stamp = f"202612{day:02}-100000-000000-0a1b"
    path = home / folder / (f"{stamp}-{game}.toml" if folder == "library" else f"{stamp}.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    moves = "" if "moves" in lines else 'moves = "a1a4 e5e2"'
    path.write_text(f'game = "{game}"\ndate = 2026-12-{day:02} 19:00:00\n{moves}\n{lines}', "utf-8")
    return stamp


def everything(store):
    saves = sorted(store.saves.on_offer)
    return [totals_of(store, each) for each in store.household.known], saves, library_names(store), store.settings


def test_ratings_are_those_that_format_2_showed(tmp_path):
    (tmp_path / "people.toml").write_text(ANN_AND_BEN)
    add_game(tmp_path, 1, 'rated = true\nseats = "human cpu2"\nids = [1, 0]\nresigned = 2')
    add_game(tmp_path, 2, "rated = true\nids = [2, 1]\nagreed-draw = true")
    add_game(tmp_path, 3, 'rated = true\nseats = "cpu1 human"\nids = [0, 2]\neven = [1.3, 0]\nresigned = 2')
    add_game(tmp_path, 4, "rated = true\npractice = true\nids = [2, 1]\nresigned = 1")
    store = Store(tmp_path)
    ratings = [store.results.rating(each, "swipe") for each in store.household.known]
    assert [(round(each.points), round(each.doubt)) for each in ratings] == [(1251, 351), (882, 337)]


@pytest.mark.parametrize("version", [1, 2])
def test_the_old_files_are_kept_and_the_ledger_is_backed_up(tmp_path, version):
    home = old_home(tmp_path, version)
    old = {path.relative_to(home): path.read_bytes() for path in home.rglob("*") if path.is_file()}
    Store(home).wait()
    for name, data in old.items():
        assert data in [path.read_bytes() for path in (home / name, home / "before-upgrade" / name) if path.exists()]
    assert [path.name for path in home.glob("*.toml")] == ["settings.toml"]
    assert all("\nformat = 3\n" in path.read_text("utf-8") for path in (home / "settings.toml", *home.glob("saves/*")))
    assert len(list(home.glob("backups/*.sqlite"))) == 1


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_an_upgrade_that_is_killed_at_any_step_comes_to_the_same(tmp_path, version):
    def fresh(name):
        home = old_home(tmp_path / name, version)
        for path in home.glob("saves/game-1.toml"):  # Its id would follow from its folder and time.
            path.rename(path.with_name("20260105-030405-000000-0a1b.toml"))
        return home

    expected = everything(Store(fresh("whole")))
    for step in count(1):
        home = fresh(str(step))
        killed = was_killed("from game.storage.store import Store\ndie_at(step)\nStore(home).close()", home, step)
        store = Store(home)
        assert (everything(store), troubles(store)) == (expected, [])
        if not killed:
            break
    assert step > 20


def test_an_upgrade_on_a_full_disk_shows_everything_and_changes_nothing(tmp_path, monkeypatch):
    disk, home = Disk(monkeypatch), old_home(tmp_path, 2)
    expected = everything(Store(old_home(tmp_path / "other", 2)))
    disk.full = True
    store = Store(home)
    assert (everything(store), troubles(store)) == (expected, [Trouble.UNWRITABLE])
    store.close()
    disk.full = False
    assert everything(Store(home)) == expected


def test_a_long_upgrade_tells_how_far_it_is(tmp_path):
    for day in range(1, 4):
        add_game(tmp_path, day, "resigned = 1")
    seen = []
    for _run in range(2):
        Store(tmp_path, lambda done, total: seen.append((done, total))).close()
    assert seen == [(0, 3), (1, 3), (2, 3)]


@pytest.mark.parametrize("name", ["friend.toml", "20261215-101010-000000-0a1b-kairai.toml"])
def test_a_friends_record_that_format_2_counted_counts_no_longer_but_a_former_name_does(tmp_path, name):
    (tmp_path / "people.toml").write_text(ANN_AND_BEN)
    add_game(tmp_path, 1, 'ids = [1, 2]\nnames = ["Annie", "Ben"]\nresigned = 2')
    shutil.copy(FRIENDS, tmp_path / "library" / name)
    store = Store(tmp_path)
    assert store.results.scores(store.household.playing).by_rival == {"swipe": {"people": {"won": 1}}}
    assert [game.seats[0].name for game in shelved(store)] == ["Visitor", "Ann"]


@pytest.mark.parametrize("version", [2, 3])
def test_a_friends_record_with_no_name_that_the_game_shelved_counts_for_nobody(tmp_path, version):
    text = FRIENDS.read_text().replace('names = ["Visitor", ""]', "").replace("format = 2", f"format = {version}")
    stamp = "20261215-101010" if version == 2 else "20261103-152000"
    (tmp_path / "library").mkdir()
    (tmp_path / "library" / f"{stamp}-000000-0a1b-kairai.toml").write_text(f"{FIRST_LINE}\n{text}\n# end\n")
    store = Store(tmp_path)
    assert (store.results.scores(store.household.playing).total, len(shelved(store))) == ({}, 1)


@pytest.mark.parametrize(
    ("lines", "owners"),
    [
        ('portraits = ["tsuno-lord", "nano-lord"]', [None, "Player 1"]),
        ('names = ["Cai", ""]\nportraits = ["nano-spy", ""]', ["Cai", "Player 1"]),
        ('names = ["Stranger", ""]\nportraits = ["nano-lord", "nano-lord"]', [None, "Player 1"]),
        ('seats = "cpu2 human"\nportraits = ["", "nano-spy"]', [None, "Player 1"]),
    ],
)
def test_a_format_1_game_finds_its_people_by_name_and_portrait(tmp_path, lines, owners):
    (tmp_path / "settings.toml").write_text('names = ["", "", "Cai"]')
    add_game(tmp_path, 1, f"{lines}\nresigned = 1")
    store = Store(tmp_path)
    totals = {each.title: store.results.scores(each).total for each in store.household.known}
    assert [next((name for name in totals if totals[name][finish]), None) for finish in ("lost", "won")] == owners


def test_a_guests_games_and_a_lost_persons_progress_go_to_no_newcomer(tmp_path):
    (tmp_path / "people.toml").write_text("[[[")
    (tmp_path / "progress-2.toml").write_text("ladder_best = 7")
    add_game(tmp_path, 1, "ids = [1, 3]\nresigned = 1")
    store = Store(tmp_path)
    assert [notice.trouble for notice in store.take_notices()] == [Trouble.NOT_UPGRADED]
    newcomer = store.household.newcomer([])
    assert (newcomer.number, totals_of(store, newcomer)["games"], library_names(store, Filter(person=newcomer))) == (
        3,
        {},
        [],
    )
    store.delete_person(newcomer)
    assert store.progress_of(person(store, 2)).ladder_best == 7


@pytest.mark.parametrize(
    ("name", "text", "key"),
    [
        ("people.toml", '[people.1]\nname = "Ann"\nnickname = "A"', "nickname"),
        ("people.toml", '[people.Ann]\nname = "Ann"', "people.Ann"),
        ("progress.toml", "medals = 3", "medals"),
    ],
)
def test_a_key_that_is_not_known_is_told(tmp_path, name, text, key):
    (tmp_path / name).write_text(text)
    [notice] = Store(tmp_path).take_notices()
    assert name in notice.text and key in notice.text


@pytest.mark.parametrize("folder", ["saves", "library"])
def test_a_cups_unfinished_match_is_still_the_cups(tmp_path, folder):
    (tmp_path / "people.toml").write_text(ANN_AND_BEN)
    stamp = add_game(tmp_path, 1, 'ids = [2, 1]\nswap = "taken"', folder)
    (tmp_path / "cup.toml").write_text(
        f'seats = "human human"\nids = [1, 2]\nlast-game = "{stamp}"\nrounds = [{{play = "swipe"}}]'
    )
    store = Store(tmp_path)
    assert (store.saves.game(), store.saves.game(store.cups.current.id).stakes.cup.entrants) == (None, (0, 1))


def test_a_result_that_was_undone_and_left_counts_once_and_goes_on_as_practice(tmp_path):
    (tmp_path / "people.toml").write_text(ANN_AND_BEN)
    add_game(tmp_path, 1, "ids = [1, 2]\nresigned = 1")
    add_game(tmp_path, 1, "ids = [1, 2]", "saves")
    store = Store(tmp_path)
    assert (store.results.scores(store.household.playing).total, store.saves.game().stakes.practice) == (
        {"lost": 1},
        True,
    )


def test_an_old_folder_that_is_copied_over_a_new_one_joins_it(tmp_path):
    store = Store(tmp_path / "new")
    store.household.playing.name = "Cy"
    store.household.keep()
    store.close()
    shutil.copytree(old_home(tmp_path, 2), tmp_path / "new", dirs_exist_ok=True)
    store = Store(tmp_path / "new")
    assert {each.name: bool(totals_of(store, each)["games"]) for each in store.household.known} == {
        "Cy": False,
        "あおい": True,
        "Ben": True,
    }


@pytest.mark.parametrize("placings", [3, [[1]], [1, 2]])
def test_an_old_cup_with_impossible_placings_is_refused(placings):
    with pytest.raises(StorageError, match="placings"):
        cup_from({"seats": "human cpu1", "rounds": [{"play": "swipe", "placings": placings}]})


def test_an_old_puzzle_is_finished_only_if_it_was_solved(tmp_path):
    (tmp_path / "people.toml").write_text(ANN_AND_BEN)
    (tmp_path / "puzzles.toml").write_text('[results]\n"puzzles/void/1" = "tried"\n"puzzles/void/2" = "clean"\n')
    assert Store(tmp_path).progress.finished == {"puzzles/void/2"}


def test_old_settings_hold_while_their_file_cannot_be_replaced(tmp_path, monkeypatch):
    expected = Store(old_home(tmp_path / "other", 1)).settings
    home = old_home(tmp_path, 1)
    Disk(monkeypatch).full = True
    assert Store(home).settings == expected


@pytest.mark.parametrize("game", RELEASED["games"])
def test_old_anchors_and_crowded_tables_are_what_the_release_computed(game):
    expected = RELEASED["games"][game]
    for strength, anchor in zip(RELEASED["strengths"], expected["anchors"], strict=True):
        assert old_anchor(game, strength) == pytest.approx(anchor, abs=0.01)
    for seats, points in enumerate(expected["after"], 2):
        ratings = [Rating(1000, 300), *[Rating.fixed(1100)] * (seats - 1)]
        assert old_rating_after(game, ratings, range(seats), 0).points == pytest.approx(points, abs=0.01)


@pytest.mark.parametrize(
    ("time", "is_ours"),
    [
        ("09:59:59", True),
        ("09:59:58", False),
        ("10:15:39", True),
        ("10:15:40", False),
        ("10:16:00", False),
    ],
)
def test_a_game_was_begun_here_if_its_date_is_its_ids_but_for_a_time_zone_and_a_slow_start(tmp_path, time, is_ours):
    (tmp_path / "people.toml").write_text(ANN_AND_BEN)
    add_game(tmp_path, 1, 'names = ["Annie", ""]\nseats = "human cpu1"\nids = [1, 0]\nresigned = 2')
    [path] = (tmp_path / "library").iterdir()
    path.write_text(path.read_text().replace("19:00:00", time))
    store = Store(tmp_path)
    assert store.results.has_played(person(store, 1), "swipe") == is_ours


def test_an_old_game_is_rated_only_if_it_said_so_and_everybody_had_moved_and_it_keeps_its_day(tmp_path):
    (tmp_path / "people.toml").write_text(ANN_AND_BEN)
    for day, lines in enumerate(("", 'rated = true\nmoves = "a1a4"', 'rated = true\nmoves = "a1a4 e5e2 b1b4"'), 1):
        add_game(tmp_path, day, f"{lines}\nids = [1, 2]\nresigned = 2")
    store = Store(tmp_path)
    assert [point.day for point in store.results.history(person(store, 1), "swipe", 9)] == ["2026-12-03"]


def test_two_upgraded_copies_of_a_folder_hold_the_same_people(tmp_path):
    for home in (tmp_path / "a", tmp_path / "b"):
        add_game(home, 1, "ids = [1, 2]\nresigned = 2")
    first, second = (Store(tmp_path / name).ledger.column("SELECT id FROM people ORDER BY number") for name in "ab")
    assert first == second and len(first) == 2


@pytest.mark.parametrize(("practice", "stepped_out"), [("true", True), ("false", False)])
def test_an_old_stand_in_minds_the_seat_only_in_a_game_that_had_become_practice(tmp_path, practice, stepped_out):
    add_game(
        tmp_path, 1, f"ids = [1, 2]\npractice = {practice}\nstand-ins = [{{seat = 2, level = 2, after = 1}}]", "saves"
    )
    assert Store(tmp_path).saves.game().seats[1].stepped_out == stepped_out


def test_a_finished_game_among_the_old_saves_is_rated_as_format_2_would_have(tmp_path):
    for folder in ("saves", "library"):
        add_game(tmp_path / folder, 1, 'rated = true\nseats = "human cpu2"\nids = [1, 0]\nresigned = 2', folder)
    stores = [Store(tmp_path / folder) for folder in ("saves", "library")]
    first, second = (store.results.rating(store.household.playing, "swipe") for store in stores)
    assert first == second is not None


def test_old_numbers_are_brought_into_range_and_old_choices_are_kept(tmp_path):
    (tmp_path / "people.toml").write_text(
        '[people.1]\nwarnings = "on"\n[people.2]\ndeleted = "on"\n[people.999]\nwarnings = "x"'
    )
    (tmp_path / "progress.toml").write_text("ladder_rung = -4\n[beaten]\nswipe = 9\nvoid = 1\nzbg = 0")
    (tmp_path / "puzzles.toml").write_text(
        "[ratings.swipe]\npoints = -5\ndoubt = 0\n[ratings.void]\npoints = 9999\ndoubt = 999"
    )
    store = Store(tmp_path)
    assert [(each.number, each.aids.warnings) for each in store.household.known] == [
        (1, Warnings.ALWAYS),
        (999, Warnings.WHILE_NEW),
    ]
    assert (store.progress.beaten, store.progress.ladder_rung, store.progress.ladder_best) == (
        {"swipe": 5, "void": 1},
        0,
        0,
    )
    assert [store.puzzle_log.rating(game) for game in ("swipe", "void")] == [Rating(0, 1), Rating(4000, 400)]


@pytest.mark.parametrize(
    ("seats", "rounds"), [("human", [{"play": "void"}]), ("human cpu1", []), ("human cpu1", [{"play": "void"}] * 8)]
)
def test_an_old_cup_has_two_seats_or_more_and_up_to_seven_rounds(seats, rounds):
    sound = cup_from({"seats": "human cpu1 cpu2", "rounds": [{"play": "swipe", "placings": [[1, 0, 2]]}] * 7})
    assert sound.rounds[6].results == ((1, 0, 2),)
    with pytest.raises(StorageError):
        cup_from({"seats": seats, "rounds": rounds})
