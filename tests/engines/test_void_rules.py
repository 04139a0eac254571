"""Void, and the tiles that all four of its games share."""

import pytest
from drawn import after, at, field, legal, on, refusal, result

from game.engines.reasons import Ending, Refusal


@pytest.mark.parametrize(("players", "side"), [(2, 5), (3, 6), (4, 7)])
def test_the_board_grows_with_the_players(players, side):
    game = at("void", players=players).game
    assert (game.seats, game.grid.files, game.grid.ranks) == (players, side, side)


def test_arrows_face_eight_ways_and_knights_four():
    assert [len(legal(at("void"), f"{kind}@c3*")) for kind in "sdk"] == [8, 8, 4]


@pytest.mark.parametrize(
    ("move", "targets"), [("s@c3ne", "d4"), ("d@c3w", "a3"), ("d@c3se", "e1"), ("k@c3n", "b5,d5"), ("k@c3e", "e2,e4")]
)
def test_a_tile_reserves_its_targets(move, targets):
    assert field(after(at("void"), move), "reserved1") == targets


def test_what_lies_between_never_matters():
    assert field(after(at("void"), "s@c3e d@c2n"), "reserved2") == "c4"


def test_a_first_tile_goes_on_any_square_that_is_free():
    squares = {move[2:4] for move in legal(after(at("void"), "s@c3n"))}
    assert len(squares) == 23
    assert not squares & {"c3", "c4"}


def test_a_later_tile_goes_on_a_square_that_its_seat_has_reserved():
    assert {move[2:4] for move in legal(after(at("void"), "k@c3n s@a1n"))} == {"b5", "d5"}


def test_a_new_reservation_replaces_the_old_one():
    assert field(after(at("void"), "k@c3n s@a1n s@b5s"), "reserved1") == "b4"


def test_a_tile_may_point_neither_off_the_board_nor_at_a_tile():
    match = after(at("void"), "s@a2s s@e5s")
    assert refusal(match, "s@a1s") is refusal(match, "s@a1n") is Refusal.NO_FREE_TARGET


RIVAL_ON_C3 = """
    .  .   .  .   .
    .  .   .  .   .
    .  .   .  2sw .
    .  .   .  .   .
    .  1sn .  .   .
    reserved1=b2 reserved2=c3
"""


def test_ruling_the_first_reservation_on_a_square_holds():
    assert refusal(at("void", RIVAL_ON_C3), "s@b2ne") is Refusal.NO_FREE_TARGET


def test_ruling_a_knight_reserves_only_the_targets_that_are_free():
    assert field(after(at("void", RIVAL_ON_C3), "k@b2e"), "reserved1") == "d1"


def test_ruling_a_knights_other_target_may_be_off_the_board():
    assert field(after(at("void"), "k@a1n"), "reserved1") == "b3"


def test_a_seat_holds_only_its_stock_of_each_kind():
    assert refusal(after(at("void", stock=1), "s@a1n s@e1n"), "s@a2n") is Refusal.NONE_IN_HAND


def test_ruling_a_seat_with_no_room_is_out_and_the_last_seat_wins_at_once():
    drawing = """
        .   2ds .   .  .
        1ss .   .   .  .
        .   2ss 1kw .  .
        .   2ss 1ss .  .
        .   2sw 1dn .  .
        reserved1=a3 reserved2=a1
    """
    match = at("void", drawing)
    assert result(after(match, "s@a3s")) == ([1], Ending.LAST_PLACING)
    assert result(after(match, "s@a3ne")) is None


def test_ruling_a_seat_with_no_tiles_is_out():
    match = after(at("void", stock=1), "k@a1n k@e1n s@b3s s@d3s d@b2n d@d2n")
    assert result(match) == ([2], Ending.LAST_PLACING)


def test_ruling_a_seat_that_goes_out_keeps_its_tiles_and_frees_its_square_for_the_next():
    drawing = """
        .   .   .   .  .  .
        .   2ds .   .  .  .
        1ss .   .   .  .  3sw
        .   2ss 1kw .  .  .
        .   2ss 1ss .  .  .
        .   2sw 1dn .  .  .
        reserved1=a3 reserved2=a1 reserved3=e4
    """
    match = after(at("void", drawing, players=3), "s@a3s")
    assert (field(match, "out"), field(match, "turn"), field(match, "reserved2")) == ("2", "3", "")
    assert on(match, "b1") == "2 single"
    assert field(after(match, "s@e4n s@a2s"), "turn") == "3"


def test_ruling_a_reservation_is_released_before_the_next_seat_is_looked_at():
    # Seat 2 has no tiles left. Seat 3 has only a single arrow, which can point only at seat 2's square.
    drawing = """
        .   .   .   .  .   .
        .   .   .   .  3kn .
        .   .   .   .  .   .
        2ss .   .   .  .   .
        .   2dn .   .  .   .
        .   2kn 3dw .  .   1sn
        reserved1=f2 reserved2=a2 reserved3=a1
    """
    assert legal(after(at("void", drawing, players=3, stock=1), "d@f2n")) == {"s@a1n"}


def test_a_four_means_nothing_in_void():
    assert result(after(at("void"), "s@a1e s@a5e s@b1e s@b5e s@c1e s@c5e s@d1e")) is None


def test_each_kind_may_have_a_stock_of_its_own():
    match = at("void", stock="2,1,0", players=3)
    assert [match.game.hand(match.state, seat) for seat in range(3)] == [[2, 1, 0]] * 3
    assert refusal(match, "k@a1n") is Refusal.NONE_IN_HAND
    match = after(at("void", stock="2,1,0"), "d@a1n s@e1n")
    assert {move[0] for move in legal(match)} == {"s"}
