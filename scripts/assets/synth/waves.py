"""Making, mixing and measuring arrays of samples."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44_100


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def fade(wave: Wave, attack: float, release: float) -> Wave:
    gain = np.ones(len(wave))
    rise, fall = samples(attack), samples(release)
    gain[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    gain[len(wave) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return wave * gain


def band(wave: Wave, low: float, high: float) -> Wave:
    """Roll off below `low` and above `high` hertz. The wave is taken as a loop, so a loop stays seamless."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = hertz**2 / np.sqrt(hertz**4 + low**4) / np.sqrt(1 + (hertz / high) ** 6)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Seeded by its own arguments, so that editing one sound leaves the others as they were."""
    random = np.random.default_rng([seed, round(low), round(high)])
    wave = band(random.standard_normal(samples(seconds)), low, high)
    return wave / float(np.abs(wave).max())


def mix(*cues: tuple[float, Wave]) -> Wave:
    """Add waves together, each starting at its own time in seconds."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in cues))
    for start, wave in cues:
        total[samples(start) : samples(start) + len(wave)] += wave
    return total


def wrap(wave: Wave, length: int) -> Wave:
    """Fold whatever rings on past `length` samples back onto the start."""
    laps = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length)
    return np.asarray(laps.sum(axis=0))


def reverb(wave: Wave, seconds: float, wet: float, seed: int = 0) -> Wave:
    """The wave in a small wooden hall; the result is longer by `seconds`."""
    response = fade(noise(seconds, 200, 3200, seed) * np.exp(-6.9 * clock(seconds) / seconds), 0.02, 0.02)
    response *= wet / np.linalg.norm(response)
    response[0] = 1
    length = len(wave) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:length]


def loudness(wave: Wave) -> float:
    """The loudest tenth of a second, as RMS decibels below full scale, discounting bass as the ear does."""
    window = samples(0.1)
    energy = np.cumsum(band(np.pad(wave, window), 120, 16_000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def gain_to(wave: Wave, decibels: float) -> float:
    return float(10 ** ((decibels - loudness(wave)) / 20))


def retuned(wave: Wave, ratio: float) -> Wave:
    """Played so many times as fast."""
    return np.asarray(np.interp(np.arange(0, len(wave) - 1, ratio), np.arange(len(wave)), wave))


def limited(wave: Wave, peak: float) -> Wave:
    """What passes two thirds of the peak is bent smoothly under it."""
    knee = 2 * peak / 3
    over = np.maximum(np.abs(wave) - knee, 0)
    return np.asarray(wave - np.sign(wave) * (over - (peak - knee) * np.tanh(over / (peak - knee))))
