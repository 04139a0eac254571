"""ZBG: spending cores, and how the game ends."""

from drawn import after, at, field, legal, on, refusal, result

from game.engines.reasons import Ending, Refusal


def test_ruling_a_boost_takes_the_turn_and_a_core():
    match = after(at("zbg"), "b1+c")
    assert (on(match, "b1"), field(match, "counts"), field(match, "turn")) == ("", "1131,1111", "2")


def test_ruling_a_boost_is_for_an_uncaptured_major_on_the_board_with_a_count_under_3():
    # Major a is at 3, b is covered, c is captured and d is destroyed.
    drawing = """
        .     2o 2a 2o .
        .     .  .  .  .
        .     .  .  .  .
        2w^1b .  .  .  2c*
        .     .  .  .  .
        .     .  .  .  .
        .     1o 1a 1o .
        counts=3111,1111
    """
    match = at("zbg", drawing)
    assert legal(match, "b1+?") == {"b1+b"}


def test_ruling_a_covered_core_cannot_be_spent():
    drawing = """
        .  2o    2a 2o .
        .  .     .  .  .
        .  .     .  .  .
        .  .     .  .  .
        .  .     .  .  .
        .  .     .  .  .
        .  1w^1o 1a 1o .
    """
    match = at("zbg", drawing)
    assert refusal(match, "b1+a") is refusal(match, "b1+b@c3") is Refusal.NO_FREE_CORE


def test_ruling_a_major_is_revived_on_an_empty_home_square_or_where_the_core_stood():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    match = at("zbg", drawing)
    home = {f"b1+b@{file}{rank}" for file in "abcde" for rank in "1234"}
    assert legal(match, "b1+b@*") == home - {"b1+b@c1", "b1+b@d1"}
    assert on(after(match, "b1+b@b1"), "b1") == "1 b"


def test_ruling_a_destroyed_major_goes_back_to_its_first_army_and_keeps_its_count():
    drawing = """
        .  2o 2a  2o .
        .  .  .   .  .
        .  .  .   .  .
        .  .  2b* .  .
        .  .  1w  .  .
        .  .  .   .  .
        .  1o 1a  1o .
        counts=1211,1111
    """
    match = at("zbg", drawing)
    assert refusal(match, "b1+b@a3") is Refusal.NOT_DESTROYED
    match = after(match, "c3xc4 w@a6 b1+b@a3")
    assert (on(match, "a3"), field(match, "counts")) == ("1 b", "1211,1111")


def test_ruling_no_core_is_spent_below_two_lives():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  1a 1o .
    """
    assert legal(at("zbg", drawing), "d1+*") == set()


def test_with_two_cores_left_only_the_skill_major_can_be_revived():
    drawing = """
        .  2o 2a 2o .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  1b .  .
        .  1o .  1o .
    """
    match = at("zbg", drawing)
    assert {move[3] for move in legal(match, "b1+*")} == {"a"}
    assert result(after(match, "b1+a@c3")) is None


def test_an_army_loses_with_its_second_life():
    drawing = """
        .  2o 2a 2o .
        .  .  1w .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  1o 1a 1o .
    """
    match = at("zbg", drawing)
    assert result(after(match, "c6xb7")) is None
    assert result(after(match, "c6xb7 w@e5 b7xc7")) == ([1], Ending.LIVES)


def test_a_captured_skill_major_is_a_lost_life_and_ruling_a_covered_one_is_not():
    drawing = """
        .  2o .     .  .
        .  .  .     .  .
        .  .  .     .  .
        .  .  1w^2a .  .
        .  .  .     .  .
        .  .  .     .  .
        .  1o 1a    1o .
    """
    match = at("zbg", drawing)
    assert result(match) is None
    assert result(after(match, "c4-c3")) == ([1], Ending.LIVES)


def test_a_captured_skill_major_is_no_life_for_its_captor():
    drawing = """
        .   2o .  2o .
        .   .  .  .  .
        .   .  .  .  .
        .   .  .  .  .
        1a* .  .  .  .
        .   .  .  2w .
        .   .  1a 1o .
        turn=2
    """
    match = at("zbg", drawing)
    assert result(after(match, "d2xd1")) == ([2], Ending.LIVES)


def test_ruling_black_wins_at_the_third_occurrence_whichever_seat_it_has():
    shuffle = "a2-a3 a6-a5 a3-a2 a5-a6 "
    warned = after(at("zbg"), shuffle)
    assert (result(warned), warned.occurrences) == (None, 2)
    assert result(after(warned, shuffle)) == ([2], Ending.SENNICHITE)
    assert result(after(at("zbg", first="black"), "a6-a5 a2-a3 a5-a6 a3-a2 " * 2)) == ([1], Ending.SENNICHITE)


def test_ruling_an_army_with_no_legal_turn_loses_though_its_covered_cores_are_lives():
    drawing = """
        .  1w^2o .  2o .
        .  .     .  1w .
        .  .     .  .  .
        .  .     .  .  .
        .  .     .  .  .
        .  .     .  .  .
        .  1o    1a 1o .
        wolves=6,0
    """
    match = at("zbg", drawing)
    assert result(after(match, "d6-d7")) == ([1], Ending.NO_MOVE)
