"""ZBG: the opening, the actions of a turn, standoff and capture. The ranges are the shipped roster's."""

from drawn import after, at, field, legal, on, refusal, steps_from

from game.engines.reasons import Refusal


def test_black_is_white_turned_half_a_circle():
    match = at("zbg")
    rows = match.game.write_position(match.state).split()[0]
    assert rows == "2d2o2a2o2c/2w2w2b2w2w/...../...../...../1w1w1b1w1w/1c1o1a1o1d"


def test_a_row_option_places_the_majors_in_order():
    match = at("zbg", white_row="abcd", black_row="dcba")
    assert [on(match, square) for square in ("c2", "a1", "c1", "e1")] == ["1 a", "1 b", "1 c", "1 d"]
    assert [on(match, square) for square in ("c6", "e7", "c7", "a7")] == ["2 d", "2 c", "2 b", "2 a"]


def test_seat_1_is_whichever_army_moves_first():
    match = at("zbg", first="black")
    assert (on(match, "b7"), on(match, "b1")) == ("1 core", "2 core")
    assert "a6-a5" in legal(match)


def test_ruling_a_core_never_acts():
    assert legal(at("zbg"), "b1[-x:]*") == set()


MET = """
    .  2o 2a 2o .
    .  .  .  .  .
    .  .  2w .  .
    .  1w 1w .  .
    .  .  .  .  .
    .  .  .  .  .
    .  1o 1a 1o .
"""


def test_a_step_moves_joins_or_suppresses():
    match = at("zbg", MET)
    assert on(after(match, "c4-d4"), "d4") == "1 wolf"
    assert on(after(match, "c4-b4"), "b4") == "1 wolf on 1 wolf"
    assert on(after(match, "c4-c5"), "c5") == "1 wolf on 2 wolf"


def test_melee_destroys_and_advances_and_the_wolf_goes_to_the_attackers_hand():
    match = after(at("zbg", MET), "c4xc5")
    assert (on(match, "c4"), on(match, "c5"), field(match, "wolves")) == ("", "1 wolf", "1,5")


def test_standoff_forbids_shooting_a_piece_that_has_the_shooter_in_range():
    assert refusal(at("zbg", MET), "c4:c5") is Refusal.STANDOFF


def test_a_shot_destroys_over_anything_and_the_shooter_stays():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  2w .  .
        .  .  1w .  .
        .  .  1b .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    match = after(at("zbg", drawing), "c3:c5")
    assert [on(match, square) for square in ("c3", "c4", "c5")] == ["1 b", "1 wolf", ""]


def test_ruling_a_core_has_no_range_and_once_destroyed_is_gone():
    drawing = """
        .  2o 2a 2o .
        .  1w .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    match = after(at("zbg", drawing), "b6:b7")
    assert (on(match, "b7"), field(match, "wolves")) == ("", "0,7")


STACKS = """
    .  2o    2a    2o    .
    .  .     .     .     .
    .  .     2w^2b .     .
    .  2w^1b 1w    1w^2c .
    .  .     .     .     .
    .  .     .     .     .
    .  1o    1a    1o    .
"""


def test_a_square_holds_two_pieces_at_most():
    assert steps_from(at("zbg", STACKS), "c4") == {"c3"}


def test_only_the_top_piece_acts_or_is_attacked():
    assert legal(at("zbg", STACKS), "b4*") == set()
    assert refusal(at("zbg", STACKS), "c4xd4") is Refusal.NO_ENEMY


def test_melee_on_a_joined_pair_leaves_the_attacker_suppressing():
    assert on(after(at("zbg", STACKS), "c4xc5"), "c5") == "1 wolf on 2 b"


def test_ruling_melee_on_a_suppressor_leaves_the_attacker_joined():
    assert on(after(at("zbg", STACKS), "c4xb4"), "b4") == "1 wolf on 1 b"


def test_suppress_destroy_removes_the_piece_beneath():
    assert on(after(at("zbg", STACKS), "d4xd4"), "d4") == "1 wolf"


def test_leaving_by_move_join_suppress_or_melee_captures():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  2w    .  .
        .  1w 1w^2w .  .
        .  .  .     .  .
        .  .  .     .  .
        .  1o 1a    1o .
    """
    match = at("zbg", drawing)
    for move in ("c4-d4", "c4-b4", "c4-c5", "c4xc5"):
        assert on(after(match, move), "c4") == "1 wolf"


def test_a_suppressor_that_shoots_has_not_left():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  2w    .  .
        .  .  .     .  .
        .  .  1b^2w .  .
        .  .  .     .  .
        .  1o 1a    1o .
    """
    assert on(after(at("zbg", drawing), "c3:c5"), "c3") == "1 b on 2 wolf"


def test_shooting_the_suppressor_frees_the_piece():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  .     .  .
        .  .  2w^1w .  .
        .  .  .     .  .
        .  .  1b    .  .
        .  1o 1a    1o .
    """
    assert on(after(at("zbg", drawing), "c2:c4"), "c4") == "1 wolf"


def test_a_major_is_marked_as_captured():
    assert on(after(at("zbg", STACKS), "d4-e4"), "d4") == "1 c*"


def test_ruling_a_major_won_back_has_its_old_count():
    drawing = """
        .  2o 2a     2o .
        .  .  .      .  .
        .  .  .      .  .
        .  .  .      .  .
        .  .  1w^2b* .  .
        .  .  .      .  .
        .  1o 1a     1o .
        counts=1211,1111
    """
    match = after(at("zbg", drawing), "c3-c2 w@a6")
    assert on(match, "c3") == "1 b"
    assert {"b5", "d5"} <= steps_from(match, "c3")


def test_ruling_a_core_can_be_joined_and_suppressed_but_never_captured():
    drawing = """
        .  2o 2a 2o .
        .  1w .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1w .  .  .
        .  1o 1a 1o .
    """
    match = at("zbg", drawing)
    assert on(after(match, "b2-b1"), "b1") == "1 wolf on 1 core"
    assert on(after(match, "b6-b7"), "b7") == "1 wolf on 2 core"
    assert on(after(match, "b6-b7 w@e6 b7-a7"), "b7") == "2 core"


def test_a_wolf_is_dropped_on_an_empty_home_square():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        2w .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o 1a 1o .
        wolves=1,6
    """
    match = at("zbg", drawing)
    home = {f"w@{file}{rank}" for file in "abcde" for rank in "1234"}
    assert legal(match, "w@*") == home - {"w@b1", "w@c1", "w@d1", "w@a4"}
    assert (on(after(match, "w@e4"), "e4"), field(after(match, "w@e4"), "wolves")) == ("1 wolf", "0,6")
