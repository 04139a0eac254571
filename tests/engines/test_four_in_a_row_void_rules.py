from drawn import after, at, field, legal, on, refusal, result

from game.engines.reasons import Ending, Refusal

GAME = "four-in-a-row-void"


def test_ruling_a_placed_tile_may_point_at_anything_or_off_the_board():
    drawing = """
        .   .  .  .  .
        .   .  .  .  .
        .   .  .  .  .
        2sn .  .  .  .
        .   .  .  .  .
    """
    assert len(legal(at(GAME, drawing), "?@a1*")) == 20


def test_a_target_is_neither_reserved_nor_closed():
    assert on(after(at(GAME), "s@c3n s@c4n"), "c4") == "2 single"


TILES = """
    .   .  .   .  .
    .   .  .   .  .
    .   .  .   .  .
    .   .  2sn .  .
    1sn .  1dn .  1kn
"""


def test_a_tile_moves_to_a_target_over_anything_and_takes_any_facing_of_its_kind():
    match = at(GAME, TILES)
    assert legal(match, "c1*") == {f"c1c3{way}" for way in ("n", "ne", "e", "se", "s", "sw", "w", "nw")}
    assert legal(match, "e1*") == {f"e1d3{way}" for way in "nesw"}


def test_a_moved_tile_leaves_its_square_and_points_the_new_way():
    match = after(at(GAME, TILES), "a1a2e s@e5n")
    assert on(match, "a1") == ""
    assert {move[2:4] for move in legal(match, "a2*")} == {"b2"}


def test_a_tile_moves_only_to_an_empty_target():
    assert refusal(after(at(GAME), "s@c3n s@c4n"), "c3c4n") is Refusal.OCCUPIED


def test_ruling_a_seat_moves_only_its_own_tiles():
    assert refusal(at(GAME, TILES), "c2c3n") is Refusal.NOT_YOURS


def test_a_four_wins_whether_placed_or_moved_into():
    drawing = """
        2sn 2sn 2sn .   .
        .   .   .   .   .
        1sn 1sn 1sn .   .
        .   .   .   1sn .
        .   .   .   .   .
    """
    match = at(GAME, drawing)
    assert result(after(match, "k@d3n")) == result(after(match, "d2d3n")) == ([1], Ending.FOUR)


STUCK = """
    2sn 2sn 2dn .   2dn
    2kn 1dw .   .   2ke
    1sw 1dw .   .   .
    .   .   .   1ks 1ks
    .   .   1sn .   .
"""


def test_ruling_a_seat_with_no_turn_is_skipped():
    match = after(at(GAME, STUCK, stock=2), "c1c2n")
    assert (result(match), field(match, "turn")) == (None, "1")


def test_ruling_a_skipped_seat_plays_again_when_it_can():
    drawing = """
        2ss .  2dn .  2kn
        1ss .  .   .  .
        .   .  .   .  .
        .   .  .   .  .
        .   .  1dn .  1ks
    """
    match = at(GAME, drawing, stock=1)
    assert field(after(match, "c1c3n"), "turn") == "1"
    assert field(after(match, "c1c3n a4a3s"), "turn") == "2"


def test_when_no_seat_has_a_turn_threes_are_counted():
    assert result(after(at(GAME, STUCK, stock=2), "c1c2n c2c3w")) == ([1], Ending.THREES)


def test_ruling_a_stalled_game_counts_threes():
    shuffle = "a1a2s e1e2s a2a1n e2e1n " * 2
    drawing = """
        2sn 2sn 2sn .  .
        .   .   .   .  .
        .   .   .   .  .
        .   .   .   .  .
        1sn .   .   .  2sn
    """
    match = at(GAME, drawing)
    assert result(after(match, shuffle)) == ([2], Ending.STALLED_THREES)
    assert result(after(at(GAME), "s@a1n s@e1n " + shuffle)) == ([], Ending.STALLED_THREES)
