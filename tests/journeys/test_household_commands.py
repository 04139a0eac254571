"""`stats`, `import`, `backup` and `restore`."""

import json
import shutil
import zipfile

import pytest

from game.cli import main
from game.storage import archive
from game.storage.seats import Seat
from game.storage.store import Store
from tests.drivers.history import ANN, decided, played_here, shelved
from tests.drivers.places import FIXTURES

FRIENDS = FIXTURES / "record-from-a-friend.toml"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def command(home, *arguments, status=0):
        monkeypatch.setenv("KAIRAI_ARCADE_HOME", str(tmp_path / home))
        assert main(list(map(str, arguments))) == status
        printed = capsys.readouterr()
        assert bool(printed.err) == bool(status)
        return printed.err or printed.out

    for version in (1, 2):
        shutil.copytree(FIXTURES / f"format-{version}" / "home", tmp_path / str(version))
    return command


def stats(run, home):
    return json.loads(run(home, "stats", "--json"))["people"]


def contents(folder):
    kept = (path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".sqlite", ".lock"))
    return {path.relative_to(folder): path.read_bytes() for path in kept}


def test_stats_gives_each_persons_totals(run):
    ben = {
        "name": "Ben",
        **{"lessons": 0, "puzzles": 1, "ladder": 1, "cups": 0},
        "games": {
            "kairai": {"won": 0, "lost": 1, "drawn": 0, "rating": 865, "medal": 0},
            "void": {"won": 0, "lost": 0, "drawn": 0, "rating": None, "medal": 2},
        },
    }
    assert stats(run, "2")[1] == ben
    assert run("1", "stats").splitlines() == [
        "あおい: lessons 1, puzzles 0, ladder 4, cups 0",
        "  kairai: 0 won, 0 lost, 0 drawn, medal 3",
        "  void: 0 won, 1 lost, 0 drawn",
    ]


def test_stats_creates_nothing_and_names_people_in_english(run, tmp_path):
    assert run("new", "--lang", "ja", "stats").startswith("Player 1:") and not (tmp_path / "new").exists()


def test_an_import_counts_for_nobody_and_is_added_once_however_it_is_spelled(run, tmp_path):
    before, retyped = stats(run, "2"), tmp_path / "retyped.toml"
    retyped.write_text(FRIENDS.read_text().replace("c1c4", "1. C1-C4") + 'variations = [{after = 0, moves = "a1a4"}]')
    own = next((tmp_path / "2" / "library").iterdir())
    told = run("2", "import", FRIENDS, FRIENDS, retyped, own).splitlines()
    assert [line.rpartition(": ")[2] for line in told] == ["added", *["in the library already"] * 3]
    assert stats(run, "2") == before
    assert [len(game.variations) for game in shelved(Store(tmp_path / "2"))] == [1, 1]


def test_a_bad_file_is_named_and_the_good_ones_are_still_imported(run, tmp_path):
    (tmp_path / "bad.toml").write_text('game = "chess"')
    assert "bad.toml" in run("new", "import", tmp_path / "bad.toml", FRIENDS, status=1)
    assert len(shelved(Store(tmp_path / "new"))) == 1


@pytest.mark.parametrize("home", ["1", "2"])
def test_a_family_moves_to_a_new_machine(run, tmp_path, home):
    run(home, "backup", tmp_path / "all.zip")
    for _time in range(2):
        run("new", "restore", tmp_path / "all.zip")
        assert (stats(run, "new"), contents(tmp_path / "new")) == (stats(run, home), contents(tmp_path / home))
    old, new = Store(tmp_path / home), Store(tmp_path / "new")
    assert (new.household.playing.id, new.saves.on_offer) == (old.household.playing.id, old.saves.on_offer)
    assert [game.seats for game in shelved(new)] == [game.seats for game in shelved(old)]
    assert (new.cups.current and new.cups.current.rounds) == (old.cups.current and old.cups.current.rounds)


def test_two_households_join_and_nobody_is_mistaken_for_another(run, tmp_path):
    run("1", "backup", tmp_path / "one.zip")
    people, files = stats(run, "2") + stats(run, "1"), contents(tmp_path / "2")
    run("2", "restore", tmp_path / "one.zip")
    joined = contents(tmp_path / "2")
    assert stats(run, "2") == people and files.items() <= joined.items()
    run("2", "restore", tmp_path / "one.zip")
    assert (stats(run, "2"), contents(tmp_path / "2")) == (people, joined)


def test_games_played_on_two_machines_add_up_and_are_rated_on(run, tmp_path):
    games = [decided(number, (ANN, Seat(2)), 1) for number in range(3)]
    played_here(Store(tmp_path / "a"), games[0]).close()
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    for home, game in zip("ab", games[1:], strict=True):
        played_here(Store(tmp_path / home), game).close()
    played_here(Store(tmp_path / "all"), *games).close()
    run("b", "backup", tmp_path / "b.zip")
    run("a", "restore", tmp_path / "b.zip")
    assert stats(run, "a") == stats(run, "all")


def test_a_restore_brings_back_someone_who_was_deleted_and_deletes_nobody(run, tmp_path):
    before = stats(run, "2")
    run("2", "backup", tmp_path / "before.zip")
    store = Store(tmp_path / "2")
    store.delete_person(store.household.known[1])
    store.close()
    run("2", "backup", tmp_path / "after.zip")
    for name in ("before.zip", "after.zip"):
        run("2", "restore", tmp_path / name)
        assert stats(run, "2") == before


def repacked(path, change):
    with zipfile.ZipFile(path) as packed:
        files = change({name: packed.read(name) for name in packed.namelist()})
    with zipfile.ZipFile(path, "w") as packed:
        for name, data in files.items():
            packed.writestr(name, data)


def flip_a_late_byte(path):
    repacked(path, lambda files: files | {"rosters/last.toml": b"the very last file"})
    path.write_bytes(path.read_bytes().replace(b"the very last", b"the very lost"))


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (flip_a_late_byte, "damaged"),
        (lambda path: repacked(path, lambda files: files | {"ledger.sqlite": b""}), "damaged"),
        (lambda path: repacked(path, lambda files: {"photo.png": b"x"}), "not a backup"),
        (lambda path: repacked(path, lambda files: files | {"library/../../escaped.toml": b"x"}), "damaged"),
        (lambda path: repacked(path, lambda files: files | {"kairai-arcade-backup.toml": b"format = 4"}), "newer"),
        (lambda path: path.unlink(), "no such file"),
    ],
)
def test_a_damaged_backup_is_refused_whole(run, tmp_path, harm, cause):
    run("2", "backup", tmp_path / "all.zip")
    harm(tmp_path / "all.zip")
    assert cause in run("new", "restore", tmp_path / "all.zip", status=1)
    assert not (tmp_path / "new").exists() and not (tmp_path / "escaped.toml").exists()


def test_a_backup_that_was_unpacked_and_packed_again_in_a_folder_restores(run, tmp_path):
    run("2", "backup", tmp_path / "all.zip")
    litter = {"__MACOSX/all/._settings.toml": b"x", "all/.DS_Store": b"x", "all/Thumbs.db": b"x"}
    repacked(tmp_path / "all.zip", lambda files: {f"all/{name}": data for name, data in files.items()} | litter)
    run("new", "restore", tmp_path / "all.zip")
    assert stats(run, "new") == stats(run, "2")


def test_a_backup_past_the_limit_is_refused(run, tmp_path, monkeypatch):
    run("2", "backup", tmp_path / "all.zip")
    monkeypatch.setattr(archive, "MOST_BYTES", 50_000)
    assert "at most 500 MB" in run("new", "restore", tmp_path / "all.zip", status=1)


def test_a_backup_replaces_only_an_empty_file_or_another_backup(run, tmp_path):
    path = tmp_path / "all.zip"
    path.touch()
    run("1", "backup", path)
    run("2", "backup", path)
    repacked(path, lambda files: {"photo.png": b"x"})
    photos = path.read_bytes()
    assert "will not be replaced" in run("2", "backup", path, status=1) and path.read_bytes() == photos
