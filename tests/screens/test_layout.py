"""Every screen of the tours, in both languages and every shape of window, against `layout_checks`."""

import pytest

from game.shell.layout import Arrangement
from game.words import LANGUAGES
from tests.drivers.layout_checks import SHAPES, TIGHTEST, Shape, faults_on_screen, text_faults
from tests.drivers.not_moved import NOT_MOVED
from tests.drivers.tours import tours


def faults_at_sight(driver):
    stage, scene = driver.app.stage, driver.app.scene
    if type(scene).__name__ not in NOT_MOVED:
        return faults_on_screen(driver)
    if (stage.height, stage.arrangement) != (1080, Arrangement.WIDE) or abs(stage.width - 1920) > 2:
        return []
    driver.app.draw()
    return [fault for fault in text_faults(driver.app.window.canvas) if "shrunk" not in fault and "pixels" not in fault]


def faults_on_tour(start_driver, tour, shape, language):
    driver = shape.give_to(start_driver(size=shape.size, language=language))
    faults = {sight: faults_at_sight(driver) for sight in tours()[tour](driver)}
    assert faults, "the tour saw nothing"
    return "\n".join(f"{sight}: {fault}" for sight, found in faults.items() for fault in found)


@pytest.mark.parametrize(
    ("tour", "shape", "language"),
    [("menus", Shape((1067, 600), "huge"), "ja"), ("play", Shape((600, 1067)), "en"), ("review", SHAPES["half"], "ja")],
)
def test_a_sample(start_driver, tour, shape, language):
    assert not (faults := faults_on_tour(start_driver, tour, shape, language)), faults


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES, ids="in_{}".format)
@pytest.mark.parametrize("shape", SHAPES | TIGHTEST)
@pytest.mark.parametrize("tour", tours())
def test_every_shape(start_driver, tour, shape, language):
    assert not (faults := faults_on_tour(start_driver, tour, (SHAPES | TIGHTEST)[shape], language)), faults
