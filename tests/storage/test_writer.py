import threading

import pytest

from game.storage.store import Store
from game.storage.writer import WRITER, Writer


def test_jobs_run_in_order_while_the_caller_goes_on():
    writer, disk, done = Writer(), threading.Event(), []
    writer.submit(lambda: done.append(disk.wait(10) and "slow"))
    writer.submit(lambda: done.append("quick"))
    assert (writer.busy, done) == (True, [])
    disk.set()
    writer.wait()
    assert (writer.busy, done) == (False, ["slow", "quick"])


def test_a_bug_in_a_job_is_not_hidden():
    writer = Writer()
    writer.submit(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        writer.wait()


def test_settings_are_saved_in_the_background_as_they_were_when_asked(tmp_path):
    store, disk = Store(tmp_path), threading.Event()
    WRITER.submit(lambda: disk.wait(10))
    store.settings.bindings = {"keyboard": {"confirm": "z"}}
    store.save_settings()
    store.settings.bindings["keyboard"]["confirm"] = "x"
    assert not (tmp_path / "settings.toml").exists()
    disk.set()
    assert Store(tmp_path).settings.bindings == {"keyboard": {"confirm": "z"}}
