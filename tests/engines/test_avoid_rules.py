from drawn import after, at, field, legal, refusal, result

from game.engines.reasons import Ending, Refusal


def test_a_target_is_closed_to_everyone_for_good():
    match = after(at("avoid"), "s@c2n")
    for moves in ("", "s@a1n", "s@a1n s@e1n s@a5s"):
        assert refusal(after(match, moves), "s@c3n") is Refusal.CLOSED


def test_a_tile_goes_on_any_empty_square_that_is_open():
    squares = {move[2:4] for move in legal(after(at("avoid"), "k@c3n s@a1n"))}
    assert len(squares) == 20
    assert not squares & {"c3", "b5", "d5", "a1", "a2"}


def test_a_target_must_be_on_the_board_and_empty():
    drawing = """
        .   .  .  .  .
        .   .  .  .  .
        .   .  .  .  .
        2sn .  .  .  .
        .   .  .  .  .
    """
    match = at("avoid", drawing)
    assert refusal(match, "s@a1s") is refusal(match, "s@a1n") is Refusal.TARGET_NOT_EMPTY


def test_a_target_may_already_be_closed_and_lie_beyond_a_tile():
    drawing = """
        .   .  .  .  .
        .   .  .  .  .
        .   .  .  .  .
        2sn .  .  .  .
        .   .  .  .  .
    """
    assert "d@a1n" in legal(at("avoid", drawing))


def test_ruling_a_knight_needs_both_targets():
    drawing = """
        .  .  .  .   .
        .  .  .  2sn .
        .  .  .  .   .
        .  .  .  .   .
        .  .  .  .   .
    """
    match = at("avoid", drawing)
    assert legal(match, "k@a3*") == {"k@a3e"}
    assert legal(match, "k@c2*") == {"k@c2e", "k@c2w"}


def test_the_last_seat_that_can_place_wins():
    drawing = """
        .  1de .   .    2sw
        .  2sw .   2dsw .
        .  2kn .   .    .
        .  .   1ke 1kn  1kw
        .  1kn .   2dn  .
    """
    match = at("avoid", drawing)
    assert result(after(match, "s@a1n")) == ([1], Ending.LAST_PLACING)
    assert result(after(match, "d@a1n")) is None


def test_ruling_a_seat_goes_out_as_in_void_and_the_rest_play_on():
    drawing = """
        .   .   .  .  .   .
        .   .   .  .  .   .
        .   .   .  .  .   .
        .   .   .  .  .   .
        .   .   .  .  .   .
        2sn 2dn .  .  2kn .
    """
    match = at("avoid", drawing, players=3, stock=1)
    match = after(match, "s@a6s")
    assert (result(match), field(match, "out"), field(match, "turn")) == (None, "2", "3")
