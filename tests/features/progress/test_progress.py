import pygame
import pytest

from game.features.ladder.host import BoutHost
from game.features.ladder.scene import LadderScene
from game.features.puzzles.host import TaskHost
from game.storage.seats import Seat
from game.storage.store import Store
from game.table.result_card import ResultCard
from tests.drivers.history import ANN, BEN, decided, offer_no_lessons, played_here, put_on_rung, shelved


@pytest.fixture
def house(start_driver, data_folder):
    """Ann has won twice against Ben, lost once, and beaten level 3."""
    games = [((ANN, BEN), 1), ((BEN, ANN), 0), ((ANN, BEN), 0), ((ANN, Seat(3)), 1)]
    driver = start_driver(size=(480, 270), home=data_folder)
    played_here(driver.app.store, *(decided(number, *game) for number, game in enumerate(games)))
    offer_no_lessons(driver.app.store, ["swipe"])
    driver.click_on("Progress")
    return driver


def test_the_page_shows_the_scores_and_leads_to_those_games(house):
    rating = house.app.store.results.rating(house.app.store.household.playing, "swipe")
    assert {"Ann", "Won 3 of 4", "2–1  Ben", f"Rating about {round(rating.points, -1):.0f}"} <= set(house.texts())
    pad = house.plug_in()
    house.choose_with(pad, "Change player")
    house.choose_with(pad, "Ben")
    assert {"Won 1 of 3", "1–2  Ann"} <= set(house.texts())
    house.choose_with(pad, "Swipe")
    house.choose_with(pad, "See the games")
    house.step()
    assert house.texts().count("Open") == 3 and house.shows("Swipe · Ben")


def test_an_even_match_is_played_from_the_page_and_remembered(house):
    house.click_on("Swipe")
    house.click_on("Play an even match")
    assert house.shows("Even match")
    house.click_on("Start")
    scene = house.play_scene
    assert house.shows(f"Level {scene.mode.referee.seating[1].even}") and scene.mode.referee.seating[1].even > 1
    for _turn in range(2):
        house.play(scene.match.legal[0])
    house.resign(0)
    house.until(lambda: isinstance(house.app.scene, ResultCard))
    assert house.shows("Rating") and house.shows("(−")
    house.app.pop_to(house.app.scenes[0])
    house.click_on("Play")
    house.click_on("Swipe")
    assert house.shows("Even match")


def test_renaming_adding_and_deleting(house, data_folder):
    house.click_on("Name and portrait")
    house.post(pygame.TEXTINPUT, text="ie")
    house.click_on("Done")
    assert {"Annie", "Won 3 of 4"} <= set(house.texts())
    house.click_on("Delete")
    house.key(pygame.KSCAN_RETURN)
    assert house.shows("Annie")
    house.click_on("Delete")
    house.click_on("Delete")
    assert house.shows("Won 1 of 3") and not house.shows("Annie")
    house.click_on("Change player")
    house.click_on("Add a person")
    house.post(pygame.TEXTINPUT, text="Cy")
    house.click_on("Done")
    assert {"Cy", "Not played yet"} <= set(house.texts())
    store = Store(data_folder)
    assert ([each.name for each in store.household.known], len(shelved(store))) == (["Ben", "Cy"], 4)


def test_the_title_leads_to_the_puzzle_the_next_rung_and_back_into_a_bout(driver):
    driver.click_on("Today's puzzle")
    assert isinstance(driver.screen, TaskHost)
    put_on_rung(driver.app.store, 2)
    driver.app.pop()
    assert driver.shows("Rung 3 of 10") and not driver.shows("Continue")
    driver.click_on("Arcade ladder")
    driver.click_on("Challenge")
    driver.play(driver.play_scene.match.legal[0])
    driver.app.pop_to(driver.app.scenes[0])
    assert driver.shows("Rung 3, turn 2")
    driver.click_on("Continue")
    assert [type(screen) for screen in driver.screens[1:]] == [LadderScene, BoutHost]
    assert driver.play_scene.match.turns >= 1
