"""The result shows everybody in order: over its card, or else in the seats' panels, which it never covers."""

import pytest

from game.shell import layout
from tests.drivers.couch import await_result, name_people, play_out
from tests.drivers.layout_checks import SHAPES


def finish_among_four(driver, game):
    driver.app.instant = True
    name_people(driver, "Ann", "Ben", "Cy", "Di")
    scene = driver.begin(game, "human,human,human,human", players="4")
    play_out(driver)
    assert len(scene.mode.rating_changes()) == 4
    return scene


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["void", "avoid", "tic-tac-void", "four-in-a-row-void"])
def test_the_result_of_a_rated_game_for_four_covers_no_seat(start_driver, data_folder, game, language):
    driver = start_driver(home=data_folder, language=language)
    scene, covered = finish_among_four(driver, game), []
    for name, shape in SHAPES.items():
        shape.give_to(driver)
        assert driver.shows(scene.why_it_ended())
        card = layout.inset(driver.app.scene._card.paper, 1)
        panels = scene.tabletop.places.seats if scene.tabletop.shows_panels else {}
        covered += [(name, seat) for seat, place in panels.items() if card.colliderect(place.panel)]
        assert panels or all(driver.shows(name) for name in ("Ann", "Ben", "Cy", "Di")), name
    assert not covered


def test_the_faces_stand_in_order_of_placing_and_the_panels_come_back(driver):
    scene = finish_among_four(driver, "avoid")
    seats = sorted(scene.mode.result.seats, key=lambda seat: seat.placing)
    assert [text for text in driver.texts() if text in ("Ann", "Ben", "Cy", "Di")] == [
        seat.player.name for seat in seats
    ]
    assert driver.app.scene.words() == scene.why_it_ended()
    driver.right_click()
    assert driver.app.scene is scene and driver.shows("Ann")


def test_a_rematch_shows_that_the_sides_have_changed_until_a_move_is_begun(driver):
    name_people(driver, "Ann", "Ben")
    driver.begin("kairai", row1="lipgs", row2="gspil")
    assert not driver.shows("The sides have changed")
    driver.resign(0)
    await_result(driver)
    driver.click_on("Rematch")
    assert driver.shows("The sides have changed Ben moves first.")
    driver.click(driver.square("a1"))
    assert not driver.shows("The sides have changed")
