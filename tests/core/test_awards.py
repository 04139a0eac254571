"""What each entrant of a cup is said to have done."""

from game.core.awards import Award, Honour, awards_of
from game.core.cup import Cup, Feat, Round
from game.core.people import Person


def cup_with(*results, moves=0):
    """Each is one round of Void. With `moves`, everybody played their own seat, and made so many."""
    rounds = []
    for placings in results:
        feats = tuple(Feat(place, False, moves, 0) for place, placing in enumerate(placings) if placing and moves)
        rounds.append(Round("void", (placings,), feats))
    return Cup([Person(place + 1) for place in range(len(results[0]))], rounds)


def test_an_early_lead_names_its_game_and_a_comeback_its_lowest_place():
    assert awards_of(cup_with((1, 2), (2, 1), (2, 1))) == [Award(Honour.EARLY_LEAD, 1), Award(Honour.COMEBACK, 2)]


def test_neither_a_shared_lead_nor_the_last_games_is_an_early_one():
    assert awards_of(cup_with((1, 1), (2, 1))) == [Award(Honour.TOOK_PART, 4), Award(Honour.TOOK_PART, 8)]


def test_beating_the_one_champion_is_giant_killing():
    assert awards_of(cup_with((2, 1), (2, 1), (1, 2), moves=4))[0] == Award(Honour.GIANT_KILLER, game="void")


def test_a_shared_first_place_is_no_win():
    assert awards_of(cup_with((1, 1), moves=4)) == [Award(Honour.STAYER, 4)] * 2


def test_whoever_came_late_climbs_only_from_a_round_that_they_played():
    cup = cup_with((1, 2, 0), (3, 2, 1), (3, 2, 1))
    cup.arrivals = {2: 1}
    assert awards_of(cup)[2] == Award(Honour.TOOK_PART, 11)


def test_nobody_climbs_from_below_an_entrant_who_had_not_yet_come():
    cup = cup_with((1, 2, 0), (2, 1, 3), (3, 1, 2))
    cup.arrivals = {2: 1}
    assert awards_of(cup)[1] == Award(Honour.COMEBACK, 2)
