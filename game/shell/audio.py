"""Effects and music. With no audio device they are silent, until one can be opened."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import pygame
from pygame.math import clamp

from game.storage.paths import asset_folder
from game.storage.settings import MAX_VOLUME, Settings

SOUNDS = asset_folder("sounds")
_BUFFER = 1024
"""Samples: 23 ms, which is not heard as a delay, and wakes the mixer half as often as the usual 512."""
LONGEST_RETRY_SECONDS = 30
"""SDL tells of a new device only while it has one open, so there is nothing for it but to try."""
_LAYER_CHANNEL = 0
_SWELL_SECONDS = 0.4
_EBB_SECONDS = 3
_DUCKING = 0.3
_REST_SECONDS = 7


def voice_of(character: str, cry: str) -> str:
    """The effect in which it gives a `hello`, `cheer`, `worry` or `groan`."""
    return f"voices/{character}-{cry}"


@cache
def takes_of(effect: str) -> list[Path]:
    """One that is heard often is a folder of takes."""
    return sorted((SOUNDS / effect).glob("*.ogg")) or [SOUNDS / f"{effect}.ogg"]


class Audio:
    def __init__(self, settings: Callable[[], Settings], on_effect: Callable[[], None]) -> None:
        """`on_effect` hears of every effect, even when muted: whatever makes a sound is also worth drawing."""
        self._settings = settings
        self._on_effect = on_effect
        self.ceiling = 1.0
        """The loudest that this run may be, whatever the settings: 0 for `--mute`."""
        self._sounds: dict[Path, pygame.mixer.Sound] = {}
        self._last_takes: dict[str, Path] = {}
        self._dice = Random()
        self._tune = "title"
        self._playing = ""
        """The tune, unless it has been stopped."""
        self._rest = 0.0
        self._tension = 0.0
        self._until_retry = 0.0
        self._failures = 0
        self.keep_open(0, quiet_moment=True)

    def keep_open(self, seconds: float, quiet_moment: bool) -> None:
        """Called as time passes. Opens the system's default device, if none is open and it is time to try.

        A failure can take a tenth of a second, so after one it waits for a moment at which that will not be seen.
        """
        self._until_retry -= seconds
        if pygame.mixer.get_init() or self._until_retry > 0 or (self._failures and not quiet_moment):
            return
        try:
            pygame.mixer.init(buffer=_BUFFER)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(_LAYER_CHANNEL + 1)
            self._failures = 0
        except pygame.error:
            self._failures += 1
            self._until_retry = min(2 * self._failures, LONGEST_RETRY_SECONDS)

    def close(self) -> None:
        """Until the next `keep_open`. Sounds go too, since they are converted for the device."""
        if pygame.mixer.get_init():
            self.stop_music()
            pygame.mixer.stop()
            self._sounds.clear()
            pygame.mixer.quit()
            self._until_retry = 0.5  # The system may still be choosing its next device.

    def _volume(self, setting: int) -> float:
        return 0 if self._settings().mute else self.ceiling * setting / MAX_VOLUME

    def _sound(self, path: Path) -> pygame.mixer.Sound:
        if path not in self._sounds:
            self._sounds[path] = pygame.mixer.Sound(path)
        return self._sounds[path]

    def play(self, name: str, loudness: float = 1) -> None:
        """An effect with several takes is never heard twice running in the same one."""
        self._on_effect()
        volume = loudness * self._volume(self._settings().effects_volume)
        if volume > 0 and pygame.mixer.get_init():
            takes = takes_of(name)
            take = self._last_takes[name] = self._dice.choice(
                [each for each in takes if each != self._last_takes.get(name)] or takes
            )
            if channel := self._sound(take).play():
                channel.set_volume(volume)

    def stop_music(self) -> None:
        """Until the next `play_music`. pygame's `pause` would deadlock with an effect that ends at that moment."""
        self._playing = ""
        if pygame.mixer.get_init():
            pygame.mixer.music.stop()
            pygame.mixer.Channel(_LAYER_CHANNEL).stop()

    def end_tune(self, result: str) -> None:
        """With its own ending for a `victory`, a `defeat` or a `draw`. It begins again after a rest."""
        self.stop_music()
        self._rest = _REST_SECONDS if self._settings().effects_volume else 0
        self.play(f"endings/{self._tune}-{result}")

    def play_music(self, tune: str, is_tense: bool, seconds: float) -> None:
        """Keeps that tune looping at the set volume, with its layer while play is tense. Called as time passes."""
        self._rest = self._rest - seconds if tune == self._tune else 0
        self._tune = tune
        self._tension = clamp(self._tension + seconds / (_SWELL_SECONDS if is_tense else -_EBB_SECONDS), 0, 1)
        if not pygame.mixer.get_init() or self._rest > 0:
            return
        layer = pygame.mixer.Channel(_LAYER_CHANNEL)
        if tune != self._playing:
            self._playing = tune
            # The layer is a whole number of bars, and runs unheard from the start, so that it is always in step.
            bars = self._sound(SOUNDS / "music" / f"{tune}-tense.ogg")
            pygame.mixer.music.load(SOUNDS / "music" / f"{tune}.ogg")
            pygame.mixer.music.play(-1, fade_ms=900)
            layer.play(bars, -1)
        volume = self._volume(self._settings().music_volume)
        pygame.mixer.music.set_volume(volume * (1 - _DUCKING * self._tension))
        layer.set_volume(volume * self._tension)
