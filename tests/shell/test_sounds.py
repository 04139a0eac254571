"""Measures the committed sounds as a player's machine decodes them."""

from functools import cache

import numpy as np
import pytest
import soundfile

from game.core.people import PORTRAITS
from game.shell.audio import SOUNDS, takes_of, voice_of
from game.storage.settings import MAX_VOLUME, Settings

# Wine's Python goes without these, since the files are the same on every system.
pyloudnorm = pytest.importorskip("pyloudnorm")
signal = pytest.importorskip("scipy.signal")

RATE = 44_100
TUNES = ("title", "swipe", "void", "zbg")
OFTEN_HEARD = (
    *("focus", "tick", "rotate", "pick", "windup", "clack", "hop", "place", "thud", "bump", "shot", "hit", "break"),
    *(f"slide-{squares}" for squares in range(1, 5)),
    *(voice_of(face, "hello") for face in PORTRAITS),
)
EFFECTS = (
    *OFTEN_HEARD,
    *("confirm", "back", "refusal", "turn", "undo", "join", "propeller", "shove", "strings", "toss"),
    *("aim", "capture", "levelup", "rally", "out", "victory", "defeat", "draw"),
    *(voice_of(face, cry) for face in PORTRAITS for cry in ("cheer", "worry", "groan")),
    *(f"endings/{tune}-{result}" for tune in TUNES for result in ("victory", "defeat", "draw")),
)
TAKES = [take for effect in EFFECTS for take in takes_of(effect)]
MUSIC_GAIN = Settings().music_volume / MAX_VOLUME
EFFECTS_GAIN = Settings().effects_volume / MAX_VOLUME


def load(path):
    wave, rate = soundfile.read(path, always_2d=True, dtype="float32")
    assert rate == RATE
    return wave


@cache
def music(name):
    return load(SOUNDS / "music" / f"{name}.ogg")


def decibels(wave):
    return float(10 * np.log10(np.mean(wave**2)))


def loudest_moment(wave):
    window = RATE // 10
    energy = np.cumsum(np.pad(wave.mean(axis=1), window).astype(float) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def share_above(wave, hertz):
    mono = wave.mean(axis=1)
    power = np.abs(np.fft.rfft(mono, size := 1 << len(mono).bit_length())) ** 2
    return power[np.fft.rfftfreq(size, 1 / RATE) > hertz].sum() / power.sum()


def true_peak(wave):
    return float(np.abs(signal.resample_poly(wave, 4, 1)).max())


def test_the_folder_holds_just_these_sounds_in_under_eight_megabytes():
    files = set(SOUNDS.rglob("*.ogg"))
    assert files == {*TAKES, *(SOUNDS / "music" / f"{tune}{layer}.ogg" for tune in TUNES for layer in ("", "-tense"))}
    assert sum(file.stat().st_size for file in files) < 8_000_000


def test_what_is_often_heard_has_three_takes_that_differ():
    assert {name: len({len(load(take)) for take in takes_of(name)}) for name in OFTEN_HEARD} == dict.fromkeys(
        OFTEN_HEARD, 3
    )


def test_every_effect_carries_on_a_laptop_and_is_neither_shrill_nor_clicks():
    for take in TAKES:
        wave = load(take)
        assert wave.shape[1] == 1, take
        assert -23 < loudest_moment(wave) < -11, take
        assert share_above(wave, 300) > 0.5, take
        assert share_above(wave, 4000) < 0.02, take
        assert np.abs(wave[:4]).max() < 0.01 and np.abs(wave[-RATE // 200 :]).max() < 0.002, take


def test_a_longer_slide_is_longer_and_brighter():
    slides = [load(takes_of(f"slide-{squares}")[1]) for squares in range(1, 5)]
    brightness = [share_above(slide, 1000) for slide in slides]
    assert brightness == sorted(brightness)
    assert len(slides[0]) < len(slides[-1])


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_lasts_two_minutes_and_its_layer_stays_in_step(name):
    tune, layer = (soundfile.info(SOUNDS / "music" / f"{name}{part}.ogg").frames for part in ("", "-tense"))
    assert tune >= 120 * RATE
    assert tune % layer == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_near_minus_20_lufs_has_a_high_voice_and_leaves_room_for_any_effect(name):
    wave = music(name)
    assert -22 < pyloudnorm.Meter(RATE).integrated_loudness(MUSIC_GAIN * wave) < -19
    assert share_above(wave, 1000) > 0.15
    assert share_above(wave, 4000) < 0.02
    loudest_effect = max(true_peak(load(take)) for take in TAKES)
    assert 20 * np.log10(MUSIC_GAIN * true_peak(wave) + EFFECTS_GAIN * loudest_effect) < -1


@pytest.mark.slow
@pytest.mark.parametrize("name", [*TUNES, *(f"{tune}-tense" for tune in TUNES)])
def test_a_tune_loops_without_a_click(name):
    wave, reach = music(name), RATE // 25
    before, after = wave[-reach:], wave[:reach]
    ordinary_step = max(np.abs(np.diff(side, axis=0)).max() for side in (before, after))
    assert np.abs(after[0] - before[-1]).max() <= ordinary_step
    assert name.endswith("tense") or abs(decibels(before) - decibels(after)) < 5
