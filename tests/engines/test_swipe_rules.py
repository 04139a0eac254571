from drawn import after, at, legal, on, refusal, result

from game.engines.reasons import Ending, Refusal

SHUFFLE = "a1a4 e5e2 a4a1 e2e5 "


def test_the_pieces_fill_the_home_ranks_with_the_leaders_on_the_c_file():
    match = at("swipe")
    assert match.game.write_position(match.state) == "2s2s2l2s2s/...../...../...../1s1s1l1s1s turn=1"


def test_a_piece_slides_to_the_edge_or_up_to_any_piece():
    drawing = """
        2s .  2l 2s 2s
        .  2s .  .  .
        .  .  .  .  .
        .  1s .  1s .
        1s .  1l .  1s
    """
    match = at("swipe", drawing)
    assert legal(match, "b2*") == {"b2b3", "b2c2", "b2b1", "b2a2"}
    assert legal(match, "d2*") == {"d2d4", "d2e2", "d2d1", "d2c2"}


def test_a_slide_never_stops_early():
    assert refusal(at("swipe"), "a1a3") is Refusal.STOPS_EARLY


def test_a_slide_never_jumps():
    assert refusal(at("swipe"), "b1e1") is Refusal.BLOCKED


def test_a_slide_travels_at_least_one_square():
    assert refusal(at("swipe"), "a1a1") is Refusal.NOT_STRAIGHT


def test_diagonals_need_their_option():
    assert refusal(at("swipe"), "a1d4") is Refusal.NO_DIAGONALS
    assert legal(at("swipe", diagonals="on"), "a1*") == {"a1a4", "a1d4"}


def test_any_piece_may_pass_over_the_centre():
    drawing = """
        2s 2s 2l 2s 2s
        .  .  .  .  .
        1s .  .  .  .
        .  .  .  .  .
        .  1s 1l 1s 1s
    """
    match = at("swipe", drawing)
    assert result(after(match, "a3e3")) is None
    assert result(after(match, "c1c4")) is None


WALLED = """
    2s .  2l .  2s
    .  .  2s .  .
    1s .  .  2s .
    .  .  .  .  .
    .  1s 1l 1s 1s
"""


def test_a_soldier_may_not_end_on_the_centre():
    assert refusal(at("swipe", WALLED), "a3c3") is Refusal.CENTRE_IS_LEADERS


def test_a_leader_that_ends_on_the_centre_wins():
    match = after(at("swipe", WALLED), "c1c3")
    assert result(match) == ([1], Ending.CENTRE)
    assert legal(match) == set()


def test_ruling_a_seat_with_no_move_loses():
    drawing = """
        2l 2s 1s .  .
        2s 2s 1s .  .
        2s 1s .  .  .
        .  .  .  .  1s
        .  .  .  .  1l
    """
    match = at("swipe", drawing)
    assert result(after(match, "e2a2")) == ([1], Ending.NO_MOVE)


def test_ruling_the_third_occurrence_draws_and_the_opening_counts():
    assert result(after(at("swipe"), SHUFFLE)) is None
    assert result(after(at("swipe"), SHUFFLE * 2)) == ([], Ending.REPETITION)


def test_ruling_soldiers_are_interchangeable_in_a_repetition():
    drawing = """
        2s 2s 2l 2s 2s
        .  .  .  .  .
        .  .  .  .  1s
        1s .  .  .  1s
        1s .  .  .  1l
    """
    match = at("swipe", drawing)
    swapped = after(match, "a1d1 c5c1 a2a1 c1c5 d1d4 c5c1 d4a4 c1c5 a4a2 c5c1 e3e4 c1c5 e4a4 c5c1 a4e4 c1c5 e4e3")
    same_pieces = match.game.read_position(match.game.write_position(swapped.state))
    assert match.game.layout(swapped.state) == match.game.layout(match.state)
    assert swapped.keys[-1] == match.game.key(same_pieces)


def test_the_layout_is_turned_half_a_circle_for_seat_2():
    match = at("swipe", layout="a1,b1,c1,a2,b2")
    assert (on(match, "a1"), on(match, "e5"), on(match, "d4")) == ("1 leader", "2 leader", "2 soldier")


def test_ruling_a_mirror_also_counts_as_symmetric():
    match = at("swipe", layout="a1,b1,c1,a2,b2", symmetry="mirror")
    assert (on(match, "a5"), on(match, "b4")) == ("2 leader", "2 soldier")
