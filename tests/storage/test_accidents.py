"""Files that are not ours, files that a scanner holds, drafts left by kills, and slips in the settings."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.cli import main
from game.storage import patience
from game.storage.errors import StorageError
from game.storage.files import check_writable, read_bytes, write_text
from game.storage.folder import DataFolder
from game.storage.record_file import save_record
from game.storage.records import load_record
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.storage.writer import WRITER
from game.words import set_language
from tests.drivers.samples import FIXTURES, record

NOT_RECORDS = {
    "notes": b"thesis\n",
    "a comment": b"# thesis\n",
    "a picture": b"\x89PNG\xff\x00",
    "a long file": b" " * 2**20 + b"thesis",
    "another game's": b'game = "chess"\n',
    "a letter": b'Dear Ann,\n```\ngame = "void"\n```\n',
    "kiosk settings": b'games = ["void"]\n',
} | {
    name: (FIXTURES / "home" / f"{name}.toml").read_bytes()
    for name in ("settings", "progress", "rosters/lancers", "levels/puzzle", "levels/lesson")
}


@pytest.mark.parametrize("kind", NOT_RECORDS)
def test_record_refuses_any_other_file_before_a_window_opens(tmp_path, capsys, monkeypatch, kind):
    monkeypatch.setitem(sys.modules, "game.launch", None)
    path = tmp_path / "mine.toml"
    path.write_bytes(NOT_RECORDS[kind])
    assert main(["play", "void", "--record", str(path)]) == 1
    assert "mine.toml: This file is not a game's record" in capsys.readouterr().err
    with pytest.raises(StorageError):
        save_record(path, record())
    assert path.read_bytes() == NOT_RECORDS[kind]


@pytest.mark.parametrize("earlier", [b"", b"\xef\xbb\xbf\r\n", "typed.toml", "custom-roster.toml"])
def test_record_replaces_an_empty_file_or_an_earlier_record(tmp_path, earlier):
    path = tmp_path / "game.toml"
    path.write_bytes(earlier if isinstance(earlier, bytes) else (FIXTURES / earlier).read_bytes())
    save_record(path, record("a1a4"))
    assert load_record(path).match.move_texts() == ["a1a4"]


def settings_in(home):
    folder = DataFolder(home)
    return folder, SettingsFile(folder)


@pytest.fixture
def pauses(monkeypatch):
    slept = []
    monkeypatch.setattr(patience.time, "sleep", slept.append)
    return slept


def hold(monkeypatch, operation, tries):
    """Refuses the first tries at each file, as Windows does while a scanner has it open."""
    real, seen = getattr(Path, operation), Counter()

    def held(path, *arguments, **named):
        seen[path] += 1
        if seen[path] <= tries:
            raise PermissionError(13, "The file is being used by another process")
        return real(path, *arguments, **named)

    monkeypatch.setattr(Path, operation, held)


@pytest.mark.parametrize("operation", ["open", "replace", "unlink"])
def test_a_file_that_is_held_for_a_moment_loses_nothing(tmp_path, monkeypatch, pauses, operation):
    (tmp_path / "settings.toml").write_text('speed = "fast"')
    (tmp_path / "old.toml").touch()
    with monkeypatch.context() as windows:
        hold(windows, operation, tries=3)
        folder, file = settings_in(tmp_path)
        settings = file.load()
        settings.mute = True
        file.save(settings)
        WRITER.wait()
        assert folder.remove(tmp_path / "old.toml")
    assert (settings_in(tmp_path)[1].load(), folder.notices) == (Settings(speed="fast", mute=True), [])
    assert pauses


def test_a_reader_that_has_not_asked_to_wait_is_refused_at_once(tmp_path, monkeypatch, pauses):
    (tmp_path / "held.png").touch()
    hold(monkeypatch, "open", tries=1)
    with pytest.raises(StorageError, match="in use"):
        read_bytes(tmp_path / "held.png")
    assert not pauses


def test_a_read_only_file_is_refused_before_any_work_and_a_new_one_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    check_writable(tmp_path / "new.png")
    (tmp_path / "old.png").touch()
    with pytest.raises(StorageError, match="cannot be written"):
        check_writable(tmp_path / "old.png")


def test_a_file_that_is_never_let_go_is_waited_for_only_once(tmp_path, monkeypatch, pauses):
    hold(monkeypatch, "replace", tries=99)
    for _ in range(3):
        with pytest.raises(StorageError, match="in use"):
            write_text(tmp_path / "game.toml", "")
    assert (pauses, list(tmp_path.iterdir())) == (list(patience.PAUSES), [])


@pytest.mark.skipif(sys.platform == "win32", reason="there a draft is judged by its age")
def test_only_our_own_dead_writers_drafts_are_cleared(tmp_path):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        dead, alive = ended.pid, os.getppid()
    stale = [f".settings.toml.{dead}.tmp", f"library/.a.toml.{dead}.tmp", f"mine/.game[1].toml.{dead}.tmp"]
    ancient = f"saves/.game-1.toml.{alive}.tmp"
    kept = [f".progress.toml.{alive}.tmp", "notes.tmp", f"mine/.other.toml.{dead}.tmp", "mine/.game[1].toml.old.tmp"]
    for name in (*stale, ancient, *kept):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    os.utime(tmp_path / ancient, (0, 0))
    DataFolder(tmp_path)
    save_record(tmp_path / "mine" / "game[1].toml", record())
    assert set(tmp_path.rglob("*.tmp")) == {tmp_path / name for name in kept}


@pytest.mark.parametrize("meant", ["True", "TRUE", '"true"', "yes", "On", "ｔｒｕｅ"])
def test_a_flag_is_read_as_it_was_meant(tmp_path, meant):
    (tmp_path / "settings.toml").write_text(f"music_volume = 3\nmute = {meant}\nrumble = False\n", "utf-8")
    folder, file = settings_in(tmp_path)
    assert (file.load(), folder.notices) == (Settings(music_volume=3, mute=True, rumble=False), [])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("mute = maybe", "not a number, true, false or text"),
        ('mute = "maybe"', "Use true or false"),
        ("mute true", "A line should look like"),
        ('language = "ja', "A quotation mark is missing"),
        ("music_volume = 4", "given twice"),
        ("Music-Volume = 4", "given twice"),
        ('format = "one"', "a whole number"),
        ("turn_clock = 15", "Use 0, 10, 20, 30, 60"),
        ("fulscreen = true", "Did you mean fullscreen?"),
        ('coordinates = [\n  "a",\n  "b",', "A bracket is not closed"),
        ("bindings.pad = 3", "Use a table"),
    ],
)
def test_a_bad_line_costs_only_its_own_key(tmp_path, bad, cause):
    text = f'music_volume = 3\n{bad}\nspeed = "fast"\nbindings.keyboard.undo = "u"\n'
    (tmp_path / "settings.toml").write_text(text)
    folder, file = settings_in(tmp_path)
    rest = Settings(music_volume=3, speed="fast", bindings={"keyboard": {"undo": "u"}})
    assert file.load() == settings_in(tmp_path)[1].load() == rest
    assert [path.read_text() for path in (tmp_path / "damaged").iterdir()] == [text]
    [notice] = folder.notices
    assert notice.text.startswith(f"settings.toml: line 2 ({bad.splitlines()[0]}): ") and cause in notice.text
    set_language("ja")
    assert "2行目" in notice.text and cause not in notice.text


def test_a_bad_heading_does_not_hand_its_keys_to_the_table_above(tmp_path):
    (tmp_path / "settings.toml").write_text('[bindings.a]\nundo = "u"\n[bindings.b\nredo = "r"\n[bindings.c]\nx = "y"')
    assert settings_in(tmp_path)[1].load().bindings == {"a": {"undo": "u"}, "c": {"x": "y"}}


def test_a_slip_on_a_full_disk_leaves_the_file_where_it_is(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "settings.toml").write_text("music_volume = 3\nmute = maybe")
    monkeypatch.setattr(os, "fsync", full)
    assert settings_in(tmp_path)[1].load() == Settings(music_volume=3)
    assert (tmp_path / "settings.toml").read_text() == "music_volume = 3\nmute = maybe"
