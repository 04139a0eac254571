"""ZBG: ranges, levels and the front line."""

from drawn import after, at, field, steps_from


def squares(text):
    return set(text.split())


def test_a_wolf_steps_along_a_rank_or_file():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        .  .  1w .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    assert steps_from(at("zbg", drawing), "c4") == squares("c5 c3 b4 d4")


def test_a_wolf_on_a_friend_also_takes_two_steps_but_not_on_an_enemy():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  .     .  .
        .  .  1w^1w .  .
        .  .  .     .  .
        .  .  .     .  .
        .  1o 1a    1o .
    """
    assert steps_from(at("zbg", drawing), "c4") == squares("c5 c3 b4 d4 c6 c2 a4 e4")
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  .     .  .
        .  .  1w^2w .  .
        .  .  .     .  .
        .  .  .     .  .
        .  1o 1a    1o .
    """
    assert steps_from(at("zbg", drawing), "c4") == squares("c5 c3 b4 d4")


def test_a_wolf_in_its_front_line_also_steps_diagonally():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  1w .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    assert steps_from(at("zbg", drawing), "c5") == squares("c6 c4 b5 d5 b6 d6 b4 d4")


RALLIED = """
    .  2o 2a    2o .
    .  .  .     .  .
    .  .  1w^1w .  .
    .  .  .     .  .
    .  .  .     .  .
    1b .  .     .  1w
    .  1o 1a    1o .
"""


def test_a_wolf_joined_in_the_front_line_has_twelve_squares():
    assert len(steps_from(at("zbg", RALLIED), "c5")) == 12


def test_a_front_line_join_gives_every_wolf_diagonals_and_every_major_level_3():
    match = at("zbg", RALLIED)
    assert "d3" in steps_from(match, "e2")
    assert "c4" in steps_from(match, "a2")


def test_when_the_join_ends_each_level_is_its_count_again():
    match = after(at("zbg", RALLIED), "c5-d5 w@a6")
    assert "d3" not in steps_from(match, "e2")
    assert steps_from(match, "a2") == squares("a3 a4 b2 a1")


def test_neither_a_join_at_home_nor_suppressing_in_the_front_line_rallies():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  1w^2w .  .
        .  .  1w^1w .  .
        .  .  .     .  .
        .  .  .     .  1w
        .  1o 1a    1o .
    """
    assert "d3" not in steps_from(at("zbg", drawing), "e2")


def test_a_majors_range_grows_with_its_count():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  1b .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    first, second, third = (steps_from(at("zbg", f"{drawing} counts=1{count}11,1111"), "c3") for count in "123")
    assert first == squares("c5 c4 b3 d3 c2")
    assert (second - first, third - second) == (squares("b5 d5"), squares("a5 e5 b4 d4"))


def test_a_range_is_seen_from_the_army_that_controls_it():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  2b .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o 1a 1o .
        turn=2
    """
    assert steps_from(at("zbg", drawing), "c5") == squares("b3 c3 d3 b5 d5")


def test_every_way_of_destroying_raises_the_count_up_to_3():
    drawing = """
        .  2o 2a    2o .
        .  .  .     .  .
        .  .  2w    .  .
        .  .  .     .  .
        .  .  1b^2w .  .
        .  .  .     .  .
        .  1o 1a    1o .
    """
    for move in ("c3:c5", "c3xc5", "c3xc3"):
        assert field(after(at("zbg", drawing), move), "counts") == "1211,1111"
        assert field(after(at("zbg", drawing + "counts=1311,1111"), move), "counts") == "1311,1111"


def test_the_count_still_rises_during_a_front_line_join():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  2w .  1w^1w
        .  .  .  .  .
        .  .  1b .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    assert field(after(at("zbg", drawing), "c3:c5"), "counts") == "1211,1111"


def test_ruling_a_captured_major_is_level_1_whatever_its_count_or_the_front_line():
    drawing = """
        .     2o 2a  2o .
        1w^1w .  .   .  .
        .     .  .   .  .
        .     .  .   .  .
        .     .  1b* .  .
        .     .  .   .  .
        .     1o 1a  1o .
        counts=1311,1311
    """
    match = at("zbg", drawing)
    assert steps_from(match, "c3") == squares("b5 c5 d5 b3 d3")


def test_a_captured_majors_count_stands_still():
    drawing = """
        .  2o 2a  2o .
        .  .  .   .  .
        .  .  2w  .  .
        .  .  .   .  .
        .  .  1b* .  .
        .  .  .   .  .
        .  1o 1a  1o .
    """
    assert field(after(at("zbg", drawing), "c3:c5"), "counts") == "1111,1111"
