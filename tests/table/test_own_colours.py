"""A person's colour, tile and corner hold wherever they sit."""

import pytest

from game.features.play.host import table_for
from game.features.play.rematch import Rematches
from game.features.review.host import review
from game.storage.records import read_record, write_record
from tests.drivers.history import person, shelved


def looks(table):
    """Each player's colour, and where their panel is."""
    seats = enumerate(table.plates)
    return {plate.name: (table.view.hues[seat], table.places.seats[seat].panel.topleft) for seat, plate in seats}


def rematched(driver):
    driver.resign(0)
    driver.app.replace(driver.play_scene, table_for(driver.app, Rematches(driver.play_scene.mode).rematch()))
    return driver.play_scene


def test_only_the_order_of_play_turns(driver):
    person(driver.app.store, 1).colour = "magenta"
    for game, seats, options in (("void", "human,cpu1,human,cpu1", {"players": "4"}), ("kairai", "human,human", {})):
        before = driver.begin(game, seats, **options).tabletop
        after = rematched(driver).tabletop
        assert after.plates[0].name != before.plates[0].name
        assert looks(after) == looks(before)
        assert [looks(after)[name][0] for name in ("Player 1", "Player 2")] == [3, 1]
        assert len(set(after.view.hues)) == len(after.plates)


def test_the_tiles_on_the_board_are_the_persons_own_even_while_they_are_out(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr("game.boards.tiles.view.draw_tile", lambda canvas, hue, *rest, **more: drawn.append(hue))
    member = person(driver.app.store, 1)
    member.colour = "magenta"
    scene = driver.begin("void", moves="s@a1n")
    scene.caught_up(lambda: scene.mode.step_out(member))()
    driver.texts()
    assert set(drawn) == {3}


def test_two_people_of_one_colour_are_told_apart(driver):
    person(driver.app.store, 2).colour = "orange"
    assert driver.begin("void").view.hues == (0, 1)


def test_the_library_and_review_keep_the_colours_that_the_game_had(start_driver, data_folder):
    driver = start_driver(size=(480, 270), home=data_folder)
    member = person(driver.app.store, 2)
    member.colour = "cream"
    played = driver.begin("void", moves="s@a1n").view.hues
    driver.resign(0)
    member.colour = "magenta"
    record = shelved(driver.app.store)[0]
    review(driver.app, read_record(write_record(record)))
    driver.step()
    assert driver.app.scene.tabletop.view.hues == played == (0, 2)


@pytest.mark.parametrize("game", ["swipe", "zbg"])
def test_in_review_puppets_and_armies_give_their_colours_to_the_panels(driver, game):
    review(driver.app, read_record(f'game = "{game}"\nseats = "cpu1 human"'))
    driver.step()
    assert driver.app.scene.tabletop.view.hues == (0, 1)
