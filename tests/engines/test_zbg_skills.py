from drawn import after, at, field, legal, on, refusal, result, steps_from

from game.engines.reasons import Ending, Refusal


def as_empire(drawing):
    return at("zbg", drawing, white="empire", black="kingdom")


def as_four_kings(drawing):
    return at("zbg", drawing, white="four-kings", black="kingdom")


def test_ruling_each_order_of_a_double_shot_is_its_own_move():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  2w .  2w .
        .  .  1a .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o .  1o .
    """
    match = at("zbg", drawing)
    assert legal(match, "c4:??:??") == {"c4:b5:d5", "c4:d5:b5"}
    assert field(after(match, "c4:b5:d5"), "counts") == "3111,1111"


def test_ruling_the_first_shots_level_counts_for_the_second():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  2w .
        .  2w .  .  .
        .  .  1a .  .
        .  .  .  .  .
        .  1o .  1o .
    """
    assert legal(at("zbg", drawing), "c3:??:??") == {"c3:b4:d5"}


def test_ruling_the_same_square_may_be_shot_twice():
    drawing = """
        .  2o    2a 2o .
        .  .     .  .  .
        .  2w^2w .  .  .
        .  .     1a .  .
        .  .     .  .  .
        .  .     .  .  .
        .  1o    .  1o .
    """
    assert on(after(at("zbg", drawing), "c4:b5:b5"), "b5") == ""


def test_ruling_there_is_no_second_shot_after_a_winning_one():
    drawing = """
        .  2o .  2o .
        .  .  1a .  .
        .  .  .  2w .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o .  1o .
        counts=2111,1111
    """
    match = at("zbg", drawing)
    assert result(after(match, "c6:b7")) == ([1], Ending.LIVES)
    assert legal(match, "c6:b7:*") == set()


def test_only_major_a_has_the_skill():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  2w^2b .  .
        .  .  .     .  .
        .  .  1b    .  .
        .  .  .     .  .
        .  1o 1a    1o .
    """
    assert refusal(at("zbg", drawing), "c3:c5:c5") is Refusal.NO_SKILL


def test_ruling_a_captured_major_has_no_skill():
    drawing = """
        .  2o .   2o .
        .  .  .   .  .
        .  .  .   .  .
        .  2w .   2w .
        .  .  1a* .  .
        .  .  .   .  .
        .  1o 1a  1o .
    """
    match = at("zbg", drawing)
    assert legal(match, "c3:*") == {"c3:b4", "c3:d4"}
    assert steps_from(match, "c3") == {"b4", "c4", "d4", "c2"}


def test_ruling_a_double_move_is_one_move_however_many_routes_and_never_ends_where_it_began():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  1a .  .
        .  .  .  .  .
        .  1o .  1o .
    """
    match = as_empire(drawing)
    assert steps_from(match, "c3") == {"b4", "c4", "d4", "c2", "a5", "b5", "c5", "d5", "e5", "b3", "d3", "c1"}
    assert len(match.legal) == len(set(match.legal))


def test_ruling_both_halves_of_a_double_move_go_to_empty_squares():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  2w
        .  1w .  .  .
        .  .  1a .  .
        .  .  .  .  .
        .  1o .  1o .
    """
    steps = steps_from(as_empire(drawing), "c3")
    assert "b4" in steps
    assert not steps & {"a5", "e5"}


def test_ruling_the_first_half_may_capture_and_the_second_follows_even_if_that_wins():
    drawing = """
        .  2o .     .  .
        .  .  .     .  .
        .  .  .     .  .
        .  .  .     .  .
        .  .  1a^2a .  .
        .  .  .     .  .
        .  1o .     1o .
    """
    match = after(as_empire(drawing), "c3-a5")
    assert (on(match, "c3"), on(match, "a5"), result(match)) == ("1 a*", "1 a", ([1], Ending.LIVES))


def test_the_range_is_read_again_before_the_second_half():
    # Leaving c5 ends the front-line join, so the second step has level 1's range.
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  1a^1w .  .
        .  .  .     .  .
        .  .  .     .  .
        .  .  .     .  .
        .  1o .     1o .
    """
    steps = steps_from(as_empire(drawing), "c5")
    assert {"a5", "a4"} <= steps
    assert "a3" not in steps
    assert "b3" in steps


def test_a_head_is_put_on_swapped_or_taken_off():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  1a .  .
        .  .  .  .  .
        .  1o .  1o .
    """
    match = as_four_kings(drawing)
    assert legal(match, "c3=*") == {"c3=saucer", "c3=gatling"}
    assert legal(after(match, "c3=saucer w@a6"), "c3=*") == {"c3=gatling", "c3=none"}


def test_heads_are_changed_only_alone():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  .     .  .
        .  .  .     .  .
        .  .  1a^1w .  .
        .  .  .     .  .
        .  1o .     1o .
    """
    assert refusal(as_four_kings(drawing), "c3=saucer") is Refusal.NOT_ALONE


def test_a_head_has_its_own_range_at_any_level():
    drawing = """
        .  2o 2a         2o .
        .  .  .          .  .
        .  .  .          .  .
        .  .  .          .  .
        .  .  1a+gatling .  .
        .  .  .          .  .
        .  1o .          1o .
        counts=3111,1111
    """
    match = as_four_kings(drawing)
    assert steps_from(match, "c3") == {"b5", "c5", "d5", "a3", "e3", "c2"}


def test_a_head_is_not_a_zoid_for_a_front_line_join():
    drawing = """
        .  2o 2a        2o .
        .  .  .         .  .
        .  .  1a+saucer .  .
        .  .  .         .  .
        .  .  .         .  .
        .  .  .         .  1w
        .  1o .         1o .
    """
    assert "d3" not in steps_from(as_four_kings(drawing), "e2")


def test_a_major_with_a_head_fills_its_square():
    drawing = """
        .  2o 2a        2o .
        .  .  .         .  .
        .  .  .         .  .
        .  .  2w^2w     .  .
        .  1w 1a+saucer 2w .
        .  .  .         .  .
        .  1o .         1o .
    """
    for move in ("c3-b3", "c3-d3", "b3-c3", "c3xc4"):
        assert refusal(as_four_kings(drawing), move) is Refusal.HEAD_FILLS_SQUARE
    assert refusal(as_four_kings(drawing + "turn=2"), "d3-c3") is Refusal.HEAD_FILLS_SQUARE
    assert "c3xd3" in legal(as_four_kings(drawing))


ATTACKED = """
    .  2o 2a        2o .
    .  .  .         .  .
    .  .  2b        .  .
    .  .  .         .  .
    .  .  1a+saucer .  2w
    .  .  .         .  .
    .  1o .         1o .
    turn=2
"""


def test_ruling_an_attack_destroys_the_head_and_counts_for_the_attacker():
    match = after(as_four_kings(ATTACKED), "c5:c3")
    assert (on(match, "c3"), field(match, "lost1"), field(match, "counts")) == ("1 a", "saucer", "1111,1211")


def test_ruling_melee_on_a_head_leaves_the_attacker_suppressing_the_major():
    assert on(after(as_four_kings(ATTACKED), "c5xc3"), "c3") == "2 b on 1 a"


def test_a_destroyed_head_returns_only_when_the_major_is_destroyed_and_revived():
    match = after(as_four_kings(ATTACKED), "c5:c3")
    assert legal(match, "c3=*") == {"c3=gatling"}
    match = after(match, "c3-c2 c5-c4 c2-c3 c4xc3 b1+a@a1 w@a6")
    assert legal(match, "a1=*") == {"a1=saucer", "a1=gatling"}
