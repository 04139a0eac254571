"""Brings the library's index up to date for a screen, a few games a step, so that the window never stalls."""

from game.storage.store import Store
from game.words import ngettext

_AT_ONCE, _EACH_STEP = 24, 3


class Indexing:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._awaits_the_writer = False

    def begin(self) -> None:
        self._awaits_the_writer = self._store.is_writing
        self._store.shelves.look()
        if self._store.shelves.unread <= _AT_ONCE:
            self._store.shelves.read_on(_AT_ONCE)

    @property
    def words(self) -> str:
        """Empty once it is done."""
        left = self._store.shelves.unread
        text = ngettext("Reading your games: {count} is left.", "Reading your games: {count} are left.", left)
        return text.format(count=left) if left else ""

    def step(self) -> bool:
        """Whether it has just finished."""
        if self._store.shelves.unread:
            self._store.shelves.read_on(_EACH_STEP)
        elif self._awaits_the_writer and not self._store.is_writing:
            self.begin()
            self._awaits_the_writer = False
        else:
            return False
        return not self._store.shelves.unread
