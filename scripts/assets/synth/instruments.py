"""The toy orchestra. A pitched instrument takes hertz and a length in seconds; struck ones ring past that length."""

from collections.abc import Callable, Iterable

import numpy as np

from .waves import RATE, Wave, clock, fade, mix, noise

Instrument = Callable[[float, float], Wave]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
HIGHEST_PARTIAL = 7000


def pitch_class(name: str) -> int:
    return SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")


def key_hertz(midi_key: int) -> float:
    return float(440 * 2 ** ((midi_key - 69) / 12))


def hertz(note: str) -> float:
    """The pitch of a note such as `F#4`."""
    return key_hertz(pitch_class(note[:-1]) + 12 * (int(note[-1]) + 1))


def struck(pitch: float, modes: Iterable[tuple[float, float, float]], attack: float = 0.001) -> Wave:
    """A ringing body. Each mode is a frequency ratio, an amplitude and a decay time."""
    heard = [mode for mode in modes if mode[0] * pitch < HIGHEST_PARTIAL]
    time = clock(6 * max(decay for _, _, decay in heard))
    wave = np.zeros(len(time))
    for ratio, amplitude, decay in heard:
        wave += amplitude * np.sin(2 * np.pi * ratio * pitch * time) * np.exp(-time / decay)
    return fade(wave, attack, time[-1] / 4)


def music_box(pitch: float, seconds: float) -> Wave:
    ring = min(0.1 + 0.7 * seconds, 0.6)
    # Two tines a hair apart shimmer; 6.27 is the overtone of a bar clamped at one end.
    modes = [(1, 0.75, ring), (1.002, 0.25, ring), (2, 0.16, ring / 2), (3, 0.05, ring / 4), (6.27, 0.07, 0.035)]
    return struck(pitch, modes, 0.002)


def marimba(pitch: float, seconds: float) -> Wave:
    ring = min(0.06 + 0.45 * seconds, 0.35)
    return struck(pitch, [(1, 1, ring), (3.98, 0.24, ring / 5), (9.2, 0.05, 0.012), (0.62, 0.12, 0.01)], 0.002)


def harp(pitch: float, seconds: float) -> Wave:
    ring = min(0.06 + 0.7 * seconds, 0.6)
    return struck(pitch, [(n, 0.85 / n**1.7, ring / n**0.7) for n in range(1, 9)], 0.004)


def bass(pitch: float, seconds: float) -> Wave:
    # Strong low overtones carry the line on small speakers.
    ring = min(0.05 + 0.5 * seconds, 0.5)
    return struck(pitch, [(1, 0.8, ring), (2, 0.5, ring * 0.8), (3, 0.22, ring / 2), (4, 0.1, ring / 3)], 0.008)


def _breath_phase(pitch: float, time: Wave, vibrato: float) -> Wave:
    scoop = -0.012 * np.exp(-time / 0.025)
    waver = vibrato * np.sin(2 * np.pi * 5.1 * time) * np.clip(time / 0.3 - 0.5, 0, 1)
    return np.cumsum(2 * np.pi * pitch * (1 + scoop + waver) / RATE)


def horn(pitch: float, seconds: float) -> Wave:
    time = clock(seconds + 0.04)
    breath = fade(0.7 + 0.3 * np.exp(-time / 0.12), 0.03, 0.08)
    phase = _breath_phase(pitch, time, 0.003)
    wave = np.zeros(len(time))
    for n in range(1, min(int(HIGHEST_PARTIAL / pitch), 12)):
        # Brass brightens as it gets louder.
        wave += np.sin(n * phase) * breath ** (0.6 + 0.4 * n) / n**0.8 / (1 + (n * pitch / 1500) ** 3)
    return 0.55 * wave


def flute(pitch: float, seconds: float) -> Wave:
    time = clock(seconds + 0.06)
    phase = _breath_phase(pitch, time, 0.004)
    wave = np.sin(phase) + 0.18 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase)
    wave += 0.05 * noise(seconds + 0.06, pitch, 3 * pitch)
    return fade(0.55 * wave * np.exp(-time / 2.5), 0.05, 0.12)


def wood(pitch: float, decay: float = 0.02) -> Wave:
    wave = struck(pitch, [(1, 0.8, decay), (1.58, 0.45, decay * 0.6), (2.41, 0.3, decay * 0.4), (3.7, 0.14, decay / 4)])
    knock = puff(6 * decay, pitch, min(4 * pitch, 4000), 0.003)
    return wave + 0.35 * knock


def tin(pitch: float, decay: float) -> Wave:
    modes = [(1, 0.7), (1.47, 0.45), (2.09, 0.35), (2.56, 0.2), (3.39, 0.12)]
    return struck(pitch, [(ratio, amplitude, decay / ratio) for ratio, amplitude in modes])


def puff(seconds: float, low: float, high: float, decay: float) -> Wave:
    return fade(noise(seconds, low, high) * np.exp(-clock(seconds) / decay), 0.001, seconds / 4)


def swish(seconds: float, low: float, high: float) -> Wave:
    return fade(noise(seconds, low, high), 0.35 * seconds, 0.65 * seconds)


def glide(start: float, end: float, seconds: float) -> Wave:
    """A dying tone that bends from one pitch to another: a drum going down, a spring going up."""
    time = clock(seconds)
    phase = np.cumsum(2 * np.pi * (end + (start - end) * np.exp(-4 * time / seconds)) / RATE)
    return fade((np.sin(phase) + 0.2 * np.sin(2 * phase)) * np.exp(-3.5 * time / seconds), 0.003, seconds / 3)


def flutter(wave: Wave, start: float, end: float, depth: float = 1) -> Wave:
    """Chop a wave at a rate that runs from `start` to `end` beats a second."""
    phase = np.cumsum(np.pi * np.linspace(start, end, len(wave)) / RATE)
    gate: Wave = 1 - depth * np.cos(phase) ** 2
    return wave * gate


def drum(pitch: float, _seconds: float) -> Wave:
    """With a knock on its rim, for speakers that cannot play the skin."""
    return mix((0, glide(1.5 * pitch, pitch, 0.2)), (0, 0.8 * wood(3.3 * pitch, 0.02)))


def shaker(pitch: float, _seconds: float) -> Wave:
    return puff(0.07, pitch, 2 * pitch, 0.014)
