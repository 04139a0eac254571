"""Each Kairai's four cries: a buzz that glides in pitch, sung through the two resonances of a vowel."""

from collections.abc import Sequence

import numpy as np

from .waves import RATE, Wave, clock, fade, mix

Vowel = tuple[float, float]
EE, EH, AH, OH, OO = (340, 2300), (560, 1900), (850, 1350), (520, 900), (360, 780)
_HIGHEST = 3400
_ROLES = {
    # Pitch in hertz, pace, and the syllables of the cheer, each from one vowel to another.
    "lord": (262, 0.9, [(OO, OH), (OO, EH)]),
    "guard": (392, 1.1, [(EE, AH), (EH, EE)]),
    "paratrooper": (494, 1.0, [(OO, EE)]),
    "infantry": (196, 1.0, [(OH, OH), (OH, OH), (OH, AH)]),
    "spy": (587, 1.5, [(EE, EE), (EE, EE), (EH, EE)]),
}
_CLANS = {"nano": (1.0, 1.6, 6), "tsuno": (0.84, 1.0, 9)}
"""The horned clan is lower and reedier, with a quicker tremble: pitch, how fast overtones fall away, and vibrato."""


def _syllable(pitches: Sequence[float], vowels: tuple[Vowel, Vowel], seconds: float, clan: str) -> Wave:
    _lower, roll_off, vibrato = _CLANS[clan]
    time = clock(seconds)
    along = time / seconds
    pitch = np.interp(along, np.linspace(0, 1, len(pitches)), pitches) * (1 + 0.02 * np.sin(2 * np.pi * vibrato * time))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    resonances = [first + (last - first) * along for first, last in zip(*vowels, strict=True)]
    wave = np.zeros(len(time))
    for number in range(1, int(_HIGHEST / max(pitches)) + 1):
        gain = 0.05 + sum(1 / (1 + ((number * pitch - centre) / 130) ** 2) for centre in resonances)
        wave += gain * np.sin(number * phase) / number ** (roll_off / 2)
    return fade(wave, 0.025, seconds / 3)


def _cheer(role: str, clan: str) -> Wave:
    """Each syllable is higher than the one before, and the last is held."""
    pitch, pace, syllables = _ROLES[role]
    step = 0.15 / pace
    cues = []
    for number, vowels in enumerate(syllables):
        note = pitch * _CLANS[clan][0] * 1.125**number
        is_last = number == len(syllables) - 1
        pitches = (note, 1.5 * note, 1.45 * note) if is_last else (note, 1.1 * note)
        cues.append((1.15 * step * number, _syllable(pitches, vowels, 3 * step if is_last else step, clan)))
    return mix(*cues)


def _groan(role: str, clan: str) -> Wave:
    pitch, pace, syllables = _ROLES[role]
    note = pitch * _CLANS[clan][0]
    return _syllable((1.15 * note, 1.1 * note, 0.85 * note, 0.7 * note), (syllables[-1][1], OH), 0.7 / pace, clan)


def _hello(role: str, clan: str) -> Wave:
    pitch, pace, syllables = _ROLES[role]
    note = 1.25 * pitch * _CLANS[clan][0]
    return _syllable((note, 1.1 * note, 1.35 * note), syllables[-1], 0.16 / pace, clan)


def _worry(role: str, clan: str) -> Wave:
    """Uh-oh: a third down."""
    pitch, pace, _syllables = _ROLES[role]
    note = 1.25 * pitch * _CLANS[clan][0]
    first = _syllable((note, 1.03 * note), (AH, AH), 0.13 / pace, clan)
    return mix((0, first), (0.19 / pace, _syllable((0.84 * note, 0.8 * note), (OH, OO), 0.3 / pace, clan)))


def voices() -> dict[str, Wave]:
    return {
        f"voices/{clan}-{role}-{name}": make(role, clan)
        for clan in _CLANS
        for role in _ROLES
        for name, make in (("hello", _hello), ("cheer", _cheer), ("worry", _worry), ("groan", _groan))
    }
