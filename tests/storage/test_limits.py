"""Every limit that docs/files.md states is reached, and the next value is refused."""

from dataclasses import asdict

import pytest

from game.storage import tables
from game.storage.errors import NewerFormatError, StorageError
from game.storage.files import read_text
from game.storage.games import roster_from
from game.storage.lenient import LenientReading
from game.storage.positions import looks_like_a_position
from game.storage.puzzles import set_from
from game.storage.records import read_record, write_record
from game.storage.seats import clean_name
from game.storage.settings import Settings

TWO_MOVES = 'game = "swipe"\nmoves = "a1a4 e5e2"\n'


@pytest.mark.parametrize(
    ("line", "least", "most"),
    [
        ("turn-limit = {}", 3, 300),
        ("rung = {}", 1, 99),
        ("resigned = {}", 1, 2),
        ("ids = [{}, 0]", 0, 999),
        ("clock = {{minutes = {}}}", 1, 180),
        ("clock = {{minutes = 1, increment = {}}}", 0, 180),
        ("clock = {{minutes = 1, left = [{}, 1]}}", 0, 10**6),
        ('clock = {{minutes = 1, earlier = "{} 1"}}', 0, 10**6),
        ('cup = {{id = "a", round = {}, entrants = [1, 2]}}', 1, 8),
        ('cup = {{id = "a", round = 1, entrants = [{}, 2]}}', 1, 4),
        ("stand-ins = [{{seat = 1, level = {}, after = 0}}]", 1, 5),
        ("stand-ins = [{{seat = 1, level = 1, after = {}}}]", 0, 2),
        ("shared = [{{seat = 1, after = {}}}]", 0, 2),
        ("seed = {}", -(2**128), 2**128),
    ],
)
def test_a_records_number_has_its_range_and_is_written_back(line, least, most):
    records = [read_record(TWO_MOVES + line.format(number)) for number in (least, most)]
    texts = [write_record(record) for record in records]
    assert texts[0] != texts[1] and [write_record(read_record(text)) for text in texts] == texts
    for number in (0 if "limit" in line else least - 1, most + 1):
        with pytest.raises(StorageError, match="whole number"):
            read_record(TWO_MOVES + line.format(number))


def test_a_file_may_have_a_million_bytes(tmp_path):
    (path := tmp_path / "big.toml").write_bytes(b"#" * 1_000_000)
    assert len(read_text(path)) == 1_000_000
    path.write_bytes(b"#" * 1_000_001)
    with pytest.raises(StorageError, match="over 1 MB"):
        read_text(path)


@pytest.mark.parametrize(
    ("text", "most", "refusal"),
    [
        (lambda size: "a = " + "[" * size + "]" * size, 16, "nested"),
        (lambda size: "a = “b”\n#".ljust(size), 50_000, "too long"),
    ],
)
def test_a_text_may_be_so_deep_and_be_tidied_if_it_is_so_long(text, most, refusal):
    assert "a" in tables.parse(text(most))
    with pytest.raises(StorageError, match=refusal):
        tables.parse(text(most + 1))


def test_formats_begin_at_1_and_a_roster_has_only_that():
    with pytest.raises(StorageError, match="format cannot be 0"):
        tables.parse("format = 0")
    with pytest.raises(NewerFormatError):
        roster_from("format = 2")


def test_a_name_is_cut_at_40_characters():
    assert clean_name("a" * 41) == "a" * 40


@pytest.mark.parametrize(
    ("word", "flag"), [(word, word in "true on yes") for word in ["true", "on", "yes", "false", "off", "no"]]
)
def test_a_flag_has_three_spellings_each_way(word, flag):
    assert tables.as_flag(word) is flag


def test_settings_have_the_stated_defaults():
    chosen = {key: value for key, value in asdict(Settings()).items() if value}
    sizes, volumes = {"text_size": "normal", "speed": "normal"}, {"music_volume": 6, "effects_volume": 8}
    assert chosen == {**sizes, **volumes, "rumble": True, "cheering": True}


@pytest.mark.parametrize(
    ("key", "allowed"),
    [("turn_clock", [0, 10, 20, 30, 60]), ("music_volume", range(11)), ("effects_volume", range(11))],
)
def test_a_setting_takes_the_stated_numbers(key, allowed):
    taken = [number for number in range(-1, 63) if not LenientReading(f"{key} = {number}", Settings, 3).mistakes]
    assert taken == list(allowed)


def test_settings_outlast_ten_bad_lines_and_count_all_but_the_first():
    assert "Other" not in LenientReading("mute = true\n?", Settings, 3).cause()
    assert "Other mistakes: 9." in LenientReading("mute = true" + "\n?" * 10, Settings, 3).cause()
    with pytest.raises(StorageError):
        LenientReading("mute = true" + "\n?" * 11, Settings, 3)


@pytest.mark.parametrize(("ranks", "size", "is_one"), [(3, 0, False), (4, 0, True), (4, 1000, True), (4, 1001, False)])
def test_a_pasted_position_has_four_ranks_or_more_in_1000_characters(ranks, size, is_one):
    assert looks_like_a_position("/".join(["...."] * ranks).ljust(size)) == is_one


def test_a_puzzles_grade_rises_at_950_and_1400():
    rows = [f"{number} | win in 1 | {rating} | a1a2 | | x" for number, rating in enumerate((0, 949, 950, 1399, 1400))]
    assert [puzzle.grade for puzzle in set_from({"game": "swipe", "puzzles": "\n".join(rows)})] == [1, 1, 2, 2, 3]
