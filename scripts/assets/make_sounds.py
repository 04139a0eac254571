"""Synthesises every effect and tune into sounds/.

Usage: python -m scripts.assets.make_sounds
"""

import shutil
from pathlib import Path

import soundfile

from scripts.assets.synth.effects import effects
from scripts.assets.synth.score import render, render_tension
from scripts.assets.synth.tunes import TUNES
from scripts.assets.synth.waves import RATE, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"


def write(path: Path, wave: Wave) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = 1 if wave.ndim == 1 else wave.shape[1]
    with soundfile.SoundFile(path, "w", RATE, channels, compression_level=0.6) as file:
        # libsndfile can crash when it is handed a long Vorbis stream in one call.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def main() -> None:
    shutil.rmtree(SOUNDS, ignore_errors=True)
    for name, wave in effects().items():
        write(SOUNDS / f"{name}.ogg", wave)
    for name, tune in TUNES.items():
        write(SOUNDS / "music" / f"{name}.ogg", render(tune))
        write(SOUNDS / "music" / f"{name}-tense.ogg", render_tension(tune))


if __name__ == "__main__":
    main()
