"""How computers are told apart, shown and played, and how a rating reads."""

import pytest

from game.core.people import EVEN_MATCH, PORTRAITS, STRENGTHS, Computer, Person, faces_of, nameplates, told_apart
from game.core.rating import Rating, expected_score, present_form, rated


@pytest.mark.parametrize(
    ("given", "kept"), [([3], [0]), ([0, 2], [1, 2]), ([2, 2], [1, 2]), ([3, 1], [3, 1]), ([0, 0, 0], [1, 2, 3])]
)
def test_computers_keep_their_letters_only_if_each_has_its_own(given, kept):
    assert [each.number for each in told_apart([Computer(1, number) for number in given])] == kept


def test_a_computer_is_known_by_a_letter():
    assert [Computer(1, number).short_title for number in range(4)] == ["Computer", *(f"Computer {x}" for x in "ABC")]


def test_computers_take_the_first_persons_face_last():
    assert faces_of([Computer(1)] * len(PORTRAITS)) == [*PORTRAITS[1:], PORTRAITS[0]]


def test_a_persons_plate_has_no_level_no_wins_and_follows_the_seats_dress():
    [plate] = nameplates([Person(1)])
    assert (plate.is_person, plate.wins, plate.dressed(lambda face, seat: f"{seat}", 1).face) == (True, 0, "1")


def test_an_even_match_goes_by_tenths_from_level_1_to_5():
    assert (STRENGTHS[:2], STRENGTHS[-2:], len(STRENGTHS)) == ((1.0, 1.1), (4.9, 5.0), 41)
    assert (EVEN_MATCH.level, EVEN_MATCH.strength) == (1, 1)


def test_at_2_point_3_three_moves_in_ten_are_level_3s():
    levels = [Computer(1).evened(2.3).level_for(seed) for seed in range(400)]
    assert set(levels) == {2, 3} and 100 < levels.count(3) < 140


def test_a_rating_has_a_question_mark_while_its_doubt_is_over_200():
    assert [str(each) for each in (Rating(), Rating(1234.4, 201), Rating(1234.4, 200))] == ["1000?", "1234?", "1234"]


def test_400_points_are_odds_of_ten_to_one():
    assert expected_score(1400, 1000) == pytest.approx(10 / 11, rel=1e-9)


def test_a_first_win_over_an_equal_anchor_is_worth_198_points():
    won, _anchor = rated([Rating(), Rating.fixed(1000)], [1, 2])
    assert (won.points, won.doubt) == pytest.approx((1198.23, 262.43), abs=0.02)


def test_the_trend_is_that_of_the_last_eight_games():
    assert present_form([Rating(points) for points in (500, 900, 910, 900, 910, 900, 910, 900, 910, 900)]) == 900
