"""Variations in records, and what is kept with a game in the library."""

from dataclasses import replace
from functools import partial

import pytest

from game.core.move_tree import MOST_MOVES, Variation
from game.storage.errors import StorageError
from game.storage.records import read_record, write_record
from game.storage.store import Store
from game.storage.writer import WRITER
from tests.drivers.history import answer, library_names, played_here, shelved
from tests.drivers.samples import finished, moves_of, record, used_home

GAME = 'game = "kairai"\nmoves = "c1c4 b5a4"\n'


def variation(after, moves):
    return Variation(after, tuple(map(record().match.game.read_move, moves.split())))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.toml")}


def kept_in(home):
    return shelved(Store(home))


def opened(home):
    store = Store(home)
    return answer(store, partial(store.library.open, shelved(store)[0], library_names(store)[0]))


@pytest.fixture
def home(tmp_path):
    store = Store(tmp_path)
    played_here(store, finished("c1c4 b5a4"))
    store.close()
    return tmp_path


@pytest.mark.parametrize(
    "typed",
    [
        'variations = [{after = 1, moves = "a5a2 e1e4"}]',
        '[[Variations]]\nAfter = "1"\nMOVES = "2. A5-A2, 3. e1e4"',
        "variations ＝ [{after ＝ １, moves ＝ “ａ５ａ２、e1e4”}]",
    ],
)
def test_a_variation_is_read_as_people_type_it(typed):
    assert read_record(GAME + typed).variations == (variation(1, "a5a2 e1e4"),)


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ('{after = 1, moves = "a5a2 e1e2"}', "Variation 2: Turn 3: the move 'e1e2' is illegal"),
        ('{after = 1, moves = "a5a2 hello"}', "Variation 2: Turn 3: 'hello' is not a move"),
        ('{after = 3, moves = "a5a2"}', "Variation 2: after cannot be 3. Use a whole number from 0 to 2"),
        ('{moves = "a5a2"}', "Variation 2: The key 'after' is missing"),
        ('{after = 1, move = "a5a2"}', "Variation 2: There is no key 'move'"),
        ('{after = 1, moves = ""}', "Variation 2: It has no moves"),
        ('"a5a2"', r"line 3 .* Use \[\{after"),
        (", ".join(['{after = 0, moves = "a1a4"}'] * MOST_MOVES), f"more than {MOST_MOVES} moves"),
    ],
    ids=range(8),
)
def test_a_mistake_in_a_variation_is_named(entry, complaint):
    with pytest.raises(StorageError, match=complaint):
        read_record(f'{GAME}variations = [{{after = 0, moves = "a1a4"}}, {entry}]')


def test_a_format_1_game_is_untouched_by_a_look_and_whole_after_a_variation(tmp_path):
    home = used_home(tmp_path)
    (before,), files = kept_in(home), contents(home / "library")
    notebook = opened(home)
    notebook.keep_variations(())
    notebook.keep_analysis({"verdicts": [1]})
    WRITER.wait()
    assert contents(home / "library") == files
    tried = (Variation(2, (before.match.copy().legal[0],)),)
    notebook.keep_variations(tried)
    (after,) = kept_in(home)
    assert after.variations == tried
    assert write_record(replace(after, variations=())) == write_record(before)


def test_two_copies_keep_each_others_variations_but_a_deleted_one_stays_deleted(home):
    ours, theirs, first, second = opened(home), opened(home), variation(1, "a5a2"), variation(0, "a1a4")
    theirs.keep_variations((second,))
    ours.keep_variations((first,))
    assert kept_in(home)[0].variations == (first, second)
    ours.keep_variations(())
    assert kept_in(home)[0].variations == (second,)


def test_a_file_that_has_become_another_game_is_not_overwritten(home):
    notebook, (path,) = opened(home), (home / "library").iterdir()
    path.write_text('game = "swipe"\nmoves = "a1a4"')
    notebook.keep_variations((variation(1, "a5a2"),))
    assert [(moves_of(game), len(game.variations)) for game in kept_in(home)] == [("c1c4 b5a4", 1), ("a1a4", 0)]


@pytest.mark.parametrize("harm", ["", "damaged", "another game", "deleted"])
def test_analysis_is_a_cache_that_is_used_only_while_it_is_sound(home, harm):
    opened(home).keep_analysis({"verdicts": [1, 2]})
    WRITER.wait()
    (cache,), (path,) = (home / "analysis").iterdir(), (home / "library").iterdir()
    if harm == "damaged":
        cache.write_bytes(b"\xff[[")
    elif harm == "another game":
        path.write_text(GAME.replace("b5a4", "a5a2"))
    elif harm == "deleted":
        cache.unlink()
    assert opened(home).analysis == ({} if harm else {"verdicts": [1, 2]})
    Store(home).library.remove(path.name)
    WRITER.wait()
    assert not contents(home)


def test_when_two_sets_are_too_many_together_ones_own_edit_wins_and_a_newcomer_does_not(home, monkeypatch):
    ours, theirs, newcomer = opened(home), opened(home), opened(home)
    first, second, third = variation(1, "a5a2"), variation(0, "a1a4"), variation(0, "b1b4")
    ours.keep_variations((first,))
    theirs.keep_variations((second,))
    WRITER.wait()
    monkeypatch.setattr("game.storage.shelf.MOST_MOVES", 1)
    newcomer.keep_variations((third,))
    assert set(kept_in(home)[0].variations) == {first, second}
    ours.keep_variations((third,))
    assert kept_in(home)[0].variations == (third,)
