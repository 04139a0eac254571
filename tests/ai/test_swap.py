"""The swap rule in plain Swipe, where every first move draws but only a corner piece's leaves play even."""

import pytest

from game.ai.swap import even_opening, should_swap
from tests.ai.positions import after


@pytest.mark.parametrize(("move", "swaps"), [("a1a4", False), ("b1b4", True), ("c1c4", True), ("d1d4", True)])
def test_it_takes_over_the_first_moves_that_win_in_practice(move, swaps):
    assert should_swap(after("swipe", move), level=3) == swaps


def test_it_opens_from_a_corner():
    start = after("swipe")
    assert start.game.write_move(even_opening(start, level=2, seed=0)) in ("a1a4", "e1e4")


def test_level_1_only_glances():
    assert not should_swap(after("swipe", "b1b4"), level=1)
