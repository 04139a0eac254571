from datetime import datetime
from functools import partial
from pathlib import Path

import pytest

from game.storage.notices import Trouble
from game.storage.records import load_record
from game.storage.settings import Settings
from game.storage.store import Store
from tests.drivers.history import answer, library_names, played_here, shelved
from tests.drivers.samples import finished, leave, moves_of, record, shelved_moves, troubles


@pytest.fixture(params=["disk", "memory"])
def store(request, tmp_path):
    return Store(tmp_path if request.param == "disk" else None)


def test_nothing_is_created_until_there_is_something_to_write(tmp_path):
    store = Store(tmp_path / "home")
    store.close()
    assert (store.saves.game(), shelved(store), store.creations.rosters.names(), store.take_notices()) == (
        None,
        [],
        [],
        [],
    )
    assert list(tmp_path.iterdir()) == []


def test_a_store_with_no_home_touches_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KAIRAI_ARCADE_HOME", str(tmp_path))
    store = Store(None)
    store.save_settings()
    store.progress.finish("a lesson")
    store.saves.keep(record())
    played_here(store, finished())
    assert answer(store, partial(store.export, record())) is None
    assert list(tmp_path.iterdir()) == []


def test_the_saved_game_is_a_snapshot_until_it_is_finished(store):
    playing = record("c1c4")
    store.saves.keep(playing)
    playing.match.undo()
    assert moves_of(store.saves.game()) == "c1c4"
    played_here(store, finished())
    assert moves_of(store.saves.game()) == "c1c4"
    playing.match.resign(0)
    played_here(store, playing)
    assert store.saves.game() is None


def test_a_new_game_sends_the_last_runs_to_the_library(tmp_path):
    for moves in ("c1c4", "a1a4"):
        leave(tmp_path, record(moves))
    store = Store(tmp_path)
    assert (moves_of(store.saves.game()), shelved_moves(store)) == ("a1a4", ["c1c4"])
    assert len(list((tmp_path / "saves").iterdir())) == 1


def test_the_library_lists_newest_first(tmp_path):
    store = played_here(Store(tmp_path), finished("c1c4"), finished("a1a4"))
    assert shelved_moves(store) == ["a1a4", "c1c4"]
    store.library.remove(library_names(store)[1])
    assert shelved_moves(store) == shelved_moves(Store(tmp_path)) == ["a1a4"]


def test_an_export_is_named_by_game_and_date_and_never_replaces_another(tmp_path):
    store, game = Store(tmp_path), record("c1c4")
    game.date = datetime(2026, 1, 2, 3, 4)
    paths = [answer(store, partial(store.export, game)) for _export in range(2)]
    assert [path.name for path in paths] == ["kairai-2026-01-02-0304.toml", "kairai-2026-01-02-0304-2.toml"]
    assert moves_of(load_record(paths[0])) == "c1c4"


def test_settings_and_progress_are_kept(tmp_path):
    store = Store(tmp_path)
    store.settings.bindings = {"keyboard": {"Confirm_Key": "Z"}}
    store.settings.music_volume = 0
    store.progress.finish("puzzles/void/01")
    store.save_settings()
    assert (Store(tmp_path).settings, Store(tmp_path).progress.finished) == (store.settings, {"puzzles/void/01"})
    assert "format = 3" in (tmp_path / "settings.toml").read_text()


def test_the_manual_gives_each_switch_its_default():
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8").splitlines()
    switches = {key: value for key, value in vars(Settings()).items() if isinstance(value, bool)}
    rows = {
        key: next(row for row in manual if row.startswith("| `") and f"`{key}`" in row.split("|")[1])
        for key in switches
    }
    assert {key: row.endswith("| `true` |") for key, row in rows.items()} == switches


def test_a_typed_settings_file_needs_only_the_keys_that_differ(tmp_path):
    (tmp_path / "settings.toml").write_text('\ufeffLanguage = " JA"\r\nmusic-volume = "2"\r\n', "utf-8")
    store = Store(tmp_path)
    assert (store.settings, troubles(store)) == (Settings(language="ja", music_volume=2), [])


@pytest.mark.parametrize("line", ["music_volume = 11", "music_volume = true", "mute = 1", "mutee = true"])
def test_one_bad_setting_sets_the_file_aside_and_the_others_carry_over(tmp_path, line):
    (tmp_path / "settings.toml").write_text(f'language = "ja"\n{line}\n')
    store = Store(tmp_path)
    [notice] = store.take_notices()
    assert (store.settings, notice.trouble) == (Settings(language="ja"), Trouble.SET_ASIDE)
    assert line[:4] in notice.text
    assert line in next((tmp_path / "damaged").iterdir()).read_text()
    assert Store(tmp_path).settings.language == "ja"
