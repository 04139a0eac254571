"""Measures the committed sounds as a player's machine decodes them."""

from functools import cache

import numpy as np
import pytest
import soundfile
from numpy.typing import NDArray

from game.core.people import PORTRAITS
from tests.drivers.places import ROOT

SOUNDS = ROOT / "sounds"
RATE = 44_100
EFFECTS = (
    *("focus", "confirm", "back", "refusal", "turn", "undo", "tick", "join"),
    *("pick", "windup", "slide", "clack", "hop", "place", "rotate", "propeller", "shove", "strings", "bump", "toss"),
    *("shot", "hit", "capture", "levelup", "rally", "out", "victory", "defeat", "draw"),
    *(f"voices/{face}-{cry}" for face in PORTRAITS for cry in ("cheer", "groan")),
)
TUNES = ("music/title", "music/swipe", "music/void", "music/zbg")


@cache
def load(name: str) -> NDArray[np.float64]:
    wave, rate = soundfile.read(SOUNDS / f"{name}.ogg", always_2d=True)
    assert rate == RATE
    return np.asarray(wave)


def decibels(wave: NDArray[np.float64]) -> float:
    return float(10 * np.log10(np.mean(wave**2)))


@cache
def loudness(name: str) -> float:
    """RMS decibels of the loudest tenth of a second."""
    window = RATE // 10
    energy = np.cumsum(np.pad(load(name).mean(axis=1), window) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def test_the_folder_holds_just_these_sounds_in_under_three_megabytes() -> None:
    files = list(SOUNDS.rglob("*.ogg"))
    assert {file.relative_to(SOUNDS).with_suffix("").as_posix() for file in files} == {*EFFECTS, *TUNES}
    assert sum(file.stat().st_size for file in files) < 3_000_000


@pytest.mark.parametrize("name", EFFECTS + TUNES)
def test_peaks_leave_headroom(name: str) -> None:
    assert np.abs(load(name)).max() < 0.75


@pytest.mark.parametrize("name", EFFECTS + TUNES)
def test_nothing_is_shrill(name: str) -> None:
    wave = load(name)[: 10 * RATE, 0]
    power = np.abs(np.fft.rfft(wave)) ** 2
    assert power[np.fft.rfftfreq(len(wave), 1 / RATE) > 4000].sum() < 0.01 * power.sum()


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_mono_and_neither_faint_nor_loud(name: str) -> None:
    assert load(name).shape[1] == 1
    assert -25 < loudness(name) < -14


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(name: str) -> None:
    wave = np.abs(load(name))
    assert wave[:4].max() < 0.005
    assert wave[-RATE // 200 :].max() < 0.001


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_quieter_than_every_effect(name: str) -> None:
    assert -34 < decibels(load(name)) < -27
    assert loudness(name) < min(map(loudness, EFFECTS))


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_loops_without_a_click_or_a_gap(name: str) -> None:
    wave = load(name)
    assert 30 <= len(wave) / RATE <= 50
    reach = RATE // 25
    before, after = wave[-reach:], wave[:reach]
    ordinary_step = max(np.abs(np.diff(side, axis=0)).max() for side in (before, after))
    assert np.abs(after[0] - before[-1]).max() <= ordinary_step
    assert abs(decibels(before) - decibels(after)) < 5
