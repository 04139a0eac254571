"""A notation for tunes, and the player that turns one into a stereo loop.

A line is bars parted by `|`. A step lasts a quaver, or as many as follow its colon, and `-` is a rest.
A melody's steps are notes (`F#5:2`). An accompaniment is one bar, repeated under each chord, whose steps are
`R` and `V` (the root and fifth, in the bass), `C` (the chord), or `1` to `6` (its notes, counted upwards).
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .instruments import Instrument, hertz, key_hertz, pitch_class
from .waves import Wave, band, gain_to, mix, reverb, samples, wrap

DECIBELS = -25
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


def render(tune: Tune) -> Wave:
    random = np.random.default_rng(0)
    left, right = [], []
    start = LEAD_IN
    for section in tune.sections:
        chords = section.chords.split()
        for part in section.parts:
            wave = _perform(tune, part, chords, random)
            left.append((start, wave * np.sqrt(1 - part.pan)))
            right.append((start, wave * np.sqrt(1 + part.pan)))
        start += len(chords) * tune.quavers_in_bar * tune.quaver_seconds
    length = samples(start - LEAD_IN)
    wet = [reverb(mix(*cues), 1.8, tune.reverb, seed) for seed, cues in enumerate((left, right))]
    stereo = np.column_stack([band(wrap(channel, length), 45, 5500) for channel in wet])
    return stereo * gain_to(stereo.mean(axis=1), DECIBELS)
