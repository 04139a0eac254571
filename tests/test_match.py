import pytest

from game.engines.events import Did
from game.engines.reasons import Ending, IllegalMoveError, Outcome, Refusal
from game.match import Match
from game.storage.games import load_game


def played(moves, game="kairai", **options):
    match = Match(load_game(game, options))
    match.play_texts(moves.split())
    return match


def test_an_illegal_move_changes_nothing():
    match = played("a1a4 e5e2")
    match.undo()
    with pytest.raises(IllegalMoveError) as caught:
        match.play_texts(["e5e3"])
    assert (caught.value.text, caught.value.refusal) == ("e5e3", Refusal.STOPS_EARLY)
    assert (match.move_texts(), match.can_redo) == (["a1a4"], True)


def test_undo_and_redo_walk_the_same_line():
    match = played("a1a4 e5e2")
    keys = list(match.keys)
    for _ in range(3):
        match.undo()
    assert (match.turns, match.can_undo, match.legal) == (0, False, played("").legal)
    for _ in range(3):
        match.redo()
    assert (match.keys, match.can_redo) == (keys, False)


def test_replaying_the_undone_move_keeps_the_rest_and_another_move_drops_it():
    for move, can_redo in (("a1a4", True), ("b1b4", False)):
        match = played("a1a4 e5e2")
        match.undo()
        match.undo()
        match.play_texts([move])
        assert match.can_redo is can_redo


def test_undoing_a_win_reopens_the_game():
    match = played("p@c4 a5a2 c1c3")
    match.undo()
    assert match.outcome is None
    assert match.game.read_move("c1c3") in match.legal


def test_undone_positions_do_not_count_towards_a_repetition():
    match = played("a1a4 e5e2 a4a1 e2e5")
    for _ in range(3):
        match.undo()
        match.redo()
    assert (match.occurrences, match.outcome) == (2, None)


def test_everyone_else_wins_when_a_seat_resigns():
    match = played("s@a1n", "void", players="3")
    match.resign(1)
    assert (match.outcome, match.legal) == (Outcome((0, 2), Ending.RESIGNED), [])


def test_undo_takes_back_an_agreed_draw_before_any_move():
    match = played("a1a4")
    match.agree_draw()
    assert match.outcome == Outcome((), Ending.AGREED)
    match.undo()
    assert (match.outcome, match.turns) == (None, 1)


def test_a_finished_game_cannot_be_resigned_or_drawn():
    match = played("p@c4 a5a2 c1c3")
    match.resign(0)
    match.agree_draw()
    assert (match.outcome, match.resigned, match.agreed_draw) == (Outcome((0,), Ending.CENTRE), None, False)


def test_nothing_is_redone_after_a_resignation():
    match = played("a1a4")
    match.undo()
    match.resign(0)
    match.redo()
    assert match.turns == 0


def test_until_gives_a_separate_match():
    match = played("p@c4 a5a2 c1c3")
    earlier = match.until(1)
    earlier.play_texts(["e5e2"])
    assert (earlier.move_texts(), earlier.outcome) == (["p@c4", "e5e2"], None)
    assert match.move_texts() == ["p@c4", "a5a2", "c1c3"]


def test_last_events_describe_the_last_move():
    assert played("").last_events() == []
    assert [event.did for event in played("c1c4").last_events()] == [Did.SLID, Did.FOLLOWED]
