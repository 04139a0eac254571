"""Every screen of the tours, in both languages and every shape of window, against `layout_checks`."""

from itertools import cycle, product

import pytest

from game.ui.menus import MenuScene
from game.words import LANGUAGES
from tests.drivers.driver import name_of
from tests.drivers.layout_checks import SHAPES, TIGHTEST, Shape, faults_on_screen
from tests.drivers.tours import tours


def faults_on_tour(start_driver, tour, shape, language):
    driver = shape.give_to(start_driver(size=shape.size, language=language))
    faults = {sight: faults_on_screen(driver) for sight in tours()[tour](driver)}
    assert faults, "the tour saw nothing"
    return "\n".join(f"{sight}: {fault}" for sight, found in faults.items() for fault in found)


@pytest.mark.parametrize(
    ("tour", "shape", "language"),
    [("menus", Shape((1067, 600), "huge"), "ja"), ("play", Shape((600, 1067)), "en"), ("ladder", SHAPES["half"], "ja")],
)
def test_a_sample(start_driver, tour, shape, language):
    assert not (faults := faults_on_tour(start_driver, tour, shape, language)), faults


def shapes_and_languages():
    """Both languages in each arrangement's least room, and in turn where there is more."""
    least = ["huge", *TIGHTEST]
    return [*product(least, LANGUAGES), *zip([shape for shape in SHAPES if shape not in least], cycle(LANGUAGES))]


@pytest.mark.slow
@pytest.mark.parametrize(("shape", "language"), shapes_and_languages())
@pytest.mark.parametrize("tour", tours())
def test_every_shape(start_driver, tour, shape, language):
    assert not (faults := faults_on_tour(start_driver, tour, (SHAPES | TIGHTEST)[shape], language)), faults


@pytest.mark.slow
@pytest.mark.parametrize("tour", tours())
def test_every_scene_follows_the_window_and_keeps_its_focus(start_driver, tour):
    driver, seen = start_driver(size=(1067, 600)), set()
    for sight in tours()[tour](driver):
        scene = driver.app.scene
        if name_of(scene) in seen:
            continue
        seen.add(name_of(scene))
        focus = scene.menu.focus and scene.menu.focus.label if isinstance(scene, MenuScene) else None
        Shape((600, 1067)).give_to(driver)
        assert faults_on_screen(driver) == [], sight
        if focus:
            assert scene.menu.focus.label == focus or focus not in [each.label for each in scene.menu.widgets], sight
        for size in ((40, 600), (900, 30), (1067, 600)):
            Shape(size).give_to(driver).app.draw()
    assert seen
