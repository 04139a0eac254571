from drawn import after, at, field, legal, on, refusal, result

from game.engines.reasons import Ending, Refusal


def test_each_home_rank_runs_from_its_own_left():
    kinds = ["infantry", "guard", "lord", "paratrooper", "spy"]
    assert [on(at("kairai"), f"{file}1") for file in "abcde"] == [f"1 {kind}" for kind in kinds]
    assert [on(at("kairai"), f"{file}5") for file in "edcba"] == [f"2 {kind}" for kind in kinds]


def test_the_two_rows_may_differ():
    match = at("kairai", row1="lgips", row2="spigl")
    assert (on(match, "a1"), on(match, "a5"), on(match, "e5")) == ("1 lord", "2 lord", "2 spy")


def test_pieces_slide_diagonally_too():
    assert legal(at("kairai"), "c1*") == {"c1c4", "c1a3", "c1e3"}


def test_lord_diagonals_off_binds_only_the_lord():
    match = at("kairai", lord_diagonals="off")
    assert legal(match, "c1*") == {"c1c4"}
    assert "a1d4" in legal(match)


def test_the_guard_follows_its_lord():
    assert on(after(at("kairai"), "c1c4"), "b4") == "1 guard"


def test_the_guard_does_not_follow_a_diagonal_slide():
    assert on(after(at("kairai"), "c1e3"), "b1") == "1 guard"


def test_ruling_a_guard_touching_by_a_corner_follows_even_past_its_lord():
    drawing = """
        2s .  2l 2g 2i
        .  .  .  .  .
        .  2p .  .  .
        1g .  .  .  1i
        .  1l .  1p 1s
    """
    match = at("kairai", drawing)
    assert on(after(match, "b1b2"), "a4") == "1 guard"


def test_a_guard_that_is_apart_stays():
    assert on(after(at("kairai", row1="gilps"), "c1c4"), "a1") == "1 guard"


def test_a_blocked_guard_stays_and_its_lord_goes_on():
    drawing = """
        2s 2p 2l 2g 2i
        .  .  .  .  .
        .  .  .  .  .
        .  1i .  .  .
        .  1g 1l 1p 1s
    """
    match = after(at("kairai", drawing), "c1c4")
    assert (on(match, "c4"), on(match, "b1")) == ("1 lord", "1 guard")


def test_ruling_the_lord_slides_first_so_a_guard_ahead_blocks_it_and_one_behind_follows():
    drawing = """
        2s 2p 2l 2g 2i
        .  .  .  .  .
        .  .  .  .  .
        .  1l 1g .  .
        1i .  .  1p 1s
    """
    match = at("kairai", drawing)
    assert legal(match, "b2?2") == {"b2a2"}
    assert on(after(match, "b2a2"), "b2") == "1 guard"


def test_ruling_a_lords_slide_may_not_leave_its_guard_on_the_centre():
    drawing = """
        2s 2g .  2l 2i
        .  .  2p .  .
        .  .  .  .  .
        .  .  .  .  .
        1i 1l 1g 1p 1s
    """
    match = at("kairai", drawing)
    assert refusal(match, "b1b4") is Refusal.GUARD_ON_CENTRE


def test_the_paratrooper_lands_on_an_empty_square_edge_to_edge_with_the_enemy_lord():
    drawing = """
        2s 2p .  2g 2i
        .  2l .  .  .
        .  .  .  .  .
        .  .  .  .  .
        1i 1g 1l 1p 1s
    """
    match = at("kairai", drawing)
    assert legal(match, "p@*") == {"p@a4", "p@b3", "p@c4"}
    assert (on(after(match, "p@a4"), "a4"), on(after(match, "p@a4"), "d1")) == ("1 paratrooper", "")


def test_ruling_the_paratrooper_cannot_land_on_the_centre():
    assert refusal(after(at("kairai"), "a1a4 c5c2"), "p@c3") is Refusal.CENTRE_IS_LEADERS


def test_the_paratrooper_jumps_twice_or_with_one_charge_once():
    first, second = "p@c4 a5a2", " c4a4 e5e2 p@c4 e2e5 c4e4 a2a5"
    assert field(after(at("kairai"), first), "uses") == "121,221"
    assert refusal(after(at("kairai"), first + second), "p@c4") is Refusal.NO_USES
    assert refusal(after(at("kairai", charges=1), first + " c4a4 e5e2"), "p@c4") is Refusal.NO_USES


CROWD = """
    .  .  2l 2g 2i
    .  .  .  .  .
    2p 2s .  .  .
    .  1i 1g .  1s
    .  .  .  1p 1l
"""


def test_the_infantry_pushes_an_enemy_one_square_and_spends_a_use():
    match = after(at("kairai", CROWD), "i@b3")
    assert [on(match, square) for square in ("b2", "b3", "b4")] == ["", "1 infantry", "2 spy"]
    assert field(match, "uses") == "211,221"


def test_the_infantry_pushes_neither_a_friend_nor_diagonally():
    assert legal(at("kairai", CROWD), "i@*") == {"i@b3"}


def test_the_infantry_cannot_push_with_no_uses_left():
    assert refusal(at("kairai", CROWD + "uses=201,221"), "i@b3") is Refusal.NO_USES


def test_a_push_needs_an_empty_square_on_the_board_behind():
    drawing = """
        .  .  2l .  .
        .  2g .  .  .
        .  2p .  .  1s
        2s 1i 2i .  1p
        .  .  1l 1g .
    """
    match = at("kairai", drawing)
    assert refusal(match, "i@a2") is refusal(match, "i@b3") is Refusal.NO_ROOM_BEHIND


def test_ruling_not_even_a_lord_is_pushed_onto_the_centre():
    drawing = """
        2s 2p .  2g 2i
        .  .  .  .  .
        1i 2l .  .  .
        .  .  .  .  .
        .  1g 1l 1p 1s
    """
    match = at("kairai", drawing)
    assert refusal(match, "i@b3") is Refusal.CENTRE_IS_LEADERS


def test_ruling_a_guard_does_not_follow_a_pushed_lord():
    drawing = """
        2g .  .  2s 2i
        1i 2l .  .  2p
        .  .  .  .  .
        .  .  .  .  .
        .  1g 1l 1p 1s
    """
    match = after(at("kairai", drawing), "i@b4")
    assert (on(match, "c4"), on(match, "a5")) == ("2 lord", "2 guard")


def test_the_spy_slides_the_enemy_spy_by_the_ordinary_rules():
    assert legal(at("kairai"), "s@*") == {"s@a2", "s@d2"}
    assert on(after(at("kairai"), "s@a2"), "a2") == "2 spy"


def test_ruling_the_enemy_spy_cannot_be_left_on_the_centre():
    drawing = """
        2s 2p 2l 2g 2i
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  1p .
        1i 1g 1l .  1s
    """
    match = at("kairai", drawing)
    assert refusal(match, "s@c3") is Refusal.CENTRE_IS_LEADERS


def test_a_spy_is_held_for_one_turn_only():
    assert refusal(after(at("kairai"), "s@a2"), "a2a5") is Refusal.SPY_HELD
    assert "a2a5" in legal(after(at("kairai"), "s@a2 b5b2 d1d4"))


def test_the_spy_acts_once():
    assert refusal(after(at("kairai"), "s@a2 b5b2"), "s@a5") is Refusal.NO_USES


def test_ruling_a_held_spy_may_still_use_its_special():
    assert legal(after(at("kairai"), "s@a2"), "s@*") == {"s@e4", "s@a5"}


def test_a_lord_that_ends_on_the_centre_wins():
    assert result(after(at("kairai"), "p@c4 a5a2 c1c3")) == ([1], Ending.CENTRE)


def test_ruling_a_seat_with_neither_slide_nor_special_loses():
    walled_in = """
        2s 2p 2l 2g 2i
        .  1g 1l 1p 1s
        .  .  .  .  .
        .  .  .  .  .
        1i .  .  .  .
    """
    assert result(after(at("kairai", walled_in + "uses=221,000"), "a1a4")) == ([1], Ending.NO_MOVE)
    assert legal(after(at("kairai", walled_in + "uses=221,100"), "a1a4")) == set()  # c3 is the lord's only free side
    assert legal(after(at("kairai", walled_in + "uses=221,010"), "a1a4")) == {"i@e4"}


def test_ruling_the_third_occurrence_draws():
    assert result(after(at("kairai"), "a1a4 e5e2 a4a1 e2e5 " * 2)) == ([], Ending.REPETITION)


def test_ruling_uses_left_are_part_of_the_position():
    assert at("kairai", CROWD).keys != at("kairai", CROWD + "uses=121,221").keys
