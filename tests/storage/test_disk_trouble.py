import errno
import os
import random
from functools import partial

import pytest

from game.storage.notices import Trouble
from game.storage.store import RETRY_SECONDS, Store
from tests.drivers.history import answer, played_here, shelved
from tests.drivers.samples import STORED_FILES, finished, moves_of, record, troubles, used_home


def start(home):
    """Opens everything that the game would."""
    store = Store(home)
    shelved(store)
    return store


def write_everything(store):
    store.settings.mute = True
    store.save_settings()
    store.progress.finish("a lesson")
    played_here(store, record("a1a4"), finished())
    return answer(store, partial(store.export, record()))


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix == ".toml"}


def assert_set_aside(home, name, damaged):
    (home / name).write_bytes(damaged)
    store = start(home)
    store.library.read([name.removeprefix("library/")], lambda records: None)
    store.close()
    [notice] = store.take_notices()
    assert (notice.trouble, name in notice.text) == (Trouble.SET_ASIDE, True)
    [aside] = (home / "damaged").iterdir()
    assert aside.read_bytes() == damaged
    aside.unlink()


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", STORED_FILES)
def test_a_file_cut_short_anywhere_is_set_aside(tmp_path, name, stride):
    home = used_home(tmp_path)
    whole = (home / name).read_bytes().rstrip()
    line_ends = [index + 1 for index, byte in enumerate(whole) if byte == ord("\n")]
    for length in {*range(0, len(whole), stride), *line_ends}:
        assert_set_aside(home, name, whole[:length])


@pytest.mark.parametrize("name", STORED_FILES)
def test_a_garbled_file_is_set_aside(tmp_path, name):
    home = used_home(tmp_path)
    whole = (home / name).read_bytes()
    for garbled in (random.Random(1).randbytes(300), bytes(len(whole)), whole.replace(b"=", b":"), b"#" * 2**20):
        assert_set_aside(home, name, garbled)


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for text in ("[one", "[two"):
        (tmp_path / "settings.toml").write_text(text)
        write_everything(start(tmp_path))
    assert {path.read_text() for path in (tmp_path / "damaged").iterdir()} == {"[one", "[two"}


@pytest.mark.parametrize("name", STORED_FILES)
def test_a_newer_file_is_named_once_and_left_untouched(tmp_path, name):
    home = used_home(tmp_path)
    (home / name).write_text("format = 4\nnovelty = true\n")
    store = start(home)
    write_everything(store)
    store.close()
    assert troubles(store) == [Trouble.NEWER]
    assert (home / name).read_text() == "format = 4\nnovelty = true\n"


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(tmp_path):
    (tmp_path / "damaged").write_text("a file in the folder's way")
    (tmp_path / "settings.toml").write_text("[cut")
    store = start(tmp_path)
    write_everything(store)
    assert (troubles(store), (tmp_path / "settings.toml").read_text()) == ([Trouble.UNREADABLE], "[cut")


def assert_play_goes_on(store):
    write_everything(store)
    assert write_everything(store) is None
    assert (moves_of(store.saves.game()), "a lesson" in store.progress.finished) == ("a1a4", True)
    assert troubles(store) == [Trouble.UNWRITABLE]


def test_a_data_folder_that_cannot_be_made_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    assert_play_goes_on(start(tmp_path / "file" / "home"))


def test_a_full_disk_gives_one_notice_and_keeps_the_old_files(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    home = used_home(tmp_path)
    before = contents(home)
    monkeypatch.setattr(os, "fsync", full)
    store = start(home)
    assert_play_goes_on(store)
    assert contents(home) == before
    monkeypatch.undo()
    store.poll(RETRY_SECONDS)
    assert Store(home).settings.mute


def test_a_read_only_folder_is_still_read_and_gives_one_notice(tmp_path):
    home = used_home(tmp_path)
    folders = [home, home / "saves", home / "library"]
    for folder in folders:
        folder.chmod(0o555)
    try:
        if os.access(home, os.W_OK):
            pytest.skip("permissions do not bind this user")
        store = start(home)
        assert (store.settings.language, moves_of(store.saves.game())) == ("ja", "c1c4 b5a4")
        assert_play_goes_on(store)
    finally:
        for folder in folders:
            folder.chmod(0o755)
