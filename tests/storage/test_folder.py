"""The data folder's files, one operation at a time."""

import os
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from game.core.move_tree import Annotation
from game.storage import patience, transfer
from game.storage.errors import StorageError
from game.storage.files import read_text, toml_files, toml_names
from game.storage.folder import FIRST_LINE, DataFolder, check_whole
from game.storage.ledger.library_index import Filter
from game.storage.notices import Notice, Trouble
from game.storage.records import read_record, write_record
from game.storage.shelf import shelf_name
from game.storage.store import Store
from tests.drivers.history import ANN, BEN, answer, copy_in, decided, library_names, played_here, shelved


@pytest.fixture
def pauses(monkeypatch):
    slept = []
    monkeypatch.setattr(patience.time, "sleep", slept.append)
    return slept


def held_once(monkeypatch, method, name):
    """As a virus scanner holds a file: the first try at it fails."""
    real, refusals = getattr(Path, method), [PermissionError()]

    def attempt(path, *args, **keywords):
        if path.name == name and refusals:
            raise refusals.pop()
        return real(path, *args, **keywords)

    monkeypatch.setattr(Path, method, attempt)


def test_a_held_file_is_waited_for_ever_more_slowly_for_two_seconds_and_only_once(pauses):
    def refuse():
        raise PermissionError

    for _try in range(2):
        with pytest.raises(PermissionError):
            patience.patiently(refuse, "a task", id(pauses))
    assert pauses == sorted(pauses) and pauses[0] > 0 and sum(pauses) == pytest.approx(2, abs=0.05)


def test_the_windows_own_reading_never_waits(tmp_path, monkeypatch, pauses):
    (tmp_path / "a.toml").write_text("a = 1")
    held_once(monkeypatch, "open", "a.toml")
    with pytest.raises(StorageError):
        read_text(tmp_path / "a.toml")
    assert not pauses


@pytest.mark.parametrize("place", ["library", "saves"])
def test_a_game_that_is_held_for_a_moment_is_still_read(tmp_path, monkeypatch, pauses, place):
    record = decided(1, (ANN, BEN), 0)
    (tmp_path / place).mkdir()
    (tmp_path / place / "held.toml").write_text(write_record(replace(record, match=record.match.until(1))))
    (tmp_path / "before-upgrade").mkdir()
    Store(tmp_path).close()
    held_once(monkeypatch, "open", "held.toml")
    store = Store(tmp_path)
    assert len(library_names(store) + store.saves.on_offer) == len(pauses) == 1


def test_only_visible_toml_files_are_listed(tmp_path):
    for name in ("b.TOML", "-a.toml", "é.toml", ".hidden.toml", "c.bak", "d.zip"):
        (tmp_path / name).touch()
    assert toml_names(tmp_path) == {"-a.toml", "b.TOML", "é.toml"}
    (tmp_path / "folder.toml").mkdir()
    assert [path.name for path in toml_files(tmp_path)] == ["-a.toml", "b.TOML", "é.toml"]


def test_a_text_of_blank_lines_and_comments_is_empty():
    with pytest.raises(StorageError, match="empty"):
        check_whole("# A note\n\n")


def test_a_file_is_marked_unless_told_otherwise_and_one_that_is_left_alone_is_not_written(tmp_path):
    folder, path = DataFolder(tmp_path), tmp_path / "a.toml"
    assert folder.write(path, "a = 1\n") and path.read_text().startswith(FIRST_LINE)
    assert folder.write(path, "a = 2\n", marked=False)
    folder.left_alone.add(path)
    assert not folder.write(path, "a = 3\n") and path.read_text() == "a = 2\n" and not folder.has_failed


def test_removing_nothing_succeeds_and_a_refusal_is_told_in_its_turn(tmp_path, pauses):
    folder = DataFolder(tmp_path)
    (tmp_path / "a").mkdir()
    folder.tell(Notice(Trouble.NEWER))
    assert folder.remove(tmp_path / "nothing") and not folder.remove(tmp_path / "a")
    assert [notice.trouble for notice in folder.take_notices()] == [Trouble.NEWER, Trouble.UNWRITABLE]


def test_one_file_after_another_can_be_moved_aside(tmp_path):
    folder = DataFolder(tmp_path)
    for name in "ab":
        (tmp_path / name).touch()
        assert folder.move_aside(tmp_path / name)


def test_a_file_is_not_added_where_both_its_names_hold_something_else(tmp_path):
    folder = DataFolder(tmp_path)
    (tmp_path / "a.toml").write_text("1")
    assert folder.add_file(tmp_path / "a.toml", b"2")
    next(tmp_path.glob("a-*.toml")).write_text("3")
    assert not folder.add_file(tmp_path / "a.toml", b"2")


def test_a_draft_that_is_a_day_old_is_cleared_at_the_start_even_if_its_writers_number_is_in_use(tmp_path):
    (tmp_path / "saves").mkdir()
    for name, age in (("old", 24 * 3600 + 5), ("new", 30)):
        (draft := tmp_path / "saves" / f".{name}.toml.{os.getpid()}.tmp").touch()
        os.utime(draft, (time.time() - age,) * 2)
    DataFolder(tmp_path)
    assert [path.name.split(".")[1] for path in (tmp_path / "saves").iterdir()] == ["new"]


def test_a_refusal_is_tried_again_every_three_seconds_until_it_works(tmp_path):
    store = Store(tmp_path)
    for _refusal in range(2):
        store.folder.has_failed = True
        for seconds, still_fails in ((2.5, True), (0.5, False)):
            store.poll(seconds)
            store.wait()
            assert store.folder.has_failed == still_fails


def test_a_drawers_file_is_ours_only_if_the_game_wrote_it_and_goes_when_removed(tmp_path):
    store = Store(tmp_path)
    drawer = store.creations.rosters
    drawer.put("ours", "a = 1\n")
    store.wait()
    assert drawer.is_ours("ours") and not drawer.is_ours("missing")
    assert drawer.path_of("ours").read_text().count(FIRST_LINE) == 1
    drawer.path_of("ours").write_text("a = 2")
    assert not drawer.is_ours("ours")
    drawer.remove("ours")
    store.wait()
    assert not list((tmp_path / "rosters").iterdir())


def test_a_game_added_twice_has_one_name_and_one_edited_by_hand_is_indexed_afresh(tmp_path):
    store, record = Store(tmp_path), decided(1, (ANN, BEN), 0, rung=2)
    name, is_new = store.library.add(record)
    assert is_new and store.library.add(record) == (name, False)
    store.wait()
    other = decided(2, (ANN, BEN), 0, "void", rung=2)
    (tmp_path / "library" / name).write_text(write_record(other))
    assert shelved(store)[0].stakes.rung == 0 and store.library.names(Filter("void")) == [name]


def test_a_game_played_here_keeps_its_stakes_and_only_it_is_inside_the_library(tmp_path):
    record = decided(1, (ANN, BEN), 0, rung=2)
    store = played_here(Store(tmp_path), record)
    assert shelved(store)[0].stakes.rung == 2
    strangers = decided(2, (ANN, BEN), 0, "void")
    notebooks = [answer(store, partial(store.library.open, each, None)) for each in (record, strangers)]
    assert [notebook.outside_library for notebook in notebooks] == [False, True]


def test_a_restore_joins_notes_adds_a_namesake_and_brings_back_no_save_that_has_ended(tmp_path):
    noted, namesake, ended, running = (decided(number, (ANN, BEN), 0) for number in range(4))
    there = Store(tmp_path / "there")
    for record in (replace(noted, notes=(Annotation(1, comment="Theirs"),)), namesake):
        copy_in(there.home, record)
    (there.home / "saves").mkdir()
    for record in (ended, running):
        (there.home / "saves" / f"{record.id}.toml").write_text(
            write_record(replace(record, match=record.match.until(1)))
        )
    (there.home / "settings.toml").write_text("mute = true")
    assert answer(there, partial(transfer.back_up, there, tmp_path / "backup.zip")) is None
    here = Store(tmp_path / "here")
    for record in (noted, replace(namesake, match=namesake.match.until(1)), ended):
        copy_in(here.home, record)
    (here.home / "settings.toml").write_text("mute = false")
    backup = answer(here, partial(transfer.open_backup, here, tmp_path / "backup.zip"))
    assert answer(here, partial(transfer.restore, here, backup)) is None
    assert read_record(read_text(here.home / "library" / shelf_name(noted))).notes[0].comment == "Theirs"
    assert len(toml_files(here.home / "library")) == 4 and len(toml_files(here.home)) == 2
    assert [path.stem for path in toml_files(here.home / "saves")] == [running.id]
