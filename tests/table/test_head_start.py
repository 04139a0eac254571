"""A head start for the weaker of two people."""

import tomllib

import pytest

from game.core.cup import Cup, Round
from game.core.head_start import WEAKER_SEAT
from game.engines.catalog import GAMES
from game.features.party.cup_table import resume_cup
from game.storage.head_starts import HEAD_STARTS, head_start_for, head_start_in, match_from
from game.storage.presets import is_a_fresh_game
from scripts.assets.find_head_starts import weakers_share
from tests.drivers.couch import await_result, beat, name_people, teach


def one_sided(driver, wins=3):
    driver.app.instant = True
    name_people(driver, "Ann", "Di")
    ann, di = driver.app.store.household.known
    beat(driver, ann, di, wins)
    return ann, di


def figures(game):
    return tomllib.loads(HEAD_STARTS.read_text("utf-8"))[game]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_one_that_brings_a_gap_of_a_level_within_35_to_65(game):
    won, _drawn, lost = figures(game)["with_it"]
    assert 0.35 <= won / (won + lost) <= 0.65
    match = match_from(head_start_for(game))
    assert (match.seat, head_start_in(match), is_a_fresh_game(match)) == (WEAKER_SEAT, head_start_for(game), False)


@pytest.mark.slow
def test_the_stored_figures_are_what_the_script_finds():
    shares = [weakers_share(head_start_for("void"), seed) for seed in range(10_000, 10_200)]
    assert [shares.count(share) for share in (1, 0.5, 0)] == figures("void")["with_it"]


def test_it_is_said_in_full_and_stays_with_the_weaker_through_a_restart_and_a_rematch(start_driver, data_folder):
    driver = start_driver(size=(480, 270), home=data_folder)
    one_sided(driver)
    driver.begin("void")
    assert driver.shows("Di moves first, and is warned of threats. Di has 9 tiles in hand, and Ann has 8.")
    assert driver.shows("Ann leads 3–0.")
    driver.click_on("Play")
    driver.play(driver.play_scene.match.legal[0])

    driver = start_driver(size=(480, 270), home=data_folder)
    driver.click_on("Continue")
    mode = driver.play_scene.mode
    assert driver.shows("Head start: Di") and [mode._warns(person) for person in mode.referee.people] == [True, False]
    driver.resign(0)
    await_result(driver)
    assert mode.rating_changes() == []
    driver.click_on("Rematch")
    assert driver.shows("A head start for Di?")
    driver.click_on("No head start")
    mode = driver.play_scene.mode
    assert (mode.head_start, mode.is_rated, mode.referee.on_turn.name) == (None, True, "Ann")
    assert not driver.shows("Head start")
    driver.begin("avoid")
    assert driver.app.scene is driver.play_scene


@pytest.mark.parametrize(
    ("game", "wins", "options"), [("void", 2, {}), ("void", 3, {"size": "7"}), ("zbg", 3, {"white": "four-kings"})]
)
def test_none_is_offered_for_a_small_lead_their_own_options_or_a_game_with_none(driver, game, wins, options):
    one_sided(driver, wins)
    assert driver.begin(game, **options) is driver.app.scene


def test_in_a_cup_the_points_follow_the_people_and_the_turn_limit_stays(driver):
    cup = Cup(one_sided(driver), [Round("swipe"), Round("void")])
    driver.app.settings.swap_rule = ["swipe"]
    driver.app.party.gather(cup.people)
    teach(driver)
    resume_cup(driver.app, cup)
    for _screen in range(2):
        driver.click_on("Play")
    referee = driver.play_scene.mode.referee
    assert (referee.on_turn.name, referee.match.turn_limit, referee.terms.swap_rule) == ("Di", 40, False)
    driver.resign(1)
    assert cup.totals() == [1, 5]
