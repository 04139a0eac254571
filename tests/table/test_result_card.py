"""The result stands beside the seats, which show everybody's placing."""

import pytest

from game.shell import layout
from tests.drivers.couch import name_people, play_out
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
        covered += [
            (name, seat) for seat, place in scene.tabletop.places.seats.items() if card.colliderect(place.panel)
        ]
    assert not covered
