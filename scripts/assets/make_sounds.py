"""Synthesises every effect and tune into sounds/.

Usage: python -m scripts.assets.make_sounds
"""

from pathlib import Path

import soundfile

from scripts.assets.synth.effects import effects
from scripts.assets.synth.score import render
from scripts.assets.synth.tunes import TUNES
from scripts.assets.synth.waves import RATE, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"


def write(path: Path, wave: Wave) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = 1 if wave.ndim == 1 else wave.shape[1]
    with soundfile.SoundFile(path, "w", RATE, channels, compression_level=0.4) as file:
        # libsndfile can crash when it is handed a long Vorbis stream in one call.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def main() -> None:
    for name, wave in effects().items():
        write(SOUNDS / f"{name}.ogg", wave)
    for name, tune in TUNES.items():
        write(SOUNDS / "music" / f"{name}.ogg", render(tune))


if __name__ == "__main__":
    main()
