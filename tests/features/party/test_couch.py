"""A party in play: the queue, the result, and dropping in and out."""

import pygame

from game.features.party.games import PartyGames
from tests.drivers import couch
from tests.drivers.couch import RIGHT, START, A, X, await_result, gather, name_people

Y = pygame.CONTROLLER_BUTTON_Y


def party_at(driver, game, count):
    driver.app.instant = True
    name_people(driver, "Ann", "Ben", "Cy", "Di")
    pads = gather(driver, count)
    if count == 1:
        pads[0].press(START)
    driver.choose_with(pads[0], game)
    return pads


def seated(driver):
    return [plate.name for plate in driver.play_scene.tabletop.plates]


def lose(driver, name):
    driver.resign(seated(driver).index(name))
    await_result(driver)


def test_the_winner_stays_on_and_the_loser_goes_to_the_back(driver):
    ann, *_ = party_at(driver, "Swipe", 4)
    assert driver.shows("Next up: Cy, Di")
    ann.press(START)
    assert driver.shows("Next up: Cy")
    for loser, pair in (("Ben", ["Cy", "Ann"]), ("Ann", ["Di", "Cy"]), ("Di", ["Ben", "Cy"])):
        lose(driver, loser)
        ann.press(A)
        assert seated(driver) == pair
    driver.play_scene.host.close()
    assert driver.shows("Next up: Ann, Di")


def test_the_pair_is_picked_and_the_result_has_rematch_and_next_game_in_one_press(driver):
    ann, _ben, cy, _di = party_at(driver, "Swipe", 4)
    driver.app.settings.swap_rule = ["swipe"]
    driver.focus_with(ann, "Ben")
    ann.dpad(RIGHT)
    ann.press(START)
    assert seated(driver) == ["Ann", "Cy"]
    lose(driver, "Cy")
    ann.press(X)
    driver.pad_move(cy, "a1a4")
    assert seated(driver) == ["Cy", "Ann"]
    lose(driver, "Cy")
    ann.press(Y)
    assert isinstance(driver.app.scene, PartyGames)
    assert len(driver.app.party.present) == 4


def test_two_presses_step_out_and_one_comes_back(driver):
    ann, ben = party_at(driver, "Swipe", 2)
    ann.press(START)
    ben.press(START, X)
    assert seated(driver) == ["Ann", "Computer for Ben"]
    driver.pad_move(ann, "a1a4")
    driver.until(lambda: driver.play_scene.match.turns == 2)
    ben.press(Y)
    assert seated(driver) == ["Ann", "Ben"]


def test_a_new_pad_takes_over_the_computer_of_its_choice_in_that_seats_colour(driver):
    scene = driver.begin("void", "human,cpu1,cpu1", players="3")
    driver.plug_in().press(A)
    hues, newcomer = scene.view.hues, driver.plug_in()
    newcomer.press(A)
    driver.choose_with(newcomer, "Computer B")
    assert seated(driver) == ["Player 1", "Computer", "Player 2"]
    assert scene.view.hues == hues
    assert driver.app.party.holder_of(driver.app.devices.pads[1]).title == "Player 2"


def test_the_computer_minds_the_seat_of_a_lost_pad_until_any_free_one_asks(driver):
    ann, ben, cy = party_at(driver, "Swipe", 3)
    ann.press(START)
    ben.unplug()
    driver.choose_with(cy, "Let the computer mind the seat")
    cy.press(A)
    assert seated(driver) == ["Ann", "Computer for Ben"]
    driver.plug_in().press(A)
    assert seated(driver) == ["Ann", "Ben"]
    assert driver.app.scene is driver.play_scene


def test_those_who_share_a_mouse_say_who_is_going_and_coming(driver):
    driver.begin("swipe")
    for answer, seats in (("Player 2 steps out", "Computer for Player 2"), ("Player 2 is back", "Player 2")):
        for label in ("Menu", "Step out or in", answer):
            driver.click_on(label)
        assert seated(driver) == ["Player 1", seats]


def test_whoever_stepped_out_stays_out_when_their_pad_falls_asleep(driver):
    first, second = couch.gather(driver, 2)
    driver.wait(3)
    driver.choose_with(first, "Swipe")
    first.press(couch.START)
    second.press(couch.START)
    driver.choose_with(second, "Step out")
    second.unplug()
    first.press(couch.START)
    driver.choose_with(first, "Save and leave")
    first.press(couch.START)
    assert [person.title for person in driver.app.party.away] == ["Player 2"]
