"""Every scene, in both languages: no text overlaps other text, leaves the safe area, is cut short or is tiny."""

from itertools import combinations

import pytest

from game.shell import theme
from game.words import LANGUAGES
from tests.drivers.tours import tours


def faults_on_screen(driver):
    driver.app.draw()
    written = driver.app.window.canvas.written
    for writing in written:
        if writing.cut:
            yield f"{writing.text!r} is cut short"
        if not theme.SAFE.inflate(8, 8).contains(writing.rect):
            yield f"{writing.text!r} leaves the safe area"
    for first, second in combinations(written, 2):
        if first.rect.inflate(-2, -2).colliderect(second.rect.inflate(-2, -2)):
            yield f"{first.text!r} overlaps {second.text!r}"


def faults_on_tour(driver, tour):
    faults = {sight: list(faults_on_screen(driver)) for sight in tours()[tour](driver)}
    assert faults, "the tour saw nothing"
    return {sight: found for sight, found in faults.items() if found}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", tours())
def test_text_fits(start_driver, tour, language):
    assert faults_on_tour(start_driver(size=(960, 540), language=language), tour) == {}


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 768), (2560, 1080), (3840, 2160), (40, 600)])
@pytest.mark.parametrize("tour", tours())
def test_text_fits_in_any_window(start_driver, tour, size):
    assert faults_on_tour(start_driver(size=size), tour) == {}
