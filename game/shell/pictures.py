"""The pictures that a canvas keeps, at one resolution, so that it need not make them in every frame."""

from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

from game.shell import images

_ALPHA_STEPS = 32
_FRAMES_IN_A_CACHE = 4
_LEAST_BYTES, _MOST_BYTES = 16 << 20, 30 << 20


def rounded_alpha(alpha: float) -> float:
    return round(min(1, max(0, alpha)) * _ALPHA_STEPS) / _ALPHA_STEPS


class Pictures:
    def __init__(self, frame_bytes: int) -> None:
        limit = min(max(_FRAMES_IN_A_CACHE * frame_bytes, _LEAST_BYTES), _MOST_BYTES)
        # Apart, so that a flurry of poses cannot push out what is slow to rasterise.
        self._stills = images.ImageCache(limit)
        self._poses = images.ImageCache(limit)
        self._prepared: dict[tuple[str, int], Future[Surface]] = {}

    def get(self, key: Hashable, make: Callable[[], Surface], alpha: float = 1, passing: bool = False) -> Surface:
        """Ready to blit. Its opacity is drawn into it, since fading a picture as it is put down is far slower."""
        cache = self._poses if passing else self._stills
        if alpha >= 1:
            # Packing costs as much as thirty blits, which a passing pose would not repay.
            return cache.get(key, make) if passing else cache.get((key, 1), lambda: images.packed(make()))
        alpha = rounded_alpha(alpha)
        return self._poses.get((key, alpha), lambda: images.faded(cache.get(key, make), alpha))

    def upright(self, name: str, width: int) -> Surface:
        """A sprite as it was drawn, from which its poses are made."""

        def load() -> Surface:
            prepared = self._prepared.pop((name, width), None)
            return images.trimmed(prepared.result() if prepared else images.load_sprite(name, width))

        return self._stills.get((name, width), load)

    def prepare(self, sprites: Iterable[tuple[str, int]]) -> None:
        pool = ThreadPoolExecutor(1)
        self._prepared |= {sprite: pool.submit(images.load_sprite, *sprite) for sprite in sprites}
        pool.shutdown(wait=False)

    def clear(self) -> None:
        self._stills.clear()
        self._poses.clear()
