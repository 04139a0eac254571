"""Whatever a file holds, a reader gives a result or a StorageError."""

import tempfile
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from game.storage.errors import StorageError
from game.storage.levels import level_from
from game.storage.records import read_record, write_record
from game.storage.store import Store
from game.storage.tables import parse
from tests.drivers.samples import FIXTURES, STORED_FILES

SEEDED = settings(max_examples=60, derandomize=True, deadline=None, database=None)
SCALARS = st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.dates() | st.times() | st.datetimes()
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.text(max_size=4), SCALARS, max_size=2)
RECORDS = ["typed.toml", "custom-roster.toml", *(f"home/{name}" for name in STORED_FILES[2:])]


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@st.composite
def altered(draw, name):
    """A sample file with one value replaced or removed, or one character mistyped."""
    text = (FIXTURES / name).read_text("utf-8")
    if draw(st.booleans()):
        place = draw(st.integers(0, len(text) - 1))
        return text[:place] + draw(st.text(max_size=1)) + text[place + 1 :]
    table = tomllib.loads(text)
    node, key = draw(st.sampled_from(list(places(table))))
    node[key] = draw(st.none() | VALUES)
    if node[key] is None:
        del node[key]
    return tomli_w.dumps(table)


@pytest.mark.parametrize("name", RECORDS)
@SEEDED
@given(st.data())
def test_a_record_is_refused_or_reads_back(name, data):
    try:
        written = write_record(read_record(data.draw(altered(name))))
    except StorageError:
        return
    assert write_record(read_record(written)) == written


@pytest.mark.parametrize("name", ["home/levels/lesson.toml", "home/levels/puzzle.toml"])
@SEEDED
@given(st.data())
def test_a_level_is_refused_or_read(name, data):
    with suppress(StorageError):
        assert level_from(parse(data.draw(altered(name))), "own/sample").game == "swipe"


@SEEDED
@given(altered("home/settings.toml"), altered("home/progress.toml"))
def test_any_settings_and_progress_start_and_can_be_saved(settings_text, progress_text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_text(settings_text, "utf-8")
        Path(folder, "progress.toml").write_text(progress_text, "utf-8")
        store = Store(Path(folder))
        store.save_settings()
        again = Store(Path(folder))
        assert again.settings == store.settings
        assert (again.progress.finished, again.progress.beaten) == (store.progress.finished, store.progress.beaten)
        store.close()


@pytest.mark.parametrize("value", ["[" * 5000, "9" * 5000, "0x" + "f" * 5000], ids=["nested", "long", "long hex"])
def test_values_too_big_for_python_are_refused(value):
    for key in ("seed", "format", "options.charges"):
        with pytest.raises(StorageError):
            read_record(f'game = "kairai"\n{key} = {value}')
