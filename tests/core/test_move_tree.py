"""A game's variations, with no window and no files."""

import random

import pytest

from game.core import move_tree
from game.core.move_tree import MoveTree, TreeFullError
from game.engines.catalog import GAMES
from game.engines.reasons import Ending, IllegalMoveError
from game.match import Match
from game.storage.games import load_game
from game.storage.records import Record, read_record, write_record

SWIPE = load_game("swipe")


def match_of(text):
    match = Match(SWIPE)
    match.play_texts(text.split())
    return match


def add(tree, node, text):
    return tree.add(node, [SWIPE.read_move(word) for word in text.split()])


def texts(node):
    return " ".join(node.position.move_texts())


def shape(node):
    return [(child.move, child.played, shape(child)) for child in node.children]


def test_a_known_move_is_followed_and_a_new_one_branches():
    match = match_of("a1a4 b5b2")
    tree = MoveTree(match)
    assert add(tree, tree.root, "a1a4 b5b2") is tree.game[2]
    assert not tree.variations()
    leaf = add(tree, tree.root, "a1a4 c5c2 e1e4")
    assert (texts(leaf), tree.fork_of(leaf), tree.is_main(leaf)) == ("a1a4 c5c2 e1e4", tree.game[1], False)
    assert tree.root.main_line() == tree.game[1:]
    assert match.move_texts() == ["a1a4", "b5b2"]


def test_an_illegal_move_adds_nothing():
    tree = MoveTree(match_of("a1a4"))
    with pytest.raises(IllegalMoveError):
        add(tree, tree.root, "a1a2")
    assert not tree.variations()


def test_promoting_changes_the_main_line_and_never_the_game():
    tree = MoveTree(match_of("a1a4 b5b2"))
    add(tree, tree.game[1], "c5c2 e1e4")
    deep = add(tree, tree.game[1], "c5c2 d1d4")
    tree.promote(deep)
    assert tree.root.main_line()[-1] is deep
    assert texts(tree.game[-1]) == "a1a4 b5b2"
    tree.promote(tree.game[-1])
    assert tree.root.main_line() == tree.game[1:]


def test_deleting_takes_all_that_follows_but_spares_the_game():
    tree = MoveTree(match_of("a1a4 b5b2"))
    leaf = add(tree, tree.game[1], "c5c2 e1e4")
    tree.delete(leaf.parent)
    assert not tree.variations()
    with pytest.raises(ValueError, match="own moves"):
        tree.delete(tree.game[2])


def test_a_resigned_game_ends_so_and_can_be_played_on():
    match = match_of("a1a4")
    match.resign(1)
    tree = MoveTree(match)
    assert tree.game[-1].position.outcome.ending is Ending.RESIGNED
    assert add(tree, tree.game[-1], "b5b2").position.outcome is None


def test_the_limit_counts_moves_as_a_record_lists_them(monkeypatch):
    monkeypatch.setattr(move_tree, "MOST_MOVES", 3)
    tree = MoveTree(match_of("a1a4"))
    leaf = add(tree, tree.root, "b1b4 c5c2")
    with pytest.raises(TreeFullError):
        add(tree, leaf.parent, "d5d2")
    add(tree, leaf, "e1e4")
    assert add(tree, tree.root, "b1b4 c5c2") is leaf
    assert [len(variation.moves) for variation in tree.variations()] == [3]


@pytest.mark.parametrize("game", GAMES)
def test_any_tree_comes_back_the_same_from_its_record(game):
    chance, match = random.Random(1), Match(load_game(game))
    while match.turns < 4 and match.legal:
        match.play(chance.choice(match.legal))
    tree = MoveTree(match)
    for _edit in range(40):
        node = chance.choice(chance.choice(list(tree.root.leaves())).path())
        if (roll := chance.random()) < 0.1 and not node.played:
            tree.delete(node)
        elif roll < 0.3:
            tree.promote(node)
        elif node.position.legal:
            tree.add(node, [chance.choice(node.position.legal)])
    record = read_record(write_record(Record(match, variations=tree.variations())))
    assert len(record.variations) > 3
    assert shape(MoveTree(record.match, record.variations).root) == shape(tree.root)


def test_every_change_is_counted_once_and_nothing_else_is():
    tree = MoveTree(match_of("a1a4"))
    first, second = (add(tree, tree.game[1], text) for text in ("b5b2", "c5c2"))
    aside = add(tree, tree.root, "e1e4")
    changes = [
        lambda: add(tree, tree.root, "a1a4 b5b2"),
        lambda: tree.bring_forward(first),
        lambda: tree.bring_forward(aside),
        lambda: tree.bring_forward(second),
        lambda: tree.promote(first),
        lambda: tree.annotate(first, "Good", frozenset()),
        lambda: tree.delete(second),
    ]
    for change, edits in zip(changes, [3, 3, 3, 4, 5, 6, 7], strict=True):
        change()
        assert tree.edits == edits


def test_a_comment_alone_or_an_arrow_alone_is_a_note_and_they_come_in_the_trees_order():
    tree = MoveTree(match_of("a1a4"))
    tree.annotate(add(tree, tree.root, "e1e4"), "", frozenset({(0, 1)}))
    tree.annotate(tree.game[1], "First", frozenset())
    assert [(note.after, note.comment, len(note.arrows)) for note in tree.notes()] == [(1, "First", 0), (0, "", 1)]


def test_a_line_that_goes_on_from_the_games_end_is_not_called_promoted():
    tree = MoveTree(match_of("a1a4"))
    add(tree, tree.game[1], "b5b2")
    tree.promote(add(tree, tree.root, "e1e4"))
    assert [variation.promoted for variation in tree.variations()] == [True, False]


@pytest.mark.parametrize(("notes", "moves", "too_many"), [(400, 5, False), (401, 0, True), (1, 2001, True)])
def test_there_may_be_400_notes_with_2000_moves_in_all(notes, moves, too_many):
    assert move_tree.are_too_many([move_tree.Annotation(0, (0,) * moves)] * notes) == too_many


@pytest.mark.parametrize(("letters", "arrows"), [(301, 0), (0, 41)])
def test_a_note_may_have_300_letters_and_40_arrows(letters, arrows):
    tree = MoveTree(match_of(""))
    tree.annotate(tree.root, "a" * 300, frozenset(enumerate(range(40))))
    with pytest.raises(TreeFullError):
        tree.annotate(tree.root, "a" * letters, frozenset(enumerate(range(arrows))))
