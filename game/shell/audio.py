"""Effects and music. With no audio device they are silent, until one can be opened."""

from collections.abc import Callable

import pygame

from game.storage.paths import asset_folder
from game.storage.settings import MAX_VOLUME, Settings

SOUNDS = asset_folder("sounds")
_BUFFER = 1024
"""Samples: 23 ms, which is not heard as a delay, and wakes the mixer half as often as the usual 512."""
LONGEST_RETRY_SECONDS = 30
"""SDL tells of a new device only while it has one open, so there is nothing for it but to try."""


class Audio:
    def __init__(self, settings: Callable[[], Settings], on_effect: Callable[[], None]) -> None:
        """`on_effect` hears of every effect, even when muted: whatever makes a sound is also worth drawing."""
        self._settings = settings
        self._on_effect = on_effect
        self.ceiling = 1.0
        """The loudest that this run may be, whatever the settings: 0 for `--mute`."""
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._tune = ""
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

    def play(self, name: str, loudness: float = 1) -> None:
        self._on_effect()
        volume = loudness * self._volume(self._settings().effects_volume)
        if volume > 0 and pygame.mixer.get_init():
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(SOUNDS / f"{name}.ogg")
            if channel := self._sounds[name].play():
                channel.set_volume(volume)

    def stop_music(self) -> None:
        """Until the next `play_music`. pygame's `pause` would deadlock with an effect that ends at that moment."""
        self._tune = ""
        if pygame.mixer.get_init():
            pygame.mixer.music.stop()

    def play_music(self, tune: str) -> None:
        """Keeps that tune looping at the set volume. Cheap enough to call on every step."""
        if not pygame.mixer.get_init():
            return
        pygame.mixer.music.set_volume(self._volume(self._settings().music_volume))
        if tune != self._tune:
            self._tune = tune
            pygame.mixer.music.load(SOUNDS / "music" / f"{tune}.ogg")
            pygame.mixer.music.play(-1, fade_ms=900)
