"""The pictures of a whole window that a canvas keeps: a set, or a set with a board or cards on it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Surface

from game.shell import images

MOST_LAYERS = 5
"""The theatre, the cards, a game's set and its board; and one more that is prepared ahead."""

Painter = Callable[[Surface], None]


class Layers:
    """A new layer is painted over the least recently used, since fresh memory of this size is slow to come by."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._being_painted: list[Hashable] = []
        """One layer may be painted within another, which it is then the ground of."""
        self._grounds: dict[Hashable, Hashable] = {}
        self._ahead: dict[Hashable, Future[None]] = {}
        """Those of the kept that were given to another thread, and have not been used since."""

    def get(self, key: Hashable, paint: Painter) -> Surface:
        if job := self._ahead.pop(key, None):
            job.result()
        if self._being_painted:
            self._grounds[self._being_painted[-1]] = key
        if key not in self._kept:
            self._paint(key, paint)
        # While a board is shown, its set counts as in use: the next board, or the screen before, will want it.
        if (ground := self._grounds.get(key)) in self._kept:
            self._kept.move_to_end(ground)
        self._kept.move_to_end(key)
        return self._kept[key]

    def _paint(self, key: Hashable, paint: Painter) -> None:
        surface = self._spare_surface()
        self._being_painted.append(key)
        try:
            paint(surface)
        finally:
            self._being_painted.pop()
        self._kept[key] = surface

    def prepare(self, key: Hashable, paint: Painter) -> None:
        """Starts `paint` on another thread, unless that is busy. So ask in every frame."""
        if key in self._kept or not all(job.done() for job in self._ahead.values()):
            return
        self._kept[key] = self._spare_surface()
        thread = ThreadPoolExecutor(1)
        self._ahead[key] = thread.submit(paint, self._kept[key])
        thread.shutdown(wait=False)

    def _spare_surface(self) -> Surface:
        if len(self._kept) + len(self._being_painted) < MOST_LAYERS:
            return images.opaque(self._size)
        # A guess that came to nothing goes before anything that has been shown.
        unused = [key for key, job in self._ahead.items() if job.done()]
        key = unused[0] if unused else next(key for key in self._kept if key not in self._ahead)
        self._ahead.pop(key, None)
        self._grounds.pop(key, None)
        # A new object on the same pixels, since a picture is taken to be unchanged for as long as it is the same one.
        whole = self._kept.pop(key).get_abs_parent()
        return whole.subsurface(whole.get_rect())

    def clear(self) -> None:
        self._kept.clear()
        self._ahead.clear()
        self._grounds.clear()
