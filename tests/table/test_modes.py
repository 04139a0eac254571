"""The small parts that modes share."""

from random import Random

import pytest

from game.match import Match
from game.shell.services import Services
from game.storage.games import load_game
from game.storage.store import Store
from game.table.modes.browsing import Browsing
from game.table.modes.mode import Jumped
from game.table.modes.movers import Script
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
