"""The effects. Those with a tune keep to C, so that they agree when they overlap."""

import numpy as np

from .instruments import (
    Instrument,
    flute,
    flutter,
    glide,
    harp,
    hertz,
    horn,
    marimba,
    music_box,
    puff,
    swish,
    tin,
    wood,
)
from .score import PEAK, render_ending
from .tunes import TUNES
from .voices import voices
from .waves import Wave, band, fade, gain_to, limited, mix, retuned, reverb, samples

# Decibels. The more often a sound is heard, the quieter it is.
FAINT, SOFT, PLAIN, BOLD = -21, -18, -15.5, -13
_TAKES = (0.95, 1, 1.06)
_OFTEN_HEARD = (
    "focus",
    "tick",
    "rotate",
    "pick",
    "windup",
    "slide-",
    "clack",
    "hop",
    "place",
    "thud",
    "bump",
    "shot",
    "hit",
    "break",
    "-hello",
)
"""These have a take at each of those speeds. Those with a tune have one, so as to stay in key."""


def run(instrument: Instrument, notes: str, step: float, hold: float) -> Wave:
    """Notes `step` seconds apart, the last one held. With no step they are a chord."""
    names = notes.split()
    lengths = [step or hold] * (len(names) - 1) + [hold]
    return mix(*((i * step, instrument(hertz(name), lengths[i])) for i, name in enumerate(names)))


def ratchet(teeth: int, seconds: float, start: float, end: float) -> Wave:
    """A pawl running over teeth, faster as it goes."""
    steps = [tooth / (teeth - 1) for tooth in range(teeth)]
    return mix(*((seconds * s**0.8, (0.6 + 0.4 * s) * wood(start + (end - start) * s, 0.007)) for s in steps))


_CLATTER = ((0.02, 0.8, 620), (0.22, 1, 930), (0.31, 0.7, 740), (0.38, 0.6, 1100), (0.5, 0.4, 840), (0.57, 0.25, 1010))
"""When each part lands, how hard, and its pitch."""


def _slide(squares: int) -> Wave:
    """The further it goes, the higher it rushes, over a click for each square."""
    rush = flutter(swish(0.2 + 0.04 * squares, 300 + 60 * squares, 900 + 350 * squares), 30, 30 + 12 * squares, 0.45)
    return mix(
        (0, rush), *((0.1 + 0.2 * step / squares, 0.3 * wood(800 + 140 * step, 0.008)) for step in range(squares))
    )


def _menus() -> dict[str, tuple[float, Wave]]:
    return {
        "focus": (FAINT, mix((0, glide(800, 784, 0.06)), (0, 0.4 * wood(1050, 0.006)))),
        "confirm": (PLAIN, mix((0, 0.4 * wood(620)), (0, run(music_box, "G5 C6", 0.07, 0.1)))),
        "back": (SOFT, run(marimba, "E5 C5", 0.07, 0.07)),
        "refusal": (PLAIN, mix((0, run(marimba, "Ab4 F#4", 0.11, 0.05)), (0, wood(420)), (0.11, wood(370)))),
        "turn": (SOFT, mix((0, music_box(hertz("G5"), 0.15)), (0, 0.6 * marimba(hertz("C5"), 0.15)))),
        "undo": (SOFT, mix((0, ratchet(5, 0.16, 1000, 600)), (0.03, 0.5 * run(harp, "G5 E5 C5", 0.06, 0.08)))),
        "tick": (FAINT, mix((0, wood(880, 0.012)), (0.025, 0.3 * wood(1250, 0.008)))),
        "join": (PLAIN, mix((0, wood(420)), (0.02, run(marimba, "C5 E5 G5", 0.07, 0.1)), (0.23, _bell("C6")))),
    }


def _moves() -> dict[str, tuple[float, Wave]]:
    blades = swish(0.55, 250, 1300) + 0.4 * fade(glide(260, 520, 1.6)[: samples(0.55)], 0.15, 0.3)
    scrape = flutter(swish(0.26, 350, 1500), 36, 24, 0.7)
    return {
        "pick": (SOFT, mix((0, 0.6 * wood(700, 0.012)), (0.005, glide(420, 700, 0.11)))),
        "windup": (SOFT, ratchet(7, 0.22, 720, 1150)),
        **{f"slide-{squares}": (SOFT - 4 + squares, _slide(squares)) for squares in range(1, 5)},
        "clack": (BOLD - 1, mix((0, wood(560, 0.028)), (0, 0.6 * glide(260, 170, 0.12)), (0.014, 0.45 * wood(870)))),
        "hop": (PLAIN, mix((0, 0.35 * wood(480)), (0, flutter(glide(230, 640, 0.26), 34, 22, 0.4)))),
        "place": (PLAIN, mix((0, wood(410, 0.025)), (0, 0.2 * tin(1180, 0.03)), (0.045, 0.25 * wood(520, 0.014)))),
        "thud": (
            BOLD,
            mix((0, glide(330, 130, 0.2)), (0, 1.3 * wood(380, 0.04)), (0.07, 0.4 * ratchet(3, 0.09, 700, 520))),
        ),
        "rotate": (FAINT, ratchet(3, 0.06, 820, 1020)),
        "propeller": (SOFT, flutter(blades, 14, 34)),
        "shove": (PLAIN, mix((0, 0.6 * glide(420, 210, 0.2)), (0, wood(470, 0.03)), (0.03, scrape))),
        "strings": (PLAIN, run(harp, "C5 D5 F#5 G#5 C6", 0.05, 0.2)),
        "bump": (SOFT, mix((0, 0.7 * glide(520, 330, 0.13)), (0, 0.7 * wood(640, 0.018)))),
        "toss": (PLAIN, _coin()),
    }


def _battle() -> dict[str, tuple[float, Wave]]:
    cork = mix((0, glide(760, 170, 0.15)), (0, 1.1 * puff(0.25, 300, 2400, 0.04)), (0.11, 0.2 * wood(760, 0.01)))
    crash = mix((0, 0.7 * glide(300, 110, 0.26)), (0, 1.3 * puff(0.35, 300, 2600, 0.06)), (0, tin(470, 0.1)))
    parts = mix((0, puff(0.2, 500, 2800, 0.03)), *((start, gain * tin(pitch, 0.04)) for start, gain, pitch in _CLATTER))
    call = mix((0, run(horn, "G3 C4 E4 G4", 0.11, 0.45)), (0.33, 0.5 * run(horn, "C4 E4", 0, 0.45)))
    return {
        "shot": (BOLD, cork),
        "aim": (SOFT, mix((0, ratchet(4, 0.14, 900, 1300)), (0.19, tin(1250, 0.02)))),
        "hit": (BOLD, crash),
        "break": (PLAIN, parts),
        "capture": (BOLD, mix((0, ratchet(4, 0.1, 600, 900)), (0.14, tin(330, 0.06)), (0.15, _bell("G4 Eb5 G5")))),
        "levelup": (BOLD, mix((0, _bell("C5 E5 G5 C6 E6")), (0.18, 0.4 * run(flute, "G4 E5", 0, 0.35)))),
        "rally": (BOLD, mix((0, call), (0.33, 0.7 * glide(170, 98, 0.4)), (0.33, 0.4 * _bell("G5 C6")))),
    }


def _endings() -> dict[str, tuple[float, Wave]]:
    fanfare = mix(
        (0, run(horn, "G4 C5 D5", 0.13, 0.12)),
        (0.39, run(horn, "E5", 0, 0.36) + 0.5 * run(horn, "C3 G3 C4 G4", 0, 0.36)),
        (0.78, run(horn, "C5", 0, 0.24) + 0.5 * run(horn, "Ab3 Eb4", 0, 0.24)),
        (1.04, run(horn, "D5", 0, 0.24) + 0.5 * run(horn, "Bb3 F4", 0, 0.24)),
        (1.3, run(horn, "G5", 0, 0.9) + 0.55 * run(horn, "C3 G3 E4 C5", 0, 0.9)),
        (1.3, 0.8 * glide(170, 98, 0.5)),
        (1.36, 0.5 * run(music_box, "C5 E5 G5 C6 E6", 0.08, 0.5)),
    )
    # A music box running down.
    lament = [(0, "G5"), (0.2, "Eb5"), (0.44, "F5"), (0.73, "D5"), (1.15, "C5")]
    defeat = mix(
        *((start, music_box(hertz(note), 0.4)) for start, note in lament),
        (0.44, 0.5 * run(harp, "F3 Ab3", 0.03, 0.5)),
        (1.15, 0.6 * run(harp, "C3 G3 Eb4", 0.05, 0.6)),
    )
    return {
        "out": (PLAIN, mix((0, run(marimba, "G4 Eb4 C4", 0.13, 0.25)), (0, 0.4 * ratchet(5, 0.3, 800, 420)))),
        "victory": (BOLD, fanfare),
        "defeat": (PLAIN, defeat),
        "draw": (
            PLAIN,
            mix((0, run(music_box, "G5 D5 G5 D5", 0.2, 0.4)), (0.6, 0.6 * run(harp, "C3 G3 D4", 0.04, 0.5))),
        ),
    }


def _bell(notes: str) -> Wave:
    return 0.8 * run(music_box, notes, 0.06, 0.2)


def _coin() -> Wave:
    bounces = [(0.55, 0.7), (0.68, 0.5), (0.77, 0.36), (0.83, 0.25), (0.87, 0.16)]
    return mix(
        (0, 0.5 * wood(800, 0.008)),
        (0, flutter(tin(hertz("E6"), 0.22), 24, 10, 0.6)),
        *((start, gain * tin(hertz("C6"), 0.045)) for start, gain in bounces),
    )


def _finish(decibels: float, dry: Wave) -> Wave:
    # Silence on both sides stops the filter from smearing the attack round to the tail.
    filtered = band(np.pad(dry, samples(0.05)), 60, 5000)[samples(0.048) :]
    wave = reverb(filtered, 0.4, 0.14)
    last_heard = np.flatnonzero(np.abs(wave) > 0.004 * np.abs(wave).max())[-1]
    wave = fade(wave[: last_heard + samples(0.02)], 0.002, 0.04)
    return limited(wave * gain_to(wave, decibels), PEAK)


def effects() -> dict[str, Wave]:
    recipes = _menus() | _moves() | _battle() | _endings()
    recipes |= {name: (SOFT, wave) for name, wave in voices().items()}
    for name, tune in TUNES.items():
        recipes |= {f"endings/{name}-{result}": (BOLD, render_ending(tune, result)) for result in tune.endings}
    waves: dict[str, Wave] = {}
    for name, (decibels, dry) in recipes.items():
        if any(word in name for word in _OFTEN_HEARD):
            waves |= {f"{name}/{take}": _finish(decibels, retuned(dry, speed)) for take, speed in enumerate(_TAKES, 1)}
        else:
            waves[name] = _finish(decibels, dry)
    return waves
