"""The small parts that modes share."""

from random import Random

import pytest

from game.match import Match
from game.shell.services import Services
from game.storage.games import load_game
from game.storage.records import read_record
from game.storage.store import Store
from game.storage.writer import WRITER
from game.table.modes.browsing import Browsing
from game.table.modes.mode import Jumped
from game.table.modes.movers import Script
from game.table.modes.record_file import RecordFile
from tests.drivers.history import random_match
from tests.drivers.instant_thinker import InstantThinker


def test_a_scripted_move_waits_for_its_pause():
    script = Script(7, pause=1)
    assert [script.poll(0.5) for _ in range(2)] == [None, 7]


@pytest.mark.parametrize(("turn", "is_played"), [(0, False), (2, True), (3, False)])
def test_only_the_very_next_move_is_animated_while_browsing(turn, is_played):
    match = Match(load_game("swipe"))
    match.play_texts(["a1a4", "e5e2", "b1b4"])
    mode = Browsing(Services(Store(None), InstantThinker(), Random(1)), match.until(1))
    mode.show(match.until(turn))
    assert mode.take_news() == [Jumped(one_move_on=is_played)]


def test_a_record_file_follows_the_game_and_tells_only_of_its_first_failure(tmp_path):
    record, good = read_record('game = "swipe"\nmoves = "a1a4"'), RecordFile(tmp_path / "game.toml")
    (tmp_path / "notes.toml").write_text("Somebody's own notes.")
    bad = RecordFile(tmp_path / "notes.toml")
    told = []
    for file in (good, bad, bad):
        assert file.take_failure() == ""
        file.write(record)
        WRITER.wait()
        told.append(bool(file.take_failure()))
    assert told == [False, True, False]
    assert read_record((tmp_path / "game.toml").read_text()).match.move_texts() == ["a1a4"]


def test_browsing_takes_a_move_only_where_somebody_wants_it_and_one_can_be_made():
    services, over = Services(Store(None), InstantThinker(), Random(1)), random_match("avoid", 1)
    assert not Browsing(services, over.until(1)).takes_moves
    mode = Browsing(services, over.until(1), print)
    second = mode.on_turn
    mode.show(over.until(3))
    assert (mode.takes_moves, mode.on_turn, second.title) == (True, second, "Player 2")
    mode.show(over)
    assert (mode.takes_moves, mode.on_turn) == (False, None)
