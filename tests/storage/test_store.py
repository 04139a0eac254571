from datetime import datetime

import pytest
from samples import moves_of, record, troubles

from game.storage.notices import Trouble
from game.storage.records import load_record
from game.storage.settings import Settings
from game.storage.store import Store


@pytest.fixture(params=["disk", "memory"])
def store(request, tmp_path):
    return Store(tmp_path if request.param == "disk" else None)


def test_nothing_is_created_until_there_is_something_to_write(tmp_path):
    store = Store(tmp_path / "home")
    store.clear_autosave()
    assert (store.saved_game(), store.library(), store.rosters(), store.take_notices()) == (None, [], [], [])
    assert list(tmp_path.iterdir()) == []


def test_a_store_with_no_home_touches_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KAIRAI_ARCADE_HOME", str(tmp_path))
    store = Store(None)
    store.save_settings()
    store.save_progress()
    store.autosave(record())
    store.shelve(record())
    assert store.export(record()) is None
    assert list(tmp_path.iterdir()) == []


def test_the_saved_game_is_a_snapshot_until_it_is_cleared(store):
    playing = record("c1c4")
    store.autosave(playing)
    playing.match.undo()
    assert (store.has_saved_game(), moves_of(store.saved_game())) == (True, "c1c4")
    store.clear_autosave()
    assert (store.has_saved_game(), store.saved_game()) == (False, None)


def test_a_new_game_takes_the_place_of_the_last_runs(tmp_path):
    for moves in ("c1c4", "a1a4"):
        Store(tmp_path).autosave(record(moves))
    assert moves_of(Store(tmp_path).saved_game()) == "a1a4"
    Store(tmp_path).clear_autosave()
    assert not Store(tmp_path).has_saved_game()


def test_the_library_lists_newest_first_and_a_game_finished_again_replaces_itself(store):
    first, second = store.shelve(record("c1c4")), store.shelve(record("a1a4"))
    store.shelve(record("b1b4"), replacing=second)
    assert [moves_of(store.open_shelved(path)) for path in store.library()] == ["b1b4", "c1c4"]
    store.remove_shelved(first)
    assert (store.library(), store.open_shelved(first)) == ([second], None)


def test_an_export_is_named_by_game_and_date_and_never_replaces_another(tmp_path):
    store, game = Store(tmp_path), record("c1c4")
    game.date = datetime(2026, 1, 2, 3, 4)
    paths = [store.export(game), store.export(game)]
    assert [path.name for path in paths] == ["kairai-2026-01-02-0304.toml", "kairai-2026-01-02-0304-2.toml"]
    assert moves_of(load_record(paths[0])) == "c1c4"


def test_settings_and_progress_are_kept(tmp_path):
    store = Store(tmp_path)
    store.settings.bindings = {"keyboard": {"Confirm_Key": "Z"}}
    store.settings.music_volume = 0
    store.progress.finished.append("puzzles/void/01")
    store.save_settings()
    store.save_progress()
    assert (Store(tmp_path).settings, Store(tmp_path).progress) == (store.settings, store.progress)


def test_a_typed_settings_file_needs_only_the_keys_that_differ(tmp_path):
    (tmp_path / "settings.toml").write_text('\ufeffLanguage = " JA"\r\nmusic-volume = "2"\r\n', "utf-8")
    store = Store(tmp_path)
    assert (store.settings, troubles(store)) == (Settings(language="ja", music_volume=2), [])


@pytest.mark.parametrize(
    "line", ["music_volume = 11", "music_volume = true", "mute = 1", "names = [1]", "mutee = true"]
)
def test_one_bad_setting_sets_the_file_aside_and_the_others_carry_over(tmp_path, line):
    (tmp_path / "settings.toml").write_text(f'language = "ja"\n{line}\n')
    store = Store(tmp_path)
    [notice] = store.take_notices()
    assert (store.settings, notice.trouble) == (Settings(language="ja"), Trouble.SET_ASIDE)
    assert line[:4] in notice.text
    assert line in next((tmp_path / "damaged").iterdir()).read_text()
    assert Store(tmp_path).settings.language == "ja"
