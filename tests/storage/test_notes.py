"""Comments and arrows in records, in the library and in backups."""

from dataclasses import replace
from functools import partial

import pytest

from game.core.move_tree import LONGEST_COMMENT, MOST_ARROWS, MOST_NOTES, Annotation, MoveTree, TreeFullError
from game.storage.errors import StorageError
from game.storage.records import read_record, write_record
from game.storage.store import Store
from tests.drivers.history import answer, shelved

GAME = 'game = "swipe"\ndate = 2026-01-01\nmoves = "a1a4 b5b2"\n'


def noted(*entries):
    return read_record(f"{GAME}notes = [{', '.join(entries)}]")


def test_notes_on_the_game_and_on_a_variation_are_read_as_typed_and_written_back():
    record = noted(
        '{after = 1, comment = " Bold,\\r\\nor rash? ", arrows = "A1-A4、ｃ３"}',
        '{after = 0, moves = "a1a4 c5c2", comment = "良い手"}',
    )
    other = record.match.game.read_move("c5c2")
    assert record.notes == (
        Annotation(1, (), "Bold, or rash?", frozenset({(0, 15), (12, 12)})),
        Annotation(1, (other,), "良い手"),
    )
    assert read_record(write_record(record)).notes == record.notes
    tree = MoveTree(record.match, (), record.notes)
    assert [node.comment for node in tree.game[1].children] == ["", "良い手"]
    tree.delete(tree.game[1].children[1])
    assert tree.notes() == record.notes[:1]


@pytest.mark.parametrize("comment", ['"""\n[options]', "{player} %s <b>x</b> \\n", "# end", "``` > 'a'"])
def test_a_comment_is_only_ever_text(comment):
    comment = " ".join(comment.split())
    record = replace(read_record(GAME), notes=(Annotation(2, (), comment),))
    assert read_record(write_record(record)).notes[0].comment == comment


@pytest.mark.parametrize(
    ("entries", "complaint"),
    [
        ([f'{{after = 1, comment = "{"あ" * (LONGEST_COMMENT + 1)}"}}'], "Note 1: A comment can have at most 300"),
        (['{after = 3, comment = "x"}'], "after cannot be 3"),
        (['{after = 1, arrows = "a1f6"}'], "arrows cannot be 'a1f6'"),
        (['{after = 1, moves = "a1a2"}'], "illegal"),
        (['{after = 1, comment = "x"}', '{after = 0, moves = "a1a4", comment = "y"}'], "Note 2: An earlier note"),
        (['{after = 1, comment = "x"}'] * (MOST_NOTES + 1), "more than 400 notes"),
        (["3"], "notes cannot be"),
    ],
)
def test_a_bad_note_is_named(entries, complaint):
    with pytest.raises(StorageError, match=complaint):
        noted(*entries)


def test_the_tree_takes_no_note_that_its_record_could_not_be_read_with():
    tree = MoveTree(read_record(GAME).match)
    arrows = frozenset((origin, target) for origin in range(5) for target in range(8))
    tree.annotate(tree.root, "x" * LONGEST_COMMENT, arrows)
    assert len(arrows) == MOST_ARROWS
    with pytest.raises(TreeFullError):
        tree.annotate(tree.root, "", arrows | {(9, 9)})
    assert read_record(write_record(replace(read_record(GAME), notes=tree.notes()))).notes[0].arrows == arrows


def test_another_copy_of_a_game_adds_its_notes_once_and_removes_none(tmp_path):
    store = Store(tmp_path)
    store.library.add(noted('{after = 1, comment = "Mine", arrows = "a1"}', '{after = 0, comment = "Start"}'))
    for _again in range(2):
        store.library.add(noted('{after = 1, comment = "Hers", arrows = "b1"}', '{after = 2, comment = "End"}'))
    (kept,) = shelved(store)
    assert {note.after: (note.comment, len(note.arrows)) for note in kept.notes} == {
        0: ("Start", 0),
        1: ("Mine / Hers", 2),
        2: ("End", 0),
    }
    store.close()


def test_a_note_that_is_changed_or_removed_does_not_come_back(tmp_path):
    store = Store(tmp_path)
    record = noted('{after = 1, comment = "First thought"}', '{after = 2, arrows = "c3"}')
    name, _is_new = store.library.add(record)
    answer(store, partial(store.library.open, record, name)).keep_variations((), (Annotation(1, (), "First"),))
    assert shelved(store)[0].notes == (Annotation(1, (), "First"),)
    store.close()
