import pytest
from drawn import after, at, field, legal, result

from game.engines.reasons import Ending


def test_tiles_are_placed_as_in_void():
    opening = "k@c3n s@a1n s@b5s"
    assert legal(after(at("tic-tac-void"), opening)) == legal(after(at("void"), opening))


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param("s@a1e s@a5e s@b1e s@b5e s@c1e s@c5e s@d1e", id="across"),
        pytest.param("s@a1n s@e1n s@a2n s@e2n s@a3n s@e3n s@a4n", id="up"),
        pytest.param("s@a1ne s@b1e s@b2ne s@c1e s@c3ne s@d1e s@d4ne", id="rising"),
        pytest.param("s@a5se s@a1n s@b4se s@a2n s@c3se s@a3n s@d2se", id="falling"),
    ],
)
def test_a_four_wins_at_once(moves):
    assert result(after(at("tic-tac-void"), moves)) == ([1], Ending.FOUR)


def test_ruling_five_in_a_row_is_a_four():
    drawing = """
        2ss  .    .  .    1dsw
        .    .    .  1sne .
        .    .    .  .    .
        .    1dne .  .    .
        1sne .    .  .    .
        reserved1=c3 reserved2=a4
    """
    match = at("tic-tac-void", drawing)
    assert result(after(match, "s@c3n")) == ([1], Ending.FOUR)


def test_a_rivals_tile_breaks_a_line():
    drawing = """
        .   .   .   .   .
        .   .   .   .   .
        .   .   .   .   .
        .   .   .   .   .
        1se 1de 2sn 1se .
        reserved1=e1 reserved2=c2
    """
    match = at("tic-tac-void", drawing)
    assert result(after(match, "s@e1n")) is None


ALONE = """
    2se 2se 2ds .  2dw
    2ks .   .   .  .
    .   .   1kw .  2kw
    1se .   .   .  1kw
    .   .   1dn .  .
    reserved1=b2 out=2
"""


def test_ruling_the_last_seat_plays_on_alone():
    match = after(at("tic-tac-void", ALONE, stock=2), "s@b2e")
    assert (result(match), field(match, "turn")) == (None, "1")


def test_when_nobody_can_place_threes_are_counted_and_crossing_ones_each_count():
    assert result(after(at("tic-tac-void", ALONE, stock=2), "s@b2e d@c2n")) == ([1], Ending.THREES)


def test_ruling_a_seat_that_is_out_still_has_its_threes_counted():
    assert result(after(at("tic-tac-void", ALONE, stock=2), "s@b2s d@b1n")) == ([2], Ending.THREES)


def test_ruling_seats_that_tie_for_the_most_threes_share_first_place():
    drawing = """
        .   .  .   .  .   .
        .   .  .   .  .   .
        .   .  .   .  .   3sn
        1sn .  2sn .  .   .
        1sn .  2sn .  3sn .
        1sn .  2sn .  3sn .
        out=1,2,3
    """
    match = at("tic-tac-void", drawing, players=3)
    assert result(match) == ([1, 2], Ending.THREES)


def test_ruling_if_all_seats_tie_it_is_a_draw():
    drawing = """
        .   .  .   .  .   .
        .   .  .   .  .   .
        .   .  .   .  .   .
        1sn .  2sn .  3sn .
        1sn .  2sn .  3sn .
        1sn .  2sn .  3sn .
        out=1,2,3
    """
    match = at("tic-tac-void", drawing, players=3)
    assert result(match) == ([], Ending.THREES)
