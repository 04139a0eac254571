"""A notation for tunes, and the player that turns one into a stereo loop.

A line is bars parted by `|`. A step lasts a quaver, or as many as follow its colon, and `-` is a rest.
A melody's steps are notes (`F#5:2`). An accompaniment is one bar, repeated under each chord, whose steps are
`R` and `V` (the root and fifth, in the bass), `C` (the chord), or `1` to `6` (its notes, counted upwards).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyloudnorm

from .instruments import Instrument, drum, hertz, key_hertz, pitch_class, shaker
from .waves import RATE, Wave, band, limited, mix, reverb, samples, wrap

LUFS = -16.5
"""The default volume takes 4.4 from it."""
PEAK = 0.58
"""Of a tune or an effect. At the default volumes, both at once then stay under -1 dB."""
LEAD_IN = 0.05  # Seconds, so that the join falls just before the first beat and not on its attack.
LOWEST_BASS_KEY = 40
LOWEST_CHORD_KEY = 54
# Sevenths leave their root to the bass.
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (4, 7, 10), "m7": (3, 7, 10), "maj7": (4, 7, 11)}


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    gain: float
    pan: float
    line: str
    octave: int = 0


@dataclass(frozen=True)
class Section:
    chords: str
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Tune:
    quaver_seconds: float
    quavers_in_bar: int
    sections: tuple[Section, ...]
    reverb: float
    tension: str
    """A bar for the drum of the layer that comes in when somebody is about to win."""
    endings: dict[str, Section]
    """For each result."""
    swing: float = 0


def _pitches(step: str, chord: str) -> list[float]:
    quality = chord[1:].lstrip("#b")
    root = pitch_class(chord.removesuffix(quality))
    if step == "-":
        return []
    if step in ("R", "V"):
        return [key_hertz(LOWEST_BASS_KEY + (root + 7 * (step == "V") - LOWEST_BASS_KEY) % 12)]
    # Folding every chord into one octave keeps its voices moving by small steps.
    keys = sorted(LOWEST_CHORD_KEY + (root + interval - LOWEST_CHORD_KEY) % 12 for interval in CHORDS[quality])
    if step == "C":
        return [key_hertz(key) for key in keys]
    if step.isdigit():
        octave, voice = divmod(int(step) - 1, len(keys))
        return [key_hertz(keys[voice] + 12 * octave)]
    return [hertz(step)]


def _notes(line: str, chords: list[str], quavers_in_bar: int) -> Iterator[tuple[float, float, float]]:
    """Each note's start and length in quavers, and its pitch."""
    bars = line.split("|") if "|" in line else [line] * len(chords)
    for number, (bar, chord) in enumerate(zip(bars, chords, strict=True)):
        position = 0.0
        for word in bar.split():
            step, _, count = word.partition(":")
            length = float(count or 1)
            for pitch in _pitches(step, chord):
                yield number * quavers_in_bar + position, length, pitch
            position += length
        if position != quavers_in_bar:
            raise ValueError(f"{bar.strip()!r} has {position:g} quavers, not {quavers_in_bar}")


def _perform(tune: Tune, part: Part, chords: list[str], random: np.random.Generator) -> Wave:
    cues = []
    for start, length, pitch in _notes(part.line, chords, tune.quavers_in_bar):
        # An uneven touch keeps it from sounding like a sequencer.
        late = tune.swing * tune.quaver_seconds * (start % 2 == 1) + random.uniform(0, 0.008)
        touch = (0.85 if start % tune.quavers_in_bar else 1) * random.uniform(0.9, 1)
        note = part.instrument(pitch * 2.0**part.octave, length * tune.quaver_seconds)
        cues.append((start * tune.quaver_seconds + late, part.gain * touch * note))
    return mix(*cues)


def _channels(tune: Tune, sections: Sequence[Section]) -> tuple[list[Wave], int]:
    """Left and right as they ring on in the hall, and the length of the bars alone."""
    random = np.random.default_rng(0)
    left, right = [], []
    start = LEAD_IN
    for section in sections:
        chords = section.chords.split()
        for part in section.parts:
            wave = _perform(tune, part, chords, random)
            left.append((start, wave * np.sqrt(1 - part.pan)))
            right.append((start, wave * np.sqrt(1 + part.pan)))
        start += len(chords) * tune.quavers_in_bar * tune.quaver_seconds
    wet = [reverb(mix(*cues), 1.8, tune.reverb, seed) for seed, cues in enumerate((left, right))]
    return wet, samples(start - LEAD_IN)


def _loop(tune: Tune, sections: Sequence[Section], lufs: float, peak: float) -> Wave:
    channels, length = _channels(tune, sections)
    stereo = np.column_stack([band(wrap(channel, length), 70, 8000) for channel in channels])
    return limited(stereo * 10 ** ((lufs - pyloudnorm.Meter(RATE).integrated_loudness(stereo)) / 20), peak)


def render(tune: Tune) -> Wave:
    return _loop(tune, tune.sections, LUFS, PEAK)


def render_tension(tune: Tune) -> Wave:
    """Two bars with no pitch, so that they suit any chord. The tune gives way by as much as they add."""
    patter = " ".join(["A6:0.5"] * 2 * tune.quavers_in_bar)
    parts = (Part(drum, 1, 0, tune.tension), Part(shaker, 0.4, 0.5, patter))
    return _loop(replace(tune, reverb=0.1), [Section("C C", parts)], LUFS - 6, 0.3 * PEAK)


def render_ending(tune: Tune, result: str) -> Wave:
    return np.asarray(np.mean(_channels(tune, [tune.endings[result]])[0], axis=0))
