"""What is offered after a game, with no window."""

from dataclasses import replace
from random import Random

import pytest

from game.core.people import Computer
from game.core.result import Stakes
from game.features.play.rematch import Rematches
from game.match import Match
from game.shell.services import Services
from game.storage.games import load_game
from game.storage.store import Store
from game.table.modes.free_play import FreePlay
from game.table.modes.mode import new_game
from tests.drivers.instant_thinker import InstantThinker

ONE_MOVE_TO_WIN = "2s.2l2s./..1s../...../2s...2s/1s1s1l.1s"


def against(rival, start=None, practice=False):
    services, game = Services(Store(None), InstantThinker(), Random(1)), load_game("swipe")
    match = Match(game, game.read_position(start) if start else None)
    mode = FreePlay(services, new_game(match, [services.store.household.playing, rival]))
    mode.stakes = replace(mode.stakes, practice=practice)
    mode.begin()
    return mode


@pytest.mark.parametrize(
    ("rival", "practice", "offered"),
    [
        (Computer(2), False, 3),
        (Computer(4), False, 5),
        (Computer(5), False, None),
        (Computer(2), True, None),
        (Computer(2, even=2.0), False, None),
    ],
)
def test_a_win_that_counts_brings_the_offer_of_the_next_level(rival, practice, offered):
    mode = against(rival, ONE_MOVE_TO_WIN, practice)
    assert Rematches(mode).level_to_offer() is None
    mode.move(mode.on_turn, mode.match.game.read_move("c1c3"))
    assert Rematches(mode).level_to_offer() == offered


@pytest.mark.parametrize(
    ("start", "practice", "stakes"),
    [
        (None, True, Stakes(rated=True)),
        (ONE_MOVE_TO_WIN, True, Stakes(practice=True)),
        (ONE_MOVE_TO_WIN, False, Stakes()),
    ],
)
def test_a_rematch_is_practice_only_from_a_position_that_was_being_practised(start, practice, stakes):
    mode = against(Computer(1), start, practice)
    again = Rematches(mode).rematch()
    assert (again.stakes, mode.is_a_rematch, again.is_a_rematch) == (stakes, False, True)
